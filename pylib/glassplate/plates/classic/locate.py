"""From the maps to candidates: blobs with the size and shape of a plate."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

import numpy as np

from glassplate.arrays import Corners, Floats, Grey, Ink, Integers, Size
from glassplate.image.components import components
from glassplate.image.filters import box_mean
from glassplate.image.morphology import closing, dilate, opening
from glassplate.image.overlap import overlap
from glassplate.image.resize import crop, halve
from glassplate.image.warp import rectangle, sides
from glassplate.plates.classic.maps import Maps

Cue: TypeAlias = Literal["edges", "blue", "yellow", "green", "white", "whole"]
Misfit: TypeAlias = Literal["shape", "few-edges", "duplicate", "outranked"]

SMALLEST = (14, 4)  # map pixels; specks, like upright blobs, are not even listed
ASPECTS = (1.4, 9.0)  # width over height: a plate's 3.1, seen from the side or as its text alone
USUAL_ASPECT = 3.7  # between a whole plate's and its text's
USUAL_WIDTH = 70  # map pixels
STEEPEST = 0.8  # rise over run, about 39°
FEWEST_EDGES = 0.04  # the mean of the edge map
LETTERED = 0.06  # the density of edges that a white patch must have
QUIET = 0.04  # added to the edges around a blob, so that smooth paint is no infinite contrast
COLOURED = (0.25, 0.6)  # levels of a colour map: a faded plate, and a plate on a car of its colour
SAME_PLACE = 0.55  # the overlap of two boxes, as a share of their union
MOST_CANDIDATES = 16  # trying them takes about half of a photo's time


@dataclass(frozen=True)
class Candidate:
    corners: Corners
    cue: Cue  # which map showed it; "whole" is the picture itself, which may be only a plate
    score: float
    rejected: Misfit | None = None


def locate(maps: Maps, size: Size) -> tuple[Candidate, ...]:
    """Every blob in a picture of this size, the most promising first."""
    scale = np.divide(size, maps.edges.shape[::-1])
    colour = 2.4 * maps.blue + 1.7 * maps.yellow + maps.green  # leaves are green, and lamps yellow
    found = [
        replace(candidate, corners=candidate.corners * scale)
        for cue, mask, shrink in masks(maps)
        for candidate in blobs(cue, mask, shrink, maps.edges, colour)
    ]
    found.sort(key=lambda candidate: -candidate.score)
    if ASPECTS[0] < size[0] / size[1] < ASPECTS[1] and size[1] >= 2 * SMALLEST[1]:
        found.insert(0, Candidate(rectangle(0, 0, *size), "whole", 1.0))
    return shortlist(found)


def masks(maps: Maps) -> Iterator[tuple[Cue, Ink, int]]:
    """Masks in which a plate is one solid blob, each with how many times it was shrunk."""
    colours: dict[Cue, Grey] = {"blue": maps.blue, "yellow": maps.yellow, "green": maps.green}
    for cue, colour in colours.items():
        for level in COLOURED:
            yield cue, opening(closing(colour > level, (5, 3)), (5, 3)), 1
    lettered = edge_density(maps.edges) > LETTERED  # much else on a car is white
    for level in COLOURED:
        yield "white", opening(closing((maps.white > level) & lettered, (5, 1)), (7, 3)), 1
    edges = maps.edges
    for shrink in 1, 2, 4, 8:
        yield "edges", crowded(edges, FEWEST_EDGES / shrink**0.5), shrink
        edges = halve(edges)


def edge_density(edges: Grey) -> Grey:
    return box_mean(closing(edges, (7, 1)), (5, 1))


def crowded(edges: Grey, least: float) -> Ink:
    """Where edges are at least half as dense as anywhere nearby."""
    density = edge_density(edges)
    peak = dilate(box_mean(density, (9, 3)), (25, 9))
    return opening(density > np.maximum(0.5 * peak, least), (7, 3))


def blobs(cue: Cue, mask: Ink, shrink: int, edges: Grey, colour: Grey) -> Iterator[Candidate]:
    """Each blob, scored by its colour, its shape, and its edges against those above and below."""
    parts = components(mask)
    widths, heights = (parts.boxes[:, 2:] - parts.boxes[:, :2]).T
    large = (widths >= SMALLEST[0]) & (heights >= SMALLEST[1]) & (widths > heights)
    for index in np.flatnonzero(large):
        box = parts.boxes[index].tolist()
        y, x = np.nonzero(crop(parts.labels, box) == index + 1)
        x, y = (x + box[0]) * shrink, (y + box[1]) * shrink
        corners = parallelogram(x + shrink / 2, y + shrink / 2, shrink)
        inside, around = edges_in_and_around(edges, x, y, corners)
        score = inside / (around + QUIET) * math.exp(colour[y, x].mean()) * shapeliness(corners)
        yield Candidate(corners, cue, score, misfit(corners, inside))


def edges_in_and_around(edges: Grey, x: Integers, y: Integers, corners: Corners) -> list[float]:
    """The mean edges at a blob's pixels, and one blob's height above and below them."""
    (left, top), (right, _), _, (_, bottom) = corners.tolist()
    reach = round(bottom - top) + 1
    beside = np.clip([y - reach, y + reach], 0, len(edges) - 1)
    thinning = max(1, (right - left) / USUAL_WIDTH)  # a larger plate spreads the same strokes wider
    return [float(edges[rows, x].mean()) * thinning for rows in (y, beside)]


def shapeliness(corners: Corners) -> float:
    """1 for a level blob with a plate's proportions that is large enough to read."""
    (left, top), (right, far_top), _, (_, bottom) = corners.tolist()
    run, rise, height = right - left, far_top - top, bottom - top
    strain = 0.4 * math.log(run / height / USUAL_ASPECT) ** 2 + 2 * abs(rise / run)
    return math.exp(-strain) * min(1, run / (2 * SMALLEST[0]))


def parallelogram(x: Floats, y: Floats, pixel: int) -> Corners:
    """The one with upright sides that has the same centre and second moments as these pixels."""
    centre = np.array([x.mean(), y.mean()])
    x, y = x - centre[0], y - centre[1]
    slope = x @ y / (x @ x)
    y = y - slope * x
    width, height = (np.sqrt(12 * (v @ v) / len(v) + pixel**2) for v in (x, y))  # σ² = side² / 12
    return centre + rectangle(-0.5, -0.5, 0.5, 0.5) @ [[width, slope * width], [0, height]]


def misfit(corners: Corners, edginess: float) -> Misfit | None:
    width, height = sides(corners)
    run, rise = corners[1] - corners[0]
    if not ASPECTS[0] < width / height < ASPECTS[1] or abs(rise) > STEEPEST * run:
        return "shape"
    return "few-edges" if edginess < FEWEST_EDGES else None


def shortlist(ranked: list[Candidate]) -> tuple[Candidate, ...]:
    """Keep the best few, and only one for each place."""
    kept: list[Corners] = []
    judged = []
    for candidate in ranked:
        rejected = candidate.rejected
        if not rejected and len(kept) == MOST_CANDIDATES:
            rejected = "outranked"
        if not rejected and any(overlap(candidate.corners, other) > SAME_PLACE for other in kept):
            rejected = "duplicate"
        if not rejected:
            kept.append(candidate.corners)
        judged.append(replace(candidate, rejected=rejected))
    return tuple(judged)
