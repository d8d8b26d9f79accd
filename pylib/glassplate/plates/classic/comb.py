"""Where the characters stand: slide a comb with the standard's spacing along the projection.

Blank columns alone would split 川 in three and leave touching characters as one. The comb knows
how wide a character is, and that the widest gap follows the second.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from glassplate.arrays import Floats, dot_rows
from glassplate.plates.layouts import Layout

WIDTH_STEP = 1.02  # from one comb to the next; the outer teeth then miss by 2 mm at most
RIM = 8  # millimetres of bare ground beside the outer characters, before the frame


@dataclass(frozen=True)
class Comb:
    """A layout laid on a projection. `left` and `width` are the whole plate's, in columns."""

    layout: Layout
    left: float
    width: float
    fit: float  # the projection's mean under the teeth, less its mean between them

    @property
    def teeth(self) -> Floats:
        """The left and right of each character's cell, as (count, 2)."""
        return self.left + self.width * spans(self.layout)


def spans(layout: Layout) -> Floats:
    return np.array([(cell.x, cell.x + cell.width) for cell in layout.cells]) / layout.size[0]


def fit_comb(projection: Floats, layout: Layout, widths: tuple[int, int]) -> Comb:
    """The best place and width, for a projection that is 0 in a gap and 1 on a character."""
    tried, weights = combs(layout, *widths)
    length = weights.shape[1]
    overhang = widths[0] // 10  # a tight crop cuts off the plate's rim
    padded = np.zeros(len(projection) + overhang + length - widths[0] * 9 // 10, np.float32)
    padded[overhang : overhang + len(projection)] = projection
    fits = dot_rows(np.ascontiguousarray(sliding_window_view(padded, length)), weights)
    place, which = np.unravel_index(fits.argmax(), fits.shape)
    return Comb(layout, float(place - overhang), float(tried[which]), float(fits.max()))


@cache
def combs(layout: Layout, narrowest: int, widest: int) -> tuple[Floats, Floats]:
    """The widths to try, and for each a row of weights: positive on teeth, negative in gaps."""
    widths = np.exp(np.arange(np.log(narrowest), np.log(widest), np.log(WIDTH_STEP)))
    millimetres = np.arange(layout.size[0]) + 0.5
    teeth = np.zeros_like(millimetres)
    for cell in layout.cells:  # the middle counts most, since it is all that a 1 has
        off_centre = abs(millimetres - cell.x - cell.width / 2) / (cell.width / 2)
        teeth += np.where(off_centre < 1, 1 - 0.7 * off_centre, 0)
    first, last = layout.cells[0], layout.cells[-1]
    gaps = (teeth == 0) & (millimetres > first.x - RIM) & (millimetres < last.x + last.width + RIM)
    running = np.append(0, np.cumsum(teeth / teeth.sum() - gaps / gaps.sum()))
    edges = np.arange(widest + 1) / widths[:, None] * layout.size[0]
    weights = np.diff(np.interp(edges, np.arange(len(running)), running))
    return widths, weights.astype(np.float32)
