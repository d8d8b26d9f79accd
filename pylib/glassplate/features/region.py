"""A shape as a region: its parts and holes, its perimeter, and its convex hull."""

import numpy as np

from glassplate.arrays import Floats, Ink
from glassplate.features.chain import points, trace
from glassplate.image.components import Components, components
from glassplate.image.resize import crop

CHORD = 4  # steps along an outline that are measured as one straight line


def area(ink: Ink) -> int:
    return int(np.count_nonzero(ink))


def holes(ink: Ink) -> Ink:
    """The paper that cannot reach the outside. Ink joins at corners, so paper does not."""
    paper = components(np.pad(~ink, 1, constant_values=True), connectivity=4)
    return paper.labels[1:-1, 1:-1] > 1


def euler_number(ink: Ink) -> int:
    """Parts minus holes: 1 for C, 0 for A and −1 for B."""
    return len(components(ink).areas) - len(components(holes(ink), connectivity=4).areas)


def perimeter(ink: Ink) -> float:
    """The length of every boundary, around the parts and around the holes."""
    return outlines_length(components(ink)) + outlines_length(components(holes(ink), 4))


def outlines_length(parts: Components) -> float:
    """By chords, since steps from pixel to pixel make a slope up to 8% too long.

    The edge lies half a pixel outside the pixels' centres, which adds π to each outline.
    """
    total = 0.0
    for label, box in enumerate(parts.boxes.tolist(), 1):
        walk = points(trace(crop(parts.labels, box) == label))[1:] @ np.array([1, 1j])
        chords = np.roll(walk, CHORD) - walk
        total += float(abs(chords).sum()) / CHORD + np.pi
    return total


def circularity(ink: Ink) -> float:
    """4πS / L²: 1 for a disc, 0.79 for a square and 0.60 for an equilateral triangle."""
    return 4 * np.pi * area(ink) / perimeter(ink) ** 2 if ink.any() else 0.0


def convex_hull(ink: Ink) -> Floats:
    """The corners (x, y) of a rubber band around the ink, by Andrew's monotone chain."""
    rows = np.flatnonzero(ink.any(axis=1))
    first, last = ink[rows].argmax(axis=1), ink.shape[1] - 1 - ink[rows, ::-1].argmax(axis=1)
    ends = np.stack([np.append(first, last), np.tile(rows, 2)], axis=1) + 0.5
    edges = ends[:, None] + [(-0.5, 0), (0.5, 0), (0, -0.5), (0, 0.5)]
    ordered = sorted(edges.reshape(-1, 2).tolist())
    return np.array(half_hull(ordered) + half_hull(ordered[::-1])).reshape(-1, 2)


def half_hull(ordered: list[list[float]]) -> list[list[float]]:
    """Go through the points, and forget any at which the way does not turn clockwise."""
    kept: list[list[float]] = []
    for x, y in ordered:
        while len(kept) > 1:
            (x0, y0), (x1, y1) = kept[-2:]
            if (x1 - x0) * (y - y0) > (y1 - y0) * (x - x0):
                break
            kept.pop()
        kept.append([x, y])
    return kept[:-1]


def hull_region(ink: Ink) -> Ink:
    """The pixels whose centres lie within the convex hull."""
    corners = convex_hull(ink)[..., None, None]
    (x0, y0), (x1, y1) = corners.swapaxes(0, 1), np.roll(corners, -1, axis=0).swapaxes(0, 1)
    y, x = np.indices(ink.shape) + 0.5
    return ((x1 - x0) * (y - y0) >= (y1 - y0) * (x - x0)).all(axis=0) & ink.any()


def convexity(ink: Ink) -> float:
    """The share of its convex hull that the shape fills."""
    return area(ink) / max(1, area(hull_region(ink)))
