"""Teach the recogniser, by CTC: it is told a plate's text, and never where the characters are."""

from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn.functional import ctc_loss

from glassplate.arrays import Corners, Floats
from glassplate.plates.grammar import KINDS
from glassplate.plates.neural.convnet import standardise
from glassplate.plates.neural.geometry import STRIPS
from training.neural import models, subjects
from training.neural.archive import Photo, photos
from training.neural.camera import photographed, relit
from training.neural.crops import with_corners
from training.neural.fit import Lesson, as_batch
from training.neural.hiding import hidden
from training.neural.models import SYMBOLS
from training.neural.numbers import drill, pick, pick_weighted, strange_number
from training.neural.planes import Pixels, Sheet, log_uniform, part_of, posed
from training.neural.subjects import Subject

SHARES = {
    **{"parking-plates": 11, "parking-crops": 2.5, "traffic-crops": 3.5, "web-crops": 11},
    **{"chinese": 19, "drill": 8.5, "strange": 0.8, "latin-photo": 19, "latin": 18},
    **{"sign": 5, "none": 2.2, "turned": 1.5},
}
HIDDEN_SHARES = {
    "parking-plates": 0.25,
    "traffic-crops": 0.15,
    "web-crops": 0.04,
    "chinese": 0.14,
    "latin": 0.11,
}
SPARE = 0.025  # of the width: what may be cut from a plate's outermost character
HOPELESS = 10  # nats; a larger loss is mostly an illegible plate or a wrong label, and is damped


class Example(NamedTuple):
    strip: Floats
    symbols: list[int]
    kinds: list[bool]  # whether it may be each kind, and last whether it is no plate


def real_photo(rng: Generator, folder: str) -> Photo:
    """Nearly all parked cars are from Anhui, so the others get extra turns."""
    is_crop = folder != "parking-plates"
    pool = with_corners(folder) if is_crop and rng.random() < 0.8 else photos(folder)
    draws = [pick(rng, pool) for _ in range(1 if folder == "web-crops" else 4)]
    return next((photo for photo in draws if photo.text[0] not in "皖苏"), draws[0])


def subject_from(rng: Generator, source: str) -> Subject:
    match source:
        case "chinese":
            return subjects.synthetic_chinese(rng)
        case "drill":
            return subjects.synthetic_chinese(rng, drill)
        case "strange":
            return subjects.synthetic_chinese(rng, strange_number)
        case "latin":
            return subjects.synthetic_latin(rng)
        case "latin-photo":
            return subjects.real_latin(subjects.latin_photo(rng))
        case "sign":
            return replace(subjects.sign(rng), rows=pick(rng, [1, 1, 1, 2]))
        case "none":
            return replace(subjects.no_plate(rng), rows=pick(rng, [1, 1, 2]))
        case "turned":
            sources = ["parking-plates", "web-crops", "chinese", "latin", "latin-photo"]
            return turned(rng, subject_from(rng, pick(rng, sources)))
    return subjects.real_chinese(real_photo(rng, source), is_parking=source == "parking-plates")


def turned(rng: Generator, subject: Subject) -> Subject:
    """Upside down or on its side. That is no plate to read, or the photo would not be turned."""
    quarters = pick(rng, [2, 2, 2, 2, 1, 3])
    scene, face = (
        sheet and Sheet(sheet.levels, np.roll(sheet.corners, quarters, axis=0))
        for sheet in (subject.scene, subject.face)
    )
    assert scene
    return Subject(scene, face, rows=subject.rows if quarters == 2 else pick(rng, [1, 2]))


def misplaced(rng: Generator, subject: Subject, error: float) -> Corners:
    """Corners as the refiner might give them."""
    pose = posed(rng, subject.aspect, 0.028 * error, 0.09 * error, 0.05 * error)
    scale = np.exp(rng.normal(0, (0.03 * error, 0.07 * error)))
    corners = (pose - 0.5) * scale + 0.5 + rng.normal(0, (0.016 * error, 0.045 * error))
    # Asking for a character that was cut off would teach the network to make one up.
    cells = subject.cells
    left, right = (0.02, 0.98) if cells is None else (cells[:, 0].min(), cells[:, 2].max())
    corners[[0, 3], 0] -= max(corners[[0, 3], 0].mean() - left - SPARE, 0)
    corners[[1, 2], 0] += max(right - SPARE - corners[[1, 2], 0].mean(), 0)
    return corners


