"""Teaching a network the grids: balanced classes, fresh distortion, and doubt about rubbish."""

from collections.abc import Callable, Iterable

import cv2
import numpy as np
from numpy.random import Generator

from glassplate.arrays import Floats, Ink, Integers
from glassplate.bp.coding import Coding
from glassplate.bp.network import Network
from glassplate.bp.training import Descent, random_network, train
from glassplate.characters.classifier import Classifier, classify_grids
from glassplate.features.grid import GRID
from training.classic.grids import ALPHABET, NOTHING, Sample

MOST_PER_CLASS = 5500  # grids; A and 8 would otherwise drown the rest
STEPS = {"binary": 0.12, "one-hot": 0.05}  # 68 outputs push harder, and can kill hidden units
BATCH = 128
SENTRY_UNITS = 96
WARPS = 2000  # drawn once, and shared among the batches
FLIPPED = 0.005  # the share of cells that noise turns over


def well_cut(scout: Classifier, samples: Iterable[Sample]) -> list[Sample]:
    """The plates in which a first network recognises most characters; the rest were miscut."""

    def recognised(text: str, grids: list[Ink]) -> int:
        verdicts = classify_grids(scout, grids)
        return sum(verdict.decoded == sign for verdict, sign in zip(verdicts, text, strict=True))

    return [(text, grids) for text, grids in samples if recognised(text, grids) >= len(text) - 3]


def teach(
    rng: Generator, samples: list[Sample], coding: Coding, hidden: int, epochs: int
) -> Classifier:
    inputs = np.array([grid.ravel() for _, grids in samples for grid in grids])
    labels = np.array([(ALPHABET + NOTHING).index(sign) for text, _ in samples for sign in text])
    chosen = balanced(rng, labels)
    inputs, labels = inputs[chosen], labels[chosen]
    # For rubbish every bit is as likely on as off, and no class's own unit is on.
    doubt = np.full((1, coding.outputs), 0.5 if coding.scheme == "binary" else coding.low)
    targets = np.vstack([coding.targets(np.arange(coding.classes)), doubt]).astype(np.float32)
    network = random_network((inputs.shape[1], hidden, coding.outputs), rng, "positive-linear")
    descent = Descent(
        step=STEPS[coding.scheme],
        momentum=0.9,
        epochs=epochs,
        batch=BATCH,
        loss="cross-entropy",
        anneal=True,
    )
    for epoch in train(network, inputs, targets[labels], descent, rng, distortion(rng)):
        print(f"{coding.scheme}: epoch {epoch.number}, error {epoch.error:.4f}")
    return Classifier(epoch.network, ALPHABET, coding)


def teach_sentry(rng: Generator, sights: Floats, is_character: Ink) -> Network:
    network = random_network((sights.shape[1], SENTRY_UNITS, 1), rng, "positive-linear")
    descent = Descent(
        step=0.05, momentum=0.9, epochs=20, batch=BATCH, loss="cross-entropy", anneal=True
    )
    grain = rng.normal(0, 0.1, (WARPS + BATCH, sights.shape[1])).astype(np.float32)
    targets = is_character[:, None].astype(np.float32)

    def grainy(x: Floats) -> Floats:
        return x + grain[rng.integers(WARPS) :][: len(x)]

    for epoch in train(network, sights, targets, descent, rng, grainy):
        print(f"sentry: epoch {epoch.number}, error {epoch.error:.4f}")
    return epoch.network


def balanced(rng: Generator, labels: Integers) -> Integers:
    """Which samples to use, so that no character has too many."""
    limits = [MOST_PER_CLASS] * len(ALPHABET) + [len(labels)]
    return np.concatenate(
        [rng.permutation(np.flatnonzero(labels == n))[:limit] for n, limit in enumerate(limits)]
    )


def distortion(rng: Generator) -> Callable[[Floats], Floats]:
    """Bend each quarter of a batch in its own way, and flip a few cells."""
    warps = [random_warp(rng) for _ in range(WARPS)]
    flips = (rng.random((WARPS + BATCH, GRID[0] * GRID[1])) < FLIPPED).astype(np.float32)

    def distort(x: Floats) -> Floats:
        bent = [part[:, warps[rng.integers(WARPS)]] for part in np.array_split(x, 4)]
        return abs(np.vstack(bent) - flips[rng.integers(WARPS) :][: len(x)])

    return distort


def random_warp(rng: Generator) -> Integers:
    """For each cell, the cell that it copies: a smooth displacement of a cell or so."""
    width, height = GRID
    strength = rng.uniform(0, 1.1)
    shifts = [cv2.resize(rng.normal(0, strength, (3, 2)), GRID) for _ in "yx"]
    y, x = np.rint(np.indices((height, width)) + np.array(shifts)).astype(int)
    return np.ravel_multi_index((y, x), (height, width), mode="clip").ravel()
