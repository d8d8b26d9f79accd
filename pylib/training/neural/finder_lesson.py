"""Teach the finder on collages: cars large and small, tilted, among signs and timestamps."""

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from glassplate.arrays import Corners, Floats
from glassplate.image.warp import sides
from glassplate.plates.neural.finder import cell_centres, centred
from glassplate.plates.neural.geometry import FINDER_CELL, FINDER_REACH
from training.neural import models, subjects
from training.neural.archive import backdrops, photos
from training.neural.camera import photographed, relit
from training.neural.faces import plate_face
from training.neural.fit import Lesson, as_batch
from training.neural.numbers import pick, pick_weighted, plate_number
from training.neural.planes import Pixels, log_uniform, overlay, part_of, posed
from training.neural.subjects import Subject

CANVAS = (192, 128)
CELLS = (CANVAS[1] // FINDER_CELL[1], CANVAS[0] // FINDER_CELL[0])
PLATE_WIDTHS = (11, 105)  # pixels; wider plates are left to the pyramid's next level
STACKED_SHARE = 0.12
SHARES = {"scene": 40, "crop": 10, "synthetic": 28, "sign": 15, "none": 25}


def subject_from(rng: Generator, source: str) -> Subject:
    match source:
        case "scene":
            return subjects.real_plate(pick(rng, photos("parking-scenes")), is_parking=True)
        case "crop":
            return subjects.crop_on_car(rng)
        case "synthetic":
            return subjects.synthetic_plate(rng)
        case "sign":
            return subjects.sign(rng)
    return subjects.no_plate(rng)


def placed(rng: Generator, subject: Subject, width: float) -> Corners:
    steep = rng.random() < 0.35
    pose = posed(rng, subject.aspect, *((0.35, 0.3, 0.15) if steep else (0.06, 0.1, 0.05)))
    height = width / subject.aspect * (rng.uniform(0.75, 1.6) if steep else rng.uniform(0.8, 1.2))
    centre = rng.uniform(0.04, 0.96, 2) * CANVAS
    return np.asarray(centre + (pose - 0.5) * (width, height))


def background(rng: Generator) -> Pixels:
    """Parked cars near and far, at times in other colours and on their sides, to pass for more."""
    if rng.random() < 0.06:  # a page or a screen
        return np.full((*CANVAS[::-1], 3), rng.integers(0, 256, pick(rng, [1, 3])), np.uint8)
    scene = subjects.anywhere(rng, pick(rng, backdrops()).sheet)
    corners = placed(rng, Subject(scene), log_uniform(rng, 9, 110))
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
    form = subjects.FORM_NAMED[pick(rng, ["blue", "yellow", "black", "cross-border"])]
    face = plate_face(rng, form, plate_number(rng, form), varied=True)
    canvas[:] = overlay(canvas, face.seen(corners, CANVAS, cv2.BORDER_CONSTANT))
    return [corners]


def collage(rng: Generator) -> tuple[Pixels, list[Corners]]:
    canvas = background(rng)
    plates: list[Corners] = []
    widths = sorted(
        (log_uniform(rng, *PLATE_WIDTHS) for _ in range(rng.integers(1, 7))), reverse=True
    )
    for width in widths:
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
    """For each cell: its heat, the weight of its corners' errors, and the way to those corners."""
    centres = cell_centres(*CELLS)
    target = np.zeros((*CELLS, 2 + 8), np.float32)
    for corners in plates:
        width, height = sides(corners)
        spread = np.maximum(np.multiply(FINDER_CELL, 0.5), (0.16 * width, 0.22 * height))
        heat = np.exp(-0.5 * (((centres - corners.mean(axis=0)) / spread) ** 2).sum(axis=2))
        heat /= heat.max()
        mine = heat > target[..., 0]
        offsets = (corners - centres[:, :, None]).reshape(*CELLS, 8) / FINDER_REACH
        weight = heat * (heat > 0.25)
        weight *= FINDER_REACH / (width + 10) / weight.sum()
        target[mine] = np.dstack([heat, weight, offsets])[mine]
    return target


def example(rng: Generator) -> tuple[Pixels, Floats, int]:
    canvas, plates = collage(rng)
    return canvas, targets(plates), len(plates)


def losses(network: nn.Sequential, batch: list[tuple[Pixels, Floats, int]]) -> dict[str, Tensor]:
    canvases, cells, counts = zip(*batch, strict=True)
    output = network(as_batch([centred(canvas) for canvas in canvases])).permute(0, 2, 3, 1)
    target = torch.from_numpy(np.stack(cells))
    count = sum(counts)
    score, heat = output[..., 0], target[..., 0]
    surprise = binary_cross_entropy_with_logits(score, heat, reduction="none")
    focus = (score.sigmoid() - heat).square()  # most cells are plainly empty, and teach nothing
    distance = (output[..., 1:] - target[..., 2:]).abs().sum(dim=3)
    return {
        "heat": (surprise * focus).sum() / count,
        "corners": (distance * target[..., 1]).sum() / count,
    }


LESSON = Lesson("finder", models.finder, example, losses, steps=73_000, fresh=8, echoes=3)
