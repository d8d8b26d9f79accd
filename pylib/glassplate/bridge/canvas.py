"""A picture that the browser has decoded, and scales on request."""

from typing import Any

import numpy as np

from glassplate.arrays import Box, Colour, Size


class CanvasPicture:
    """The Python face of a `Picture` from web/runtime/picture.js."""

    def __init__(self, source: Any) -> None:
        self.source = source
        self.size: Size = (source.width, source.height)

    def region(self, box: Box, size: Size) -> Colour:
        width, height = map(int, size)
        pixels = np.empty((height, width, 3), np.uint8)
        self.source.region(*map(float, box), width, height).assign_to(pixels)
        return pixels
