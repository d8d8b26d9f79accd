"""Train the hybrid of each grid on handwriting and type, and write it to weights/."""

import numpy as np
from numpy.random import Generator

from glassplate.arrays import Floats, Grey, Integers, Size
from glassplate.bp.coding import Coding
from glassplate.bp.network import Network
from glassplate.bp.storage import to_arrays
from glassplate.bp.training import Descent, random_network, train
from glassplate.letters.edges import edge_directions
from glassplate.letters.font import ALPHABET, COARSE, FINE, font
from glassplate.letters.hybrid import weights_name
from glassplate.letters.noise import add_gaussian
from glassplate.letters.normalise import normalise
from training.data import ROOT, labelled
from training.letters.hands import in_another_hand, printed, written

SEED = 1
HIDDEN = {COARSE: (96, 64), FINE: (256, 128)}
DESCENT = Descent(step=0.03, momentum=0.9, epochs=20, batch=64, loss="cross-entropy", anneal=True)
PEN_COPIES, SCAN_COPIES, TYPE_COPIES = 55, 25, 15  # bent copies of each source
SCAN_HEIGHT = 20  # pixels; the scanned letters are this coarse, so they count for less
FONT_COPIES = 80  # of each letter of the grid's own font, under noise up to FONT_SIGMA
FONT_SIGMA = 0.4
MOST_FLIPPED = 0.3  # of a sample's pixels; most samples have far fewer flipped
HANDS = 32  # shapes that the memory holds of each letter
LEVELS = 15  # their pixels are stored as whole numbers from −15 to 15, which compress well


def main() -> None:
    random = np.random.default_rng(SEED)
    samples: dict[Size, list[Floats]] = {grid: [] for grid in HIDDEN}
    numbers = []
    for sheet, letter, copies in sources():
        for _ in range(copies):
            ink = in_another_hand(sheet, random)
            numbers.append(ALPHABET.index(letter))
            for grid, found in samples.items():
                found.append(normalise(ink, grid))
    labels = np.array(numbers)
    for grid, found in samples.items():
        pixels = np.array(found)
        hands = np.stack([typical(pixels[labels == n], random) for n in range(len(ALPHABET))], 1)
        arrays = to_arrays(train_bp(pixels, labels, grid, random), np.float16)
        path = ROOT / "weights" / f"{weights_name(grid)}.npz"
        np.savez_compressed(path, hands=np.round(hands * LEVELS).astype(np.int8), **arrays)
        print(f"{path.name}: {len(pixels)} samples, {path.stat().st_size} bytes")


def sources() -> list[tuple[Grey, str, int]]:
    """Each letter to learn from, its name, and how many bent copies to make of it."""
    rows = [row for row in labelled("train/handwriting") if row.text in ALPHABET]
    return [
        (written(row), row.text, PEN_COPIES if len(row.pixels()) > SCAN_HEIGHT else SCAN_COPIES)
        for row in rows
        if not row.held_out
    ] + [(sheet, letter, TYPE_COPIES) for letter in ALPHABET for sheet in printed(letter)]


def typical(pixels: Floats, random: Generator) -> Floats:
    """A letter's typical shapes: the centres that k-means finds among its samples."""
    centres = pixels[random.choice(len(pixels), HANDS, replace=False)]
    for _ in range(15):
        nearest = (pixels @ centres.T - (centres**2).sum(axis=1) / 2).argmax(axis=1)
        for index in np.unique(nearest):
            centres[index] = pixels[nearest == index].mean(axis=0)
    return centres


def train_bp(pixels: Floats, labels: Integers, grid: Size, random: Generator) -> Network:
    """The BP part learns from noisy samples too, which costs it nothing on clean ones."""
    letters = np.tile(np.arange(len(ALPHABET)), FONT_COPIES)
    sigmas = np.linspace(0, FONT_SIGMA, FONT_COPIES)
    noisy = np.vstack([add_gaussian(font(grid), sigma, random) for sigma in sigmas]).clip(-1, 1)
    targets = Coding("one-hot", len(ALPHABET), 0, 1).targets(np.append(labels, letters))

    def flipped_edges(batch: Floats) -> Floats:
        shares = MOST_FLIPPED * random.random((len(batch), 1)) ** 2
        return edge_directions(np.where(random.random(batch.shape) < shares, -batch, batch), grid)

    sizes = (edge_directions(pixels[:1], grid).size, *HIDDEN[grid], len(ALPHABET))
    network = random_network(sizes, random, hidden="positive-linear")
    *_, last = train(network, np.vstack([pixels, noisy]), targets, DESCENT, random, flipped_edges)
    return last.network


if __name__ == "__main__":
    main()
