"""From a straight plate to ink and paper."""

from dataclasses import dataclass

import numpy as np

from glassplate.arrays import Grey, Ink
from glassplate.image.components import drop_specks
from glassplate.image.filters import box_mean
from glassplate.image.threshold import otsu
from glassplate.plates.classic.lettering import strokes

SHARPENING = 3  # how much of a pixel's difference from its neighbours is added to it
SPECK = 5  # pixels; the dots of 沪 are larger


@dataclass(frozen=True)
class Binary:
    """Each image has the straight plate's size."""

    light_ink: bool  # light on dark, as on blue plates
    levelled: Grey  # ink bright and ground dark, with the lighting evened out
    threshold: float  # 0 to 255; ink is where `levelled` reaches it
    raw: Ink  # with the frame and the rivets
    rows: tuple[int, int]  # the top and bottom of the text
    ink: Ink  # without them


def binarise(
    grey: Grey,
    rows: tuple[int, int],
    light_ink: bool,
    threshold: float | None = None,
    keep_frame: bool = False,
) -> Binary:
    """Even out the light, threshold (at Otsu's level by default), and keep the text's rows."""
    text = slice(*rows)
    even = strokes(grey, light_ink, text, keep_frame)
    sharp = even + SHARPENING * (even - box_mean(even, (5, 5)))  # parts strokes that blur joined
    levelled = np.clip(200 * sharp, 0, 255)
    if threshold is None:
        threshold = otsu(levelled[text])
    raw = levelled >= threshold
    ink = np.zeros_like(raw)
    ink[text] = drop_specks(raw[text], SPECK)
    return Binary(light_ink, levelled, threshold, raw, rows, ink)
