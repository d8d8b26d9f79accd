"""Do more hidden units cost tolerance of noise? Train several sizes from several seeds, and see."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from glassplate.arrays import Floats
from glassplate.lab.lesson import noisy_copies, prepare
from glassplate.lab.run import begin, go_on, marked
from glassplate.lab.samples import Sample
from glassplate.lab.settings import Settings

HIDDEN = (5, 10, 30, 100)
NOISES = (0, 0.05, 0.1, 0.15, 0.2)  # the share of cells flipped in the test
SEEDS = 3
MOST_EPOCHS = 200  # for each network, which keeps the whole sweep under a minute


@dataclass(frozen=True)
class Sweep:
    hidden: tuple[int, ...]
    noises: tuple[float, ...]
    seeds: tuple[int, ...]
    epochs: int
    accuracies: Floats  # [hidden, seed, noise]; not a number until it is measured
    means: Floats  # [hidden, noise], once every seed is in
    errors: Floats  # the standard errors of those means
    done: float  # from 0 to 1


def sweep(samples: Sequence[Sample], settings: Settings) -> Generator[Sweep | None, None, Sweep]:
    settings = replace(settings, rule="bp", epochs=min(settings.epochs, MOST_EPOCHS))
    seeds = tuple(range(settings.seed, settings.seed + SEEDS))
    lesson = yield from prepare(samples, settings)
    tests = []
    for noise in NOISES:
        tests.append((yield from noisy_copies(lesson.originals, noise, settings)))
    accuracies = np.full((len(HIDDEN), SEEDS, len(NOISES)), np.nan)

    def so_far(trained: float) -> Sweep:
        means, errors = accuracies.mean(axis=1), accuracies.std(axis=1, ddof=1) / SEEDS**0.5
        done = trained / (len(HIDDEN) * SEEDS)
        return Sweep(HIDDEN, NOISES, seeds, settings.epochs, accuracies, means, errors, done)

    for trained, (size, seed) in enumerate(np.ndindex(len(HIDDEN), SEEDS)):
        start = begin(lesson, replace(settings, hidden=(HIDDEN[size],), seed=seeds[seed]))
        for run in go_on(start, lesson):
            yield so_far(trained + (len(run.history) - 1) / settings.epochs)
        accuracies[size, seed] = [(marked(run.classifier, t)[1] == t.labels).mean() for t in tests]
    return so_far(len(HIDDEN) * SEEDS)
