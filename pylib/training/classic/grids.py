"""Training grids, cut by the reader's own segmenter, so that the networks learn its faults too."""

from collections import Counter
from collections.abc import Iterator
from typing import TypeAlias

import cv2
import numpy as np
from numpy.random import Generator

from glassplate.arrays import Corners, Ink
from glassplate.characters.alphabet import DIGITS, UNKNOWN
from glassplate.features.grid import normalise
from glassplate.image.components import drop_specks
from glassplate.image.grey import to_grey
from glassplate.image.overlap import overlap
from glassplate.image.picture import Picture
from glassplate.image.threshold import otsu
from glassplate.image.warp import is_convex, rectangle, sides
from glassplate.photo import open_picture
from glassplate.plates.classic.cutting import CutPlate, cut_plate
from glassplate.plates.classic.locate import locate
from glassplate.plates.classic.maps import make_maps
from glassplate.plates.classic.reader import LEAST_FIT
from glassplate.plates.classic.straighten import straighten
from glassplate.plates.grammar import FORMS, PROVINCES, SERIAL, SERIAL_LETTERS
from training.data import Labelled, labelled
from training.neural.archive import photos
from training.neural.camera import photographed, relit
from training.neural.faces import plate_face
from training.neural.hiding import hidden
from training.neural.numbers import pick
from training.neural.subjects import real_chinese

Sample: TypeAlias = tuple[str, list[Ink]]  # a text and a grid for each of its characters

ALPHABET = DIGITS + SERIAL_LETTERS + PROVINCES + "学港澳"  # no O: one die stamps it and 0
NOTHING = UNKNOWN  # the label of a grid that shows no character
PLATE_FOLDERS = ("web-crops", "traffic-crops", "parking-crops", "parking-plates")
MOST_PER_PROVINCE = 900  # plates of each length; 皖 alone has eleven thousand
RECUTS_PER_PROVINCE = 450  # a rarer province's plates are spoiled and cut again to reach this
MOST_RECUTS = 8  # of one plate


def training_rows(folder: str) -> list[Labelled]:
    return [row for row in labelled(f"train/{folder}") if not row.held_out]


def grids_of(cut: CutPlate) -> list[Ink]:
    return [normalise(ink) for ink in cut.segments.inks]


def real_plates() -> Iterator[tuple[Labelled, Corners]]:
    """Labelled plates, each with the corners that the reader finds for it."""
    taken: Counter[tuple[str, int]] = Counter()
    for folder in PLATE_FOLDERS:
        for row in training_rows(folder):
            taken[row.text[0], len(row.text)] += 1
            if taken[row.text[0], len(row.text)] <= MOST_PER_PROVINCE:
                picture = open_picture(row.path)
                rough = rectangle(0, 0, *picture.size) if row.corners is None else row.corners
                corners = straighten(picture, rough).corners
                if is_convex(corners):
                    yield row, corners


def real(rng: Generator, plates: list[tuple[Labelled, Corners]]) -> Iterator[Sample]:
    counts = Counter(row.text[0] for row, _ in plates)
    for row, corners in plates:
        pixels = row.pixels()
        cuts = [cut_plate(open_picture(pixels), corners)]
        for _ in range(min(MOST_RECUTS, RECUTS_PER_PROVINCE // counts[row.text[0]])):
            spoiled = photographed(rng, pixels, rng.uniform(0.6, 1.2), blur=1)
            cuts.append(cut_roughly(rng, open_picture(spoiled), corners))
        for cut in cuts:
            if len(cut.segments.inks) == len(row.text):
                yield row.text.replace("O", "0"), grids_of(cut)


def cut_roughly(rng: Generator, picture: Picture, corners: Corners) -> CutPlate:
    """With the corners a little off, as the straightening leaves them."""
    height = sides(corners)[1]
    errors = rng.normal(0, (0.04 * height, 0.02 * height), (4, 2))
    return cut_plate(picture, corners + errors)


def synthetic(rng: Generator, count: int) -> Iterator[Sample]:
    """Made-up plates with several provinces each, since those are the hardest to learn."""
    forms = [form for form in FORMS if form.name in ("blue", "yellow", "green-car")]
    for _ in range(count):
        form = pick(rng, [forms[0], *forms])
        pools = [PROVINCES, *(pick(rng, [PROVINCES, SERIAL]) for _ in form.pattern[2:]), ALPHABET]
        text = "".join(pick(rng, pool) for pool in pools)
        face = plate_face(rng, form, text, varied=True).sheet
        pixels = relit(rng, np.ascontiguousarray(face.levels[0][..., :3]))
        pixels = photographed(rng, pixels, rng.uniform(0.35, 1.1), blur=1.1)
        cut = cut_roughly(rng, open_picture(pixels), face.corners)
        if cut.comb and cut.comb.layout == form.layout and cut.comb.fit > LEAST_FIT:
            grids = grids_of(cut)
            for place, (start, end) in enumerate(cut.segments.cuts):
                if text[place] in PROVINCES:  # with all its pieces, as in first place
                    grids[place] = normalise(cut.binary.ink[:, start:end])
            yield text, grids


def covered(rng: Generator, count: int) -> Iterator[Sample]:
    """What the comb cuts out where a character is hidden or past the picture's edge."""
    for _ in range(count):
        subject = hidden(
            rng, real_chinese(pick(rng, photos("parking-plates")), is_parking=True), 0.1
        )
        cut = cut_roughly(rng, open_picture(subject.scene.levels[0]), subject.scene.corners)
        if len(cut.segments.inks) == len(subject.text):
            grids = [
                grid
                for grid, sign in zip(grids_of(cut), subject.text, strict=True)
                if sign == NOTHING
            ]
            yield NOTHING * len(grids), grids


def single_characters() -> Iterator[Sample]:
    for row in training_rows("characters"):
        doubled = cv2.resize(row.pixels(), None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC)
        grey = to_grey(doubled.astype(np.uint8))
        ink = drop_specks(grey >= otsu(grey), 5)
        if not ink[:, [0, -1]].any():  # those cut with their neighbours' edges are left out
            yield row.text, [normalise(ink)]


def not_plates(count: int) -> Iterator[Sample]:
    """What the reader cuts out of grilles, lamps and lettering in so many scenes."""
    for row in training_rows("parking-scenes")[::-1][: 5 * count : 5]:
        assert row.corners is not None
        picture = open_picture(row.path)
        for candidate in locate(make_maps(picture), picture.size):
            if candidate.rejected or overlap(candidate.corners, row.corners) > 0:
                continue
            corners = straighten(picture, candidate.corners).corners
            if is_convex(corners) and overlap(corners, row.corners) == 0:
                grids = grids_of(cut_plate(picture, corners))
                yield NOTHING * len(grids), grids
