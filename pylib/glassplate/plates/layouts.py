"""Where the characters stand on a plate, in millimetres from its top-left corner (GA 36-2014)."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple


class Cell(NamedTuple):
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Layout:
    name: str
    size: tuple[int, int]
    cells: tuple[Cell, ...]

    @property
    def rows(self) -> int:
        return len({cell.y for cell in self.cells})

    @property
    def head(self) -> int:
        """How many characters stand in the upper row, or else before the widest gap."""
        gaps = [abs(after.x - before.x - before.width) for before, after in pairwise(self.cells)]
        return 1 + gaps.index(max(gaps))


def row(lefts: Iterable[float], y: float, width: float, height: float) -> tuple[Cell, ...]:
    return tuple(Cell(x, y, width, height) for x in lefts)


def evenly(first: float, pitch: float, count: int) -> list[float]:
    return [first + pitch * place for place in range(count)]


ONE_ROW = Layout("one-row", (440, 140), row([15.5, 72.5, *evenly(151.5, 57, 5)], 25, 45, 90))
POLICE = Layout("police", (440, 140), row([15.5, *evenly(94.5, 57, 6)], 25, 45, 90))
THREE_FOUR = Layout(
    "three-four", (440, 140), row([*evenly(15.5, 57, 3), *evenly(208.5, 57, 4)], 25, 45, 90)
)
FOUR_THREE = Layout(
    "four-three", (440, 140), row([*evenly(15.5, 57, 4), *evenly(265.5, 57, 3)], 25, 45, 90)
)
NEW_ENERGY = Layout(
    "new-energy",
    (480, 140),
    row([15.5], 25, 45, 90) + row([69.5, *evenly(161.5, 52, 6)], 25, 43, 90),
)
TWO_ROWS = Layout(
    "two-rows", (440, 220), row([110, 250], 15, 80, 60) + row(evenly(27.5, 80, 5), 90, 65, 110)
)
TRACTOR = Layout(
    "tractor", (300, 165), row([68, 138, 188], 12, 45, 45) + row(evenly(15.5, 56, 5), 65, 45, 90)
)
MOTORCYCLE = Layout(
    "motorcycle", (220, 140), row([45, 125], 10, 50, 50) + row(evenly(15, 40, 5), 70, 30, 60)
)
