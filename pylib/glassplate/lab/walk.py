"""The textbook's eight steps on one sample, with every number that they use."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from glassplate.arrays import Floats, Ink
from glassplate.bp.backprop import slope
from glassplate.bp.training import Change, Update, learn
from glassplate.characters.classifier import Classifier
from glassplate.lab.lesson import Lesson
from glassplate.lab.run import descent_of, marked
from glassplate.lab.settings import Settings


@dataclass(frozen=True)
class Walk:
    grid: Ink
    label: str
    targets: Floats
    before: Classifier
    update: Update  # it has no δ and no change if the sample already met the goal
    slopes: tuple[Floats, ...]  # f′(s), layer by layer
    after: Classifier
    error_after: float
    learned: int  # how many of the samples now meet the goal
    samples: int


@np.errstate(all="ignore")  # a diverged network's outputs are not numbers
def walk(
    classifier: Classifier, lesson: Lesson, settings: Settings, turn: int, last: Sequence[Change]
) -> Walk:
    """Take a random sample, and learn from it once."""
    originals = lesson.originals
    index = int(np.random.default_rng([settings.seed, turn]).integers(len(originals.labels)))
    x, t = originals.inputs[[index]], classifier.coding.targets(originals.labels[[index]])
    update = learn(classifier.network, x, t, descent_of(settings), last)
    after = replace(classifier, network=update.network)
    errors, _ = marked(after, originals)
    return Walk(
        grid=originals.grids[index],
        label=lesson.alphabet[originals.labels[index]],
        targets=t[0],
        before=classifier,
        update=update,
        slopes=tuple(map(slope, classifier.network.layers, update.signals)),
        after=after,
        error_after=float(errors[index]),
        learned=int((errors <= settings.goal).sum()),
        samples=len(errors),
    )
