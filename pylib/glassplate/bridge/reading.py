"""The page's answers: a picture's plates, with none of the steps. Start-up waits for this."""

import gc
from dataclasses import dataclass

from glassplate.arrays import Size
from glassplate.image.picture import Picture
from glassplate.plates.neural import reader  # noqa: F401 - imported now, for the first photo
from glassplate.plates.neural.model import shipped_model
from glassplate.plates.plate import Plate
from glassplate.plates.readers import read_plates
from glassplate.plates.steady import Track, follow, steadied


@dataclass(frozen=True)
class Steady:
    plates: list[Plate]
    tracks: list[Track]  # to be handed back with the next frame


def warm_up() -> None:
    """The page is ready once the default reader has its weights."""
    gc.freeze()  # the imported modules stay, so no collection need look at them
    gc.enable()
    shipped_model()


def size_of(picture: Picture) -> Size:
    """Getting here at all shows that the browser could decode the file."""
    return picture.size


def read(picture: Picture, thorough: bool = False) -> tuple[Plate, ...]:
    return read_plates(picture, thorough=thorough)


def steady(tracks: list[Track], plates: list[Plate]) -> Steady:
    """The camera's answer after one more frame, in which these plates were read."""
    followed = follow(tracks, plates)
    return Steady(steadied(followed), followed)
