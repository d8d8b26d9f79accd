"""The families of features that can be a network's input."""

from collections.abc import Callable

import numpy as np

from glassplate.arrays import Floats, Ink


def pixels(grids: Ink) -> Floats:
    return grids.reshape(len(grids), -1).astype(np.float32)


FAMILIES: dict[str, Callable[[Ink], Floats]] = {"pixels": pixels}
