"""Train weights/text.npz on rendered characters."""

import numpy as np
from numpy.random import Generator

from glassplate.arrays import Floats, Ink
from glassplate.bp.coding import Coding
from glassplate.bp.training import Descent, random_network, train
from glassplate.characters.archive import to_npz
from glassplate.characters.classifier import Classifier
from glassplate.features.grid import normalise
from training.data import ROOT
from training.text.shapes import ALPHABET, character_ink, miscuts

GRID = (24, 24)  # 15×25 is too coarse for 藏 and 赣
HIDDEN = (224, 128)
SAMPLES_A_CLASS = 2400
MISCUT_LINES = 16_000
DESCENT = Descent(step=0.03, momentum=0.9, epochs=20, batch=64, loss="cross-entropy", anneal=True)
CODING = Coding("one-hot", len(ALPHABET), low=0, high=1)
DROPPED = 0.06  # the share of ink cells hidden from each sample, so that no single one matters


def samples(rng: Generator) -> tuple[Ink, Floats]:
    """Grids and their targets. For a miscut, every output is to stay off."""
    labels = np.arange(len(ALPHABET)).repeat(SAMPLES_A_CLASS)
    good = [normalise(character_ink(ALPHABET[label], rng), GRID) for label in labels]
    bad = [normalise(ink, GRID) for _ in range(MISCUT_LINES) for ink in miscuts(rng)]
    targets = np.pad(CODING.targets(labels), ((0, len(bad)), (0, 0)))
    return np.array(good + bad).reshape(len(targets), -1), targets


def trained(inputs: Ink, targets: Floats, rng: Generator) -> Classifier:
    def thinned(x: Floats) -> Floats:
        return x * (rng.random(x.shape, np.float32) > DROPPED)

    network = random_network((inputs.shape[1], *HIDDEN, CODING.outputs), rng, "positive-linear")
    network.layers[-1].biases[:] = -np.log(CODING.outputs)  # start at the odds of one class in all
    for epoch in train(network, inputs, targets, DESCENT, rng, thinned):
        network = epoch.network
        print(f"epoch {epoch.number}: error {epoch.error:.4f}", flush=True)
    return Classifier(network, ALPHABET, CODING, GRID)


def write() -> None:
    rng = np.random.default_rng(0)
    classifier = trained(*samples(rng), rng)
    (ROOT / "weights" / "text.npz").write_bytes(to_npz(classifier, np.float16))
