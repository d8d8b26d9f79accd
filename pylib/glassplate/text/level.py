"""Turning a line level and standing its characters upright."""

from dataclasses import dataclass

import numpy as np

from glassplate.arrays import Floats, Ink
from glassplate.image.warp import rectangle, warp

SLOPES = np.radians(np.arange(-40, 40.1, 0.5))
SLANTS = np.radians(np.arange(-24, 24.1, 2))
SHORTEST_LINE = 2.2  # character heights; anything shorter shows no direction
SLOPE_GAIN, SLANT_GAIN = 1.025, 1.15  # how much better an angle must look than none at all
MOST_GROWTH = 4  # in area; writing that has been levelled never needs more room than this
MOST_POINTS = 6000  # of ink; more do not change the angles


@dataclass(frozen=True)
class Levelled:
    ink: Ink
    slope: float  # degrees by which the line fell to the right
    slant: float  # degrees by which its characters then leaned to the right


def sharpness(positions: Floats) -> float:
    """The summed squares of a projection: greatest when it looks along the lines of ink."""
    counts = np.bincount((positions - positions.min()).astype(np.intp)).astype(float)
    return float(counts @ counts)


def uprightness(positions: Floats) -> float:
    """Sharpness alone would stand a 7 or a Z on its diagonal, so narrow characters count too."""
    inked = np.count_nonzero(np.bincount((positions - positions.min()).astype(np.intp)))
    return sharpness(positions) / float(inked) ** 2


def sharpest(angles: Floats, scores: list[float], gain: float) -> float:
    best, straight = int(np.argmax(scores)), len(angles) // 2
    return float(angles[best]) if scores[best] > gain * scores[straight] else 0.0


def turning(angle: float) -> Floats:
    return np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])


def shearing(angle: float) -> Floats:
    return np.array([[1, np.tan(angle)], [0, 1]])


def level(ink: Ink, height: float) -> Levelled:
    rows, columns = np.nonzero(ink)
    points = np.stack([columns, rows]) + 0.5
    if len(rows) == 0 or np.ptp(columns) < SHORTEST_LINE * height:
        return Levelled(ink, 0, 0)
    # Scattered within their pixels, or the pixel lattice itself would look like lines.
    scatter = np.arange(len(rows)) * np.array([[0.618], [0.414]]) % 1 - 0.5
    some = (points + scatter)[:, :: 1 + len(rows) // MOST_POINTS]
    slope = sharpest(SLOPES, [sharpness(turning(a)[1] @ some / 2) for a in SLOPES], SLOPE_GAIN)
    turned = turning(slope) @ some
    turned[0] += turned[1] // (1.5 * height) * 2 * ink.shape[1]  # rows side by side, unmixed
    slant = sharpest(SLANTS, [uprightness(shearing(a)[0] @ turned / 2) for a in SLANTS], SLANT_GAIN)
    if slope == slant == 0:
        return Levelled(ink, 0, 0)
    matrix = shearing(slant) @ turning(slope)
    moved = matrix @ points
    left, top = np.floor(moved.min(axis=1) - height / 4)
    right, bottom = np.ceil(moved.max(axis=1) + height / 4)
    if (right - left) * (bottom - top) > MOST_GROWTH * ink.size:
        return Levelled(ink, 0, 0)
    corners = rectangle(left, top, right, bottom) @ np.linalg.inv(matrix).T
    upright = warp(np.pad(ink, 1), corners + 1, (int(right - left), int(bottom - top)))
    return Levelled(upright > 0.45, float(np.degrees(slope)), float(np.degrees(slant)))
