"""Cutting the ink into characters, where the projection is lowest near the comb's gaps."""

from dataclasses import dataclass

import numpy as np

from glassplate.arrays import Box, Ink, Integers
from glassplate.image.components import bounds, components
from glassplate.image.resize import crop
from glassplate.plates.classic.comb import Comb

CLEARANCE = 2.5  # pixels from a cell to the cut beside it: about half a gap
LEEWAY = 4  # pixels that a cut may move to find less ink
DETOUR = 0.8  # pixels of ink that a cut must save for each pixel that it moves
INSET = 3  # pixels into its cell that a piece must reach; a province's outer strokes reach 1
CRUMB = 0.2  # of the area of a letter's largest piece; less is dirt, the dot or a neighbour's edge


@dataclass(frozen=True)
class Segments:
    projection: Integers  # how much ink each column holds
    cuts: tuple[tuple[int, int], ...]  # the columns left and right of each character
    boxes: tuple[Box, ...]  # tight around each character
    inks: tuple[Ink, ...]  # what lies in each box, without the crumbs
    sureness: float = 1  # that these are all the characters, and no more


def segment(ink: Ink, comb: Comb) -> Segments:
    """Cut on both sides of each tooth of the comb, and keep the character between the cuts."""
    projection = ink.sum(axis=0)
    cuts, characters = [], []
    for place, (left, right) in enumerate(comb.teeth.tolist()):
        start, end = cut(projection, left - CLEARANCE), cut(projection, right + CLEARANCE) + 1
        cuts.append((start, end))
        characters.append(own_ink(ink[:, start:end], left - start, right - start, place == 0))
    return segments_of(projection, cuts, characters)


def segments_of(
    projection: Integers, cuts: list[tuple[int, int]], characters: list[Ink]
) -> Segments:
    """`characters` holds the ink to keep between each pair of cuts."""
    tight = [bounds(character) for character in characters]
    boxes = [
        (x + box[0], box[1], x + box[2], box[3]) for (x, _), box in zip(cuts, tight, strict=True)
    ]
    return Segments(projection, tuple(cuts), tuple(boxes), tuple(map(crop, characters, tight)))


def cut(projection: Integers, expected: float) -> int:
    """The column with the least ink, near where a gap is expected."""
    columns = np.clip(int(expected) + np.arange(-LEEWAY, LEEWAY + 1), 0, len(projection) - 1)
    return int(columns[(projection[columns] + DETOUR * abs(columns + 0.5 - expected)).argmin()])


def own_ink(ink: Ink, left: float, right: float, in_pieces: bool) -> Ink:
    """What belongs to the character between `left` and `right`: not the frame, dot or dirt.

    A province may be in many pieces. A letter or digit is in one, or a few large ones.
    """
    pieces = components(ink)
    inset = 1 if in_pieces else INSET
    inside = (pieces.boxes[:, 2] > left + inset) & (pieces.boxes[:, 0] < right - inset)
    least = 0 if in_pieces else CRUMB * pieces.areas[inside].max(initial=0)
    return pieces.only(inside & (pieces.areas >= least))
