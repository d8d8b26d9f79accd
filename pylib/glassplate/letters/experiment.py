"""The noisy-letter experiment: how often each method errs as Gaussian noise grows.

The paper gave its Hopfield network noisy one-hot vectors, and its BP network noisy pictures.
That is `one-hot` against `bp`. Every other method here gets the very pictures that `bp` gets.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from glassplate.arrays import Floats, Integers
from glassplate.bp.training import Epoch
from glassplate.hopfield.networks import store
from glassplate.hopfield.recall import settle
from glassplate.letters.font import ALPHABET, COARSE, font
from glassplate.letters.methods import BP_METHODS, HOPFIELD_METHODS, STEPS, answer, train_bp
from glassplate.letters.noise import add_gaussian
from glassplate.problem import Problem

SIGMAS = tuple(level / 20 for level in range(11))
METHODS = ("one-hot", "bp", *HOPFIELD_METHODS, "hybrid", "template")
LIMITS = {"seed": (0, 2**31 - 1), "sets": (1, 2000), "hidden": (1, 200)}
Z = 1.96  # standard errors on either side of a 95% interval


@dataclass(frozen=True)
class Settings:
    seed: int = 1
    sets: int = 100  # noisy alphabets at each σ
    hidden: int = 10  # units of the BP network
    methods: tuple[str, ...] = METHODS

    def __post_init__(self) -> None:
        for name, (low, high) in LIMITS.items():
            if not low <= getattr(self, name) <= high:
                raise Problem("experiment-setting", name=name, low=low, high=high)

    @property
    def points(self) -> int:
        """How many the experiment will give."""
        return len(SIGMAS) * sum(len(STEPS) if m == "one-hot" else 1 for m in self.methods)


@dataclass(frozen=True)
class Point:
    method: str
    steps: int | None  # for a Hopfield network
    sigma: float
    error: float  # the share of trials that went wrong
    low: float  # from here to `high` is its 95% interval
    high: float
    trials: int


def experiment(settings: Settings) -> Iterator[Point | Epoch]:
    """Yield each point as it is measured, and each epoch while the BP network learns."""
    bp = None
    for method in settings.methods:
        if method in BP_METHODS and bp is None:
            for epoch in train_bp(settings.hidden, settings.seed):
                bp = epoch.network
                yield epoch
        for sigma in SIGMAS:
            if method == "one-hot":
                yield from one_hot_points(settings, sigma)
            else:
                pixels, letters = noisy_letters(settings, sigma)
                steps = STEPS[-1] if method in HOPFIELD_METHODS else None
                yield point(method, steps, sigma, answer(method, pixels, bp) != letters)


def one_hot_points(settings: Settings, sigma: float) -> Iterator[Point]:
    """The paper's Hopfield network, where A is (+1, −1, …, −1). Only the exact pattern is right."""
    patterns = 2 * np.eye(len(ALPHABET)) - 1
    network = store(patterns, "newhop")
    clean = np.tile(patterns, (settings.sets, 1))
    states: Floats = clean + sigma * noise_source(settings, sigma).standard_normal(clean.shape)
    for done, steps in zip((0, *STEPS), STEPS, strict=False):
        states = settle(network.step, states, steps - done)
        yield point("one-hot", steps, sigma, (states != clean).any(axis=1))


def noisy_letters(settings: Settings, sigma: float) -> tuple[Floats, Integers]:
    """Noisy 5×7 letters, and which they are. Every method gets the same."""
    letters = np.tile(np.arange(len(ALPHABET)), settings.sets)
    return add_gaussian(font(COARSE)[letters], sigma, noise_source(settings, sigma)), letters


def noise_source(settings: Settings, sigma: float) -> np.random.Generator:
    return np.random.default_rng([settings.seed, SIGMAS.index(sigma)])


def point(method: str, steps: int | None, sigma: float, wrong: NDArray[np.bool_]) -> Point:
    """An error rate with Wilson's interval, which stays honest when there are few errors."""
    n, p = len(wrong), float(wrong.mean())
    centre = (n * p + Z**2 / 2) / (n + Z**2)
    reach = Z * (n * p * (1 - p) + Z**2 / 4) ** 0.5 / (n + Z**2)
    return Point(method, steps, sigma, p, max(0, centre - reach), min(1, centre + reach), n)
