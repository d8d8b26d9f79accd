"""The trained networks. This folder installs as `glassplate.weights`."""

from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray


def arrays(name: str) -> dict[str, NDArray[Any]]:
    """The arrays in one of this folder's .npz files."""
    with (files(__name__) / f"{name}.npz").open("rb") as file, np.load(file) as archive:
        return dict(archive)
