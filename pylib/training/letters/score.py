"""Score the shipped hybrid and its parts: `python -m training.letters.score [FOLDER]`.

Without a folder, on the handwriting that training held out.
"""

import sys
from collections.abc import Sequence

import numpy as np

from glassplate.arrays import Floats, Integers
from glassplate.hopfield.networks import store
from glassplate.hopfield.recall import MAX_STEPS, exactly, settle
from glassplate.letters.font import ALPHABET, FINE, font
from glassplate.letters.hybrid import consult, shipped
from glassplate.letters.noise import flip
from glassplate.letters.reader import read_letter
from glassplate.photo import open_picture
from training.data import Labelled, labelled

FLIPPED = (0, 0.1, 0.2)
REPEATS = 10  # noisy copies of each grid; a noisy picture takes longer, and gets one


def score(rows: Sequence[Labelled]) -> dict[str, dict[str, float]]:
    """The share read rightly, by kind of noise and then by method."""
    random = np.random.default_rng(1)
    letters = np.array([ALPHABET.index(row.text) for row in rows])
    clean = np.array([read_letter(open_picture(row.path)).pixels for row in rows])
    scores = {}
    for share in FLIPPED:
        noisy = flip(np.tile(clean, (REPEATS, 1)), share, random)
        scores[f"{share:.0%} of the grid"] = accuracies(noisy, np.tile(letters, REPEATS))
    for share in FLIPPED[1:]:
        pictures = [row.pixels() for row in rows]
        spoilt = [np.where(random.random((*p.shape[:2], 1)) < share, 255 - p, p) for p in pictures]
        noisy = np.array([read_letter(open_picture(pixels)).pixels for pixels in spoilt])
        scores[f"{share:.0%} of the picture"] = accuracies(noisy, letters)
    return scores


def accuracies(pixels: Floats, letters: Integers) -> dict[str, float]:
    opinions = consult(shipped(FINE), pixels)
    ends = settle(store(font(FINE), "newhop").step, pixels, MAX_STEPS)
    answers = {
        "newhop": exactly(ends, font(FINE)),
        "memory": opinions.hopfield.argmax(axis=1),
        "bp": opinions.bp.argmax(axis=1),
        "hybrid": opinions.both.argmax(axis=1),
    }
    return {method: float((found == letters).mean()) for method, found in answers.items()}


def main(folder: str = "") -> None:
    rows = labelled(folder) if folder else [r for r in labelled("train/handwriting") if r.held_out]
    rows = [row for row in rows if row.text in ALPHABET]
    print(f"{len(rows)} letters, with pixels flipped in")
    for noise, shares in score(rows).items():
        print(f"{noise:20}", *(f"{method} {share:6.1%} " for method, share in shares.items()))


if __name__ == "__main__":
    main(*sys.argv[1:])
