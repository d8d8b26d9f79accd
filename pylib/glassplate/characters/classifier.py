"""From a character's ink to its name: grid → features → network → code → character."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np

from glassplate.arrays import Floats, Ink, Size
from glassplate.bp.coding import NO_CLASS, Coding
from glassplate.bp.network import Network, forward
from glassplate.characters.alphabet import UNKNOWN
from glassplate.features.families import FAMILIES
from glassplate.features.grid import normalise

Preparation: TypeAlias = Literal["glassplate", "digitrec"]


@dataclass(frozen=True)
class Classifier:
    """A network, with everything that is needed to make sense of its inputs and outputs."""

    network: Network
    alphabet: str  # the character of class 0, of class 1, …
    coding: Coding
    grid: Size = (15, 25)
    features: str = "pixels"  # a key of FAMILIES
    preparation: Preparation = "glassplate"  # whose way of cutting and scaling it learned from


@dataclass(frozen=True)
class Verdict:
    """What a network made of one character."""

    grid: Ink
    activations: tuple[Floats, ...]  # the inputs, each hidden layer's outputs, and the outputs
    decoded: str  # by the textbook's rule alone; UNKNOWN for a code past the last class
    likelihoods: Floats  # of each character of the alphabet; they add up to 1


def classify(classifier: Classifier, inks: Sequence[Ink]) -> list[Verdict]:
    """Name characters that have been cut out, at any size."""
    grids = [to_grid(ink, classifier.grid, classifier.preparation) for ink in inks]
    return classify_grids(classifier, grids)


def to_grid(ink: Ink, size: Size, preparation: Preparation) -> Ink:
    return digitrec_grid(ink, size) if preparation == "digitrec" else normalise(ink, size)


def classify_grids(classifier: Classifier, grids: Sequence[Ink]) -> list[Verdict]:
    if len(grids) == 0:
        return []
    x = FAMILIES[classifier.features](np.array(grids))
    layers = [x, *(signals.outputs for signals in forward(classifier.network, x))]
    numbers = classifier.coding.decode(layers[-1])
    likelihoods = classifier.coding.likelihoods(layers[-1])
    return [
        Verdict(
            grids[index],
            tuple(layer[index] for layer in layers),
            UNKNOWN if number == NO_CLASS else classifier.alphabet[number],
            likelihoods[index],
        )
        for index, number in enumerate(numbers.tolist())
    ]


def likeliest(classifier: Classifier, verdict: Verdict, allowed: str) -> tuple[str, float]:
    """The likeliest of the allowed characters and its likelihood; UNKNOWN if it knows none."""
    known = [number for number, sign in enumerate(classifier.alphabet) if sign in allowed]
    if not known:
        return UNKNOWN, 0.0
    best = known[verdict.likelihoods[known].argmax()]
    return classifier.alphabet[best], float(verdict.likelihoods[best])


def digitrec_grid(ink: Ink, size: Size) -> Ink:
    """DigitRec pads a character by two columns a side and a row below, and picks pixels from it.

    Its weights are so particular that it must be the very pixel: each cell's bottom left one.
    """
    padded = np.pad(ink, ((0, 1), (2, 2)))
    width, height = size
    from_bottom = np.arange(height)[::-1] * padded.shape[0] // height
    columns = np.arange(width) * padded.shape[1] // width
    return padded[-1 - from_bottom[:, None], columns]
