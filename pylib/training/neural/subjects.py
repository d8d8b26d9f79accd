"""Things to show the networks: real plates, synthetic ones on real cars, signs, and bare cars."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator

from glassplate.arrays import Corners, Floats, Size
from glassplate.image.warp import project, sides
from glassplate.plates.grammar import CHINESE_KINDS, FORMS, Form, Kind
from glassplate.plates.layouts import NEW_ENERGY, ONE_ROW
from training.neural.archive import Photo, backdrops, cars, filled, photos
from training.neural.crops import decoys, latin_sources, with_corners
from training.neural.faces import Face, cells_of, plate_face
from training.neural.latin import STYLE_SHARES, latin_face
from training.neural.numbers import pick, pick_weighted, plate_number
from training.neural.planes import UNIT, Pixels, Sheet, mapping, overlay, part_of
from training.neural.signs import sign_face

FORM_SHARES = {
    **dict.fromkeys((form.name for form in FORMS), 2),
    **{"blue": 42, "yellow": 8, "green-car": 10, "green-large": 4, "police": 3.5, "tractor": 4},
    **{"yellow-two-rows": 6, "motorcycle": 5, "cross-border": 2.5, "light-motorcycle": 2.5},
}
FORM_NAMED = {form.name: form for form in FORMS}
# Turns for each source of real Latin plates: more for those of many designs than for large ones.
LATIN_SHARES = {
    **{"us-states": 28, "eu-mixed": 11, "cz-hr": 6, "cl": 3, "uz": 8, "id": 5, "in-chars": 3},
    **{"vn-cars": 3, "vn-mixed": 7, "us-rear": 3, "openimages": 13, "openlpr": 5, "fr-cars": 5},
}


@dataclass(frozen=True)
class Subject:
    scene: Sheet
    face: Sheet | None = None  # lies over the scene
    text: str = ""
    kinds: tuple[Kind, ...] = ()  # those that it may be, by what the data says
    rows: int = 0  # 0 for what is not a plate
    aspect: float = 440 / 140
    cells: Floats | None = None  # each character's box in the plate's plane, where that is known

    def seen(self, corners: Corners, size: Size) -> Pixels:
        """A view of `size`, in which the plate has these corners."""
        pixels = self.scene.seen(corners, size)
        if self.face is None:
            return pixels
        return overlay(pixels, self.face.seen(corners, size, cv2.BORDER_CONSTANT))

    def cropped(self, crop: Corners, size: Size) -> Pixels:
        """A quadrilateral of the plate's plane, as a rectangle of `size`."""
        return self.seen(project(mapping(crop, UNIT * size), UNIT), size)


def aspect_of(sheet: Sheet) -> float:
    width, height = sides(sheet.corners)
    return width / height


def real_chinese(photo: Photo, is_parking: bool) -> Subject:
    """The parking photos hold blue and green plates only; other sets do not say."""
    is_green = len(photo.text) == 8
    kinds: tuple[Kind, ...] = ("green",) if is_green else ("blue",) if is_parking else CHINESE_KINDS
    cells = cells_of(NEW_ENERGY if is_green else ONE_ROW) if photo.outlined else None
    return Subject(photo.sheet, None, photo.text, kinds, rows=1, cells=cells)


def real_latin(photo: Photo) -> Subject:
    return Subject(photo.sheet, None, photo.text, ("latin",), photo.rows, aspect_of(photo.sheet))


def latin_photo(rng: Generator) -> Photo:
    return pick(rng, latin_sources()[pick_weighted(rng, LATIN_SHARES)])


def anywhere(rng: Generator, scene: Sheet) -> Sheet:
    """The scene, with its corners moved to some other place and size."""
    width = max(sides(scene.corners)[0], 50) * 2 ** rng.uniform(-1.3, 1.3)
    centre = rng.uniform(0.1, 0.9, 2) * scene.levels[0].shape[1::-1]
    return Sheet(scene.levels, centre + (UNIT - 0.5) * (width, width / rng.uniform(2, 4)))


def synthetic_chinese(
    rng: Generator, number: Callable[[Generator, Form], str] = plate_number
) -> Subject:
    form = FORM_NAMED[pick_weighted(rng, FORM_SHARES)]
    return on_a_car(rng, plate_face(rng, form, number(rng, form), varied=True), (form.kind,))


def synthetic_latin(rng: Generator) -> Subject:
    return on_a_car(rng, latin_face(rng, pick_weighted(rng, STYLE_SHARES)), ("latin",))


def on_a_car(
    rng: Generator, face: Face, kinds: tuple[Kind, ...], held_out: bool = False
) -> Subject:
    scene, aspect = pick(rng, cars(held_out)).sheet, aspect_of(face.sheet)
    grown = round((3.14 / aspect - 1) / 2, 2)  # a taller plate must not squash the car behind it
    scene = Sheet(scene.levels, part_of(scene.corners, (0, -grown, 1, 1 + grown)))
    if rng.random() < (0.05 if kinds == ("latin",) else 0.15):  # off a car, it might be a sign
        scene = anywhere(rng, scene)
    return Subject(scene, face.sheet, face.text, kinds, face.rows, aspect, face.cells)


def moved_to_a_car(rng: Generator, photo: Photo) -> Subject:
    """A real plate from a tight crop, set where another car's was."""
    pixels, corners = photo.sheet.levels[0], photo.sheet.corners
    cover = 255 * filled(part_of(corners, (-0.02, -0.05, 1.02, 1.05)), pixels)
    sheet = Sheet((cv2.merge([pixels, cover.astype(np.uint8)]),), corners)
    return on_a_car(rng, Face(sheet, photo.text, None, photo.rows), ())


def crop_on_car(rng: Generator) -> Subject:
    photo = pick(rng, with_corners(pick(rng, ["web-crops", "traffic-crops"])))
    return replace(moved_to_a_car(rng, photo), aspect=440 / 140)


def sign(rng: Generator) -> Subject:
    face = sign_face(rng)
    return Subject(anywhere(rng, pick(rng, backdrops()).sheet), face, aspect=aspect_of(face))


def no_plate(rng: Generator) -> Subject:
    """A grille, a lamp, a kerb, the painted-out place of a plate, or what has fooled the finder."""
    chance = rng.random()
    if chance < 0.2:
        return Subject(pick(rng, photos("not-plates")).sheet)
    if chance < 0.65:
        return Subject(pick(rng, decoys()))
    scene = pick(rng, backdrops()).sheet
    return Subject(scene if rng.random() < 0.15 else anywhere(rng, scene))


def bounding(corners: Corners) -> Corners:
    return np.asarray(corners.min(axis=0) + UNIT * np.ptp(corners, axis=0))
