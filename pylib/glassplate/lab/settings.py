"""Everything that a student can choose about a training run.

The presets and the limits are in settings.json, which the page reads too.
"""

import json
from dataclasses import dataclass, replace
from importlib.resources import files
from typing import Any, Literal, TypeAlias

from glassplate.arrays import Size
from glassplate.bp.backprop import Loss
from glassplate.bp.coding import Scheme
from glassplate.characters.classifier import Preparation
from glassplate.problem import Problem

LearningRule: TypeAlias = Literal["bp", "delta", "hebb"]

TARGETS = {"soft": (0.1, 0.9), "hard": (0.0, 1.0)}
SPREADS = {"zero": 0.0, "small": 1.0, "large": 40.0}  # about how large the first sums are
MOST_HIDDEN_LAYERS = 3
TABLE = json.loads((files("glassplate.lab") / "settings.json").read_bytes())


@dataclass(frozen=True)
class Settings:
    rule: LearningRule  # all but "bp" train a single layer
    grid: Size
    features: str  # a key of FAMILIES
    preparation: Preparation
    hidden: tuple[int, ...]  # the units of each hidden layer
    activation: str  # a key of ACTIVATIONS
    logistic_outputs: bool  # otherwise the outputs have that activation too
    coding: Scheme
    targets: str  # a key of TARGETS
    start: str  # a key of SPREADS
    step: float
    momentum: float
    loss: Loss
    batch: int
    goal: float
    epochs: int
    copies: int  # distorted ones, of each sample
    noise: float  # the share of cells flipped in the copies
    seed: int


def preset(name: str = "textbook", **changes: Any) -> Settings:
    """A preset's settings, with some of them changed."""
    values = TABLE["textbook"] | TABLE["presets"][name] | changes
    values |= {"grid": tuple(values["grid"]), "hidden": tuple(values["hidden"])}
    return checked(Settings(**values))


def checked(settings: Settings) -> Settings:
    """Settings that are within the limits, and have no hidden layer unless the rule can."""
    for name, (least, most) in TABLE["limits"].items():
        value = getattr(settings, name)
        for number in value if isinstance(value, tuple) else [value]:
            if not least <= number <= most:
                raise Problem("setting-range", name=name, value=number, least=least, most=most)
    if len(settings.hidden) > MOST_HIDDEN_LAYERS:
        raise Problem("too-many-layers", most=MOST_HIDDEN_LAYERS)
    return settings if settings.rule == "bp" else replace(settings, hidden=())
