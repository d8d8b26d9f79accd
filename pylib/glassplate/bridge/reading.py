"""The page's answers: a picture's plates, with none of the steps. Start-up waits for this."""

from dataclasses import dataclass

import numpy as np

from glassplate.arrays import Box, Colour, Size
from glassplate.image.picture import Picture
from glassplate.plates.plate import Plate
from glassplate.plates.readers import read_plates
from glassplate.plates.steady import Track, follow, steadied


@dataclass(frozen=True)
class Steady:
    plates: list[Plate]
    tracks: list[Track]  # to be handed back with the next frame


class Blank:
    """A small white picture."""

    size = (120, 40)

    def region(self, box: Box, size: Size) -> Colour:
        return np.full((size[1], size[0], 3), 255, np.uint8)


def warm_up() -> None:
    """Load the default reader and its weights, by using them."""
    read_plates(Blank())


def size_of(picture: Picture) -> Size:
    """Getting here at all shows that the browser could decode the file."""
    return picture.size


def read(picture: Picture, thorough: bool = False) -> tuple[Plate, ...]:
    return read_plates(picture, thorough=thorough)


def steady(tracks: list[Track], plates: list[Plate]) -> Steady:
    """The camera's answer after one more frame, in which these plates were read."""
    followed = follow(tracks, plates)
    return Steady(steadied(followed), followed)
