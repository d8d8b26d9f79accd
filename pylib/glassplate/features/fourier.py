"""Fourier descriptors: a closed outline is periodic, so it is a sum of a few waves."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from glassplate.arrays import Floats
from glassplate.features.chain import Chain, points

Complex: TypeAlias = NDArray[np.complex128]

SAMPLES = 128  # points along an outline
TIMES = np.arange(SAMPLES) * 2 * np.pi / SAMPLES  # t goes once around
FREQUENCIES = (np.arange(SAMPLES) + 1) // 2 * (-1) ** np.arange(SAMPLES)  # 0, −1, 1, −2, 2, …
WAVES = np.exp(1j * FREQUENCIES[:, None] * TIMES)


def outline(chain: Chain) -> Complex:
    """z(t) = x + iy at equal distances along a boundary."""
    z = points(chain) @ np.array([1, 1j])
    travelled = np.append(0, np.cumsum(abs(np.diff(z))))
    return np.interp(TIMES / (2 * np.pi) * travelled[-1], travelled, z)


def coefficients(curve: Complex | Floats) -> Complex:
    """cₖ = mean of z(t) e^(−ikt), for each k of FREQUENCIES."""
    return WAVES.conj() @ curve / SAMPLES


def rebuild(curve: Complex | Floats, terms: int) -> Complex:
    """The curve from its mean and its `terms` slowest waves. Two of them make an ellipse."""
    return coefficients(curve)[: terms + 1] @ WAVES[: terms + 1]


def complex_descriptors(z: Complex, count: int = 20) -> Floats:
    """Persoon and Fu's, as |cₖ| over the largest: free of place, size, turn and starting point."""
    sizes = abs(coefficients(z)[1 : count + 1])
    return sizes / max(sizes.max(), 1e-9)


def tangent_angle(z: Complex) -> Floats:
    """Zahn's φ*(t): how far the tangent has turned, less what a circle's would have by then."""
    tangents = np.roll(z, -2) - np.roll(z, 2)  # across a few points, to pass over pixel steps
    turned = np.unwrap(np.angle(tangents.conj()))  # y runs down, so the conjugate turns as we see
    return turned - turned[0] - TIMES


def angle_descriptors(z: Complex, count: int = 12) -> Floats:
    """Zahn and Roskies's: the amplitudes of the first waves of φ*. A circle's are all 0."""
    return 2 * abs(coefficients(tangent_angle(z))[2 : 2 * count + 1 : 2])
