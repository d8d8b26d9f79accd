"""Where the characters stand: slide a comb with the standard's spacing along the projection.

Blank columns alone would split 川 in three and leave touching characters as one. The comb knows
how wide a character is, and that the widest gap follows the second.
"""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from glassplate.arrays import Floats, dot_rows
from glassplate.plates.layouts import Layout

WIDTH_STEP = 1.02  # from one comb to the next; the outer teeth then miss by 2 mm at most
RIM = 8  # millimetres of bare ground beside the outer characters, before the frame
# What a comb's fit loses, by the square of how far it is from the expected:
STRETCHING = 0.3  # in the logarithm of its width
BENDING = 0.5
DRIFTING = 1.0  # in widths from the middle


@dataclass(frozen=True)
class Trials:
    """The combs to try, each as wide as a whole plate in columns."""

    expected: int
    narrowest: int
    widest: int
    bends: tuple[float, ...] = (0.0,)


@dataclass(frozen=True)
class Comb:
    """A layout laid on a projection. `left` and `width` are the whole plate's, in columns."""

    layout: Layout
    left: float
    width: float
    bend: float
    fit: float  # the projection's mean under the teeth, less its mean between them

    @property
    def teeth(self) -> Floats:
        """The left and right of each character's cell, as (count, 2)."""
        spans = np.array([(cell.x, cell.x + cell.width) for cell in self.layout.cells])
        return self.left + self.width * bent(spans / self.layout.size[0], self.bend)


def bent(places: Floats, bend: float) -> Floats:
    """Places from 0 to 1 in perspective: with a positive bend, the left end is the nearer."""
    return places + bend * places * (1 - places)


def fit_comb(projection: Floats, layout: Layout, trials: Trials) -> Comb:
    """The best comb and its place, for a projection that is 0 in a gap and 1 on a character."""
    shapes, weights, handicaps = combs(layout, trials)
    overhang = trials.narrowest // 10  # the plate's rim may lie outside the projection
    padded = np.zeros(len(projection) + trials.widest - trials.narrowest + 2 * overhang, np.float32)
    padded[overhang : overhang + len(projection)] = projection
    fits = dot_rows(sliding_window_view(padded, trials.widest).copy(), weights) - handicaps
    centres = np.arange(len(fits))[:, None] - overhang + np.array(shapes)[:, 0] / 2
    fits = fits - DRIFTING * ((centres - len(projection) / 2) / trials.expected) ** 2
    place, which = divmod(int(fits.argmax()), len(shapes))
    return Comb(layout, place - overhang, *shapes[which], float(fits[place, which]))


@cache
def combs(layout: Layout, trials: Trials) -> tuple[list[tuple[float, float]], Floats, Floats]:
    """Each comb's width and bend, its weight on every column, and how unlikely its shape is."""
    steps = int(math.log(trials.widest / trials.narrowest, WIDTH_STEP))
    shapes = [(trials.widest / WIDTH_STEP**n, bend) for n in range(steps) for bend in trials.bends]
    running = np.append(0, np.cumsum(profile(layout)))
    places = np.linspace(0, 1, len(running))
    columns = np.arange(trials.widest + 1)
    weights = [np.diff(np.interp(columns, w * bent(places, bend), running)) for w, bend in shapes]
    handicaps = [
        STRETCHING * math.log(width / trials.expected) ** 2 + BENDING * bend**2
        for width, bend in shapes
    ]
    return shapes, np.array(weights, np.float32), np.array(handicaps, np.float32)


def profile(layout: Layout) -> Floats:
    """A weight for each millimetre. Those on the teeth add up to 1, those in the gaps to −1."""
    x = np.arange(layout.size[0]) + 0.5
    teeth = np.zeros_like(x)
    for cell in layout.cells:  # the middle counts most, since it is all that a 1 has
        off_centre = abs(x - cell.x - cell.width / 2) / (cell.width / 2)
        teeth += np.where(off_centre < 1, 1 - 0.5 * off_centre, 0)
    first, last = layout.cells[0], layout.cells[-1]
    gaps = (teeth == 0) & (x > first.x - RIM) & (x < last.x + last.width + RIM)
    return teeth / teeth.sum() - gaps / gaps.sum()
