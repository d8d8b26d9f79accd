"""Look over the whole picture, small, for anything like a plate."""

from dataclasses import dataclass

import numpy as np

from glassplate.arrays import Box, Colour, Corners, Floats, Ink
from glassplate.image.picture import Picture, scaled
from glassplate.image.warp import is_convex
from glassplate.plates.neural.convnet import forward, padded, shipped
from glassplate.plates.neural.geometry import FINDER_CELL, FINDER_REACH

# The network knows plates 11 to 105 pixels wide. At these longer sides, that is every plate
# from 1/25 of the picture to all of it.
PYRAMID = (320, 88)
# Few plates are cooler than this, and most false guesses are. A small plate shows the finder
# no characters, so less is asked of it.
FAINT_SMALL, FAINT_LARGE = 0.4, 0.5
SMALL = 0.1  # of the picture's longer side
WHOLE_WIDTH = 80  # pixels; a wider guess may be part of a plate that is too large for its level
MIN_HEAT = 0.2  # generous, since the refiner turns a false guess away cheaply


@dataclass(frozen=True)
class Guess:
    corners: Corners  # in the picture's pixels
    heat: float
    faint: bool = False
    maybe_partial: bool = False


@dataclass(frozen=True)
class Search:
    """One look at one part of the picture, at one scale."""

    box: Box
    pixels: Colour
    heat: Floats  # from 0 to 1, a cell for every FINDER_CELL of the pixels
    guesses: tuple[Guess, ...]


def search(picture: Picture, box: Box, longer_side: int) -> Search:
    """Each cell says whether a plate's centre is in it, and points to that plate's corners."""
    left, top, right, bottom = box
    extent = (right - left, bottom - top)
    size = scaled(extent, longer_side / max(extent))
    size = (max(size[0], 4), max(size[1], 4))  # the first layer's window
    pixels = picture.region(box, size)
    output = forward(shipped("finder"), centred(pixels))[-1]
    heat = (1 + np.tanh(output[..., 0] / 2)) / 2  # the logistic function, safe from overflow
    peaks = is_peak(heat) & (heat >= MIN_HEAT)
    centres = cell_centres(*heat.shape)[peaks, None]
    corners = centres + FINDER_REACH * output[peaks, 1:].reshape(-1, 4, 2)
    heats, widths = heat[peaks], np.ptp(corners[..., 0], axis=1)
    faint = heats < np.where(widths < SMALL * longer_side, FAINT_SMALL, FAINT_LARGE)
    partial = (widths > WHOLE_WIDTH) & (longer_side > PYRAMID[-1])
    corners = corners * np.divide(extent, size) + (left, top)
    guesses = map(Guess, corners, heats.tolist(), faint.tolist(), partial.tolist())
    return Search(box, pixels, heat, tuple(guess for guess in guesses if is_convex(guess.corners)))


def centred(pixels: Colour) -> Floats:
    """Bytes as numbers from -2 to 2."""
    return (pixels - np.float32(128)) * np.float32(1 / 64)


def cell_centres(rows: int, columns: int) -> Floats:
    """Each cell's centre (x, y), in pixels."""
    row, column = np.indices((rows, columns))
    return (np.dstack([column, row]) + 0.5) * np.array(FINDER_CELL)


def is_peak(heat: Floats) -> Ink:
    """Where none of the eight neighbours is hotter."""
    framed = padded(heat[..., None], 1, 1)[..., 0]
    across = np.maximum(np.maximum(framed[:, :-2], framed[:, 2:]), framed[:, 1:-1])
    return heat >= np.maximum(np.maximum(across[:-2], across[2:]), across[1:-1])
