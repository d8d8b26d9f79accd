"""Cutting level writing into rows, and rows into pieces that are a character or less."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from glassplate.arrays import Box, Ink, Integers
from glassplate.image.components import bounds, components, runs
from glassplate.image.resize import crop
from glassplate.problem import Problem

MOST_MARKS = 3000  # several hundred Chinese characters
STACKED = 0.6  # of the narrower one's width: components that overlap more are one piece
WIDEST_SINGLE = 0.8  # width over height; a wider piece may be two characters that touch
THINNEST_SLICE = 0.2  # of the piece's height: about the width of an I
THICKEST_JOIN = 0.4  # of the piece's height: characters do not touch along more than this


@dataclass(frozen=True)
class Piece:
    """Some ink and where it lies. A whole character is a piece too."""

    box: Box
    ink: Ink
    severed: bool = False  # whether a cut through ink parts it from the piece before


def trimmed(ink: Ink, left: int, top: int, severed: bool = False) -> Piece:
    box = x0, y0, x1, y1 = bounds(ink)
    return Piece((left + x0, top + y0, left + x1, top + y1), crop(ink, box), severed)


def joined(pieces: Sequence[Piece]) -> Piece:
    if len(pieces) == 1:
        return pieces[0]
    lefts, tops, rights, bottoms = zip(*(piece.box for piece in pieces), strict=True)
    left, top, right, bottom = min(lefts), min(tops), max(rights), max(bottoms)
    ink = np.zeros((bottom - top, right - left), bool)
    for piece in pieces:
        x0, y0, x1, y1 = piece.box
        ink[y0 - top : y1 - top, x0 - left : x1 - left] |= piece.ink
    return Piece((left, top, right, bottom), ink)


def rows_of_pieces(ink: Ink) -> list[list[Piece]]:
    parts = components(ink)
    check_count(len(parts.areas))
    loose = [
        Piece(tuple(box), crop(parts.labels, box) == label)
        for label, box in enumerate(parts.boxes.tolist(), 1)
    ]
    rows = [
        [
            part
            for piece in stack([piece for piece in loose if top <= piece.box[1] < bottom])
            for part in split(piece)
        ]
        for top, bottom in bands(ink, parts.boxes)
    ]
    check_count(sum(map(len, rows)))
    return rows


def check_count(marks: int) -> None:
    if marks > MOST_MARKS:
        raise Problem("text-too-busy", limit=MOST_MARKS)


def bands(ink: Ink, boxes: Integers) -> list[tuple[int, int]]:
    """The rows of writing. A gap within a character, as in 吉, does not start a new one."""
    found: list[tuple[int, int]] = []
    for top, bottom in runs(ink.sum(axis=1) > 0).tolist():
        if found:
            above = found[-1][0]
            within = boxes[(boxes[:, 1] >= above) & (boxes[:, 3] <= bottom)]
            widths = np.sort(within[:, 2] - within[:, 0])
            if bottom - above < 1.4 * widths[len(widths) * 3 // 4]:
                found[-1] = (above, bottom)
                continue
        found.append((top, bottom))
    return found


def stack(loose: list[Piece]) -> list[Piece]:
    """From left to right, with whatever stands above or inside another joined to it."""
    stacks: list[list[Piece]] = []
    left = right = 0
    for piece in sorted(loose, key=lambda piece: piece.box[0]):
        start, _, end, _ = piece.box
        if stacks and min(right, end) - start > STACKED * min(right - left, end - start):
            stacks[-1].append(piece)
            right = max(right, end)
        else:
            stacks.append([piece])
            left, right = start, end
    return [joined(pieces) for pieces in stacks]


def split(piece: Piece) -> list[Piece]:
    """Slice a wide piece wherever its ink is thinnest, in case it is several characters."""
    height, width = piece.ink.shape
    if width < WIDEST_SINGLE * height:
        return [piece]
    profile = piece.ink.sum(axis=0)
    gap = max(2, round(THINNEST_SLICE * height))
    # Along an even stretch, such as two serifs that meet, the middle counts as the thinnest.
    thickness = profile + np.convolve(np.pad(profile, gap), np.ones(2 * gap + 1), "valid") / height
    free = profile <= THICKEST_JOIN * height
    free[:gap] = free[-gap:] = False
    cuts = []
    while free.any():
        cut = int(np.where(free, thickness, np.inf).argmin())
        cuts.append(cut)
        free[cut - gap : cut + gap] = False
    left, top, _, _ = piece.box
    return [
        trimmed(piece.ink[:, start:end], left + start, top, severed=start > 0)
        for start, end in pairwise([0, *sorted(cuts), width])
    ]
