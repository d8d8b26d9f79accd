"""A picture that hands out scaled parts of itself, so that no full-size photo enters numpy."""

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


def overview(picture: Picture, longer_side: int) -> Colour:
    """The whole picture, shrunk if need be until its longer side fits."""
    scale = min(1, longer_side / max(picture.size))
    return picture.region((0, 0, *picture.size), scaled(picture.size, scale))
