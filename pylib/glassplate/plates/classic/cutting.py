"""From a plate's corners to the ink of its characters. No network is involved so far."""

from dataclasses import dataclass

import numpy as np

from glassplate.arrays import Colour, Corners
from glassplate.image.grey import to_grey
from glassplate.image.picture import Picture
from glassplate.plates.classic.binarise import Binary, binarise
from glassplate.plates.classic.comb import Comb, Trials
from glassplate.plates.classic.lettering import best_comb, strokes, text_rows
from glassplate.plates.classic.segment import Segments, segment
from glassplate.plates.classic.view import view

STRAIGHT = (220, 70)  # pixels, at 2 mm each: a character is 22 by 45
WIDTHS = Trials(220, 185, 250, (-0.12, -0.06, 0, 0.06, 0.12))  # of the plate, if its corners are a little off


@dataclass(frozen=True)
class CutPlate:
    corners: Corners
    straight: Colour
    comb: Comb
    binary: Binary
    segments: Segments


def cut_plate(picture: Picture, corners: Corners, threshold: float | None = None) -> CutPlate:
    straight, _ = view(picture, corners, STRAIGHT)
    grey = to_grey(straight)
    top, bottom = text_rows(abs(np.diff(grey[:, 10:-10])).mean(axis=1))
    rows = int(top), int(np.ceil(bottom))
    band, ground = grey[slice(*rows)], straight[slice(*rows), 20:-20].mean(axis=(0, 1))
    light, light_merit = best_comb(strokes(band, True), True, ground, WIDTHS)
    dark, dark_merit = best_comb(strokes(band, False), False, ground, WIDTHS)
    light_ink = light_merit >= dark_merit
    binary = binarise(grey, rows, light_ink, threshold)
    comb = light if light_ink else dark
    return CutPlate(corners, straight, comb, binary, segment(binary.ink, comb))
