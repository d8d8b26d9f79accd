"""Cutting the ink into characters, where the projection is lowest near the comb's gaps."""

from dataclasses import dataclass

import numpy as np

from glassplate.arrays import Box, Ink, Integers
from glassplate.image.components import bounds, components
from glassplate.plates.classic.comb import Comb

CLEARANCE = 2.5  # pixels from a cell to the cut beside it: about half a gap
LEEWAY = 4  # pixels that a cut may move to find less ink
DETOUR = 0.8  # pixels of ink that a cut must save for each pixel that it moves
CRUMB = 0.2  # of the area of a letter's largest piece; less is dirt, the dot or a neighbour's edge


@dataclass(frozen=True)
class Segments:
    projection: Integers  # how much ink each column holds
    cuts: tuple[tuple[int, int], ...]  # the columns left and right of each character
    boxes: tuple[Box, ...]  # tight around each character
    inks: tuple[Ink, ...]  # what lies in each box, without the crumbs


def segment(ink: Ink, comb: Comb) -> Segments:
    projection = ink.sum(axis=0)
    cuts = [
        (cut(projection, left - CLEARANCE), cut(projection, right + CLEARANCE) + 1)
        for left, right in comb.teeth.tolist()
    ]
    boxes, inks = [], []
    for place, (start, end) in enumerate(cuts):
        character = ink[:, start:end] if place == 0 else without_crumbs(ink[:, start:end])
        left, top, right, bottom = bounds(character)
        boxes.append((start + left, top, start + right, bottom))
        inks.append(character[top:bottom, left:right])
    return Segments(projection, tuple(cuts), tuple(boxes), tuple(inks))


def cut(projection: Integers, expected: float) -> int:
    """The column with the least ink, near where a gap is expected."""
    columns = np.clip(int(expected) + np.arange(-LEEWAY, LEEWAY + 1), 0, len(projection) - 1)
    return int(columns[(projection[columns] + DETOUR * abs(columns + 0.5 - expected)).argmin()])


def without_crumbs(character: Ink) -> Ink:
    """A letter or digit is in one piece, or a few large ones. A province may be in many."""
    pieces = components(character)
    return pieces.only(pieces.areas >= CRUMB * pieces.areas.max(initial=0))
