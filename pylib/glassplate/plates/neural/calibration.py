"""From the network's probabilities to confidences that come true as often as they say."""

from functools import cache
from typing import Literal

import numpy as np

from glassplate import weights
from glassplate.arrays import Floats

CERTAINTY = 1e-4  # the decoder drops smaller probabilities, so it cannot tell surer from this


def log_odds(probabilities: Floats) -> Floats:
    bounded = np.clip(probabilities, CERTAINTY, 1 - CERTAINTY)
    return np.log(bounded / (1 - bounded))


def calibrated(probabilities: list[float], of: Literal["plate", "character"]) -> tuple[float, ...]:
    """Platt scaling: a straight line from log odds to log odds, fitted on held-out plates."""
    slope, offset = lines()[of]
    odds = np.exp(slope * log_odds(np.array(probabilities)) + offset)
    return tuple((odds / (1 + odds)).round(4).tolist())


@cache
def lines() -> dict[str, Floats]:
    return weights.arrays("neural-calibration")
