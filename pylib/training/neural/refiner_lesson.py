"""Teach the refiner: from a rough guess at a plate, its true corners, or that it is none."""

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, smooth_l1_loss

from glassplate.arrays import Corners, Floats
from glassplate.image.warp import project
from glassplate.plates.neural.convnet import standardise
from glassplate.plates.neural.geometry import REFINER_REACH, SURROUNDINGS
from training.neural import models, subjects
from training.neural.archive import photos
from training.neural.camera import photographed, relit
from training.neural.fit import Lesson, as_batch
from training.neural.numbers import pick, pick_weighted
from training.neural.planes import UNIT, Pixels, Sheet, log_uniform, mapping, part_of, posed
from training.neural.subjects import Subject, bounding

SHARES = {"scene": 22, "plate": 12, "crop": 5, "synthetic": 40, "sign": 8, "none": 13}
TIGHT_CROP_SHARE = 0.27  # pictures that are only the plate
GUESS_SIZE = (64, 24)  # what the guess measures in the refiner's view
GUESS_IN_VIEW = (UNIT + np.array([0.25, 0.5])) * GUESS_SIZE


def subject_from(rng: Generator, source: str) -> Subject:
    match source:
        case "scene" | "plate":
            return subjects.real_plate(pick(rng, photos(f"parking-{source}s")), is_parking=True)
        case "crop":
            folder = pick(rng, ["web-crops", "traffic-crops"])
            return subjects.real_plate(pick(rng, photos(folder)), is_parking=False)
        case "synthetic":
            return subjects.synthetic_plate(rng)
        case "sign":
            return subjects.sign(rng)
    return subjects.no_plate(rng)


def loose_view(rng: Generator, subject: Subject, error: float) -> tuple[Pixels, Corners]:
    """The view around a wrong guess, and the plate's corners in the plane of that guess."""
    truth = posed(rng, subject.aspect, 0.13 * error, 0.2 * error, 0.1 * error)
    scale = np.exp(rng.normal(0, (0.11 * error, 0.17 * error)))
    truth = (truth - 0.5) * scale + 0.5 + rng.normal(0, (0.08 * error, 0.17 * error))
    corners = project(mapping(UNIT, GUESS_IN_VIEW), truth)
    return subject.seen(corners, SURROUNDINGS.size), truth


def tight_view(rng: Generator, subject: Subject) -> tuple[Pixels, Corners]:
    """The same where the picture ends at about the plate's bounding box."""
    tilt = pick(rng, [0.02, 0.06, 0.15])
    pose = posed(rng, subject.aspect, tilt, 0.2, 0.1)
    to_the_characters = (-0.025, -0.14, -0.025, -0.14)
    margins = rng.normal(0.01, (0.03, 0.08, 0.03, 0.08))
    margins = margins / 3 + to_the_characters if rng.random() < 0.3 else margins
    picture = part_of(bounding(pose), (*-margins[:2], *1 + margins[2:]))
    truth = project(mapping(picture, UNIT), pose)
    crop = Sheet((subject.seen(truth * GUESS_SIZE, GUESS_SIZE),), UNIT * GUESS_SIZE)
    return crop.seen(GUESS_IN_VIEW, SURROUNDINGS.size, cv2.BORDER_REPLICATE), truth


def example(rng: Generator) -> tuple[Floats, int, Corners]:
    source = pick_weighted(rng, SHARES)
    subject = subject_from(rng, source)
    if source == "crop":  # it is a plate, but nobody has marked its corners
        pixels, truth = subject.seen(GUESS_IN_VIEW, SURROUNDINGS.size), UNIT * np.nan
    elif rng.random() < (0.5 if source == "plate" else TIGHT_CROP_SHARE):
        pixels, truth = tight_view(rng, subject)
    else:
        error = rng.uniform(0.15, 0.6 if source == "plate" else 1.15)  # its margin is narrow
        pixels, truth = loose_view(rng, subject, error)
    detail = log_uniform(rng, 0.5, 3)
    pixels = photographed(rng, relit(rng, pixels), detail, blur=0.8)
    return standardise(pixels), subject.rows, (truth - UNIT).astype(np.float32)


def losses(network: nn.Sequential, batch: list[tuple[Floats, int, Corners]]) -> dict[str, Tensor]:
    images, row_counts, offsets = zip(*batch, strict=True)
    output = network(as_batch(list(images))).flatten(1)
    rows = torch.tensor(row_counts)
    wanted = torch.from_numpy(np.stack(offsets))
    known = (rows > 0) & wanted[:, 0, 0].isfinite()
    moves = output[known, 3:].view(-1, 4, 2) * REFINER_REACH
    errors = (moves - wanted[known]) * torch.tensor(GUESS_SIZE)
    return {
        "rows": cross_entropy(output[:, :3], rows),
        "pixels": smooth_l1_loss(errors, torch.zeros_like(errors), beta=0.3),
    }


LESSON = Lesson("refiner", models.refiner, example, losses, steps=45_000, fresh=20, echoes=3)
