"""The kinds of array that the package passes around, and their conventions.

Pictures are indexed [row, column]. Points are (x, y) and sizes are (width, height), in pixels
from the top-left corner, so the first pixel's centre is (0.5, 0.5).
"""

import sys
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Colour: TypeAlias = NDArray[np.uint8]  # (height, width, 3): red, green, blue from 0 to 255
Grey: TypeAlias = NDArray[np.floating[Any]]  # (height, width): 0 is black, 255 is white
Ink: TypeAlias = NDArray[np.bool_]  # (height, width): True where there is ink
Floats: TypeAlias = NDArray[np.floating[Any]]
Integers: TypeAlias = NDArray[np.integer[Any]]
Corners: TypeAlias = Floats  # (4, 2): top-left, top-right, bottom-right, bottom-left
Size: TypeAlias = tuple[int, int]
Box: TypeAlias = tuple[int, int, int, int]  # left, top, right, bottom; the last two are outside


def dot_rows(a: Floats, b: Floats) -> Floats:
    """A Bᵀ: every row of A (m, k) against every row of B (n, k)."""
    if sys.platform == "emscripten":  # no BLAS in the browser, where einsum is twice as fast
        return np.asarray(np.einsum("mk,nk->mn", a, b))
    return a @ b.T
