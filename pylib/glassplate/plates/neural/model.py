"""All that the neural reader knows, as one value: its networks, their symbols, and the forms."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from numpy.typing import NDArray

from glassplate import weights
from glassplate.plates.grammar import FORMS, Form, Kind
from glassplate.plates.neural.calibration import Calibration
from glassplate.plates.neural.convnet import Network, layers_from
from glassplate.problem import Problem

VERSION = 2  # of the files: what each network sees, and what its outputs mean
PARTS = ("finder", "refiner", "recogniser", "calibration")


@dataclass(frozen=True)
class Model:
    finder: Network
    refiner: Network
    recogniser: Network
    symbols: str  # what the recogniser scores in each column; the blank comes first
    kinds: tuple[Kind, ...]  # what it scores after those, before "no plate"
    forms: tuple[Form, ...]
    calibration: Calibration


def load_model(arrays_in: Callable[[str], dict[str, NDArray[Any]]]) -> Model:
    finder, refiner, recogniser, lines = files = [arrays_in(f"neural-{part}") for part in PARTS]
    for arrays in files:
        if arrays["version"] != VERSION:
            raise Problem("network-version", version=int(arrays["version"]), known=VERSION)
    return Model(
        layers_from(finder),
        layers_from(refiner),
        layers_from(recogniser),
        str(recogniser["symbols"]),
        tuple(recogniser["kinds"].tolist()),
        FORMS,
        Calibration(*(lines[name] for name in Calibration._fields)),
    )


@cache
def shipped_model() -> Model:
    return load_model(weights.arrays)
