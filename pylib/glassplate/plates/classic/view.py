"""Part of a picture seen square on, where that part may reach beyond the picture's edge."""

import numpy as np

from glassplate.arrays import Colour, Corners, Ink, Size
from glassplate.image.picture import Picture
from glassplate.image.warp import homography, rectangle, rectify


def view(picture: Picture, corners: Corners, size: Size) -> tuple[Colour, Ink]:
    """The warped pixels, and which of them lie in the picture.

    The others take the commonest colour, which for a tightly cropped plate is its ground.
    """
    pixels = rectify(picture, corners, size)
    if corners.min() >= 0 and (corners <= picture.size).all():
        return pixels, np.ones(size[::-1], dtype=bool)
    matrix = homography(rectangle(0, 0, *size), corners).astype(np.float32)
    across = np.arange(size[0], dtype=np.float32) + 0.5
    down = np.arange(size[1], dtype=np.float32)[:, None] + 0.5
    x, y, depth = (row[0] * across + (row[1] * down + row[2]) for row in matrix)
    seen = (x >= 0) & (y >= 0) & (x <= picture.size[0] * depth) & (y <= picture.size[1] * depth)
    known = np.sort(pixels[::3, ::3][seen[::3, ::3]], axis=0)
    if len(known):
        pixels[~seen] = known[len(known) // 2]
    return pixels, seen
