"""The ways of naming a noisy 5×7 letter that the experiment compares."""

from collections.abc import Iterator

import numpy as np

from glassplate.arrays import Floats, Integers
from glassplate.bp.coding import Coding
from glassplate.bp.network import Network, predict
from glassplate.bp.training import Descent, Epoch, random_network, train
from glassplate.hopfield.networks import RULES, Rule, SignNetwork, store
from glassplate.hopfield.recall import exactly, nearest, settle
from glassplate.letters.font import ALPHABET, COARSE, font
from glassplate.letters.hybrid import consult, of_font
from glassplate.letters.noise import add_gaussian

STEPS = (10, 20, 30, 40, 50)  # the paper's; on pictures, every network gets the most
HOPFIELD_METHODS = (*RULES, "newhop-nearest")
BP_METHODS = ("bp", "hybrid")
TRAINING_SIGMA = 0.1  # of the noisy half of what BP is shown
ALPHABETS = 4  # that BP is shown in each epoch
DESCENT = Descent(step=0.5, momentum=0.9, epochs=1200, batch=ALPHABETS * len(ALPHABET))


def answer(method: str, pixels: Floats, bp: Network | None) -> Integers:
    """The letter that a method takes each row of pixels for."""
    letters = font(COARSE)
    if method in RULES:
        return exactly(recalled(method, pixels), letters)
    if method == "newhop-nearest":
        return nearest(recalled("newhop", pixels), letters)
    if method == "template":  # which no method can beat under this noise
        return nearest(pixels, letters)
    assert bp is not None
    if method == "bp":
        return predict(bp, pixels).argmax(axis=1)
    return consult(of_font(bp, COARSE), pixels).both.argmax(axis=1)


def recalled(rule: Rule, pixels: Floats) -> Floats:
    """Where a network of all 26 letters ends. Sign units take turns, or most runs would cycle."""
    network = store(font(COARSE), rule)
    step = network.sweep if isinstance(network, SignNetwork) else network.step
    return settle(step, pixels, STEPS[-1])


def train_bp(hidden: int, seed: int) -> Iterator[Epoch]:
    """The paper's BP network: 35 inputs, 26 logistic outputs, and clean and noisy letters."""
    random = np.random.default_rng(seed)
    letters = np.tile(np.arange(len(ALPHABET)), ALPHABETS)
    pixels, targets = font(COARSE)[letters], Coding("one-hot", len(ALPHABET)).targets(letters)

    def half_noisy(batch: Floats) -> Floats:
        half = len(batch) // 2
        noisy = add_gaussian(batch[half:], TRAINING_SIGMA, random)
        return np.vstack([batch[:half], noisy], dtype=np.float32)

    network = random_network((pixels.shape[1], hidden, len(ALPHABET)), random)
    return train(network, pixels, targets, DESCENT, random, half_noisy)
