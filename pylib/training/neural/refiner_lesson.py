"""Teach the refiner: from a rough guess at a plate, its true corners, or that it is none."""

from functools import cache

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, smooth_l1_loss

from glassplate.arrays import Corners, Floats
from glassplate.image.warp import project, sides
from glassplate.plates.neural.convnet import standardise
from glassplate.plates.neural.geometry import REFINER_REACH, SURROUNDINGS
from training.neural import models, subjects
from training.neural.archive import Photo, photos
from training.neural.camera import photographed, relit
from training.neural.crops import streets
from training.neural.fit import Lesson, as_batch
from training.neural.hiding import hidden
from training.neural.numbers import pick, pick_weighted
from training.neural.planes import UNIT, Pixels, Sheet, log_uniform, mapping, part_of, posed
from training.neural.subjects import Subject, bounding

SHARES = {
    **{"scene": 11, "plate": 7, "crop": 3, "chinese": 17},
    **{"latin": 19, "latin-photo": 8, "latin-moved": 6, "street": 4, "sign": 16, "none": 11},
}
HIDDEN_SHARES = {"scene": 0.25, "chinese": 0.12, "latin": 0.1}
TIGHT_CROP_SHARE = 0.22  # pictures that are only the plate
LEGIBLE = 28  # pixels of a plate's width
GUESS_SIZE = (64, 24)  # what the guess measures in the refiner's view
GUESS_IN_VIEW = (UNIT + np.array([0.25, 0.5])) * GUESS_SIZE


def subject_from(rng: Generator, source: str) -> tuple[Subject, bool]:
    """A subject, and whether its corners are known."""
    match source:
        case "scene" | "plate":
            photo = pick(rng, photos(f"parking-{source}s"))
            return subjects.real_chinese(photo, is_parking=True), True
        case "crop":
            photo = pick(rng, photos(pick(rng, ["web-crops", "traffic-crops"])))
            return subjects.real_chinese(photo, is_parking=False), False
        case "latin-photo" | "latin-moved" | "street":
            photo = pick(rng, near_plates()) if source == "street" else subjects.latin_photo(rng)
            if source == "latin-moved" and photo.outlined:
                return subjects.moved_to_a_car(rng, photo), True
            return subjects.real_latin(photo), photo.outlined
        case "chinese":
            return subjects.synthetic_chinese(rng), True
        case "latin":
            return subjects.synthetic_latin(rng), True
        case "sign":
            return subjects.sign(rng), True
    return subjects.no_plate(rng), True


@cache
def near_plates() -> list[Photo]:
    return [each for scene in streets() for each in scene if sides(each.sheet.corners)[0] > LEGIBLE]


def loose_view(rng: Generator, subject: Subject, error: float) -> tuple[Pixels, Corners]:
    """The view around a wrong guess, and the plate's corners in the plane of that guess."""
    truth = posed(
        rng, subject.aspect, 0.13 * error, 0.2 * error, pick(rng, [0.1, 0.1, 0.3]) * error
    )
    scale = np.exp(rng.normal(0, (0.11 * error, 0.17 * error)))
    truth = (truth - 0.5) * scale + 0.5 + rng.normal(0, (0.08 * error, 0.17 * error))
    corners = project(mapping(UNIT, GUESS_IN_VIEW), truth)
    return subject.seen(corners, SURROUNDINGS.size), truth


def tight_view(rng: Generator, subject: Subject) -> tuple[Pixels, Corners]:
    """The same where the picture ends at about the plate's bounding box."""
    tilt = pick(rng, [0.02, 0.06, 0.15])
    pose = posed(rng, subject.aspect, tilt, 0.2, pick(rng, [0.08, 0.08, 0.45]))
    to_the_characters = (-0.025, -0.14, -0.025, -0.14)
    margins = rng.normal(0.01, (0.03, 0.08, 0.03, 0.08))
    if rng.random() < 0.3 and subject.rows == 1:
        margins = margins / 3 + to_the_characters
    picture = part_of(bounding(pose), (*-margins[:2], *1 + margins[2:]))
    truth = project(mapping(picture, UNIT), pose)
    crop = Sheet((subject.seen(truth * GUESS_SIZE, GUESS_SIZE),), UNIT * GUESS_SIZE)
    return crop.seen(GUESS_IN_VIEW, SURROUNDINGS.size, cv2.BORDER_REPLICATE), truth


def example(rng: Generator) -> tuple[Floats, int, Corners]:
    source = pick_weighted(rng, SHARES)
    subject, is_outlined = subject_from(rng, source)
    is_hidden = rng.random() < HIDDEN_SHARES.get(source, 0)
    if is_hidden:
        subject = hidden(rng, subject, margin=0.4)
    if not is_outlined:  # it is a plate, but nobody has marked its corners
        pixels, truth = loose_view(rng, subject, 0.2)[0], UNIT * np.nan
    elif not is_hidden and rng.random() < (0.5 if source == "plate" else TIGHT_CROP_SHARE):
        pixels, truth = tight_view(rng, subject)
    else:
        has_narrow_margin = source in ("plate", "latin-photo")
        pixels, truth = loose_view(
            rng, subject, rng.uniform(0.15, 0.6 if has_narrow_margin else 1.15)
        )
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
        "rows": 3 * cross_entropy(output[:, :3], rows),
        "pixels": smooth_l1_loss(errors, torch.zeros_like(errors), beta=0.3),
    }


LESSON = Lesson("refiner", models.refiner, example, losses, steps=27_000, fresh=20, echoes=3)
