"""A licence-plate reader that you can see through.

`glassplate.read("car.jpg")` returns the plates in a photo.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from glassplate.problem import Problem

if TYPE_CHECKING:
    from glassplate.library import Plate, read

__all__ = ["Plate", "Problem", "read"]


def __getattr__(name: str) -> object:
    """Import on first use: the page has no Pillow, and the command sets numpy's threads first."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("glassplate.library"), name)
