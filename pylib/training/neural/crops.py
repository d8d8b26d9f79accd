"""Labels that the shipped networks supply: corners where the data has none, and decoys."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import product

import numpy as np

from glassplate.arrays import Floats
from glassplate.image.overlap import overlap
from glassplate.image.warp import within
from glassplate.photo import open_picture
from glassplate.plates.neural.finder import pyramid, scan
from glassplate.plates.neural.model import shipped_model
from glassplate.plates.neural.reader import attempt
from glassplate.plates.neural.refiner import refine
from training.neural.archive import Photo, backdrops, photos
from training.neural.fit import RUNS
from training.neural.planes import Sheet

STARTS = ((0, 0, 1, 1), (0.04, 0.1, 0.96, 0.9), (-0.04, -0.06, 1, 1), (0, 0, 1.04, 1.06))
REAL_PLATE = 4  # characters read surely; some scenes have a plate that nobody labelled
AGREEMENT = 0.8  # overlap between the outlines from different starts


def outline_of(sheet: Sheet) -> Floats:
    """The median corners from several starts, then the rows, and whether the starts agree."""
    picture, refiner = open_picture(sheet.levels[0]), shipped_model().refiner
    first = refine(picture, sheet.corners, refiner).corners
    outlines = [refine(picture, within(first, *part), refiner) for part in STARTS]
    corners = np.median([each.corners for each in outlines], axis=0)
    settled = overlap(corners, sheet.corners) > 0.15 and all(
        each.plateness > 0.5 and overlap(each.corners, corners) > AGREEMENT for each in outlines
    )
    rows = round(np.mean([each.rows for each in outlines]))
    return np.append(corners if settled else sheet.corners, [rows, settled])


@cache
def with_corners(folder: str) -> list[Photo]:
    """Crops and upright boxes, with the refiner's corners wherever it is sure of them."""
    crops, file = photos(folder), RUNS / f"{folder}-outlines.npy"
    if not file.exists():
        np.save(file, [outline_of(crop.sheet) for crop in crops])
    return [
        replace(
            crop,
            sheet=Sheet(crop.sheet.levels, row[:8].reshape(4, 2)),
            rows=int(row[8]),
            outlined=bool(row[9]),
        )
        for crop, row in zip(crops, np.load(file), strict=True)
    ]


@cache
def latin_sources() -> dict[str, list[Photo]]:
    sources = defaultdict(list)
    for photo in with_corners("latin-crops") + with_corners("latin-plates"):
        sources[photo.path.stem.rpartition("-")[0]].append(photo)
    return sources


@cache
def streets() -> list[list[Photo]]:
    """The plates of each scene from outside China."""
    scenes = defaultdict(list)
    for photo in with_corners("latin-scenes"):
        scenes[photo.path].append(photo)
    return list(scenes.values())


def false_guesses() -> list[Floats]:
    """Rows of a backdrop's number and four corners in it."""
    model, rows = shipped_model(), []
    for number, backdrop in enumerate(backdrops()):
        picture = open_picture(backdrop.sheet.levels[0])
        for level, quarters in product(pyramid(picture, thorough=False), (0, 1 + number % 3)):
            for guess in scan(level, picture.size, quarters, model.finder).guesses:
                plate = attempt(picture, guess, model).plate
                if not plate or plate.worth < REAL_PLATE:
                    rows.append(np.append(number, guess.corners))
    return rows


@cache
def decoys() -> list[Sheet]:
    """Where the finder sees plates in scenes that have none left."""
    file = RUNS / "decoys.npy"
    if not file.exists():
        np.save(file, false_guesses())
    return [
        Sheet(backdrops()[int(row[0])].sheet.levels, row[1:].reshape(4, 2)) for row in np.load(file)
    ]
