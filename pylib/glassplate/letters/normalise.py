"""From a letter's ink, wherever and however it was drawn, to pixels like those of the font."""

import numpy as np

from glassplate.arrays import Floats, Ink, Size
from glassplate.image.components import bounds
from glassplate.image.morphology import dilate
from glassplate.image.resize import crop, resize
from glassplate.problem import Problem

STROKE = (1 / 6, 1 / 8)  # the thinnest strokes, as shares of a letter's width and height
NARROWEST = 0.45  # width over height; stretched any further, an I would become a solid block
LEANS = np.linspace(-0.5, 0.5, 21)  # pixels sideways for each pixel down: up to 27° either way
LEAN_COST = 0.3  # a shear must save this share of the distance that it moves the letter's foot


def normalise(ink: Ink, grid: Size) -> Floats:
    """Stand the letter upright, give it a broad pen, and stretch it over the grid."""
    if not ink.any():
        raise Problem("drawing-empty")
    letter = thicken(straighten(crop(ink, bounds(ink))))
    return 2 * resize(letter, grid).ravel() - 1


def straighten(letter: Ink) -> Ink:
    """Undo the lean of a hand: of all shears, take the one that makes the letter narrowest."""
    y, x = np.nonzero(letter)
    height = len(letter)
    sheared = x - LEANS[:, None] * y
    best = (np.ptp(sheared, axis=1) + LEAN_COST * np.abs(LEANS) * height).argmin()
    x = np.round(sheared[best] - sheared[best].min()).astype(int)
    upright = np.zeros((height, x.max() + 1), dtype=bool)
    upright[y, x] = True
    return upright


def thicken(letter: Ink) -> Ink:
    """Widen thin strokes to about the fonts', and give a narrow letter paper at its sides."""
    height, width = letter.shape
    room = max(width, NARROWEST * height)
    pen = pen_width(letter)
    # What to add to each side of a stroke, given that the letter grows by as much.
    across, down = (
        max(0, round((share * side - pen) / (1 - share) / 2))
        for share, side in zip(STROKE, (room, height), strict=True)
    )
    beside = across + round((room - width) / 2)
    padded = np.pad(letter, ((down, down), (beside, beside)))
    return dilate(padded, (2 * across + 1, 2 * down + 1))


def pen_width(ink: Ink) -> float:
    """A stroke's area is its width times its length, and its outline is twice its length."""
    padded = np.pad(ink, 1)
    outline = (padded[1:] != padded[:-1]).sum() + (padded[:, 1:] != padded[:, :-1]).sum()
    return float(2 * ink.sum() / outline)
