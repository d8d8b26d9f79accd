"""Ink is whatever differs from the paper, so it may be of any colour, darker or lighter."""

import numpy as np

from glassplate.arrays import Colour, Floats, Grey, Ink
from glassplate.image.filters import box_mean
from glassplate.image.morphology import dilate
from glassplate.image.threshold import otsu

PROBES = 48  # along each side of the picture; plenty to fit six coefficients
FAINTEST = 14  # grey levels; JPEG's ripples stay below this
EDGE = 0.45  # a stroke ends where it has faded to this share of its strength
STROKE_REACH = (7, 7)  # pixels: from a stroke's blurred edge to its middle


def surface(x: Floats, y: Floats) -> Floats:
    """The terms of a quadratic in x and y, which is smooth like light and unlike writing."""
    return np.stack([np.ones_like(x), x, y, x * x, x * y, y * y], axis=-1)


def paper(colour: Colour) -> Floats:
    """The paper's colour as the coefficients of a `surface`, fitted to the plainer half."""
    height, width = colour.shape[:2]
    y, x = np.indices((PROBES, PROBES)).reshape(2, -1) / (PROBES - 1)
    probes = colour[(y * (height - 1)).astype(int), (x * (width - 1)).astype(int)].astype(float)
    terms, middle = surface(x, y), len(probes) // 2
    guess = np.sort(probes, axis=0)[middle]
    for _ in range(4):
        misfit = abs(probes - guess).sum(axis=1)
        plain = misfit <= 1.5 * np.sort(misfit)[middle] + 1
        fit: Floats = np.linalg.lstsq(terms[plain], probes[plain], rcond=1e-3)[0]
        guess = terms @ fit
    return fit


def contrast(colour: Colour) -> Grey:
    """How far each pixel's colour is from the paper's, from 0 to 255."""
    height, width = colour.shape[:2]
    x = np.linspace(0, 1, width, dtype=np.float32)
    y = np.linspace(0, 1, height, dtype=np.float32)[:, None]
    squares = np.zeros((height, width), np.float32)
    for channel, (a, b, c, d, e, f) in enumerate(paper(colour).T.tolist()):
        expected = (a + b * x + d * x * x) + (c * y + f * y * y) + e * x * y
        squares += (colour[..., channel] - expected) ** 2
    return np.sqrt(squares / 3)


def binarise(strength: Grey) -> Ink:
    """Judge each stroke against its own strength, so that a pale one survives beside black."""
    probes = np.sort(strength[::3, ::3], axis=None)
    grain, split = float(probes[len(probes) // 2]), otsu(probes)
    floor = max(FAINTEST, 0.45 * split, min(3.5 * grain, split))
    strongest = dilate(box_mean(strength, (2, 2)), STROKE_REACH)
    return strength > np.maximum(floor, EDGE * strongest)
