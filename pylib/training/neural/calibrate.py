"""Fit the confidences to how often readings of held-out pictures turn out right."""

from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np

from glassplate.arrays import Floats
from glassplate.characters.alphabet import UNKNOWN
from glassplate.photo import open_picture
from glassplate.plates.grammar import FORMS
from glassplate.plates.neural.calibration import Calibration, log_odds
from glassplate.plates.neural.model import Model
from glassplate.plates.neural.reader import read_photo
from glassplate.plates.plate import agrees
from training.neural import scenes
from training.neural.archive import slice_of
from training.score import without_twins
from training.trials import with_one_hidden

Outcomes = list[tuple[Sequence[float], bool]]  # evidence, and whether its reading was right

# Takes the recogniser at its word, for a model whose own lines are still to be fitted.
UNCALIBRATED = Calibration(np.array([0.0, 1, 0]), np.array([1.0, 0, 0, 0]), np.array([1.0, 0]))
RIDGE = 0.1  # keeps a weight finite where no reading with that evidence was wrong


def held_out_scenes() -> Iterator[scenes.Scene]:
    rng = np.random.default_rng(0)
    photos = [each for folder in scenes.REAL_FOLDERS for each in scenes.real(folder, most=200)]
    photos += [each for folder in scenes.LATIN_FOLDERS for each in scenes.real(folder, most=700)]
    parking = slice_of("parking-scenes", held_out=True)[::3]
    hidden = chain(with_one_hidden(parking, cut=False), with_one_hidden(parking, cut=True))
    return chain(
        photos,
        ((scenes.spoilt(rng, pixels), text) for pixels, text in photos[::2]),
        ((np.asarray(photo), text) for photo, _, text in hidden),
        *(scenes.rendered(form, 10, seed=0) for form in FORMS),
        scenes.american(rng),
        scenes.without_plates(rng, signs=800),
    )


def outcomes(model: Model) -> dict[str, Outcomes]:
    """For each of the calibration's lines."""
    observed: dict[str, Outcomes] = {line: [] for line in Calibration._fields}
    for pixels, label in held_out_scenes():
        attempts = read_photo(open_picture(pixels), model).attempts
        readings = [each.reading for each in attempts if each.reading and each.plate]
        for reading in readings[:1] if label else readings:
            assert reading.plate and reading.evidence
            evidence, text, truth = (
                reading.evidence,
                without_twins(reading.plate.text),
                without_twins(label),
            )
            observed["plate"].append((evidence.plate, bool(label)))
            if label:
                observed["text"].append((evidence.text, agrees(text, truth)))
                observed["character"] += [
                    (
                        [share],
                        mark in (truth[place:][:1], truth[: place + 1 - len(text) or None][-1:]),
                    )
                    for place, (mark, share) in enumerate(
                        zip(text, evidence.characters, strict=True)
                    )
                    if mark != UNKNOWN
                ]
    return observed


def logistic_line(observed: Outcomes) -> Floats:
    """The weights and offset that best predict being right from log odds, by Newton's method."""
    evidence, right = map(np.array, zip(*observed, strict=True))
    x = np.column_stack([log_odds(evidence), np.ones(len(right))])
    line = np.zeros(x.shape[1])
    for _ in range(25):
        predicted = 1 / (1 + np.exp(-x @ line))
        curvature = x.T @ (x * (predicted * (1 - predicted))[:, None]) + RIDGE * np.eye(len(line))
        line += np.linalg.solve(curvature, x.T @ (right - predicted) - RIDGE * line)
    return line


def calibration(model: Model) -> dict[str, Floats]:
    return {line: logistic_line(observed) for line, observed in outcomes(model).items()}
