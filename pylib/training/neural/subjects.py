"""Things to show the networks: real plates, synthetic ones on real cars, signs, and bare cars."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from glassplate.arrays import Corners, Size
from glassplate.image.warp import project, sides
from glassplate.plates.grammar import ALPHABET, FORMS, Form, Kind
from training.neural.archive import Photo, backdrops, filled, photos
from training.neural.crops import with_corners
from training.neural.faces import plate_face, sign_face
from training.neural.numbers import pick, pick_weighted, plate_number, sign_text
from training.neural.planes import UNIT, Pixels, Sheet, mapping, overlay, part_of

FORM_SHARES = {
    **dict.fromkeys((form.name for form in FORMS), 2.5),
    **{"blue": 46, "yellow": 9, "green-car": 10, "green-large": 4, "police": 4},
    **{"yellow-two-rows": 6, "motorcycle": 5, "cross-border": 3, "light-motorcycle": 2},
}
FORM_NAMED = {form.name: form for form in FORMS}


@dataclass(frozen=True)
class Subject:
    scene: Sheet
    face: Sheet | None = None  # lies over the scene
    text: str = ""
    kind: Kind | None = None  # None where the data does not say
    rows: int = 0  # 0 for what is not a plate
    aspect: float = 440 / 140

    def seen(self, corners: Corners, size: Size) -> Pixels:
        """A view of `size`, in which the plate has these corners."""
        pixels = self.scene.seen(corners, size)
        if self.face is None:
            return pixels
        return overlay(pixels, self.face.seen(corners, size, cv2.BORDER_CONSTANT))

    def cropped(self, crop: Corners, size: Size) -> Pixels:
        """A quadrilateral of the plate's plane, as a rectangle of `size`."""
        return self.seen(project(mapping(crop, UNIT * size), UNIT), size)


def real_plate(photo: Photo, is_parking: bool) -> Subject:
    """The parking photos hold blue and green plates only; other sets do not say."""
    kind: Kind | None = "green" if len(photo.text) == 8 else "blue" if is_parking else None
    return Subject(photo.sheet, text=photo.text, kind=kind, rows=1)


def anywhere(rng: Generator, scene: Sheet) -> Sheet:
    """The scene, with its corners moved to some other place and size."""
    width = sides(scene.corners)[0] * 2 ** rng.uniform(-1.3, 1.3)
    centre = rng.uniform(0.1, 0.9, 2) * scene.levels[0].shape[1::-1]
    return Sheet(scene.levels, centre + (UNIT - 0.5) * (width, width / rng.uniform(2, 4)))


def synthetic_plate(
    rng: Generator, number: Callable[[Generator, Form], str] = plate_number
) -> Subject:
    form = FORM_NAMED[pick_weighted(rng, FORM_SHARES)]
    return on_a_car(rng, form, number(rng, form), held_out=False)


def on_a_car(rng: Generator, form: Form, text: str, held_out: bool) -> Subject:
    width, height = form.layout.size
    scene = pick(rng, backdrops(held_out)).sheet
    grown = (3.14 * height / width - 1) / 2  # a taller plate must not squash the car behind it
    scene = Sheet(scene.levels, part_of(scene.corners, (0, -grown, 1, 1 + grown)))
    if rng.random() < 0.25:
        scene = anywhere(rng, scene)
    face = plate_face(rng, form, text, varied=not held_out)
    return Subject(scene, face, text, form.kind, form.layout.rows, width / height)


def sign(rng: Generator) -> Subject:
    """Its text is what a plate could spell of it, so that a digit stays a digit anywhere."""
    text = sign_text(rng)
    face = sign_face(rng, text)
    width, height = sides(face.corners)
    spelt = "".join(mark for mark in text if mark in ALPHABET)
    return Subject(anywhere(rng, pick(rng, backdrops()).sheet), face, spelt, aspect=width / height)


def no_plate(rng: Generator) -> Subject:
    """A grille, a lamp, a kerb, or the painted-out place of a plate."""
    if rng.random() < 0.3:
        return Subject(pick(rng, photos("not-plates")).sheet)
    scene = pick(rng, backdrops()).sheet
    return Subject(scene if rng.random() < 0.15 else anywhere(rng, scene))


def bounding(corners: Corners) -> Corners:
    return np.asarray(corners.min(axis=0) + UNIT * np.ptp(corners, axis=0))


def crop_on_car(rng: Generator) -> Subject:
    """A real plate from another camera, set where a parked car's was."""
    crop = pick(rng, with_corners(pick(rng, ["web-crops", "traffic-crops"]))).sheet
    pixels = crop.levels[0]
    cover = 255 * filled(part_of(crop.corners, (-0.02, -0.05, 1.02, 1.05)), pixels)
    face = Sheet((cv2.merge([pixels, cover.astype(np.uint8)]),), crop.corners)
    return Subject(pick(rng, backdrops()).sheet, face, rows=1)
