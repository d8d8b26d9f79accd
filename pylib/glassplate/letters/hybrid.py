"""The hybrid: a BP network tilts the energy of a modern Hopfield network towards its guess.

BP has learned which differences of shape matter, but noise misleads it. The memory compares
every pixel, so noise averages out, but it knows only the shapes that it holds. Their evidence
adds up, and whichever is surer decides.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial

import numpy as np

from glassplate import weights
from glassplate.arrays import Floats, Integers, Size, dot_rows
from glassplate.bp.network import Network, forward
from glassplate.bp.storage import from_arrays
from glassplate.hopfield.networks import SHARPNESS, modern, softmax
from glassplate.letters.edges import edge_directions
from glassplate.letters.font import ALPHABET, font

HAND_SHARPNESS = 0.7 * SHARPNESS  # no hand is quite like those remembered, so they pull less
LEAST_BELIEF = 1e-6  # BP can be sure and wrong, so it never quite rules a letter out


@dataclass(frozen=True)
class Hybrid:
    bp: Network  # with an output for each letter of the alphabet
    memories: Floats  # (count, n)
    owners: Integers  # (count,): the class of each memory; the letters come first, from 0
    priors: Floats  # (count,): how much each memory counts
    features: Callable[[Floats], Floats] = np.asarray  # what BP sees; by default, the pixels
    sharpness: float = SHARPNESS


@dataclass(frozen=True)
class Opinions:
    """The share of belief that each class gets, a row for each input."""

    bp: Floats
    hopfield: Floats
    both: Floats
    remembered: Floats  # (inputs, n): the pixels that the memory gives back alone
    recalled: Floats  # and when BP has tilted it


def consult(hybrid: Hybrid, pixels: Floats) -> Opinions:
    """One step of x ← Xᵀ softmax(β X x + log p), where p is a memory's prior times BP's belief."""
    classes = np.eye(hybrid.owners.max() + 1, dtype=np.float32)[:, hybrid.owners]
    beliefs = bp_beliefs(hybrid.bp, hybrid.features(pixels), len(classes))
    alone = modern(hybrid.memories, np.log(hybrid.priors), hybrid.sharpness)
    tilted = replace(alone, field=np.log(hybrid.priors * beliefs[:, hybrid.owners]))
    return Opinions(
        bp=beliefs,
        hopfield=dot_rows(alone.signals(pixels), classes),
        both=dot_rows(tilted.signals(pixels), classes),
        remembered=alone.step(pixels),
        recalled=tilted.step(pixels),
    )


def bp_beliefs(bp: Network, features: Floats, classes: int) -> Floats:
    """The outputs' odds as shares. A class that BP never saw gets those of a blind guess."""
    letters = softmax(forward(bp, features)[-1].sums.astype(float))
    unseen = np.full((len(features), classes - len(ALPHABET)), 1 / len(ALPHABET))
    beliefs = np.hstack([letters, unseen])
    beliefs = np.maximum(beliefs, LEAST_BELIEF)
    return beliefs / beliefs.sum(axis=1, keepdims=True)


def of_font(bp: Network, grid: Size) -> Hybrid:
    """A hybrid that remembers the printed letters and nothing else."""
    return Hybrid(bp, font(grid), np.arange(len(ALPHABET)), np.ones(len(ALPHABET)))


def remembering(hybrid: Hybrid, shapes: Floats, owners: Integers, prior: float = 1) -> Hybrid:
    """The hybrid with further shapes in its memory, each scaled to the length of a ±1 pattern.

    Otherwise a bold shape would overlap every input more than a faint one does.
    """
    lengths = np.sqrt((shapes**2).mean(axis=1, keepdims=True))
    return replace(
        hybrid,
        memories=np.vstack([hybrid.memories, shapes / lengths]),
        owners=np.append(hybrid.owners, owners),
        priors=np.append(hybrid.priors, np.full(len(shapes), prior)),
    )


def with_patterns(hybrid: Hybrid, patterns: Floats) -> Hybrid:
    """The hybrid with further patterns in its memory, each a class of its own."""
    return remembering(hybrid, patterns, hybrid.owners.max() + 1 + np.arange(len(patterns)))


@cache
def shipped(grid: Size) -> Hybrid:
    """The hybrid trained on handwriting. A letter's many hands together count as its print does."""
    arrays = weights.arrays(weights_name(grid))
    hands = arrays["hands"].astype(float)  # (hands, 26, n)
    owners = np.tile(np.arange(len(ALPHABET)), len(hands))
    printed = of_font(from_arrays(arrays), grid)
    hybrid = remembering(printed, hands.reshape(len(owners), -1), owners, 1 / len(hands))
    return replace(hybrid, features=partial(edge_directions, grid=grid), sharpness=HAND_SHARPNESS)


def weights_name(grid: Size) -> str:
    return "letters-{}x{}".format(*grid)
