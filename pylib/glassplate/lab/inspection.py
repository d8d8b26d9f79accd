"""A look inside a network as it stands: what its units do, and what it gets wrong."""

from dataclasses import dataclass

import numpy as np

from glassplate.arrays import Floats, Ink, Integers
from glassplate.bp.backprop import slope
from glassplate.bp.network import forward
from glassplate.characters.classifier import Classifier
from glassplate.lab.lesson import Examples, Lesson
from glassplate.lab.run import marked

MOST_MISREAD = 36  # shown of each kind
FLAT = 0.01  # a slope below this lets next to no learning through


@dataclass(frozen=True)
class Mistakes:
    """Class numbers follow the alphabet; −1 is "no such character", the matrix's last column."""

    confusion: Integers  # [true class, class read]
    total: int
    wrong: int
    grids: Ink  # some of the misread samples
    labels: Integers
    read: Integers


@dataclass(frozen=True)
class Inspection:
    grids: Ink  # of the samples as they were given
    labels: Integers
    read: Integers
    activations: tuple[Floats, ...]  # of each layer, a row for each of those samples
    flat: float  # the share of the first layer's slopes that are next to 0
    training: Mistakes
    held_out: Mistakes


def mistakes(classifier: Classifier, *sets: Examples) -> Mistakes:
    read = np.concatenate([marked(classifier, examples)[1] for examples in sets])
    labels = np.concatenate([examples.labels for examples in sets])
    classes = len(classifier.alphabet)
    confusion = np.zeros((classes, classes + 1), np.int32)
    np.add.at(confusion, (labels, read), 1)
    wrong = np.flatnonzero(read != labels)
    some = wrong[:: 1 + len(wrong) // (MOST_MISREAD + 1)]
    grids = np.concatenate([examples.grids for examples in sets])[some]
    return Mistakes(confusion, len(read), len(wrong), grids, labels[some], read[some])


@np.errstate(all="ignore")  # a diverged network's outputs are not numbers
def inspect(classifier: Classifier, lesson: Lesson) -> Inspection:
    originals = lesson.originals
    signals = forward(classifier.network, originals.inputs)
    return Inspection(
        originals.grids,
        originals.labels,
        classifier.coding.decode(signals[-1].outputs),
        tuple(layer.outputs for layer in signals),
        float((abs(slope(classifier.network.layers[0], signals[0])) < FLAT).mean()),
        mistakes(classifier, originals),
        mistakes(classifier, lesson.other_fonts, lesson.noisy),
    )
