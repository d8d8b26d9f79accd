"""From the networks' probabilities to confidences that come true as often as they say."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from glassplate.arrays import Floats

CERTAINTY = 1e-4  # the decoder drops smaller probabilities, so it cannot tell surer from this


class Calibration(NamedTuple):
    """Each is a weight for every piece of evidence, then an offset. Held-out plates fit them."""

    plate: Floats  # that it is a plate at all
    text: Floats  # that, if so, every character that was read is right
    character: Floats


def log_odds(probabilities: Floats) -> Floats:
    bounded = np.clip(probabilities, CERTAINTY, 1 - CERTAINTY)
    return np.log(bounded / (1 - bounded))


def calibrated(line: Floats, evidence: Sequence[float] | Floats) -> Floats:
    """Platt scaling: the log odds of being right are a weighted sum of those of the evidence."""
    odds: Floats = np.exp(log_odds(np.asarray(evidence)) @ line[:-1] + line[-1])
    return odds / (1 + odds)
