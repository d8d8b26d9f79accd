"""How much ink lies along each line through a shape."""

import numpy as np

from glassplate.arrays import Floats, Ink, Integers


def row_projection(ink: Ink) -> Integers:
    return ink.sum(axis=1)


def column_projection(ink: Ink) -> Integers:
    return ink.sum(axis=0)


def projection(ink: Ink, degrees: float) -> Floats:
    """The ink's shadow on an axis through the picture's centre, in bins one pixel wide.

    The axis points right at 0°, which gives the columns, and down at 90°, which gives the rows.
    """
    height, width = ink.shape
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    bins = int(np.ceil(width * abs(cos) + height * abs(sin) - 1e-9))
    rows, columns = np.nonzero(ink)
    along = (columns - (width - 1) / 2) * cos + (rows - (height - 1) / 2) * sin + (bins - 1) / 2
    below, share = np.divmod(np.clip(along, 0, bins - 1), 1)  # a pixel falls between two bins
    index = below.astype(np.intp)
    shadow = np.bincount(index, 1 - share, bins + 1) + np.bincount(index + 1, share, bins + 1)
    return shadow[:bins].astype(float)
