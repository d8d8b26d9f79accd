"""From a plate's corners to the ink of its characters. No network is involved so far."""

import math
from dataclasses import dataclass

import numpy as np

from glassplate.arrays import Colour, Corners
from glassplate.image.grey import to_grey
from glassplate.image.picture import Picture
from glassplate.plates.classic.binarise import Binary, binarise
from glassplate.plates.classic.comb import Comb, Trials
from glassplate.plates.classic.lettering import fit_lettering, strokes, text_rows
from glassplate.plates.classic.segment import Segments, segment
from glassplate.plates.classic.view import view

STRAIGHT = (220, 70)  # pixels, at 2 mm each: a character is 22 by 45
TEXT_AREA = np.s_[15:55, 20:200]  # safely inside the frame
COMBS = Trials(expected=220, narrowest=185, widest=250, bends=(-0.12, -0.06, 0, 0.06, 0.12))


@dataclass(frozen=True)
class CutPlate:
    corners: Corners
    straight: Colour
    comb: Comb
    binary: Binary
    segments: Segments


def cut_plate(picture: Picture, corners: Corners, threshold: float | None = None) -> CutPlate:
    """Warp the plate straight, turn it into ink and paper, and cut the ink into characters."""
    straight, _ = view(picture, corners, STRAIGHT)
    grey = to_grey(straight)
    top, bottom = text_rows(abs(np.diff(grey[:, TEXT_AREA[1]])).mean(axis=1))
    rows = math.floor(top), math.ceil(bottom)
    band, ground = grey[slice(*rows)], straight[TEXT_AREA].mean(axis=(0, 1))
    guesses = [fit_lettering(strokes(band, light), light, ground, COMBS) for light in (True, False)]
    lettering = max(guesses, key=lambda guess: guess.merit)
    binary = binarise(grey, rows, lettering.light_ink, threshold)
    return CutPlate(corners, straight, lettering.comb, binary, segment(binary.ink, lettering.comb))
