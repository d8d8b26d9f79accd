"""Moments: sums of xᵖ yᵠ over the ink, and what follows from them. Tables are indexed [p, q]."""

from dataclasses import dataclass

import numpy as np

from glassplate.arrays import Floats, Ink

POWERS = np.arange(4)  # the Hu moments need nothing past the third order
PIXEL_VARIANCE = 1 / 12  # of a unit square, so that a hairline too has a width


@dataclass(frozen=True)
class Axes:
    """The ellipse with the shape's own second moments."""

    degrees: float  # of the major axis, clockwise from the x axis
    major: float  # half its length, in pixels
    minor: float


def raw_moments(ink: Ink, origin: tuple[float, float] = (0, 0)) -> Floats:
    """mₚq = Σ xᵖ yᵠ, where x and y are measured from the origin."""
    height, width = ink.shape
    x = (np.arange(width) + 0.5 - origin[0]) ** POWERS[:, None]
    y = (np.arange(height) + 0.5 - origin[1]) ** POWERS[:, None]
    return (x @ ink.T @ y.T).astype(float)


def centroid(ink: Ink) -> tuple[float, float]:
    """(m₁₀, m₀₁) / m₀₀"""
    m = raw_moments(ink)
    area = max(m[0, 0], 1)
    return float(m[1, 0] / area), float(m[0, 1] / area)


def central_moments(ink: Ink) -> Floats:
    """μₚq: measured from the centroid, so moving the shape changes nothing."""
    return raw_moments(ink, centroid(ink))


def normalised_moments(ink: Ink) -> Floats:
    """ηₚq = μₚq / μ₀₀^(1 + (p + q) / 2), so scaling the shape changes nothing either."""
    mu = central_moments(ink)
    return mu / max(mu[0, 0], 1) ** (1 + (POWERS[:, None] + POWERS) / 2)


def hu_moments(ink: Ink) -> Floats:
    """Hu's seven, which turning does not change. A mirror changes the last one's sign."""
    n = normalised_moments(ink)
    a, b = n[3, 0] + n[1, 2], n[2, 1] + n[0, 3]
    c, d = n[3, 0] - 3 * n[1, 2], 3 * n[2, 1] - n[0, 3]
    return np.array(
        [
            n[2, 0] + n[0, 2],
            (n[2, 0] - n[0, 2]) ** 2 + 4 * n[1, 1] ** 2,
            c**2 + d**2,
            a**2 + b**2,
            c * a * (a**2 - 3 * b**2) + d * b * (3 * a**2 - b**2),
            (n[2, 0] - n[0, 2]) * (a**2 - b**2) + 4 * n[1, 1] * a * b,
            d * a * (a**2 - 3 * b**2) - c * b * (3 * a**2 - b**2),
        ]
    )


def hu_roots(ink: Ink) -> Floats:
    """Each Hu moment's root of its own degree, with its sign, which brings all to one scale."""
    hu = hu_moments(ink)
    return np.sign(hu) * abs(hu) ** (1 / np.array([1, 2, 2, 2, 4, 3, 4]))


def axes(ink: Ink) -> Axes:
    mu = central_moments(ink)
    xx, yy, xy = np.array([mu[2, 0], mu[0, 2], mu[1, 1]]) / max(mu[0, 0], 1)
    mean, spread = (xx + yy) / 2 + PIXEL_VARIANCE, np.hypot((xx - yy) / 2, xy)
    degrees = np.degrees(np.arctan2(2 * xy, xx - yy)) / 2
    return Axes(float(degrees), 2 * float(mean + spread) ** 0.5, 2 * float(mean - spread) ** 0.5)


def elongation(ink: Ink) -> float:
    """The major axis over the minor: 1 for a disc or a square."""
    ellipse = axes(ink)
    return ellipse.major / ellipse.minor
