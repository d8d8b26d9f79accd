"""Whether a run of the experiment bears out each of the paper's four claims."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from glassplate.arrays import Floats
from glassplate.letters.experiment import SIGMAS, Point
from glassplate.letters.methods import STEPS

QUIET = 0.15  # the σ below which the paper sees almost no errors
ALMOST_NONE = 0.01  # of the trials
NEARLY_EQUAL = 0.03  # of the trials, between two curves
CROSSING = (0.2, 0.4)  # the σ that count as "about 0.3"


@dataclass(frozen=True)
class Claim:
    code: str  # names its wording in `glassplate/messages`
    holds: bool
    figure: str  # the measurement that decides it, for that wording


def judge(points: Sequence[Point]) -> tuple[Claim, ...]:
    """The four claims, once the curves that they concern are whole; until then, none."""
    hopfield = [[p.error for p in points if (p.method, p.steps) == ("one-hot", n)] for n in STEPS]
    bp = [p.error for p in points if p.method == "bp"]
    if any(len(curve) < len(SIGMAS) for curve in [*hopfield, bp]):
        return ()
    errors = np.array(hopfield)  # (steps, sigmas)
    quiet = float(errors[:, np.array(SIGMAS) < QUIET].max())
    means = errors.mean(axis=1).tolist()
    gap = float(np.abs(errors[-1] - errors[-2]).max())
    fall = means[0] - means[-1]
    return (
        Claim("claim-quiet", quiet < ALMOST_NONE, f"{quiet:.1%}"),
        Claim("claim-steps", all(a > b for a, b in pairwise(means)), f"{100 * fall:.1f}"),
        Claim("claim-coincide", gap < NEARLY_EQUAL, f"{100 * gap:.1f}"),
        crossing(np.array(bp) - errors[-1]),
    )


def crossing(lead: Floats) -> Claim:
    """Whether Hopfield has a lead over BP, and loses it for good where the paper says."""
    ahead = np.flatnonzero(lead > 0)
    if not len(ahead) or ahead[-1] == len(lead) - 1:
        return Claim("claim-no-crossing", False, "")
    last = ahead[-1]
    share = lead[last] / (lead[last] - lead[last + 1])
    sigma = float(SIGMAS[last] + share * (SIGMAS[last + 1] - SIGMAS[last]))
    return Claim("claim-crossing", CROSSING[0] < sigma < CROSSING[1], f"{sigma:.2f}")
