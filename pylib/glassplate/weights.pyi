# The folder weights/ installs as glassplate.weights, which type checkers cannot know in a checkout.
from typing import Any

from numpy.typing import NDArray

def arrays(name: str) -> dict[str, NDArray[Any]]: ...
