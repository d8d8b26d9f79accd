"""The line of characters on a level plate: its rows, its colour and its spacing."""

import numpy as np

from glassplate.arrays import Floats, Grey
from glassplate.image.components import runs
from glassplate.image.filters import box_mean
from glassplate.image.morphology import dilate, opening
from glassplate.plates.classic.comb import Comb, fit_comb
from glassplate.plates.layouts import NEW_ENERGY, ONE_ROW

TEXT_ROW = 0.5  # of the busiest rows' edges; the frame and the rivets have far fewer
FAINTEST = 8  # grey levels between ink and ground; anything less is noise


def text_rows(edges: Floats) -> tuple[float, float]:
    """The top and bottom of the text, given each row's upright edges: the busy rows mid-plate."""
    count = len(edges)
    middling = np.hanning(count + 2)[1:-1]
    smooth = np.convolve(edges, np.ones(count // 6) / (count // 6), mode="same")
    level = TEXT_ROW * smooth[(smooth * middling).argmax()]
    stretches = runs(edges >= level).tolist()
    top, bottom = max(stretches, key=lambda run: (edges * middling)[slice(*run)].sum())

    def beyond(inner: int, outer: int) -> float:
        """How far past the inner row's centre the edges fall to the level."""
        if not 0 <= outer < count:
            return 0.5
        return float((edges[inner] - level) / (edges[inner] - edges[outer]))

    return top + 0.5 - beyond(top, top - 1), bottom - 0.5 + beyond(bottom - 1, bottom)


def strokes(band: Grey, light_ink: bool, rows: slice = slice(None)) -> Grey:
    """The ink in a band of text, from 0 to about 1 however unevenly it is lit.

    Opening wipes out anything as thin as a stroke, which leaves the ground to subtract.
    """
    span = len(band[rows]) // 2 | 1  # about one character's width
    bright = band if light_ink else 255 - band
    darkest = box_mean(bright[rows], (1, 3)).min(axis=0, keepdims=True)
    ground = box_mean(opening(darkest, (span, 1)), (span, 1))
    ink = np.maximum(bright - ground, 0)
    peaks = box_mean(dilate(ink[rows].max(axis=0, keepdims=True), (span, 1)), (span, 1))
    return ink / np.maximum(peaks, max(0.6 * float(peaks.mean()), FAINTEST))


def shadow(ink: Grey) -> Floats:
    """The strongest ink of each column. Unlike a sum, it is as high inside a 0 as on its sides."""
    return box_mean(ink, (1, len(ink) // 8 | 1)).max(axis=0)


def best_comb(ink: Grey, light_ink: bool, widths: tuple[int, int]) -> Comb:
    """Only new-energy plates have eight characters, and theirs are dark."""
    projection = shadow(ink)
    layouts = (ONE_ROW,) if light_ink else (ONE_ROW, NEW_ENERGY)
    return max((fit_comb(projection, layout, widths) for layout in layouts), key=lambda c: c.fit)
