"""Fit the confidences to how often readings of held-out pictures turn out right."""

from itertools import chain

import numpy as np

from glassplate.arrays import Floats
from glassplate.photo import open_picture
from glassplate.plates.grammar import FORMS
from glassplate.plates.neural.calibration import log_odds
from glassplate.plates.neural.reader import read_photo
from glassplate.plates.neural.recogniser import agreement
from training.neural.models import FORMAT_VERSION
from training.neural.scenes import REAL_FOLDERS, real, rendered, spoilt

Outcomes = list[tuple[float, bool]]  # a probability, and whether its reading was right


def outcomes() -> tuple[Outcomes, Outcomes]:
    """For the likeliest plate of each picture, and for each of its characters."""
    rng = np.random.default_rng(0)
    photos = [each for folder in REAL_FOLDERS for each in real(folder, most=300)]
    worse = ((spoilt(rng, pixels), text) for pixels, text in photos)
    plates: Outcomes = []
    characters: Outcomes = []
    for pixels, truth in chain(photos, worse, *(rendered(form, 20, seed=0) for form in FORMS)):
        attempts = read_photo(open_picture(pixels)).attempts
        readings = [each.reading.texts for each in attempts if each.reading and each.reading.texts]
        if not readings:
            continue
        texts = max(readings, key=lambda texts: texts[0][1])
        text, probability = texts[0]
        plates.append((probability, text == truth))
        characters += zip(agreement(texts), map(str.__eq__, text, truth), strict=False)
    return plates, characters


def logistic_line(observed: Outcomes) -> Floats:
    """The slope and offset that best predict being right from log odds, by Newton's method."""
    probabilities, right = np.array(observed).T
    x = np.stack([log_odds(probabilities), np.ones_like(right)], axis=1)
    line = np.zeros(2)
    for _ in range(25):
        predicted = 1 / (1 + np.exp(-x @ line))
        curvature = x.T @ (x * (predicted * (1 - predicted))[:, None])
        line += np.linalg.solve(curvature, x.T @ (right - predicted))
    return line


def calibration() -> dict[str, Floats]:
    plates, characters = outcomes()
    lines = {"plate": logistic_line(plates), "character": logistic_line(characters)}
    return lines | {"version": np.array(FORMAT_VERSION)}
