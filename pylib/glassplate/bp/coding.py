"""Output codings: which outputs stand for which class, and the way back."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias

import numpy as np

from glassplate.arrays import Floats, Integers, dot_rows

Scheme: TypeAlias = Literal["binary", "one-hot"]
NO_CLASS = -1
SURE = 0.995  # how likely a bit is to be on when its unit stands right at a soft target
NEARLY_ZERO = 1e-7  # keeps logarithms finite; about the precision of float32


@dataclass(frozen=True)
class Coding:
    """A class's number in binary, highest bit first, or one unit a class ("one-hot").

    The textbook aims at 0.1 and 0.9, since a logistic unit never reaches 0 or 1.
    """

    scheme: Scheme
    classes: int
    low: float = 0.1
    high: float = 0.9

    @property
    def outputs(self) -> int:
        binary = max(1, (self.classes - 1).bit_length())
        return binary if self.scheme == "binary" else self.classes

    @cached_property
    def place_values(self) -> Integers:
        """What each bit of the binary code is worth: …, 8, 4, 2, 1."""
        return 2 ** np.arange(self.outputs)[::-1]

    @cached_property
    def table(self) -> Floats:
        """The code table of 0s and 1s, a row for each class."""
        if self.scheme == "one-hot":
            return np.eye(self.classes, dtype=np.float32)
        numbers = np.arange(self.classes)[:, None]
        return (numbers // self.place_values % 2).astype(np.float32)

    def targets(self, labels: Integers) -> Floats:
        return self.low + (self.high - self.low) * self.table[labels]

    def decode(self, y: Floats) -> Integers:
        """The textbook's way: threshold at 0.5 and add the bits' values, or take the top unit."""
        if self.scheme == "one-hot":
            return y.argmax(axis=1)
        numbers = (y > 0.5) @ self.place_values
        return np.where(numbers < self.classes, numbers, NO_CLASS)

    def likelihoods(self, y: Floats) -> Floats:
        """Each class's probability, taking every output as separate evidence about its bit."""
        evidence = log_odds(y)
        if self.high < SURE:
            evidence = evidence * float(log_odds(np.array(SURE)) / log_odds(np.array(self.high)))
        scores = dot_rows(evidence, self.table)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True)


def log_odds(p: Floats) -> Floats:
    p = np.clip(p, NEARLY_ZERO, 1 - NEARLY_ZERO)
    return np.log(p / (1 - p))
