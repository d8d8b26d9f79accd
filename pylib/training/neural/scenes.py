"""Whole pictures with known plates, which training never saw: for calibration and for scoring."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from glassplate.image.warp import sides
from glassplate.plates.grammar import Form
from training.neural import subjects
from training.neural.archive import slice_of
from training.neural.camera import compressed, photographed, relit
from training.neural.numbers import plate_number
from training.neural.planes import Pixels, log_uniform, posed

SCENE = (640, 480)
REAL_FOLDERS = ("parking-scenes", "parking-plates", "web-crops", "traffic-crops", "parking-crops")


def rendered(form: Form, count: int, seed: int) -> Iterator[tuple[Pixels, str]]:
    """Synthetic plates of one form, 70 to 260 pixels wide, on cars from held-out scenes."""
    rng = np.random.default_rng([seed, *form.name.encode()])
    for _ in range(count):
        subject = subjects.on_a_car(rng, form, plate_number(rng, form), held_out=True)
        width = log_uniform(rng, 70, 260)
        pose = posed(rng, subject.aspect, turn=0.15, slant=0.15, keystone=0.1) - 0.5
        corners = rng.uniform(0.3, 0.7, 2) * SCENE + pose * (width, width / subject.aspect)
        pixels = relit(rng, subject.seen(corners, SCENE))
        yield photographed(rng, pixels, detail=1, blur=sides(corners)[0] / 130), subject.text


def real(folder: str, most: int) -> Iterator[tuple[Pixels, str]]:
    return ((row.pixels(), row.text) for row in slice_of(folder, held_out=True)[:most])


def spoilt(rng: Generator, pixels: Pixels) -> Pixels:
    """A worse photo of the same thing, since clean ones give too few errors to calibrate on."""
    return compressed(photographed(rng, pixels, rng.uniform(0.45, 1), blur=1.2), 60)
