"""What a unit makes of its weighted sum: y = f(s), each beside its derivative f′(s)."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from glassplate.arrays import Floats


@dataclass(frozen=True)
class Activation:
    """`slope` gets both s and y = f(s), since most derivatives are simplest in terms of y."""

    f: Callable[[Floats], Floats]
    slope: Callable[[Floats, Floats], Floats]


def logistic(s: Floats) -> Floats:
    """1 / (1 + e⁻ˢ), written so that no sum overflows it."""
    return 0.5 + 0.5 * np.tanh(0.5 * s)


def flat(s: Floats, y: Floats) -> Floats:
    """A hard limit's slope, which gives backpropagation nothing to follow."""
    return np.zeros_like(s)


ACTIVATIONS = {
    "logistic": Activation(logistic, lambda s, y: y * (1 - y)),
    "tanh": Activation(np.tanh, lambda s, y: 1 - y**2),
    "linear": Activation(lambda s: s, lambda s, y: np.ones_like(s)),
    "positive-linear": Activation(lambda s: np.maximum(s, 0), lambda s, y: np.sign(y)),
    "gaussian": Activation(lambda s: np.exp(-(s**2)), lambda s, y: -2 * s * y),
    "triangular": Activation(lambda s: np.maximum(1 - abs(s), 0), lambda s, y: -np.sign(s * y)),
    "hard-limit": Activation(lambda s: np.heaviside(s, 1), flat),
    "symmetric-hard-limit": Activation(lambda s: 2 * np.heaviside(s, 1) - 1, flat),
}
