"""Cutting by the ink alone, at blank columns, for plates whose spacing is not known.

A frame's side has the shape of a 1, and a seal that of an 8. So a small BP network, the sentry,
sees each piece among its surroundings and says whether it is one whole character.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from glassplate import weights
from glassplate.arrays import Floats, Grey, Ink, Integers
from glassplate.bp import storage
from glassplate.bp.network import Network, predict
from glassplate.image.components import components, runs
from glassplate.image.filters import box_mean
from glassplate.image.warp import sample
from glassplate.plates.classic.binarise import Binary, binarise
from glassplate.plates.classic.segment import CRUMB, Segments, segments_of

# In heights of the text:
SHORTEST = 0.55  # of a character; a hyphen or a dot is less
WIDTHS = (0.25, 0.55, 0.85)  # of a character other than 1: the least, the usual and the most
SPECK = 0.06  # of ink in a column that still counts as blank
WIDEST_GAP = 1.6  # within one number
TRIM = 0.12  # what a frame or a slogan may have added to the rows
BESIDE = np.array([0.08, 0.2, 0.35, 0.55, 0.8])  # the columns that the sentry sees on each side
DOWN = np.linspace(-0.25, 1.25, 19)  # and the rows

ACROSS = np.linspace(0.06, 0.94, 8)  # and the piece's own columns, in its width
FINER = 1.35  # times Otsu's level, to part characters that blur has joined
LEAST_VOTE = 0.5
SETTLED = 0.8  # a surer cut is not tried in other ways
TOUCHING = 1.2  # times the usual width, from which a piece may be two

Span = tuple[int, int]


@dataclass(frozen=True)
class Pieces:
    """Whatever might be a character. Those that may be two are there whole and in parts."""

    binary: Binary
    spans: list[Span]
    sights: Floats  # the sentry's inputs, a row for each

    def ink(self, span: Span) -> Ink:
        parts = components(self.binary.ink[:, slice(*span)])
        return parts.only(parts.areas >= CRUMB * parts.areas.max(initial=0))


def cut_at_blanks(
    grey: Grey, rows: Span, threshold: float | None = None
) -> Iterator[tuple[Binary, Segments]]:
    """In dark ink or light, whichever gives more. If in doubt, in finer ink and fewer rows too."""

    def cut(light_ink: bool, rows: Span, threshold: float | None) -> tuple[Binary, Segments]:
        binary = binarise(grey, rows, light_ink, threshold, keep_frame=True)
        return binary, characters_in(pieces_of(binary))

    both = [cut(light_ink, rows, None) for light_ink in (False, True)]
    binary, segments = max(both, key=lambda tried: len(tried[1].cuts))
    if threshold is not None:
        yield cut(binary.light_ink, rows, threshold)
        return
    yield binary, segments
    if segments.sureness < SETTLED:
        (top, bottom), trim = rows, round(TRIM * (rows[1] - rows[0]))
        yield cut(binary.light_ink, rows, FINER * binary.threshold)
        yield cut(binary.light_ink, (top + trim, bottom), None)
        yield cut(binary.light_ink, (top, bottom - trim), None)


def pieces_of(binary: Binary) -> Pieces:
    height, projection = binary.rows[1] - binary.rows[0], binary.ink.sum(axis=0)
    spans = runs(projection > SPECK * height).tolist()
    widths = [end - start for start, end in spans if WIDTHS[0] < (end - start) / height < WIDTHS[2]]
    usual = float(np.median(widths)) if widths else WIDTHS[1] * height
    tall = [
        part
        for start, end in spans
        for part in with_parts(projection, (start, end), usual)
        if binary.ink[:, slice(*part)].any(axis=1).sum() >= SHORTEST * height
    ]
    return Pieces(binary, tall, sights_of(binary, np.reshape(tall, (-1, 2)), usual))


def with_parts(projection: Integers, span: Span, usual: float) -> list[Span]:
    """The span if it could be one character, and its parts, cut where the least ink joins them."""
    start, end = span
    if end - start <= TOUCHING * usual:
        return [span]
    inner = np.arange(start + max(round(0.3 * usual), 1), end - round(0.3 * usual))
    cut = int(inner[(projection[inner] + abs(inner - inner.mean()) / len(inner)).argmin()])
    parts = with_parts(projection, (start, cut), usual) + with_parts(projection, (cut, end), usual)
    return [span, *parts] if end - start < 2 * usual else parts


def sights_of(binary: Binary, spans: Integers, usual: float) -> Floats:
    """Each piece in coarse grey, with its margins and its neighbours, and then how wide it is."""
    top, bottom = binary.rows
    height, starts, ends = bottom - top, spans[:, :1], spans[:, 1:]
    widths = ends - starts
    x = np.hstack([starts - BESIDE * height, starts + ACROSS * widths, ends + BESIDE * height])
    x, y = np.broadcast_arrays(x[:, None], top + DOWN[:, None] * height)
    seen = sample(box_mean(binary.levelled, (3, 3)), x, y).reshape(
        len(spans), DOWN.size * x.shape[2]
    )
    return np.hstack(
        [seen / 255 - 0.3, 3 * (widths / height - 0.5), 3 * (widths / usual - 1)], dtype=np.float32
    )


def characters_in(pieces: Pieces) -> Segments:
    """The pieces that the sentry likes best, of the longest row without a wide gap."""
    votes = dict(zip(pieces.spans, predict(sentry(), pieces.sights)[:, 0].tolist(), strict=True))
    apart: list[Span] = []
    for start, end in sorted(votes, key=votes.__getitem__, reverse=True):
        if all(end <= left or right <= start for left, right in apart):
            apart.append((start, end))
    top, bottom = pieces.binary.rows
    rows: list[list[Span]] = []
    for span in sorted(span for span in apart if votes[span] > LEAST_VOTE):
        if not rows or span[0] - rows[-1][-1][1] > WIDEST_GAP * (bottom - top):
            rows.append([])
        rows[-1].append(span)
    cuts = max(rows, key=len, default=[])
    segments = segments_of(pieces.binary.ink.sum(axis=0), cuts, [*map(pieces.ink, cuts)])
    sureness = math.prod(votes[span] if span in cuts else 1 - votes[span] for span in apart)
    return replace(segments, sureness=sureness)


@cache
def sentry() -> Network:
    return storage.from_arrays(weights.arrays("plates-sentry"))
