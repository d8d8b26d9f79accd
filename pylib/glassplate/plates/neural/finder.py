"""Look over the whole picture, small, for anything like a plate."""

from dataclasses import dataclass

import numpy as np

from glassplate.arrays import Colour, Corners, Floats, Ink, Size
from glassplate.image.picture import Picture, scaled
from glassplate.image.resize import halve
from glassplate.image.warp import coincide, is_convex, turned_back
from glassplate.plates.neural.convnet import Network, forward, padded
from glassplate.plates.neural.geometry import FINDER_CELL, FINDER_REACH

NARROWEST, WIDEST = 12, 100  # pixels, of the plates that the network finds well
ALWAYS_FOUND = 60  # pixels, of a plate in a picture of any size
SMALLEST_SHARE = 1 / 25  # of the picture's longer side, where that is less
FINEST = 0.5  # at a larger scale, the narrowest plates would be too small to read
MIN_HEAT = 0.28


@dataclass(frozen=True)
class Guess:
    corners: Corners  # in the picture's pixels
    heat: float


@dataclass(frozen=True)
class Scan:
    """One look at the picture, at one scale."""

    pixels: Colour
    heat: Floats  # from 0 to 1, a cell for every FINDER_CELL of the pixels
    guesses: tuple[Guess, ...]


def pyramid(picture: Picture, thorough: bool) -> list[Colour]:
    """The picture so small that its narrowest plates can just be found, and then by quarters."""
    narrowest = min(ALWAYS_FOUND, SMALLEST_SHARE * max(picture.size)) / (2 if thorough else 1)
    size = scaled(picture.size, min(NARROWEST / narrowest, FINEST))
    levels = [picture.region((0, 0, *picture.size), size)]
    while max(levels[-1].shape) > WIDEST:
        levels.append(halve(halve(levels[-1])).astype(np.uint8))
    return [level for level in levels if min(level.shape[:2]) >= 4]  # the first layer's window


def scan(level: Colour, size: Size, quarters: int, network: Network) -> Scan:
    """Each cell says whether a plate's centre is in it, and points to that plate's corners."""
    pixels = np.ascontiguousarray(np.rot90(level, quarters))
    output = cells_in(forward(network, centred(pixels))[-1])
    heat = (1 + np.tanh(output[..., 0] / 2)) / 2  # the logistic function, safe from overflow
    peaks = is_peak(heat) & (heat >= MIN_HEAT)
    centres = cell_centres(*heat.shape)[peaks, None]
    seen = centres + FINDER_REACH * output[peaks, 1:].reshape(-1, 4, 2)
    corners = turned_back(seen / pixels.shape[1::-1], quarters) * size
    return Scan(pixels, heat, distinct(corners, heat[peaks]))


def centred(pixels: Colour) -> Floats:
    """Bytes as numbers from -2 to 2."""
    return (pixels - np.float32(128)) * np.float32(1 / 64)


def cells_in(output: Floats) -> Floats:
    """The network answers for two cells at each place, so that stacked plates have one each."""
    rows, columns, _ = output.shape
    return output.reshape(rows, columns, 2, -1).swapaxes(1, 2).reshape(2 * rows, columns, -1)


def cell_centres(rows: int, columns: int) -> Floats:
    """Each cell's centre (x, y), in pixels."""
    row, column = np.indices((rows, columns))
    return (np.dstack([column, row]) + 0.5) * np.array(FINDER_CELL)


def is_peak(heat: Floats) -> Ink:
    """Where neither neighbour in the row is hotter. One above or below may be another plate."""
    framed = padded(heat[..., None], 0, 1)[..., 0]
    return heat >= np.maximum(framed[:, :-2], framed[:, 2:])


def distinct(corners: Floats, heats: Floats) -> tuple[Guess, ...]:
    """Of the cells that point to one plate, the hottest."""
    guesses, left = [], np.argsort(-heats)
    while len(left):
        hottest, left = left[0], left[1:]
        if is_convex(corners[hottest]):
            guesses.append(Guess(corners[hottest], float(heats[hottest])))
            left = left[~coincide(corners[hottest], corners[left])]
    return tuple(guesses)
