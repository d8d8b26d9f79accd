"""Training pieces from plates in Latin letters, matched to their texts by a first network."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from glassplate.arrays import Floats, Ink
from glassplate.characters.classifier import Classifier, classify
from glassplate.image.grey import to_grey
from glassplate.image.warp import is_convex, within
from glassplate.photo import open_picture
from glassplate.plates.classic.binarise import binarise
from glassplate.plates.classic.blanks import Pieces, pieces_of
from glassplate.plates.classic.cutting import own_shape, rows_of
from glassplate.plates.classic.straighten import along_line, straighten
from glassplate.plates.classic.view import view
from training.classic.grids import NOTHING, Sample
from training.neural import subjects
from training.neural.camera import photographed, relit
from training.neural.hiding import hidden
from training.neural.numbers import pick
from training.neural.planes import log_uniform, posed

UNLIKELY = 1e-3  # a smaller likelihood counts as this, so that one odd shape spoils no match
HIDDEN_SHARE = 0.08


class Match(NamedTuple):
    sample: Sample  # the text and its grids, then any band beside it, lest that pass for a province
    sights: Floats  # of every piece, in both inks
    is_character: Ink


def subject_from(rng: Generator, source: str) -> subjects.Subject:
    if source == "synthetic":
        subject = subjects.synthetic_latin(rng)
        return hidden(rng, subject, 0.4) if rng.random() < HIDDEN_SHARE else subject
    photo = subjects.latin_photo(rng)
    is_moved = photo.outlined and rng.random() < 0.4
    return subjects.moved_to_a_car(rng, photo) if is_moved else subjects.real_latin(photo)


def pieces_on(rng: Generator, subject: subjects.Subject, is_real: bool) -> list[Pieces]:
    """In dark ink and in light, as the reader sees them: along the whole line, or cut to size."""
    width = log_uniform(rng, 90 if is_real else 75, 240)
    extent = np.array([width, width / subject.aspect])
    size = (round(2 * width), round(3 * extent[1]))
    corners = np.divide(size, 2) + (posed(rng, subject.aspect, 0.02, 0.08, 0.06) - 0.5) * extent
    pixels = subject.seen(corners, size)
    if not is_real or rng.random() < 0.4:
        pixels = photographed(rng, relit(rng, pixels), 1, blur=width / 150)
    picture = open_picture(pixels)
    line = straighten(picture, within(corners, 0.05, 0.1, 0.95, 0.9)).line
    if not is_convex(line):
        return []
    _, grey, rows = along_line(picture, line)
    if rng.random() < 0.5:
        left, right = (line[[0, 3]].mean(axis=0)[0], line[[1, 2]].mean(axis=0)[0])
        ends = (corners[:2, 0] - left) / (right - left) + rng.uniform(-0.01, 0.025, 2) * (1, -1)
        plate = within(line, ends[0], -0.28, ends[1], 1.28)
        grey = to_grey(view(picture, plate, own_shape(plate))[0])
        rows = rows_of(grey)
    return [pieces_of(binarise(grey, rows, light, keep_frame=True)) for light in (False, True)]


def aligned(pieces: Pieces, likelihoods: Floats) -> tuple[float, tuple[int, ...]]:
    """The pieces, from left to right, that best spell a text, from (pieces, places)."""
    scores = np.log(likelihoods + UNLIKELY).tolist()

    @cache
    def rest(place: int, column: int) -> tuple[float, tuple[int, ...]]:
        if place == likelihoods.shape[1]:
            return 0, ()
        ways: list[tuple[float, tuple[int, ...]]] = [(-np.inf, ())]
        for number, (start, end) in enumerate(pieces.spans):
            if start >= column:
                score, others = rest(place + 1, end)
                detour = 0.01 * (start - column) * (place > 0)
                ways.append((score + scores[number][place] - detour, (number, *others)))
        return max(ways)

    return rest(0, 0)


def matched(scout: Classifier, text: str, both: list[Pieces]) -> Match | None:
    """None unless the scout recognises nearly all of the text in one of the inks."""
    text = text.replace("O", "0").replace("I", "1")
    for pieces in both:
        if len(pieces.spans) < len(text):
            continue
        verdicts = classify(scout, [*map(pieces.ink, pieces.spans)])
        likelihoods = np.array([verdict.likelihoods for verdict in verdicts])
        doubt = 1 - likelihoods.max(axis=1, keepdims=True)
        table = np.hstack([likelihoods, doubt])[:, [*map((scout.alphabet + NOTHING).index, text)]]
        _, chosen = aligned(pieces, table)
        chances = table[chosen, range(len(chosen))]
        if len(chosen) >= 4 and (chances < 0.1).sum() <= len(text) // 4:
            wanted = [
                each is pieces and number in chosen
                for each in both
                for number in range(len(each.spans))
            ]
            sights = np.vstack([each.sights for each in both])
            start = pieces.spans[chosen[0]][0]
            bands = [
                n
                for n, (left, right) in enumerate(pieces.spans)
                if right - left > 10 and 0 <= start - right < 20
            ]
            grids = [verdicts[number].grid for number in (*chosen, *bands[:1])]
            return Match((text.ljust(len(grids), NOTHING), grids), sights, np.array(wanted))
    return None


def matches(rng: Generator, scout: Classifier, count: int) -> Iterator[Match]:
    """Of so many plates, real and synthetic, those of one row that the scout can follow."""
    for _ in range(count):
        source = pick(rng, ["real", "synthetic"])
        subject = subject_from(rng, source)
        both = pieces_on(rng, subject, source == "real") if subject.rows == 1 else []
        if match := matched(scout, subject.text, both):
            yield match


def clutter(rng: Generator, count: int) -> Floats:
    """What the sentry sees of grilles, lamps and fences."""
    return np.vstack(
        [each.sights for _ in range(count) for each in pieces_on(rng, subjects.no_plate(rng), True)]
    )
