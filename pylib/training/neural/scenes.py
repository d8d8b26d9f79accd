"""Whole pictures with known plates, which training never saw: for calibration and for scoring."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from glassplate.image.warp import rectangle, sides
from glassplate.plates.grammar import Form
from training.neural import subjects
from training.neural.archive import backdrops, slice_of
from training.neural.camera import compressed, photographed, relit
from training.neural.faces import Face, plate_face
from training.neural.latin import latin_face
from training.neural.numbers import pick, plate_number
from training.neural.planes import Pixels, Sheet, log_uniform, posed
from training.neural.signs import sign_face

SCENE = (640, 480)
REAL_FOLDERS = ("parking-scenes", "parking-plates", "web-crops", "traffic-crops", "parking-crops")
LATIN_FOLDERS = ("latin-crops", "latin-plates")

Scene = tuple[Pixels, str]  # with its plate's text, which is empty if it has none


def photo_of(
    rng: Generator, subject: subjects.Subject, widths: tuple[int, int] = (70, 260)
) -> Scene:
    width = log_uniform(rng, *widths)
    pose = posed(rng, subject.aspect, turn=0.15, slant=0.15, keystone=0.1) - 0.5
    corners = rng.uniform(0.3, 0.7, 2) * SCENE + pose * (width, width / subject.aspect)
    pixels = relit(rng, subject.seen(corners, SCENE))
    return photographed(rng, pixels, detail=1, blur=sides(corners)[0] / 130), subject.text


def rendered(form: Form | str, count: int, seed: int) -> Iterator[Scene]:
    """Synthetic plates of a Chinese form or a Latin style, on cars from held-out scenes."""
    rng = np.random.default_rng([seed, *(form if isinstance(form, str) else form.name).encode()])
    for _ in range(count):
        if isinstance(form, str):
            face = latin_face(rng, form)
        else:
            face = plate_face(rng, form, plate_number(rng, form), varied=False)
        yield photo_of(rng, subjects.on_a_car(rng, face, (), held_out=True))


def real(folder: str, most: int) -> Iterator[Scene]:
    rows = [row for row in slice_of(folder, held_out=True) if row.text]
    return ((row.pixels(), row.text) for row in rows[:: -(-len(rows) // most)])


def american(rng: Generator) -> Iterator[Scene]:
    """Real American plates, as small as they are in traffic. Their crops are just the plate."""
    for row in slice_of("latin-crops", held_out=True):
        if row.path.name.startswith("us-states"):
            pixels = np.pad(row.pixels(), ((0, 0), (0, 0), (0, 1)), constant_values=255)
            face = Face(Sheet((pixels,), rectangle(0, 0, *pixels.shape[1::-1])), row.text, None, 1)
            yield photo_of(rng, subjects.on_a_car(rng, face, (), held_out=True), (60, 130))


def without_plates(rng: Generator, signs: int) -> Iterator[Scene]:
    """Streets whose plates are painted out, bare and then with signs in them."""
    for backdrop in backdrops(held_out=True):
        yield backdrop.sheet.levels[0], ""
    for _ in range(signs):
        face, scene = sign_face(rng), subjects.anywhere(rng, pick(rng, backdrops(True)).sheet)
        yield photo_of(rng, subjects.Subject(scene, face, aspect=subjects.aspect_of(face)))


def spoilt(rng: Generator, pixels: Pixels) -> Pixels:
    """A worse photo of the same thing, since clean ones give too few errors to calibrate on."""
    return compressed(photographed(rng, pixels, rng.uniform(0.45, 1), blur=1.2), 60)
