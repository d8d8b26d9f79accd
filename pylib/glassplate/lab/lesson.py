"""Samples made ready for a network: what it learns from, and what it is only tested on."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass

import numpy as np

from glassplate.arrays import Floats, Ink, Integers
from glassplate.bp.coding import Coding
from glassplate.bp.training import random_network
from glassplate.characters.alphabet import alphabet_of
from glassplate.characters.classifier import Classifier, to_grid
from glassplate.characters.description import MOST_CLASSES
from glassplate.features.families import FAMILIES
from glassplate.lab.copies import distorted, flipped
from glassplate.lab.samples import Sample, in_other_fonts
from glassplate.lab.settings import SPREADS, TARGETS, Settings
from glassplate.problem import Problem

MOST_SAMPLES = 1000
NOISY_COPIES = 3  # of each sample: to test on, and to learn from when there is noise
TEST_NOISE = 0.05  # the share of cells flipped in the held-out copies
TEST_SEED = 1_000_000  # past every run's seed: all runs face the same copies, and none learns them
CHUNK = 50  # grids measured between two chances to stop


@dataclass(frozen=True)
class Examples:
    grids: Ink  # (count, height, width)
    inputs: Floats  # (count, features)
    labels: Integers  # class numbers


@dataclass(frozen=True)
class Lesson:
    alphabet: str
    originals: Examples  # the samples as they were given
    training: Examples  # those and their copies
    other_fonts: Examples
    noisy: Examples


def prepare(
    samples: Sequence[Sample], settings: Settings, alphabet: str = ""
) -> Generator[None, None, Lesson]:
    """Every sample is learned from, so that no class loses its only one to the test."""
    alphabet = alphabet or alphabet_of("".join(sample.label for sample in samples))
    check(samples, alphabet)
    rng = np.random.default_rng(settings.seed)
    grids, labels = gridded(samples, settings, alphabet)
    copies = [grids] * (NOISY_COPIES if settings.noise else 0)
    if settings.copies:
        bent = []
        for sample in samples:
            bent.append(
                distorted(sample.ink, settings.grid, settings.preparation, settings.copies, rng)
            )
            yield
        copies += list(np.stack(bent, axis=1))
    everything = np.concatenate([grids, *(flipped(copy, settings.noise, rng) for copy in copies)])
    training = yield from measured(everything, np.tile(labels, 1 + len(copies)), settings)
    originals = Examples(grids, training.inputs[: len(grids)], labels)
    unseen = gridded(in_other_fonts(alphabet), settings, alphabet)
    other_fonts = yield from measured(*unseen, settings)
    noisy = yield from noisy_copies(originals, TEST_NOISE, settings)
    return Lesson(alphabet, originals, training, other_fonts, noisy)


def check(samples: Sequence[Sample], alphabet: str) -> None:
    if len(samples) > MOST_SAMPLES or len(alphabet) > MOST_CLASSES:
        raise Problem("too-many-samples", samples=MOST_SAMPLES, classes=MOST_CLASSES)
    if unlabelled := sum(len(sample.label) != 1 for sample in samples):
        raise Problem("unlabelled", count=unlabelled)
    if len(alphabet) < 2:
        raise Problem("too-few-classes")
    if strange := {sample.label for sample in samples} - set(alphabet):
        raise Problem("not-in-alphabet", characters="".join(sorted(strange)))


def gridded(samples: Sequence[Sample], settings: Settings, alphabet: str) -> tuple[Ink, Integers]:
    grids = [to_grid(sample.ink, settings.grid, settings.preparation) for sample in samples]
    labels = np.array([alphabet.index(sample.label) for sample in samples], np.intp)
    return np.array(grids, bool).reshape(-1, *settings.grid[::-1]), labels


def measured(grids: Ink, labels: Integers, settings: Settings) -> Generator[None, None, Examples]:
    features = FAMILIES[settings.features]
    chunks = [features(np.zeros((1, *grids.shape[1:]), bool))[:0]]  # the right width, even for none
    for start in range(0, len(grids), CHUNK):
        chunks.append(features(grids[start : start + CHUNK]))
        yield
    return Examples(grids, np.concatenate(chunks), labels)


def noisy_copies(
    originals: Examples, share: float, settings: Settings
) -> Generator[None, None, Examples]:
    rng = np.random.default_rng(TEST_SEED)
    grids = flipped(np.tile(originals.grids, (NOISY_COPIES, 1, 1)), share, rng)
    return measured(grids, np.tile(originals.labels, NOISY_COPIES), settings)


def untrained(lesson: Lesson, settings: Settings) -> Classifier:
    coding = Coding(settings.coding, len(lesson.alphabet), *TARGETS[settings.targets])
    sizes = (lesson.training.inputs.shape[1], *settings.hidden, coding.outputs)
    output = "logistic" if settings.logistic_outputs else settings.activation
    rng = np.random.default_rng(settings.seed)
    network = random_network(sizes, rng, settings.activation, output, SPREADS[settings.start])
    return Classifier(
        network, lesson.alphabet, coding, settings.grid, settings.features, settings.preparation
    )


def prepared(samples: Sequence[Sample], settings: Settings, alphabet: str = "") -> Lesson:
    """`prepare` in one go, for callers that have no need to stop it."""
    steps = prepare(samples, settings, alphabet)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return end.value
