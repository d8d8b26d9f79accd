"""More samples from few: the same character a little bent, or with some cells flipped."""

import numpy as np
from numpy.random import Generator

from glassplate.arrays import Ink, Size
from glassplate.characters.classifier import Preparation, to_grid
from glassplate.image.filters import box_mean
from glassplate.image.warp import sample

FINER = 3  # a character is bent at this many times the grid's resolution
BEND = 0.06  # the deviation of turn, slant and stretch; about 3.5°
SHIFT = 0.025  # the deviation of the shift, as a share of the grid
THRESHOLDS = (0.22, 0.68)  # a low one thickens the strokes, and a high one thins them


def distorted(ink: Ink, size: Size, preparation: Preparation, count: int, rng: Generator) -> Ink:
    """Grids (count, height, width) of one character: turned, shifted, thicker and thinner."""
    width, height = size
    fine = to_grid(ink, (FINER * width, FINER * height), preparation)
    soft = np.pad(box_mean(np.pad(fine, FINER), (2 * FINER + 1,) * 2), 1)
    y, x = (np.indices((height, width)) + 0.5) / [[[height]], [[width]]] - 0.5
    a, b, c, d = rng.normal(0, BEND, (4, count, 1, 1))
    across, down = rng.normal(0, SHIFT, (2, count, 1, 1))
    u = (x + a * x + b * y + across) * fine.shape[1] + soft.shape[1] / 2
    v = (y + (c * x + d * y) / 2 + down) * fine.shape[0] + soft.shape[0] / 2
    return sample(soft, u, v) > rng.uniform(*THRESHOLDS, (count, 1, 1)) * soft.max()


def flipped(grids: Ink, share: float, rng: Generator) -> Ink:
    """Each cell is turned over with the probability `share`."""
    return grids ^ (rng.random(grids.shape) < share)
