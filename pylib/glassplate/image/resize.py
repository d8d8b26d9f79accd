"""Cutting out and scaling."""

import numpy as np

from glassplate.arrays import Box, Colour, Floats, Grey, Ink, Size, dot_rows
from glassplate.image.filters import Pixels


def crop(image: Pixels, box: Box) -> Pixels:
    left, top, right, bottom = box
    return image[top:bottom, left:right]  # type: ignore[return-value]


def resize(image: Grey | Ink, size: Size) -> Grey:
    """Each new pixel is the mean of the area that it covers: for ink, the share that is inked."""
    height, width = image.shape
    columns = dot_rows(overlaps(size[0], width), image.astype(np.float32))
    return dot_rows(overlaps(size[1], height), columns)


def overlaps(new: int, old: int) -> Floats:
    """The share of each new pixel (rows) that each old pixel (columns) fills, along one axis."""
    edges = np.arange(new + 1, dtype=np.float32)[:, None] * (old / new)
    covered = np.minimum(np.maximum(edges - np.arange(old, dtype=np.float32), 0), 1)
    return (covered[1:] - covered[:-1]) * (new / old)


def halve(image: Grey | Colour) -> Grey:
    """The mean of each 2×2 block. An odd last row or column is left out, unless it is alone."""
    for _ in range(2):
        pairs = len(image) // 2
        if pairs:
            image = np.add(image[: 2 * pairs : 2], image[1::2], dtype=np.float32) / 2
        image = image.swapaxes(0, 1)
    return image.astype(np.float32, copy=False)


def resize_nearest(image: Pixels, size: Size) -> Pixels:
    """Each new pixel copies the old one under its centre."""
    rows, columns = (
        (2 * np.arange(new) + 1) * old // (2 * new)
        for new, old in zip(reversed(size), image.shape[:2], strict=True)
    )
    return image[rows[:, None], columns]
