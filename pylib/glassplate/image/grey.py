"""From colour to brightness."""

import numpy as np

from glassplate.arrays import Colour, Grey


def to_grey(colour: Colour) -> Grey:
    """0.299 R + 0.587 G + 0.114 B: the eye is most sensitive to green."""
    red, green, blue = (colour[..., channel].astype(np.float32) for channel in range(3))
    return 0.299 * red + 0.587 * green + 0.114 * blue
