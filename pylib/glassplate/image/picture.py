"""A picture that hands out scaled parts of itself, so that no full-size photo enters numpy."""

from math import log2
from typing import Protocol

from glassplate.arrays import Box, Colour, Size


class Picture(Protocol):
    """Upright and opaque. Pillow backs it on the host, and a canvas in the browser."""

    @property
    def size(self) -> Size: ...

    def region(self, box: Box, size: Size) -> Colour:
        """The part inside `box`, which lies within the picture, smoothly scaled to `size`."""
        ...


def scaled(size: tuple[float, float], scale: float) -> Size:
    """A size times a scale, in whole pixels and never empty."""
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def reduced(picture: Picture, box: Box, shrinkage: float) -> tuple[Colour, Box]:
    """A part halved until it is about so many times smaller, and the box that it really covers.

    Pillow and a canvas copy and halve alike to the last bit, and differ at every other scale.
    """
    block = 2 ** round(log2(max(shrinkage, 1)))

    def span(start: int, end: int, limit: int) -> tuple[int, int, int]:
        start -= start % block
        count = max(1, min(end - start + block - 1, limit - start) // block)
        return start, min(start + count * block, limit), count

    left, right, columns = span(box[0], box[2], picture.size[0])
    top, bottom, rows = span(box[1], box[3], picture.size[1])
    whole_blocks = (left, top, right, bottom)
    return picture.region(whole_blocks, (columns, rows)), whole_blocks


def overview(picture: Picture, longer_side: int) -> Colour:
    """The whole picture, halved until its longer side is nearest to this."""
    return reduced(picture, (0, 0, *picture.size), max(picture.size) / longer_side)[0]
