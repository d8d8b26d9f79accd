"""Teach the recogniser, by CTC: it is told a plate's text, and never where the characters are."""

from typing import NamedTuple

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, ctc_loss

from glassplate.arrays import Corners, Floats
from glassplate.plates.grammar import KINDS
from glassplate.plates.neural.convnet import standardise
from glassplate.plates.neural.ctc import SYMBOLS
from glassplate.plates.neural.geometry import STRIPS
from training.neural import models, subjects
from training.neural.archive import Photo, photos
from training.neural.camera import photographed, relit
from training.neural.crops import with_corners
from training.neural.fit import Lesson, as_batch
from training.neural.numbers import drill, pick, pick_weighted
from training.neural.planes import Pixels, log_uniform, part_of, posed
from training.neural.subjects import Subject

SHARES = {
    **{"parking-plates": 16, "parking-crops": 7, "traffic-crops": 4, "web-crops": 11},
    **{"synthetic": 44, "drill": 15, "sign": 2, "none": 1},
}
MAX_CUT = 0.06  # of the width, at either end: the margin and the edge of a character
HOPELESS = 10  # nats; a larger loss is mostly an illegible plate or a wrong label, and is damped
GREY_CAST = 3  # levels between the mean colour's channels; with less, blue passes for black
UNKNOWN_KIND = -100  # what cross_entropy ignores


class Example(NamedTuple):
    strip: Floats
    symbols: list[int]
    kind: int


def real_photo(rng: Generator, folder: str) -> Photo:
    """Nearly all parked cars are from Anhui, so the others get extra turns."""
    is_crop = folder != "parking-plates"
    pool = with_corners(folder) if is_crop and rng.random() < 0.8 else photos(folder)
    draws = [pick(rng, pool) for _ in range(1 if folder == "web-crops" else 4)]
    return next((photo for photo in draws if photo.text[0] not in "皖苏"), draws[0])


def subject_from(rng: Generator, source: str) -> Subject:
    match source:
        case "synthetic":
            return subjects.synthetic_plate(rng)
        case "drill":
            return subjects.synthetic_plate(rng, drill)
        case "sign":
            return subjects.sign(rng)
        case "none":
            return subjects.no_plate(rng)
    return subjects.real_plate(real_photo(rng, source), is_parking=source == "parking-plates")


def misplaced(rng: Generator, aspect: float, error: float) -> Corners:
    """Corners as the refiner might give them."""
    pose = posed(rng, aspect, 0.028 * error, 0.09 * error, 0.05 * error)
    scale = np.exp(rng.normal(0, (0.03 * error, 0.07 * error)))
    corners = (pose - 0.5) * scale + 0.5 + rng.normal(0, (0.016 * error, 0.045 * error))
    # Asking for a character that was cut off would teach the network to make one up.
    corners[[0, 3], 0] -= max(corners[[0, 3], 0].mean() - MAX_CUT, 0)
    corners[[1, 2], 0] += max(1 - corners[[1, 2], 0].mean() - MAX_CUT, 0)
    return corners


def strip_of(rng: Generator, subject: Subject, is_real: bool) -> Pixels:
    error = pick(rng, [0.6, 1, 1.4] if is_real or subject.rows == 2 else [0.7, 1, 1.4, 2])
    corners = misplaced(rng, subject.aspect, error)
    crops = STRIPS[subject.rows or 1]
    strip = np.hstack([subject.cropped(part_of(corners, part), size) for part, size in crops])
    if not is_real and subject.rows == 1 and rng.random() < 0.15:
        strip = cut_short(rng, strip)
    if rng.random() < 0.05:
        scribble(rng, strip)
    if rng.random() < (0.15 if is_real else 0.03):
        return strip
    strip = relit(rng, strip)
    if is_real:  # it has been through one camera already
        return photographed(rng, strip, log_uniform(rng, 0.4, 2), blur=0.8)
    detail = log_uniform(rng, 0.3, 1.6)
    return photographed(rng, strip, detail, blur=0.5 + min(detail, 1))


def cut_short(rng: Generator, strip: Pixels) -> Pixels:
    """As where the picture ends inside the plate, and its last pixels are drawn out."""
    left, right = rng.integers(0, 12, 2)
    top, bottom = rng.integers(0, 7, 2)
    inner = strip[top : strip.shape[0] - bottom, left : strip.shape[1] - right]
    return np.pad(inner, ((top, bottom), (left, right), (0, 0)), mode="edge")


def scribble(rng: Generator, strip: Pixels) -> None:
    """A wire, a scratch or a watermark across the plate."""
    points = (rng.uniform(-0.1, 1.1, (rng.integers(2, 5), 2)) * strip.shape[1::-1]).astype(np.int32)
    colour = pick(rng, [[240] * 3, [20] * 3, rng.uniform(0, 255, 3).tolist()])
    cv2.polylines(strip, [points], False, colour, int(rng.integers(1, 3)), cv2.LINE_AA)


def example(rng: Generator) -> Example:
    subject = subject_from(rng, pick_weighted(rng, SHARES))
    strip = strip_of(rng, subject, is_real=subject.face is None)
    looks_black = subject.kind == "blue" and np.ptp(strip.mean(axis=(0, 1))) < GREY_CAST
    kind = KINDS.index(subject.kind) if subject.kind and not looks_black else UNKNOWN_KIND
    symbols = [SYMBOLS.index(mark) for mark in subject.text.replace("O", "0")]
    return Example(standardise(strip), symbols, kind)


def losses(network: nn.Sequential, batch: list[Example]) -> dict[str, Tensor]:
    strips, texts, kinds = zip(*batch, strict=True)
    output = network(as_batch(list(strips)))[:, :, 0]
    columns = output[:, : -len(KINDS)].log_softmax(dim=1).permute(2, 0, 1)
    symbols = torch.tensor([symbol for text in texts for symbol in text])
    lengths = torch.full([len(batch)], len(columns)), torch.tensor([*map(len, texts)])
    misreading = ctc_loss(columns, symbols, *lengths, reduction="none", zero_infinity=True)
    misreading = HOPELESS * torch.log1p(misreading / HOPELESS)
    kind_scores = output[:, -len(KINDS) :].mean(dim=2)
    return {
        "text": misreading.mean(),
        "kind": 0.3 * cross_entropy(kind_scores, torch.tensor(kinds)),
    }


LESSON = Lesson("recogniser", models.recogniser, example, losses, steps=48_000, fresh=28, echoes=2)
