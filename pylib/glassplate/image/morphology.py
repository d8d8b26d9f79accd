"""Growing and shrinking what is ink, or bright, by a rectangle (width, height) with odd sides."""

import numpy as np

from glassplate.arrays import Size
from glassplate.image.filters import Pixels, over_window


def dilate(image: Pixels, window: Size) -> Pixels:
    return over_window(np.maximum, image, window)


def erode(image: Pixels, window: Size) -> Pixels:
    return over_window(np.minimum, image, window)


def opening(image: Pixels, window: Size) -> Pixels:
    """Remove whatever the window does not fit into."""
    return dilate(erode(image, window), window)


def closing(image: Pixels, window: Size) -> Pixels:
    """Fill the gaps that the window does not fit into."""
    return erode(dilate(image, window), window)
