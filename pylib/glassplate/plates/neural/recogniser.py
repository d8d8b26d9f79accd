"""Read one outlined plate, and look again if the first reading is in doubt."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from glassplate.arrays import Colour, Corners, Floats
from glassplate.image.picture import Picture
from glassplate.image.warp import rectify, within
from glassplate.plates.grammar import TWINS, Kind
from glassplate.plates.neural.calibration import calibrated
from glassplate.plates.neural.convnet import forward, softmax, standardise
from glassplate.plates.neural.ctc import Spelling, beam_search, spans_of
from glassplate.plates.neural.geometry import STRIPS
from glassplate.plates.neural.model import Model
from glassplate.plates.neural.rivals import Rival, agreement, as_seen, share_of, weighed
from glassplate.plates.plate import Plate, as_points, is_legible, with_open_ends

CLEAR = 0.9  # a first reading with this share stands
HOPELESS = 0.02  # and with less plateness than this, there is no number to be had
SECOND_LOOK = (-0.025, 0.03, 0.985, 1.03)  # a little to the left and lower


@dataclass(frozen=True)
class Look:
    """One pass of the network over one framing of the plate."""

    strip: Colour
    feature_maps: tuple[Floats, ...]  # every hidden layer's output
    unmerged: Floats  # (columns, symbols)
    probabilities: Floats  # the same, with O counted as 0 and I as 1
    kinds: Floats  # the probability of each; the rest is that of no plate
    spellings: tuple[Spelling, ...]  # best first


@dataclass(frozen=True)
class Evidence:
    """The probabilities that a plate's confidences are calibrated from."""

    plate: tuple[float, ...]
    text: tuple[float, ...]
    characters: tuple[float, ...]


@dataclass(frozen=True)
class Reading:
    looks: tuple[Look, ...]
    rivals: tuple[Rival, ...]  # over all the looks, best first
    evidence: Evidence | None = None
    plate: Plate | None = None  # None if too little is legible


def recognise(
    picture: Picture, corners: Corners, rows: int, model: Model, plateness: float = 1
) -> Reading:
    """`plateness` is what the refiner made of these corners."""
    looks = [look(picture, corners, rows, model)]
    rivals = rivals_in(looks, rows, model)
    if rivals and rivals[0].share < CLEAR and looks[0].kinds.sum() > HOPELESS:
        looks.append(look(picture, within(corners, *SECOND_LOOK), rows, model))
        rivals = rivals_in(looks, rows, model)
    text = as_seen(rivals) if rivals else ""
    if not is_legible(text):
        return Reading(tuple(looks), rivals)

    best = rivals[0]
    evidence = Evidence(
        plate=(plateness, float(np.mean([each.kinds.sum() for each in looks]))),
        text=(share_of(text, rivals), best.odds / 2, 0.75 if best.kind == "latin" else 0.5),
        characters=tuple(agreement(text, rivals)),
    )
    lines = model.calibration
    confidence = calibrated(lines.plate, evidence.plate) * calibrated(lines.text, evidence.text)
    confidences = calibrated(lines.character, np.array(evidence.characters)[:, None])
    seen, path = path_of(best.seen, looks)
    spans = spans_of(path)
    columns = [seen.unmerged[start:end] for start, end in spans]
    plate = Plate(
        text=best.form.spelt(text) if best.form else by_shape(text, columns, model.symbols),
        confidence=round(float(confidence), 4),
        kind=best.kind,
        corners=as_points(corners),
        character_confidences=tuple((confidences * np.sign(evidence.characters)).round(4).tolist()),
        rows=rows,
        head=best.form.layout.head if best.form else in_upper_row(spans, len(path), rows),
    )
    return Reading(tuple(looks), rivals, evidence, with_open_ends(plate, picture.size))


def look(picture: Picture, corners: Corners, rows: int, model: Model) -> Look:
    """Straighten the plate into a strip, score every symbol in every column, and decode."""
    crops = [rectify(picture, within(corners, *part), size) for part, size in STRIPS[rows]]
    strip, count = np.hstack(crops), len(model.symbols)
    *feature_maps, output = forward(model.recogniser, standardise(strip))
    scores = output.reshape(-1, count + len(model.kinds) + 1)
    unmerged, kinds = softmax(scores[:, :count]), softmax(scores[:, count:].mean(axis=0))
    probabilities = twins_merged(unmerged, model.symbols)
    spellings = beam_search(probabilities, model.symbols)
    return Look(strip, tuple(feature_maps), unmerged, probabilities, kinds[:-1], tuple(spellings))


def twins_merged(probabilities: Floats, symbols: str) -> Floats:
    """Many plates stamp O and 0 with one die, so that choice is no doubt of the text."""
    merged = probabilities.copy()
    for digit, letter in TWINS.items():
        merged[:, symbols.index(digit)] += merged[:, symbols.index(letter)]
        merged[:, symbols.index(letter)] = 0
    return merged


def rivals_in(looks: list[Look], rows: int, model: Model) -> tuple[Rival, ...]:
    """Average the looks, and let the grammar give its odds."""
    texts: defaultdict[str, float] = defaultdict(float)
    for each in looks:
        for spelling in each.spellings:
            texts[spelling.text] += spelling.probability / len(looks)
    seen = np.mean([each.kinds for each in looks], axis=0, dtype=float) + 1e-12
    kinds: dict[Kind, float] = dict(zip(model.kinds, (seen / seen.sum()).tolist(), strict=True))
    return weighed(texts, kinds, [form for form in model.forms if form.layout.rows == rows])


def path_of(text: str, looks: Sequence[Look]) -> tuple[Look, tuple[int, ...]]:
    """The first look that could spell a text, and its path to it."""
    return next((each, one.path) for each in looks for one in each.spellings if one.text == text)


def by_shape(text: str, columns: list[Floats], symbols: str) -> str:
    """With no form to go by, the network chooses O or 0, and I or 1, by shape and neighbours."""

    def likelier(mark: str, seen: Floats) -> str:
        return max(mark + TWINS.get(mark, ""), key=lambda twin: seen[:, symbols.index(twin)].sum())

    return "".join(map(likelier, text, columns))


def in_upper_row(spans: list[tuple[int, int]], columns: int, rows: int) -> int:
    widths = [crop.size[0] for crop in STRIPS[rows]]
    return sum(start / columns < sum(widths[:-1]) / sum(widths) for start, _ in spans)
