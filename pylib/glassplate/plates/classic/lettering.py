"""The line of characters on a level plate: its rows, its colour and its spacing."""

from dataclasses import dataclass

import numpy as np

from glassplate.arrays import Floats, Grey
from glassplate.image.components import runs
from glassplate.image.filters import box_mean
from glassplate.image.morphology import dilate, erode, opening
from glassplate.plates.classic.comb import Comb, Trials, fit_comb
from glassplate.plates.classic.maps import plate_colours
from glassplate.plates.layouts import NEW_ENERGY, ONE_ROW

TEXT_ROW = 0.46  # of the busiest rows' edges; the frame and the rivets have far fewer
FAINTEST = 8  # grey levels between ink and ground; anything less is noise
DIMMEST = 0.6  # of the plate's usual contrast; amplifying more would make ink of bare ground
COLOUR_BONUS = 0.25  # added to a comb's fit on a ground of fully the right colour
PLAINLY_GREEN = 0.15  # on the colour map
NARROW_GAPS = 0.04  # what the eight-character comb loses to blur, and is given back


@dataclass(frozen=True)
class Lettering:
    light_ink: bool
    comb: Comb
    merit: float  # the comb's fit, and a little more if the ground's colour suits it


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


def strokes(
    grey: Grey, light_ink: bool, rows: slice = slice(None), keep_frame: bool = False
) -> Grey:
    """The ink of the text in these rows, from 0 to about 1 however unevenly it is lit.

    Opening wipes out anything narrower than a character, which leaves the ground to subtract.
    With `keep_frame`, the ground is the text's alone, so that a wide frame is ink too.
    """
    span = len(grey[rows]) // 2 | 1  # about one character's width
    bright = grey if light_ink else 255 - grey
    if keep_frame:
        barest = box_mean(bright[rows], (1, 5)).min(axis=0, keepdims=True)
        ground = box_mean(erode(barest, (2 * span + 1, 1)), (span, 1))
    else:
        ground = box_mean(opening(bright, (3 * span // 2 | 1, 7)), (span, 3))
    ink = np.maximum(bright - ground, 0)
    peaks = box_mean(dilate(ink[rows].max(axis=0, keepdims=True), (span, 1)), (span, 1))
    return ink / np.maximum(peaks, max(DIMMEST * float(peaks.mean()), FAINTEST))


def shadow(ink: Grey) -> Floats:
    """The strongest ink of each column. Unlike a sum, it is as high inside a 0 as on its sides."""
    return box_mean(ink, (1, len(ink) // 8 | 1)).max(axis=0)


def fit_lettering(ink: Grey, light_ink: bool, ground: Floats, trials: Trials) -> Lettering:
    """Light ink stands on blue. Dark ink stands on yellow or, with eight characters, on green."""
    blue, yellow, green = (COLOUR_BONUS * float(hue) for hue in plate_colours(ground))
    paler_green = 1.6 * green + NARROW_GAPS  # a green plate fades to white at its top
    bonuses = {ONE_ROW: blue} if light_ink else {ONE_ROW: yellow, NEW_ENERGY: paler_green}
    if not light_ink and green > max(yellow, PLAINLY_GREEN * COLOUR_BONUS):
        del bonuses[ONE_ROW]  # which would fit just as well if one character were hidden
    projection = shadow(ink)
    combs = [fit_comb(projection, layout, trials) for layout in bonuses]
    best = max(combs, key=lambda comb: comb.fit + bonuses[comb.layout])
    return Lettering(light_ink, best, best.fit + bonuses[best.layout])
