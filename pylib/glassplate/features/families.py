"""The families of features that can be a network's input.

Each takes grids of shape (count, height, width), and scales its features to about ±1: the
numbers below take off what is usual for a printed character, and divide by its spread.
"""

from collections.abc import Callable

import numpy as np

from glassplate.arrays import Floats, Ink
from glassplate.features import chain, fourier, moments, region
from glassplate.features.projections import projection

ZONES = (2, 3)  # across and down; each counts its own steps of the chain code


def squashed(values: Floats) -> Floats:
    """Within ±1, however odd the shape."""
    return np.tanh(values)


def pixels(grids: Ink) -> Floats:
    return grids.reshape(len(grids), -1).astype(np.float32)


def projections(grid: Ink) -> Floats:
    height, width = grid.shape
    lengths = {0: height, 45: width, 90: width, 135: width}  # of a line across the grid, roughly
    return np.concatenate([2 * projection(grid, a) / n - 0.8 for a, n in lengths.items()])


def central_moments(grid: Ink) -> Floats:
    eta = moments.normalised_moments(grid)
    centre = np.array(moments.centroid(grid)) / grid.shape[::-1] - 0.5
    second = [eta[2, 0] - 0.15, eta[1, 1], eta[0, 2] - 0.4]
    third = [eta[3, 0], eta[2, 1], eta[1, 2], eta[0, 3]]
    return squashed(np.concatenate([10 * centre, 6 * np.array(second), 25 * np.array(third)]))


def hu_moments(grid: Ink) -> Floats:
    return squashed((moments.hu_roots(grid) - [0.55, 0.3, 0.1, 0.05, 0, 0, 0]) * 5)


def region_measures(grid: Ink) -> Floats:
    measures = [
        4 * (region.area(grid) / grid.size - 0.45),
        2 * np.log(moments.elongation(grid) / 2),
        region.euler_number(grid) / 2,
        2 * (region.perimeter(grid) / (2 * sum(grid.shape)) - 1.4),
        6 * (region.circularity(grid) - 0.2),
        4 * (region.convexity(grid) - 0.55),
    ]
    return squashed(np.array(measures))


def chain_code(grid: Ink) -> Floats:
    """How often each direction occurs in each zone, and the walk's length, size and area."""
    walk, (height, width) = chain.chain_code(grid), grid.shape
    across, down = (chain.points(walk)[:-1] * ZONES // (width, height)).astype(np.intp).T
    counts = np.bincount((down * ZONES[0] + across) * 8 + walk.codes, minlength=8 * np.prod(ZONES))
    whole = np.array([chain.length(walk) / 4, *chain.size(walk), chain.area(walk)])
    return np.append(4 * counts / height, whole / [width + height, width, height, grid.size])


def fourier_angle(grid: Ink) -> Floats:
    return 2 * fourier.angle_descriptors(fourier.outline(chain.chain_code(grid))) - 0.5


def fourier_complex(grid: Ink) -> Floats:
    sizes: Floats = np.sqrt(fourier.complex_descriptors(fourier.outline(chain.chain_code(grid))))
    return 3 * sizes - 0.8


def of_each(describe: Callable[[Ink], Floats]) -> Callable[[Ink], Floats]:
    return lambda grids: np.array([describe(grid) for grid in grids], np.float32)


FAMILIES: dict[str, Callable[[Ink], Floats]] = {
    "pixels": pixels,
    "projections": of_each(projections),
    "moments": of_each(central_moments),
    "hu": of_each(hu_moments),
    "region": of_each(region_measures),
    "chain-code": of_each(chain_code),
    "fourier-angle": of_each(fourier_angle),
    "fourier-complex": of_each(fourier_complex),
}
