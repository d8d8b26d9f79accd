"""A character as a small binary grid, whatever its size and place."""

import numpy as np

from glassplate.arrays import Ink, Size
from glassplate.image.components import bounds
from glassplate.image.resize import crop, resize

GRID = (15, 25)  # the textbook's, in cells across and down
NARROWEST = 0.4  # width over height; stretched any further, a 1 would become a solid block


def normalise(ink: Ink, size: Size = GRID) -> Ink:
    """Stretch the character's box over the grid. A narrow one is centred, with paper beside it."""
    if not ink.any():
        return np.zeros(size[::-1], dtype=bool)
    character = crop(ink, bounds(ink))
    height, width = character.shape
    margin = max(0, round((NARROWEST * height - width) / 2))
    padded = np.zeros((height, width + 2 * margin), dtype=bool)
    padded[:, margin : margin + width] = character
    inked = resize(padded, size)
    # Against the fullest cell, so that a thin pen still marks the grid. Just under a half, so
    # that a half-covered cell does not hang on a rounding error.
    return inked > 0.49 * float(inked.max())
