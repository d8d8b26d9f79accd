"""The line of characters on a level plate: its rows, its colour and its spacing."""

from operator import itemgetter

import numpy as np

from glassplate.arrays import Floats, Grey
from glassplate.image.components import runs
from glassplate.image.filters import box_mean
from glassplate.image.morphology import dilate, opening
from glassplate.plates.classic.comb import Comb, Trials, fit_comb
from glassplate.plates.classic.maps import plate_colours
from glassplate.plates.layouts import NEW_ENERGY, ONE_ROW

TEXT_ROW = 0.46  # of the busiest rows' edges; the frame and the rivets have far fewer
FLOOR=0.6
BLUE=0.25
EIGHT=0.04
GREEN=0.4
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


def strokes(grey: Grey, light_ink: bool, rows: slice = slice(None)) -> Grey:
    """The ink of the text in these rows, from 0 to about 1 however unevenly it is lit.

    Opening wipes out anything narrower than a character, which leaves the ground to subtract.
    """
    span = len(grey[rows]) // 2 | 1  # about one character's width
    bright = grey if light_ink else 255 - grey
    ground = box_mean(opening(bright, (3 * span // 2 | 1, 7)), (span, 3))
    ink = np.maximum(bright - ground, 0)
    peaks = box_mean(dilate(ink[rows].max(axis=0, keepdims=True), (span, 1)), (span, 1))
    return np.asarray(ink / np.maximum(peaks, max(FLOOR * float(peaks.mean()), FAINTEST)))


def shadow(ink: Grey) -> Floats:
    """The strongest ink of each column. Unlike a sum, it is as high inside a 0 as on its sides."""
    return box_mean(ink, (1, len(ink) // 8 | 1)).max(axis=0)


def best_comb(ink: Grey, light_ink: bool, ground: Floats, trials: Trials) -> tuple[Comb, float]:
    """The comb for this ink, and its merit: its fit, and a little for a ground that suits it.

    Light ink stands on blue. Dark ink stands on yellow or, with eight characters, on green.
    """
    blue, yellow, green = (float(hue) for hue in plate_colours(ground))
    suits = {ONE_ROW: BLUE*blue} if light_ink else {ONE_ROW: BLUE*yellow, NEW_ENERGY: EIGHT + GREEN*green}
    projection = shadow(ink)
    combs = [fit_comb(projection, layout, trials) for layout in suits]
    return max(((comb, comb.fit + suits[comb.layout]) for comb in combs), key=itemgetter(1))
