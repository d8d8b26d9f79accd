"""How many random patterns a rule can hold."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from glassplate.hopfield.networks import RULES, Rule, store
from glassplate.hopfield.recall import settle

HEBB_LIMIT = 0.138  # patterns a unit, for a large network (Amit, Gutfreund and Sompolinsky)
LOADS = (0.03, 0.06, 0.09, 0.12, 0.15, 0.18, 0.21, 0.25, 0.3, 0.35, 0.4, 0.5, 0.6, 0.7, 0.8)
FLIPPED = 0.03  # of a cue's units: a pattern that no cue leads back to is not remembered
WRONG = 0.02  # of the units, after recall: at its limit Hebb's rule leaves 1.6% wrong
CUES = 60  # for each point, from as many networks as it takes
STEPS = 20


@dataclass(frozen=True)
class Capacity:
    rule: Rule
    load: float  # patterns a unit
    recalled: float  # the share of cues that led back to their pattern


def capacity(n: int, seed: int = 0) -> Iterator[Capacity]:
    """Measure each rule at each load, in networks of n units."""
    random = np.random.default_rng(seed)
    for count in sorted({max(1, round(load * n)) for load in LOADS}):
        sets = random.choice([-1.0, 1.0], (-(-CUES // count), count, n))
        flips = random.permuted(np.indices(sets.shape)[2], axis=2) < max(1, round(FLIPPED * n))
        cues = np.where(flips, -sets, sets)
        for rule in RULES:
            ends = [
                settle(store(x, rule).step, cue, STEPS) for x, cue in zip(sets, cues, strict=True)
            ]
            wrong = (np.sign(ends) != sets).mean(axis=2)
            yield Capacity(rule, count / n, float((wrong <= WRONG).mean()))
