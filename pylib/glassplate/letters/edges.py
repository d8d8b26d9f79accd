"""What the handwriting network looks at: which way the ink's edges face, zone by zone.

A stroke that moves by a pixel changes many pixels, and hardly changes this.
"""

from functools import cache

import numpy as np

from glassplate.arrays import Floats, Size, dot_rows

ZONES = (5, 6)  # across and down
BLUR = 0.55  # of a zone: the deviation of the bell with which it gathers its edges


def edge_directions(pixels: Floats, grid: Size) -> Floats:
    """For each row of pixels, the strength of 8 directions in each zone: (letters, 240)."""
    images = pixels.astype(np.float32).reshape(-1, *grid[::-1])
    padded = np.pad(images, ((0, 0), (1, 1), (1, 1)), constant_values=-1)
    falling = (padded[:, 1:, 1:] - padded[:, :-1, :-1]).reshape(len(pixels), -1)
    rising = (padded[:, :-1, 1:] - padded[:, 1:, :-1]).reshape(len(pixels), -1)
    across, down = (falling + rising) * 0.5**0.5, (falling - rising) * 0.5**0.5
    axes = [(falling, rising), (rising, falling), (across, down), (down, across)]
    # An edge counts for a direction by how much more it faces that way than sideways.
    facing = [sign * along - np.abs(sideways) for along, sideways in axes for sign in (1, -1)]
    strengths = np.hstack([dot_rows(np.maximum(edges, 0), zones(grid)) for edges in facing])
    return 2 * np.sqrt(strengths) - 0.7  # about 0 on average, which suits BP


@cache
def zones(grid: Size) -> Floats:
    """The weight of each corner between pixels (columns) in each zone (rows)."""
    across, down = (bells(side + 1, count) for side, count in zip(grid, ZONES, strict=True))
    return np.kron(down, across).astype(np.float32)


def bells(length: int, count: int) -> Floats:
    places = (np.arange(length) + 0.5) * count / length
    weights = np.exp(-0.5 * ((places - np.arange(count)[:, None] - 0.5) / BLUR) ** 2)
    return weights / weights.sum(axis=1, keepdims=True)
