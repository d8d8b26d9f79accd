"""The real training pictures, decoded once into files that map into memory."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from glassplate.arrays import Corners
from glassplate.image.warp import rectangle
from training.data import Labelled, labelled
from training.neural.fit import RUNS
from training.neural.planes import Pixels, Sheet, halved, part_of

BACKDROP_EVERY = 2  # every other scene is kept without its plate too


@dataclass(frozen=True)
class Photo:
    sheet: Sheet
    text: str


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
        photos.append(Photo(Sheet(pyramid, corners), row.text))
    return photos


def slice_of(folder: str, held_out: bool) -> list[Labelled]:
    return [row for row in labelled(f"train/{folder}") if row.held_out == held_out]


@cache
def photos(folder: str) -> list[Photo]:
    levels = 3 if folder == "parking-scenes" else 1
    return stored(folder, slice_of(folder, held_out=False), Labelled.pixels, levels)


@cache
def backdrops(held_out: bool = False) -> list[Photo]:
    """Scenes whose plate is painted out. The corners say where it was."""
    rows = slice_of("parking-scenes", held_out)[::BACKDROP_EVERY]
    return stored("backdrops-held-out" if held_out else "backdrops", rows, without_plate, 3)


def without_plate(row: Labelled) -> Pixels:
    """Cover the plate with the bodywork above it."""
    assert row.corners is not None
    scene, corners = row.pixels(), row.corners
    size = scene.shape[1], scene.shape[0]
    above = Sheet((scene,), part_of(corners, (0, -1.9, 1, -0.9))).seen(corners, size)
    cover = cv2.blur(filled(part_of(corners, (-0.14, -0.4, 1.14, 1.4)), scene), (7, 7))
    return cv2.blendLinear(above, scene, cover, 1 - cover)


def filled(corners: Corners, like: Pixels) -> Pixels:
    mask = np.zeros(like.shape[:2], np.float32)
    return cv2.fillConvexPoly(mask, corners.round().astype(np.int32), (1.0,))
