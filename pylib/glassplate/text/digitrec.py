"""DigitRec's way to cut a line, which the weights that it trained depend on."""

import numpy as np

from glassplate.arrays import Colour, Ink
from glassplate.image.components import drop_specks, runs
from glassplate.image.grey import to_grey
from glassplate.text.cutting import Cutting
from glassplate.text.level import Levelled
from glassplate.text.pieces import trimmed

LIGHTEST_INK = 220  # grey level
SMALLEST_PART = 15  # pixels


def suits(colour: Colour) -> bool:
    """Its fixed threshold needs white paper."""
    return bool((to_grey(colour[::4, ::4]) > LIGHTEST_INK).mean() > 0.5)


def cut(colour: Colour) -> Cutting:
    grey = to_grey(colour)
    ink = grey <= LIGHTEST_INK
    clean = drop_specks(ink, SMALLEST_PART)
    levelled = shear_level(clean)
    characters = tuple(
        trimmed(levelled.ink[:, left:right], left, 0)
        for left, right in runs(levelled.ink.sum(axis=0) > 0).tolist()
    )
    return Cutting(colour, 255 - grey, ink, clean, levelled, characters, guess="")


def shear_level(ink: Ink) -> Levelled:
    """Slide each column up or down, until the line's two halves are at the same height."""
    rows, columns = np.nonzero(ink)
    half = ink.shape[1] / 2
    on_left = columns < half
    if on_left.all() or not on_left.any():
        return Levelled(ink, 0, 0)
    slope = (rows[~on_left].mean() - rows[on_left].mean()) / half
    moved = rows - np.rint(slope * (columns - half)).astype(int)
    moved -= min(0, moved.min())
    level = np.zeros((max(len(ink), moved.max() + 1), ink.shape[1]), bool)
    level[moved, columns] = True
    return Levelled(level, float(np.degrees(np.arctan(slope))), 0)
