"""A photo's plates: the finder guesses, the refiner outlines, and the recogniser reads."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import product
from math import ceil
from typing import Literal

import numpy as np

from glassplate.arrays import Box, Corners, Size
from glassplate.image.picture import Picture
from glassplate.image.warp import contains, rectangle, sides, within
from glassplate.plates.neural.calibration import lines
from glassplate.plates.neural.convnet import shipped
from glassplate.plates.neural.finder import PYRAMID, Guess, Search, search
from glassplate.plates.neural.recogniser import Reading, recognise
from glassplate.plates.neural.refiner import MIN_PLATENESS, Outline, refine
from glassplate.plates.plate import Plate

MIN_CONFIDENCE, SURE = 0.3, 0.9
MIN_WIDTH = 26  # pixels; a narrower plate has under three to a character
PLATE_SHAPES = (1.2, 6.5)  # width over height, for a picture that may be nothing but a plate
ONE_ROW_SHAPE = 2.2  # and from here on, too long for two rows or an ordinary photo
TILE_SIDE = 1000  # pixels; the finder sees a 40-pixel plate in a tile of this size
TILE_OVERLAP = 0.15


@dataclass(frozen=True)
class Attempt:
    guess: Guess
    outline: Outline
    reading: Reading | None
    rejected: Literal["not-a-plate", "unreadable", "duplicate"] | None

    @property
    def plate(self) -> Plate | None:
        return self.reading.plate if self.reading else None

    @property
    def confidence(self) -> float:
        return self.plate.confidence if self.plate else 0

    @property
    def text(self) -> str:
        return self.plate.text if self.plate else ""


@dataclass(frozen=True)
class PhotoReading:
    searches: tuple[Search, ...]  # the whole picture, at each scale of the pyramid
    attempts: tuple[Attempt, ...]  # attempts[i] gave plates[i]; the rejected ones follow
    plates: tuple[Plate, ...]  # the surest first
    tiled: bool


def load_weights() -> None:
    """Load now what the first photo would otherwise wait for."""
    for network in "finder", "refiner", "recogniser":
        shipped(network)
    lines()


def read_photo(picture: Picture, thorough: bool = False) -> PhotoReading:
    """Read every plate. Small ones are sought in tiles if `thorough`, or if none is found."""
    width, height = picture.size
    searches = tuple(search(picture, (0, 0, width, height), side) for side in PYRAMID)
    attempts = try_guesses(picture, [guess for each in searches for guess in each.guesses], [])

    if PLATE_SHAPES[0] < width / height < PLATE_SHAPES[1] and not any_sure(attempts):
        attempts += as_one_plate(picture)

    boxes = tiles(picture.size) if thorough or all(each.rejected for each in attempts) else []
    guesses = [guess for box in boxes for guess in search(picture, box, PYRAMID[0]).guesses]
    attempts = without_duplicates(try_guesses(picture, guesses, attempts))

    plates = tuple(each.plate for each in attempts if each.plate and not each.rejected)
    return PhotoReading(searches, tuple(attempts), plates, tiled=bool(boxes))


def try_guesses(picture: Picture, guesses: list[Guess], earlier: list[Attempt]) -> list[Attempt]:
    """In order of promise. A plate read for sure ends faint guesses, and those at its place."""
    attempts = list(earlier)
    for guess in sorted(guesses, key=promise, reverse=True):
        if guess.faint and any_sure(attempts):
            break
        if not any_sure(each for each in attempts if coincide(each.outline.corners, guess.corners)):
            tried = attempt(picture, guess)
            attempts.append(completed(picture, tried) if guess.maybe_partial else tried)
    return attempts


def promise(guess: Guess) -> tuple[bool, bool, float]:
    """Clear guesses before faint ones, whole plates before parts, and then the hottest."""
    return not guess.faint, not guess.maybe_partial, guess.heat


def attempt(picture: Picture, guess: Guess) -> Attempt:
    outline = refine(picture, guess.corners, shipped("refiner"))
    if outline.plateness < MIN_PLATENESS:
        return Attempt(guess, outline, None, "not-a-plate")
    return read_outline(picture, guess, outline)


def completed(picture: Picture, first: Attempt) -> Attempt:
    """Seven of a green plate's eight characters read as a plate too, so look for an eighth."""
    if len(first.text) != 7:
        return first
    wider = within(first.outline.corners, 0, 0, 8 / 7, 1)
    second = attempt(picture, replace(first.guess, corners=wider))
    return second if len(second.text) == 8 and any_sure([second]) else first


def read_outline(picture: Picture, guess: Guess, outline: Outline) -> Attempt:
    if sides(outline.corners)[0] < MIN_WIDTH:
        return Attempt(guess, outline, None, "unreadable")
    read = Attempt(guess, outline, recognise(picture, outline.corners, outline.rows), None)
    return read if read.confidence >= MIN_CONFIDENCE else replace(read, rejected="unreadable")


def as_one_plate(picture: Picture) -> list[Attempt]:
    """A tight crop may lack the edges that the refiner goes by, so it is read as it is too."""
    width, height = picture.size
    whole = Guess(rectangle(0, 0, width, height), heat=0)
    refined = attempt(picture, whole)
    if any_sure([refined]) or width / height < ONE_ROW_SHAPE:
        return [refined]
    as_it_is = replace(refined.outline, corners=whole.corners, rows=1)
    return [refined, read_outline(picture, whole, as_it_is)]


def any_sure(attempts: Iterable[Attempt]) -> bool:
    return any(each.confidence >= SURE for each in attempts)


def without_duplicates(attempts: list[Attempt]) -> list[Attempt]:
    """Of several readings of one place, the surest stands. Those that stand come first."""
    kept: list[Attempt] = []
    rejected = []
    for each in sorted(attempts, key=lambda each: -each.confidence):
        if each.rejected:
            rejected.append(each)
        elif any(coincide(each.outline.corners, other.outline.corners) for other in kept):
            rejected.append(replace(each, rejected="duplicate"))
        else:
            kept.append(each)
    return kept + rejected


def coincide(a: Corners, b: Corners) -> bool:
    return contains(a, b.mean(axis=0)) or contains(b, a.mean(axis=0))


def tiles(size: Size) -> list[Box]:
    """Overlapping squares that cover a picture, if it has detail that the first look missed."""
    side = min(TILE_SIDE, round(0.6 * max(size)))
    if side < PYRAMID[0]:
        return []

    def spans(length: int) -> list[tuple[int, int]]:
        spare = max(length - side, 0)
        starts = np.linspace(0, spare, 1 + ceil(spare / (side * (1 - TILE_OVERLAP))), dtype=int)
        return [(start, min(start + side, length)) for start in starts.tolist()]

    grid = product(spans(size[0]), spans(size[1]))
    return [(left, top, right, bottom) for (left, right), (top, bottom) in grid]
