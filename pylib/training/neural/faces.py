"""Synthetic Chinese plates, flat on, and the paint, dirt and holders that all plates have."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from glassplate.arrays import Floats
from glassplate.characters.alphabet import UNKNOWN
from glassplate.image.warp import rectangle
from glassplate.plates.grammar import Form
from glassplate.plates.layouts import Layout
from training.neural.camera import clouds
from training.neural.lettering import lettering, line_of
from training.neural.numbers import STRANGERS, pick, sign_text
from training.neural.planes import Pixels, Sheet

PAPERS = {  # as cameras see them, in sun and shade
    "blue": [(10, 45, 160), (15, 105, 225), (45, 65, 135), (40, 150, 240), (5, 25, 110)],
    "yellow": [(245, 185, 10), (215, 165, 45), (240, 215, 70), (190, 125, 25)],
    "green": [(70, 205, 125), (110, 200, 130), (60, 175, 135), (130, 225, 160)],
    "white": [(235, 235, 235), (200, 205, 215), (225, 220, 200)],
    "black": [(15, 15, 18), (45, 45, 52)],
    "tractor": [(15, 95, 60), (25, 125, 90), (20, 70, 55), (45, 140, 110)],
}
LIGHT_INK, DARK_INK, RED_INK = (235, 238, 242), (22, 22, 24), (205, 35, 35)
MARGIN = 14  # pixels around the plate, for its holder


class Face(NamedTuple):
    sheet: Sheet  # RGBA
    text: str
    cells: Floats | None  # each character's box, where the plate runs from 0 to 1
    rows: int


@cache
def cells_of(layout: Layout) -> Floats:
    boxes = [(x, y, x + width, y + height) for x, y, width, height in layout.cells]
    return np.divide(boxes, layout.size * 2)


def near(rng: Generator, colour: tuple[int, ...], spread: float = 12) -> list[float]:
    return list(np.clip(colour + rng.normal(0, spread, 3), 0, 255).tolist())


def flat(colour: list[float], like: Pixels) -> Pixels:
    height, width = like.shape[:2]
    return cv2.rectangle(
        np.empty((height, width, 3), np.uint8), (0, 0), (width, height), colour, -1
    )


def painted(paper: Pixels, paint: Pixels, mask: Pixels) -> Pixels:
    cover = mask.astype(np.float32) / 255
    return cv2.blendLinear(paint, paper, cover, 1 - cover)


def plate_face(rng: Generator, form: Form, text: str, varied: bool) -> Face:
    mask = lettering(rng, text, form.layout, varied)
    add_rim_and_dot(rng, mask, form)
    mask = worn(rng, mask)
    is_light = form.kind in ("blue", "black") or form.name == "tractor"
    ink = flat(near(rng, LIGHT_INK if is_light else DARK_INK), mask)
    cells = cells_of(form.layout)
    for place in red_places(rng, form):
        left, _, right, _ = (cells[place] * mask.shape[1]).astype(int)
        ink[:, left - 2 : right + 2] = near(rng, RED_INK)
    face = painted(paper_of(rng, form, mask), ink, mask)
    add_rivets(rng, face, form.layout.rows)
    spelt = "".join(UNKNOWN if mark in STRANGERS else mark for mark in text)
    return Face(in_holder(rng, soiled(rng, face)), spelt, cells, form.layout.rows)


def red_places(rng: Generator, form: Form) -> list[int]:
    if form.name == "military":
        return pick(rng, [[0], [0, 1], []])
    return {"police": [6], "embassy-2014": [0], "consulate-2014": [6]}.get(form.name, [])


def soiled(rng: Generator, face: Pixels) -> Pixels:
    if rng.random() > 0.35:
        return face
    dirt = clouds(rng, face, pick(rng, [4, 10, 30])) * rng.uniform(0.2, 0.75)
    return painted(face, flat(near(rng, (115, 105, 90), 25), face), dirt)


def paper_of(rng: Generator, form: Form, like: Pixels) -> Pixels:
    colours = PAPERS.get(form.name) or PAPERS[form.kind]
    colour = near(rng, pick(rng, colours), 4 if form.kind in ("black", "white") else 12)
    paper = flat(colour, like)
    if form.name == "green-car":
        fade = np.array([[near(rng, (230, 238, 230), 8)], [colour], [colour]], np.uint8)
        return cv2.resize(fade, like.shape[::-1])
    if form.name == "green-large":
        paper[:, : round(0.285 * like.shape[1])] = near(rng, pick(rng, PAPERS["yellow"]))
    return paper


def add_rim_and_dot(rng: Generator, mask: Pixels, form: Form) -> None:
    height, width = mask.shape
    inset = int(rng.integers(1, 4))
    if rng.random() < 0.85:
        cv2.rectangle(mask, (inset, inset), (width - 1 - inset, height - 1 - inset), (255,), 1)
        cv2.rectangle(mask, (2, 2), (width - 3, height - 3), (255,), 1)
    left, right = max(pairwise(form.layout.cells), key=lambda pair: pair[1].x - pair[0].x)
    scale = width / form.layout.size[0]
    x, y = (left.x + left.width + right.x) / 2 * scale, (left.y + left.height / 2) * scale
    radius, strength = (
        (8, 110) if form.layout.name == "new-energy" else (int(rng.integers(2, 4)), 255)
    )
    if rng.random() < 0.92:
        cv2.circle(mask, (round(x), round(y)), radius, (strength,), -1)


def worn(rng: Generator, mask: Pixels) -> Pixels:
    """Strokes that glare has fattened or age has thinned, and paint that has flaked."""
    level = np.clip(rng.normal(112, 26), 50, 155)
    mask = cv2.addWeighted(cv2.GaussianBlur(mask, (5, 5), 0.9), 2.2, mask, 0, 128 - 2.2 * level)
    if rng.random() < 0.2:
        flakes = clouds(rng, mask, pick(rng, [8, 25, 50])) / 255
        mask = (mask * (1 - rng.uniform(0.4, 1) * flakes**2)).astype(np.uint8)
    return mask


def add_rivets(rng: Generator, face: Pixels, rows: int, largest: int = 6) -> None:
    height, width = face.shape[:2]
    colour = near(rng, (pick(rng, [40, 130, 200, 240]),) * 3)
    radius = int(rng.integers(2, largest + 1))
    across = rng.normal(0.25 if rows == 1 else 0.16, 0.015)
    for x in (across, 1 - across):
        for y in (6, height - 7):
            if rng.random() < 0.75:
                cv2.circle(face, (round(x * width), y), radius, colour, -1)


def in_holder(rng: Generator, face: Pixels, overlap: int = 0) -> Sheet:
    """A frame, at times with the dealer's name on it, that hides `overlap` pixels of the plate."""
    height, width = face.shape[:2]
    shade = pick(rng, [15, 30, 60, 150, 200, 235])
    frame = near(rng, (shade,) * 3, 8)
    sheet = cv2.copyMakeBorder(face, *(MARGIN,) * 4, cv2.BORDER_CONSTANT, value=frame)
    sheet[: MARGIN + overlap] = sheet[MARGIN + height - overlap :] = frame
    side = 5 if overlap else pick(rng, [0, 0, 1, 2, 4, 6])
    top, bottom = (pick(rng, [side, side, MARGIN - 1]) if side else 0 for _ in range(2))
    for thickness, y in ((top, 2 + overlap), (bottom, MARGIN + height - overlap)):
        if thickness + overlap >= MARGIN - 1:
            band = sheet[y : y + 12, MARGIN + width // 5 : MARGIN + width * 4 // 5]
            words = cv2.resize(line_of(rng, sign_text(rng)), band.shape[1::-1])
            band[:] = painted(band, flat([255 - shade] * 3, band), words)
    cover = np.zeros(sheet.shape[:2], np.uint8)
    cover[MARGIN - top : MARGIN + height + bottom, MARGIN - side : MARGIN + width + side] = 255
    corners = rectangle(MARGIN, MARGIN, MARGIN + width, MARGIN + height)
    return Sheet((cv2.merge([sheet, cover]),), corners)
