"""The neural reader's steps, as the page draws them."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from glassplate.arrays import Colour, Corners, Floats, Size
from glassplate.bridge.trail import CloseUp, close_up, first_at, middle_of
from glassplate.image.picture import Picture
from glassplate.image.warp import is_convex, sides, within
from glassplate.plates.neural import finder, reader, recogniser
from glassplate.plates.neural.ctc import BLANK, spans_of
from glassplate.plates.neural.geometry import FINDER_CELL, STRIPS
from glassplate.plates.neural.model import shipped_model
from glassplate.plates.plate import Plate
from glassplate.problem import Problem

MAPS_SHOWN = 12  # of a layer's channels
SYMBOLS_SHOWN = 12  # rows of the table of probabilities
TEXTS_SHOWN = 4


@dataclass(frozen=True)
class Trail:
    """Where the later steps start from, for one plate."""

    corners: Corners
    origin: Literal["own", "answer", "none"]  # whose corners those are
    lost_at: Literal["find", "not-a-plate", "unreadable", "duplicate"] | None
    close_up: CloseUp
    rows: int
    guess: Corners | None = None  # the finder's, before the refiner moved it
    plateness: float | None = None


@dataclass(frozen=True)
class Search:
    scales: tuple[finder.Scan, ...]
    cell: Size  # of the heat maps, in the pixels that the finder saw
    quarters: int  # by which the finder saw the photo turned
    trails: list[Trail]  # one for each plate of the answer, or the nearest miss if it has none


@dataclass(frozen=True)
class Layer:
    channels: int
    maps: Floats  # (MAPS_SHOWN, height, width): those that vary most


@dataclass(frozen=True)
class PlateSteps:
    strip: Colour
    layers: list[Layer]
    symbols: str  # the blank, those on the path, and their likeliest rivals
    probabilities: Floats  # (symbols, columns)
    path: str  # a symbol for each column
    spans: list[tuple[int, int]]  # the columns of each character on the path
    places: list[Corners]  # the same, in the picture
    texts: tuple[tuple[str, float], ...]
    looks: int
    plate: Plate | None


def search(picture: Picture, plates: list[Plate], thorough: bool) -> Search:
    found = reader.read_photo(picture, shipped_model(), thorough)
    trails = [trail_of(picture, plate, found.attempts) for plate in plates]
    trails = trails or [nearest_miss(picture, found.attempts)]
    return Search(found.scans, FINDER_CELL, found.quarters, trails)


def trail_of(picture: Picture, plate: Plate, attempts: tuple[reader.Attempt, ...]) -> Trail:
    corners = np.array(plate.corners)
    index = first_at(plate, (each.outline.corners for each in attempts))
    if index is None:
        return Trail(corners, "answer", "find", close_up(picture, corners), plate.rows)
    return own_trail(attempts[index], close_up(picture, corners))


def nearest_miss(picture: Picture, attempts: tuple[reader.Attempt, ...]) -> Trail:
    guessed = [each for each in attempts if each.guess.heat > 0]
    if not guessed:
        return Trail(middle_of(picture.size), "none", "find", close_up(picture, None), rows=1)
    return own_trail(guessed[0], close_up(picture, None))


def own_trail(attempt: reader.Attempt, around: CloseUp) -> Trail:
    outline, guess = attempt.outline, attempt.guess.corners
    return Trail(
        outline.corners, "own", attempt.rejected, around, outline.rows, guess, outline.plateness
    )


def plate(picture: Picture, corners: Corners, rows: int) -> PlateSteps:
    """The look that spelt the plate, and what all the looks made of it."""
    if not is_convex(corners) or min(sides(corners)) < 1:
        raise Problem("corners-crossed")
    model = shipped_model()
    reading = recogniser.recognise(picture, corners, rows, model)
    look, path = path_in(reading)
    rivals = np.argsort(-look.probabilities.max(axis=0)).tolist()
    shown = list(dict.fromkeys([BLANK, *path, *rivals]))[: max(SYMBOLS_SHOWN, len({*path}) + 1)]
    spans = spans_of(path)
    return PlateSteps(
        strip=look.strip,
        layers=[liveliest(maps) for maps in look.feature_maps],
        symbols="".join(model.symbols[symbol] for symbol in shown),
        probabilities=look.probabilities.T[shown],
        path="".join(model.symbols[symbol] for symbol in path),
        spans=spans,
        places=[place_of(corners, rows, *np.divide(span, len(path))) for span in spans],
        texts=tuple((rival.text, rival.share) for rival in reading.rivals[:TEXTS_SHOWN]),
        looks=len(reading.looks),
        plate=reading.plate,
    )


def path_in(reading: recogniser.Reading) -> tuple[recogniser.Look, tuple[int, ...]]:
    """The path that spells the best text or, failing that, each column's likeliest symbol."""
    if reading.rivals:
        return recogniser.path_of(reading.rivals[0].seen, reading.looks)
    return reading.looks[0], tuple(reading.looks[0].probabilities.argmax(axis=1).tolist())


def liveliest(maps: Floats) -> Layer:
    channels = np.argsort(-maps.std(axis=(0, 1)))[:MAPS_SHOWN]
    return Layer(maps.shape[2], np.moveaxis(maps[..., channels], 2, 0))


def place_of(corners: Corners, rows: int, start: float, end: float) -> Corners:
    """Where in the picture a stretch of the strip comes from. The strip runs from 0 to 1."""
    edges = np.cumsum([0, *(crop.size[0] for crop in STRIPS[rows])])
    stretch = np.array([start, end]) * edges[-1]
    which = int((edges[1:] < stretch.mean()).sum())
    left, top, right, bottom = STRIPS[rows][which].part
    left, right = np.interp(stretch, edges[which : which + 2], (left, right)).tolist()
    return within(corners, left, top, right, bottom)
