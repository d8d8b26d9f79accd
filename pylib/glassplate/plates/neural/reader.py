"""A photo's plates: the finder guesses, the refiner outlines, and the recogniser reads."""

import math
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from glassplate.arrays import Colour, Corners, Size
from glassplate.image.picture import Picture
from glassplate.image.warp import coincide, rectangle, sides, turned_back, within
from glassplate.plates.neural.finder import Guess, Scan, pyramid, scan
from glassplate.plates.neural.model import Model
from glassplate.plates.neural.recogniser import Reading, recognise
from glassplate.plates.neural.refiner import MIN_PLATENESS, Outline, refine
from glassplate.plates.plate import Plate, is_crop

MIN_CONFIDENCE = 0.3
CONVINCING = 0.8  # a plate upside down may read as Latin letters, but seldom so surely
MIN_WIDTH = 26  # pixels; a narrower plate has under three to a character
PLATE_SHAPES = (1.1, 6.5)  # width over height, for a picture that may be nothing but a plate
# Most guesses under this heat are false. Once a plate is read for sure, an ordinary photo is not
# worth their time, and a large one is, for its distant plates. Megapixels, and the heat at each:
FAINT = ((2, 8), (0.47, 0.33))
STACK = (0.25, -1.2, 0.75, 2.2)  # around a plate, where a faint guess may be a second on one car
TURNS = (0, 1, 3, 2)  # quarters anticlockwise; more photos lie on a side than upside down


@dataclass(frozen=True)
class Attempt:
    guess: Guess
    outline: Outline
    reading: Reading | None
    rejected: Literal["not-a-plate", "unreadable", "duplicate"] | None

    @property
    def plate(self) -> Plate | None:
        return self.reading.plate if self.reading else None


@dataclass(frozen=True)
class PhotoReading:
    quarters: int  # by which the finder saw the photo turned
    scans: tuple[Scan, ...]  # one for each level of the pyramid
    attempts: tuple[Attempt, ...]  # attempts[i] gave plates[i]; the rejected ones follow
    plates: tuple[Plate, ...]  # the surest first


def read_photo(picture: Picture, model: Model, thorough: bool = False) -> PhotoReading:
    """Read every plate. While none is convincing, try the photo another way up."""
    levels, readings = pyramid(picture, thorough), []
    for quarters in TURNS:
        readings.append(read_turned(picture, levels, quarters, model))
        if any(plate.confidence >= CONVINCING for plate in readings[-1].plates):
            return readings[-1]
    return next((reading for reading in readings if reading.plates), readings[0])


def read_turned(
    picture: Picture, levels: list[Colour], quarters: int, model: Model
) -> PhotoReading:
    scans = tuple(scan(level, picture.size, quarters, model.finder) for level in levels)
    guesses = sorted((guess for each in scans for guess in each.guesses), key=lambda g: -g.heat)
    attempts: list[Attempt] = []
    faint = np.interp(math.prod(picture.size) / 1e6, *FAINT)
    for guess in guesses:
        sure = places_of_sure(attempts)
        stacks = [within(corners, *STACK) for corners in sure] if guess.heat < faint else []
        is_futile = stacks and not coincide(guess.corners, stacks).any()
        if not is_futile and not coincide(guess.corners, sure).any():
            attempts.append(attempt(picture, guess, model))
    if all(is_crop(corners, picture.size) for corners in places_of_sure(attempts)):
        attempts += [attempt(picture, guess, model) for guess in whole(picture.size, quarters)]
    attempts = without_duplicates(attempts)
    plates = tuple(each.plate for each in attempts if each.plate and not each.rejected)
    return PhotoReading(quarters, scans, tuple(attempts), plates)


def places_of_sure(attempts: list[Attempt]) -> list[Corners]:
    return [each.outline.corners for each in attempts if each.plate and not each.plate.doubtful]


def whole(size: Size, quarters: int) -> list[Guess]:
    """The last guess is that the picture is a plate, cropped too tightly for the finder."""
    corners = turned_back(rectangle(0, 0, 1, 1), quarters) * size
    width, height = sides(corners)
    return [Guess(corners, heat=0)] if PLATE_SHAPES[0] < width / height < PLATE_SHAPES[1] else []


def attempt(picture: Picture, guess: Guess, model: Model) -> Attempt:
    outline = refine(picture, guess.corners, model.refiner)
    if outline.plateness < MIN_PLATENESS:
        return Attempt(guess, outline, None, "not-a-plate")
    if sides(outline.corners)[0] < MIN_WIDTH:
        return Attempt(guess, outline, None, "unreadable")
    reading = recognise(picture, outline.corners, outline.rows, model, outline.plateness)
    is_read = reading.plate and reading.plate.confidence >= MIN_CONFIDENCE
    return Attempt(guess, outline, reading, None if is_read else "unreadable")


def without_duplicates(attempts: list[Attempt]) -> list[Attempt]:
    """Of several readings of one place, that with the most to tell stands. Those come first."""
    kept: list[Attempt] = []
    rejected = []
    for each in sorted(attempts, key=lambda each: -each.plate.worth if each.plate else 0):
        if each.rejected:
            rejected.append(each)
        elif coincide(each.outline.corners, [other.outline.corners for other in kept]).any():
            rejected.append(replace(each, rejected="duplicate"))
        else:
            kept.append(each)
    return sorted(kept, key=lambda each: -each.plate.confidence if each.plate else 0) + rejected
