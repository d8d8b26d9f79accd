"""Read one outlined plate, and look again if the first reading is in doubt."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from glassplate.arrays import Colour, Corners, Floats
from glassplate.image.picture import Picture
from glassplate.image.warp import rectify, within
from glassplate.plates.grammar import FORMS, KINDS, Kind
from glassplate.plates.neural.calibration import calibrated
from glassplate.plates.neural.convnet import forward, shipped, softmax, standardise
from glassplate.plates.neural.ctc import Spelling, decode
from glassplate.plates.neural.geometry import STRIPS
from glassplate.plates.plate import Plate, as_points

DOUBTFUL = (0.002, 0.99)  # below, there is no plate number to be had; above, the reading stands
SECOND_LOOKS = ((0.01, 0.07, 0.99, 0.93), (-0.025, 0.03, 0.985, 1.03))  # closer; and to the left


@dataclass(frozen=True)
class Look:
    """One pass of the network over one framing of the plate."""

    strip: Colour
    feature_maps: tuple[Floats, ...]  # every hidden layer's output
    probabilities: Floats  # (columns, ctc.SYMBOLS)
    kind_scores: Floats  # for each of KINDS
    spellings: tuple[Spelling, ...]  # legal texts, best first


@dataclass(frozen=True)
class Reading:
    looks: tuple[Look, ...]
    texts: tuple[tuple[str, float], ...]  # with their mean probabilities over the looks, best first
    plate: Plate | None  # None if no legal text fits


def recognise(picture: Picture, corners: Corners, rows: int) -> Reading:
    looks = [look(picture, corners, rows)]
    texts = pooled(looks)
    if texts and DOUBTFUL[0] < texts[0][1] < DOUBTFUL[1]:
        looks += [look(picture, within(corners, *part), rows) for part in SECOND_LOOKS]
        texts = pooled(looks)
    if not texts:
        return Reading(tuple(looks), texts, None)
    text, probability = texts[0]
    plate = Plate(
        text=text,
        confidence=calibrated([probability], "plate")[0],
        kind=kind_of(text, looks),
        corners=as_points(corners),
        character_confidences=calibrated(agreement(texts), "character"),
        rows=rows,
    )
    return Reading(tuple(looks), texts, plate)


def look(picture: Picture, corners: Corners, rows: int) -> Look:
    """Straighten the plate into a strip, score every symbol in every column, and decode."""
    crops = [rectify(picture, within(corners, *part), size) for part, size in STRIPS[rows]]
    strip = np.hstack(crops)
    *feature_maps, (scores,) = forward(shipped("recogniser"), standardise(strip))
    probabilities = softmax(scores[:, : -len(KINDS)])
    spellings = decode(probabilities, tuple(form for form in FORMS if form.layout.rows == rows))
    kind_scores = scores[:, -len(KINDS) :].mean(axis=0)
    return Look(strip, tuple(feature_maps), probabilities, kind_scores, tuple(spellings))


def pooled(looks: list[Look]) -> tuple[tuple[str, float], ...]:
    means: defaultdict[str, float] = defaultdict(float)
    for each in looks:
        for spelling in each.spellings:
            means[spelling.text] += spelling.probability / len(looks)
    return tuple(sorted(means.items(), key=lambda pair: -pair[1]))


def agreement(texts: tuple[tuple[str, float], ...]) -> list[float]:
    """For each character of the best text, the share of probability that has it there too."""
    total = sum(probability for _, probability in texts)
    return [
        sum(probability for text, probability in texts if text[place:][:1] == character) / total
        for place, character in enumerate(texts[0][0])
    ]


def is_colourless(pixels: Colour) -> bool:
    return bool((pixels[..., 0] == pixels[..., 2]).all())


def kind_of(text: str, looks: list[Look]) -> Kind:
    """The kind that the plate looks most like, among those that can have its text."""
    scores = np.sum([each.kind_scores for each in looks], axis=0)
    if is_colourless(looks[0].strip):  # blue and black look alike there, and nearly all are blue
        scores[KINDS.index("black")] = -np.inf
    spellings = [spelling for each in looks for spelling in each.spellings if spelling.text == text]
    return max((form.kind for form in spellings[0].forms), key=lambda k: scores[KINDS.index(k)])
