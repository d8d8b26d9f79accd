"""From a plate's corners to the ink of its characters."""

import math
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np

from glassplate.arrays import Colour, Corners, Grey, Size
from glassplate.image.grey import to_grey
from glassplate.image.picture import Picture
from glassplate.image.warp import sides
from glassplate.plates.classic.binarise import Binary, binarise
from glassplate.plates.classic.blanks import cut_at_blanks
from glassplate.plates.classic.comb import Comb, Trials
from glassplate.plates.classic.lettering import fit_lettering, strokes, text_rows
from glassplate.plates.classic.segment import Segments, segment
from glassplate.plates.classic.view import view

Knife: TypeAlias = Literal["comb", "blanks"]  # for a Chinese plate, and for any other

STRAIGHT = (220, 70)  # pixels, at 2 mm each: a character is 22 by 45
TEXT_AREA = np.s_[15:55, 20:200]  # safely inside the frame
COMBS = Trials(expected=220, narrowest=185, widest=250, bends=(-0.12, -0.06, 0, 0.06, 0.12))


@dataclass(frozen=True)
class CutPlate:
    corners: Corners
    straight: Colour
    comb: Comb | None  # None if it was cut at blanks
    binary: Binary
    segments: Segments

    @property
    def knife(self) -> Knife:
        return "comb" if self.comb else "blanks"


def cut_by_ink(
    picture: Picture, corners: Corners, threshold: float | None = None
) -> list[CutPlate]:
    """The ways to cut a plate whose spacing is not known."""
    straight, _ = view(picture, corners, own_shape(corners))
    grey = to_grey(straight)
    ways = cut_at_blanks(grey, rows_of(grey), threshold)
    return [CutPlate(corners, straight, None, binary, segments) for binary, segments in ways]


def cut_plate(picture: Picture, corners: Corners, threshold: float | None = None) -> CutPlate:
    """Warp a Chinese plate straight, turn it into ink and paper, and cut the ink by the comb."""
    straight, _ = view(picture, corners, STRAIGHT)
    grey = to_grey(straight)
    rows = rows_of(grey)
    band, ground = grey[slice(*rows)], straight[TEXT_AREA].mean(axis=(0, 1))
    guesses = [fit_lettering(strokes(band, light), light, ground, COMBS) for light in (True, False)]
    lettering = max(guesses, key=lambda guess: guess.merit)
    binary = binarise(grey, rows, lettering.light_ink, threshold)
    return CutPlate(corners, straight, lettering.comb, binary, segment(binary.ink, lettering.comb))


def own_shape(corners: Corners) -> Size:
    """As tall as a Chinese plate is made, and as long as this one looks, within reason."""
    width, height = sides(corners)
    return round(STRAIGHT[1] * min(max(width / height, 2), 8)), STRAIGHT[1]


def rows_of(grey: Grey) -> tuple[int, int]:
    side = grey.shape[1] // 11  # clear of the frame
    top, bottom = text_rows(abs(np.diff(grey[:, side:-side])).mean(axis=1))
    return math.floor(top), math.ceil(bottom)
