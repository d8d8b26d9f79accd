"""The real training pictures, decoded once into files that map into memory."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, reduce
from pathlib import Path

import cv2
import numpy as np

from glassplate.arrays import Corners
from glassplate.image.warp import rectangle, sides
from training.data import Labelled, labelled
from training.neural.fit import RUNS
from training.neural.planes import Pixels, Sheet, halved, part_of

BACKDROP_EVERY = 2  # every other scene is kept without its plate too
NEAR = 45  # pixels; a car with a narrower plate is too blurred to carry a sharp one


@dataclass(frozen=True)
class Photo:
    sheet: Sheet
    text: str
    path: Path
    outlined: bool  # whether the corners are the plate's own, and no mere box around it
    rows: int = 1


def stored(
    name: str, rows: list[Labelled], decode: Callable[[Labelled], Pixels], levels: int
) -> list[Photo]:
    """Each row's picture and its halvings. Where no corners are given, it is all plate."""
    pixels_file, shapes_file = RUNS / f"{name}.bytes", RUNS / f"{name}.npy"
    if not shapes_file.exists():
        RUNS.mkdir(parents=True, exist_ok=True)
        shapes = []
        with pixels_file.open("wb") as file:
            for row in rows:
                pixels = decode(row)
                for _ in range(levels):
                    file.write(pixels.tobytes())
                    shapes.append(pixels.shape)
                    pixels = halved(pixels)
        np.save(shapes_file, shapes)
    all_shapes = np.load(shapes_file)
    pieces = np.split(np.asarray(np.memmap(pixels_file, mode="r")), all_shapes.prod(1).cumsum())
    images = [piece.reshape(shape) for piece, shape in zip(pieces, all_shapes, strict=False)]
    photos = []
    for index, row in enumerate(rows):
        pyramid = tuple(images[index * levels : (index + 1) * levels])
        height, width = pyramid[0].shape[:2]
        corners = rectangle(0, 0, width, height) if row.corners is None else row.corners
        photos.append(Photo(Sheet(pyramid, corners), row.text, row.path, row.corners is not None))
    return photos


def slice_of(folder: str, held_out: bool) -> list[Labelled]:
    """A picture with any plate that is held out is held out whole."""
    rows = labelled(f"train/{folder}")
    kept_back = {row.path for row in rows if row.held_out}
    return [row for row in rows if (row.path in kept_back) == held_out]


@cache
def photos(folder: str) -> list[Photo]:
    levels = 3 if folder.endswith("scenes") else 1
    return stored(folder, slice_of(folder, held_out=False), Labelled.pixels, levels)


@cache
def backdrops(held_out: bool = False) -> list[Photo]:
    """Scenes whose plates are painted out. The corners say where one was."""
    rows = slice_of("parking-scenes", held_out)[::BACKDROP_EVERY] + slice_of(
        "latin-scenes", held_out
    )
    plates = defaultdict(list)
    for row in rows:
        plates[row.path].append(row.corners)
    return stored(
        "backdrops-held-out" if held_out else "backdrops",
        list({row.path: row for row in rows}.values()),
        lambda row: reduce(without_plate, plates[row.path], row.pixels()),
        levels=3,
    )


@cache
def cars(held_out: bool = False) -> list[Photo]:
    return [each for each in backdrops(held_out) if sides(each.sheet.corners)[0] >= NEAR]


def without_plate(scene: Pixels, corners: Corners | None) -> Pixels:
    """Cover the plate with the bodywork above it."""
    assert corners is not None
    size = scene.shape[1], scene.shape[0]
    above = Sheet((scene,), part_of(corners, (0, -1.9, 1, -0.9))).seen(corners, size)
    cover = cv2.blur(filled(part_of(corners, (-0.14, -0.4, 1.14, 1.4)), scene), (7, 7))
    return cv2.blendLinear(above, scene, cover, 1 - cover)


def filled(corners: Corners, like: Pixels) -> Pixels:
    mask = np.zeros(like.shape[:2], np.float32)
    return cv2.fillConvexPoly(mask, corners.round().astype(np.int32), (1.0,))