def strip_of(rng: Generator, subject: Subject, is_real: bool) -> Pixels:
    error = pick(rng, [0.6, 1, 1.4] if is_real or subject.rows == 2 else [0.7, 1, 1.4, 2])
    corners = misplaced(rng, subject, error)
    crops = STRIPS[subject.rows]
    strip = np.hstack([subject.cropped(part_of(corners, part), size) for part, size in crops])
    if not is_real and subject.rows == 1 and rng.random() < 0.1:
        strip = cut_short(rng, strip)
    if is_real and subject.kinds == ("latin",) and rng.random() < 0.3:  # another state's colours
        strip = np.ascontiguousarray(strip[..., rng.permutation(3)])
        strip = 255 - strip if rng.random() < 0.25 else strip
    if rng.random() < 0.05:
        scribble(rng, strip)
    if rng.random() < (0.15 if is_real else 0.03):
        return strip
    strip = relit(rng, strip)
    if is_real:  # it has been through one camera already
        least = (
            0.28 if subject.aspect < 2.5 else 0.4
        )  # an American plate is small, and so is seen coarser
        return photographed(rng, strip, log_uniform(rng, least, 2), blur=0.8)
    detail = log_uniform(rng, 0.3, 1.6)
    return photographed(rng, strip, detail, blur=0.5 + min(detail, 1))


def cut_short(rng: Generator, strip: Pixels) -> Pixels:
    """As where the picture ends inside the plate, and its last pixels are drawn out."""
    left, right = rng.integers(0, 10, 2)
    top, bottom = rng.integers(0, 7, 2)
    inner = strip[top : strip.shape[0] - bottom, left : strip.shape[1] - right]
    return np.pad(inner, ((top, bottom), (left, right), (0, 0)), mode="edge")


def scribble(rng: Generator, strip: Pixels) -> None:
    """A wire, a scratch or a watermark across the plate."""
    points = (rng.uniform(-0.1, 1.1, (rng.integers(2, 5), 2)) * strip.shape[1::-1]).astype(np.int32)
    colour = pick(rng, [[240] * 3, [20] * 3, rng.uniform(0, 255, 3).tolist()])
    cv2.polylines(strip, [points], False, colour, int(rng.integers(1, 3)), cv2.LINE_AA)


def example(rng: Generator) -> Example:
    source = pick_weighted(rng, SHARES)
    subject = subject_from(rng, source)
    is_real = subject.face is None
    if subject.cells is not None and rng.random() < HIDDEN_SHARES.get(source, 0):
        subject = hidden(rng, subject, margin=0.1)
    strip = strip_of(rng, subject, is_real)
    kinds, text = subject.kinds, subject.text
    if kinds != ("latin",):
        text = text.replace("O", "0")  # one die stamps both
    symbols = [SYMBOLS.index(mark) for mark in text]
    return Example(standardise(strip), symbols, [*(kind in kinds for kind in KINDS), not kinds])


def losses(network: nn.Sequential, batch: list[Example]) -> dict[str, Tensor]:
    strips, texts, kinds = zip(*batch, strict=True)
    output = network(as_batch(list(strips))).permute(0, 2, 3, 1)
    output = output.reshape(len(batch), -1, len(SYMBOLS) + len(KINDS) + 1)
    columns = output[..., : len(SYMBOLS)].log_softmax(dim=2).transpose(0, 1)
    symbols = torch.tensor([symbol for text in texts for symbol in text])
    lengths = torch.full([len(batch)], len(columns)), torch.tensor([*map(len, texts)])
    misreading = ctc_loss(columns, symbols, *lengths, reduction="none", zero_infinity=True)
    misreading = HOPELESS * torch.log1p(misreading / HOPELESS) * (lengths[1] > 0)
    kind_scores = output[..., len(SYMBOLS) :].mean(dim=1).log_softmax(dim=1)
    possible = kind_scores.masked_fill(~torch.tensor(kinds), -1e4).logsumexp(dim=1)
    return {"text": misreading.mean(), "kind": -0.6 * possible.mean()}


LESSON = Lesson("recogniser", models.recogniser, example, losses, steps=44_000, fresh=28, echoes=2)
