"""Plates with characters that cannot be seen, whose right reading has a ? for each."""

import re
from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from glassplate.arrays import Floats
from glassplate.characters.alphabet import UNKNOWN
from glassplate.image.warp import project
from training.neural.archive import backdrops
from training.neural.faces import flat, near, painted
from training.neural.numbers import pick, pick_weighted
from training.neural.planes import UNIT, Pixels, Sheet, mapping, part_of, posed
from training.neural.subjects import Subject

WIDTH = 176  # pixels, of the plate while it is worked on
# Shares of a character. Half of an 8 is a 3, so one that shows less than 0.6 is unknown. No
# example lies between the two, where either answer would do.
STILL_KNOWN, UNKNOWN_FROM = 0.17, 0.42
COVERS = {"colour": 30, "grey": 25, "paper": 14, "thing": 14, "blur": 17}


def hidden(rng: Generator, subject: Subject, margin: float) -> Subject:
    """Covered or cut off, with `margin` plate widths of its surroundings."""
    height = max(WIDTH / subject.aspect, 48)
    size = (round(WIDTH * (1 + 2 * margin)), round(height * (1 + 4 * margin)))
    pose = posed(rng, subject.aspect, 0.04, 0.08, 0.03) - 0.5
    corners = np.divide(size, 2) + pose * (WIDTH, height)
    sheet = Sheet((subject.seen(corners, size),), corners)
    return (covered if rng.random() < 0.6 else cut_off)(
        rng, replace(subject, scene=sheet, face=None)
    )


def with_unknown(text: str, places: range) -> str:
    return "".join(UNKNOWN if place in places else mark for place, mark in enumerate(text))


def covered(rng: Generator, subject: Subject) -> Subject:
    assert subject.cells is not None
    count, is_latin = len(subject.text), subject.kinds == ("latin",)
    first = 0 if rng.random() < 0.07 else pick(rng, range(count))
    end = min(first + pick_weighted(rng, {1: 84, 2: 12, 3: 4}), count)
    if subject.cells[end - 1, 1] > subject.cells[first, 1] + 0.2:  # in another row
        end = first + 1
    left, top, right, bottom = subject.cells[first]
    width, right = right - left, subject.cells[end - 1, 2]
    places, sort = range(first, end), pick_weighted(rng, COVERS)
    if is_latin and sort == "paper":  # that would leave a gap, which is no sign of anything
        sort = "grey"

    reach = rng.uniform(-0.08, 0.25, 2) * width
    above, below = rng.uniform(0, pick(rng, [0.1, 0.25, 1]) if subject.rows == 1 else 0.05, 2)
    chance = rng.random()
    if sort != "blur" and end == first + 1 and chance < 0.3:
        share = rng.uniform(0, STILL_KNOWN) if chance < 0.15 else rng.uniform(0.6, 0.9)
        places = range(0) if chance < 0.15 else places
        if rng.random() < 0.6:
            reach[pick(rng, [0, 1])] = (share - 1) * width
        else:
            above, below = rng.permutation([above, (share - 1) * (bottom - top)])
    area = (left - reach[0], top - above, right + reach[1], bottom + below)

    (pixels,), corners = subject.scene.levels, subject.scene.corners
    outline = project(mapping(UNIT, corners), UNIT * np.subtract(area[2:], area[:2]) + area[:2])
    if rng.random() < 0.3:  # an upright box around it
        outline = outline.min(axis=0) + UNIT * np.ptp(outline, axis=0)
    mask = cv2.fillConvexPoly(
        np.zeros(pixels.shape[:2], np.uint8), outline.round().astype(np.int32), (255,)
    )
    if places and rng.random() < 0.2:  # mud, snow or a leaf
        cv2.ellipse(mask, (outline.mean(axis=0), np.ptp(outline, axis=0) * 1.2, 0), (255,), -1)
    mask = cv2.blur(mask, (pick(rng, [1, 1, 2, 4]),) * 2)
    if places and not is_latin and subject.rows == 1 and end == count and rng.random() < 0.4:
        corners = part_of(corners, (0, 0, round(rng.uniform(left, 1), 2), 1))  # as in `cut_off`
    pixels = painted(pixels, cover(rng, sort, subject.scene, width * WIDTH), mask)
    return replace(
        subject, scene=Sheet((pixels,), corners), text=with_unknown(subject.text, places)
    )


def cover(rng: Generator, sort: str, sheet: Sheet, character_width: float) -> Pixels:
    (pixels,) = sheet.levels
    match sort:
        case "blur":
            side = round(character_width * rng.uniform(0.8, 1.6)) | 1
            return cv2.blur(cv2.blur(pixels, (side, side)), (side, side))
        case "thing":
            return cv2.resize(
                pick(rng, backdrops()).sheet.levels[-1][:60, :60], pixels.shape[1::-1]
            )
        case "paper":
            plate = sheet.seen(UNIT * (48, 12), (48, 12)).reshape(-1, 3)
            return flat(pick(rng, [np.median(plate, 0), np.mean(plate, 0)]).tolist(), pixels)
        case "grey":
            return flat(near(rng, (int(rng.integers(0, 256)),) * 3, 8), pixels)
    return flat(rng.uniform(0, 255, 3).tolist(), pixels)


def cut_off(rng: Generator, subject: Subject) -> Subject:
    """The picture ends inside the plate. The corners stay where they would have been."""
    assert subject.cells is not None
    at_start = rng.random() < 0.5
    spans: Floats = subject.cells[:, [0, 2]] if at_start else 1 - subject.cells[:, [2, 0]]
    order = np.argsort(spans[:, 0])
    start, end = spans[order[min(pick_weighted(rng, {0: 82, 1: 14, 2: 4}), len(order) - 2)]]
    share = pick(rng, [rng.uniform(-0.2, STILL_KNOWN), *rng.uniform((UNKNOWN_FROM, 0.9, 1), 1.2)])
    depth = start + share * (end - start)
    lost = (depth - spans[:, 0]) / (spans[:, 1] - spans[:, 0]) > (STILL_KNOWN + UNKNOWN_FROM) / 2
    text = "".join(UNKNOWN if gone else mark for gone, mark in zip(lost, subject.text, strict=True))
    if subject.kinds == ("latin",):  # nothing says how many there were
        text = re.sub(r"\?+", UNKNOWN, text)

    (pixels,), corners = subject.scene.levels, subject.scene.corners
    along = depth if at_start else 1 - depth
    edge = round(project(mapping(UNIT, corners), np.array([[along, 0.5]]))[0, 0])
    if (
        subject.kinds != ("latin",)
        and subject.rows == 1
        and lost.sum() == 1
        and rng.random() < 0.55
    ):
        # The refiner may stop short of the lost end, and the spacing must tell of it.
        short = round(depth * min(rng.uniform(0, 1.5), 1), 2)
        corners = part_of(corners, (short, 0, 1, 1) if at_start else (0, 0, 1 - short, 1))
    edge = max(edge, 0)
    sheet = (
        Sheet((pixels[:, edge:],), corners - (edge, 0))
        if at_start
        else Sheet((pixels[:, :edge],), corners)
    )
    return replace(subject, scene=sheet, text=text)
