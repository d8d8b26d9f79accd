"""Tight crops come without corners, so the trained refiner supplies them."""

from functools import cache

import numpy as np

from glassplate.photo import open_picture
from glassplate.plates.neural.convnet import layers_from
from glassplate.plates.neural.refiner import refine
from training.neural.archive import Photo, photos
from training.neural.fit import RUNS
from training.neural.planes import Sheet


@cache
def with_corners(folder: str) -> list[Photo]:
    crops, file = photos(folder), RUNS / f"{folder}-corners.npy"
    if not file.exists():
        refiner = layers_from(dict(np.load(RUNS / "neural-refiner.npz")))
        outlines = (
            refine(open_picture(crop.sheet.levels[0]), crop.sheet.corners, refiner)
            for crop in crops
        )
        np.save(file, [outline.corners for outline in outlines])
    return [
        Photo(Sheet(crop.sheet.levels, corners), crop.text)
        for crop, corners in zip(crops, np.load(file), strict=True)
    ]
