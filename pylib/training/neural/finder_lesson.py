"""Teach the finder on collages: cars large and small, tilted, among signs and timestamps."""

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from glassplate.arrays import Corners, Floats
from glassplate.image.warp import project, sides
from glassplate.plates.neural.finder import cell_centres, centred
from glassplate.plates.neural.geometry import FINDER_CELL, FINDER_REACH
from training.neural import models, subjects
from training.neural.archive import backdrops, photos
from training.neural.camera import photographed, relit
from training.neural.crops import streets
from training.neural.fit import Lesson, as_batch
from training.neural.numbers import pick, pick_weighted
from training.neural.planes import Pixels, log_uniform, mapping, overlay, part_of, posed
from training.neural.subjects import Subject

CANVAS = (192, 128)
CELLS = (CANVAS[1] // FINDER_CELL[1], CANVAS[0] // FINDER_CELL[0])
PLATE_WIDTHS = (9.5, 100)  # pixels
# Wider plates are left to the next scale, and no part of one is a plate. Between the two ranges,
# and under the first, either answer will do.
TOO_WIDE = (135, 400)
STACKED_SHARE = 0.12
SHARES = {
    "scene": 22,
    "crop": 7,
    "chinese": 16,
    "latin": 16,
    "latin-photo": 14,
    "sign": 15,
    "none": 16,
}


def subject_from(rng: Generator, source: str) -> Subject:
    match source:
        case "scene":
            return subjects.real_chinese(pick(rng, photos("parking-scenes")), is_parking=True)
        case "crop":
            return subjects.crop_on_car(rng)
        case "chinese":
            return subjects.synthetic_chinese(rng)
        case "latin":
            return subjects.synthetic_latin(rng)
        case "latin-photo":
            photo = subjects.latin_photo(rng)
            return (
                subjects.moved_to_a_car(rng, photo)
                if photo.outlined
                else subjects.synthetic_latin(rng)
            )
        case "sign":
            return subjects.sign(rng)
    return subjects.no_plate(rng)


def placed(rng: Generator, subject: Subject, width: float) -> Corners:
    steep = rng.random() < 0.35
    pose = posed(
        rng, subject.aspect, *((0.33, 0.3, 0.15 + width / 350) if steep else (0.06, 0.1, 0.05))
    )
    height = width / subject.aspect * (rng.uniform(0.75, 1.6) if steep else rng.uniform(0.8, 1.2))
    centre = rng.uniform(0.04, 0.96, 2) * CANVAS
    return np.asarray(centre + (pose - 0.5) * (width, height))


def street(rng: Generator) -> tuple[Pixels, list[Corners]]:
    """Part of a real scene, mostly around one of its plates, and all the plates in that part."""
    plates = [photo.sheet for photo in pick(rng, streets())]
    scene = pick(rng, plates)
    scale = max(log_uniform(rng, 0.4, 1.5), min(PLATE_WIDTHS[0] / sides(scene.corners)[0], 1.5))
    angle = rng.normal(0, pick(rng, [0.03, 0.03, 0.25]))
    turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    corners = (scene.corners - scene.corners.mean(axis=0)) @ turn * scale
    corners += rng.uniform(0.05, 0.95, 2) * CANVAS
    view = mapping(scene.corners, corners)
    return scene.seen(corners, CANVAS, cv2.BORDER_CONSTANT), [
        project(view, each.corners) for each in plates
    ]


def background(rng: Generator) -> Pixels:
    """Parked cars near and far, at times in other colours and on their sides, to pass for more."""
    if rng.random() < 0.06:  # a page or a screen
        return np.full((*CANVAS[::-1], 3), rng.integers(0, 256, pick(rng, [1, 3])), np.uint8)
    scene = subjects.anywhere(rng, pick(rng, backdrops()).sheet)
    corners = placed(rng, Subject(scene), log_uniform(rng, 16, 110))
    if rng.random() < 0.3:
        corners = corners[:, ::-1] + rng.uniform(0, 60, 2) * (1, -1)
    pixels = scene.seen(corners, CANVAS, cv2.BORDER_REFLECT)
    if rng.random() < 0.4:
        pixels = cv2.transform(pixels, np.eye(3)[rng.permutation(3)] * rng.uniform(0.7, 1.4, 3))
    return pixels


def paste(rng: Generator, canvas: Pixels, subject: Subject, corners: Corners, box: Floats) -> None:
    """Draw the subject within a box. A sign comes alone, and most plates with some car."""
    left, top = box.min(axis=0).clip(0).astype(int)
    right, bottom = np.minimum(box.max(axis=0) + 1, CANVAS).astype(int)
    patch = canvas[top:bottom, left:right]
    corners, size = corners - (left, top), (right - left, bottom - top)
    if subject.face is not None and (subject.rows == 0 or rng.random() < 0.25):
        patch[:] = overlay(patch, subject.face.seen(corners, size, cv2.BORDER_CONSTANT))
    else:
        pixels = subject.seen(corners, size)
        patch[:] = relit(rng, pixels) if rng.random() < 0.15 else pixels


def overlaps(a: Corners, b: Corners) -> bool:
    return bool(np.all((a.min(axis=0) < b.max(axis=0)) & (b.min(axis=0) < a.max(axis=0))))


def stacked(rng: Generator, canvas: Pixels, first: Corners, others: list[Corners]) -> list[Corners]:
    """A second plate just above or below the first, as on a cross-border car, if there is room."""
    shift = pick(rng, [-1, 1]) * rng.uniform(1.03, 1.35)
    corners = part_of(first, (0, shift, 1, shift + 1))
    centre = corners.mean(axis=0)
    if (centre < 0).any() or (centre > CANVAS).any() or any(overlaps(corners, o) for o in others):
        return []
    subject = subject_from(rng, pick(rng, ["chinese", "crop", "latin"]))
    assert subject.face
    canvas[:] = overlay(canvas, subject.face.seen(corners, CANVAS, cv2.BORDER_CONSTANT))
    return [corners]


def collage(rng: Generator) -> tuple[Pixels, list[Corners]]:
    is_street = rng.random() < 0.3
    canvas, plates = street(rng) if is_street else (background(rng), [])
    widths = [
        log_uniform(rng, *PLATE_WIDTHS)
        for _ in range(rng.integers(0, 3) if is_street else rng.integers(1, 7))
    ]
    widths += [log_uniform(rng, *TOO_WIDE)] if rng.random() < 0.07 else []
    widths.append(rng.uniform(11, 18))  # the hardest, and the commonest in a large picture
    for width in sorted(widths, reverse=True):
        subject = subject_from(rng, pick_weighted(rng, SHARES))
        corners = placed(rng, subject, width)
        for reach in (log_uniform(rng, 1, 5), 0.6):  # a smaller cut-out may still fit
            margins = reach * width * rng.uniform(0.15, 0.6, (2, 2))
            box = np.array([corners.min(axis=0) - margins[0], corners.max(axis=0) + margins[1]])
            if not any(overlaps(box, plate) for plate in plates):
                paste(rng, canvas, subject, corners, box)
                if subject.rows == 1 and rng.random() < STACKED_SHARE:
                    plates += stacked(rng, canvas, corners, plates)
                plates += [corners] if subject.rows else []
                break
    canvas = relit(rng, canvas) if rng.random() < 0.55 else canvas
    return photographed(rng, canvas, rng.uniform(0.8, 4), blur=0.55), plates


def targets(plates: list[Corners]) -> Floats:
    """For each cell: its heat, the weights of that and of its corners, and the way to those."""
    centres = cell_centres(*CELLS)
    target = np.zeros((*CELLS, 3 + 8), np.float32)
    target[..., 1] = 1
    for corners in plates:
        width, height = sides(corners)
        centre = corners.mean(axis=0)
        if width > TOO_WIDE[0]:
            continue
        spread = np.maximum(np.multiply(FINDER_CELL, 0.5), (0.16 * width, 0.2 * height))
        heat = np.exp(-0.5 * (((centres - centre) / spread) ** 2).sum(axis=2))
        in_view = np.all((centre > 0) & (centre < CANVAS))
        if not (in_view and 0.9 * PLATE_WIDTHS[0] < width < 1.15 * PLATE_WIDTHS[1]):
            target[heat > 0.05, 1] = 0
            continue
        heat /= heat.max()
        mine = heat > np.maximum(target[..., 0], 0.01)
        offsets = (corners - centres[:, :, None]).reshape(*CELLS, 8) / FINDER_REACH
        weight = heat * (heat > 0.25)
        weight *= FINDER_REACH / (width + 10) / weight.sum()
        target[mine] = np.dstack([heat, np.ones_like(heat), weight, offsets])[mine]
    return target


def example(rng: Generator) -> tuple[Pixels, Floats, int]:
    canvas, plates = collage(rng)
    return canvas, targets(plates), len(plates)


def losses(network: nn.Sequential, batch: list[tuple[Pixels, Floats, int]]) -> dict[str, Tensor]:
    canvases, cells, counts = zip(*batch, strict=True)
    output = network(as_batch([centred(canvas) for canvas in canvases])).permute(0, 2, 3, 1)
    output = output.unflatten(3, (2, -1)).transpose(2, 3).flatten(1, 2)
    target = torch.from_numpy(np.stack(cells))
    count = sum(counts)
    score, heat = output[..., 0], target[..., 0]
    surprise = binary_cross_entropy_with_logits(score, heat, reduction="none")
    focus = (score.sigmoid() - heat).square()  # most cells are plainly empty, and teach nothing
    distance = (output[..., 1:] - target[..., 3:]).abs().sum(dim=3)
    return {
        "heat": 2 * (surprise * focus * target[..., 1]).sum() / count,
        "corners": (distance * target[..., 2]).sum() / count,
    }


LESSON = Lesson("finder", models.finder, example, losses, steps=38_000, fresh=8, echoes=3)
