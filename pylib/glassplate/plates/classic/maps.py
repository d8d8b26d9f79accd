"""Two signs of a plate, at every pixel: crowded upright edges, and a plate's colours."""

from dataclasses import dataclass

import numpy as np

from glassplate.arrays import Colour, Grey
from glassplate.image.filters import box_mean, sobel
from glassplate.image.grey import to_grey
from glassplate.image.morphology import closing, opening
from glassplate.image.picture import Picture, overview
from glassplate.image.resize import halve

SEARCH_SIDE = 1000  # pixels, roughly; a plate 1/25 of the picture wide still shows its strokes
TALLEST = 31  # map pixels; a taller pale thing is a wall or a car
DARK = 30  # grey levels added to the brightness, so that noise in shadows does not stand out


@dataclass(frozen=True)
class Maps:
    """The maps have half the overview's size. They are near 1 on a clear plate, and 0 elsewhere."""

    overview: Colour
    edges: Grey
    blue: Grey
    yellow: Grey
    green: Grey
    white: Grey


def make_maps(picture: Picture) -> Maps:
    """Shrink the picture, and measure its edges and its colours."""
    colour = overview(picture, SEARCH_SIDE)
    half = halve(colour)
    return Maps(colour, upright_edges(to_grey(colour)), *plate_colours(half), whiteness(half))


def upright_edges(grey: Grey) -> Grey:
    """Characters are mostly upright strokes, while a car's own lines mostly lie flat."""
    across, down = sobel(grey)
    upright = halve(np.maximum(abs(across) - 0.5 * abs(down), 0))
    brightness = box_mean(halve(grey), (9, 5))
    return np.minimum(upright / (2 * (brightness + DARK)), 1)


def whiteness(colour: Grey) -> Grey:
    """White is only relative: how much paler than above and below, once the letters are closed."""
    paper = closing(np.minimum(np.minimum(colour[..., 0], colour[..., 1]), colour[..., 2]), (5, 1))
    return np.minimum((paper - opening(paper, (1, TALLEST))) / (0.5 * (paper + DARK)), 1)


def plate_colours(colour: Grey) -> tuple[Grey, Grey, Grey]:
    """How blue, yellow and green each pixel is, for its brightness."""
    red, green, blue = np.moveaxis(colour, -1, 0)
    full = 0.5 * (np.maximum(np.maximum(red, green), blue) + DARK)
    blueness = blue - 0.5 * (red + green)
    yellowness = np.minimum(red, green) - blue - 0.5 * np.maximum(green - red, 0)
    greenness = green - np.maximum(red, 0.5 * (red + blue)) - np.maximum(blue - green, 0)
    return (
        np.clip(blueness / full, 0, 1),
        np.clip(yellowness / full, 0, 1),
        np.clip(greenness / full, 0, 1),
    )
