"""The answer that both readers give."""

import math
from dataclasses import dataclass, replace

import numpy as np

from glassplate.arrays import Corners, Size
from glassplate.characters.alphabet import UNKNOWN
from glassplate.image.warp import sides
from glassplate.plates.grammar import Kind

MAJORITY = 0.5  # a character with a smaller share behind it is more likely wrong than right
CROPPED = 0.2  # of a picture's area
AT_THE_EDGE = 0.05  # of a plate's width: about how far its corners may be out
TRUSTED = 0.9  # the least confidence of a plate that nobody need check


@dataclass(frozen=True)
class Plate:
    """One plate in a picture. Confidences run from 0 to 1."""

    text: str  # with ? for each character that could not be read
    confidence: float  # in those that were
    kind: Kind
    corners: tuple[tuple[float, float], ...]  # top-left, top-right, bottom-right, bottom-left
    character_confidences: tuple[float, ...]
    rows: int = 1
    head: int = 0  # characters in the upper row, or before a Chinese plate's dot

    @property
    def doubtful(self) -> bool:
        return self.confidence < TRUSTED or UNKNOWN in self.text

    @property
    def worth(self) -> float:
        """How much it tells, to choose between two readings of one plate."""
        return self.confidence * (len(self.text) - self.text.count(UNKNOWN))


def is_crop(corners: Corners, size: Size) -> bool:
    """Whether a picture was cut to fit the plate, by how much of it that fills."""
    return math.prod(sides(corners)) > CROPPED * math.prod(size)


def with_open_ends(plate: Plate, size: Size) -> Plate:
    """No form says how long a Latin number is, so it gets a ? where it runs off the picture."""
    corners = np.array(plate.corners)
    if plate.kind != "latin" or is_crop(corners, size):
        return plate
    ends = (corners[[0, 1]] + corners[[3, 2]]) / 2
    near = AT_THE_EDGE * sides(corners)[0]
    is_open = ((ends < near) | (ends > np.subtract(size, near))).any(axis=1).tolist()
    before = int(is_open[0] and not plate.text.startswith(UNKNOWN))
    after = int(is_open[1] and not plate.text.endswith(UNKNOWN))
    return replace(
        plate,
        text=UNKNOWN * before + plate.text + UNKNOWN * after,
        character_confidences=(0,) * before + plate.character_confidences + (0,) * after,
        head=plate.head and plate.head + before,
    )


def agrees(text: str, other: str) -> bool:
    """Whether the other text has every character that was read of this one."""
    return len(text) == len(other) and all(
        a in (b, UNKNOWN) for a, b in zip(text, other, strict=True)
    )


def is_legible(text: str) -> bool:
    """Whether enough was read to be worth an answer: two characters, and most of them."""
    unknown = text.count(UNKNOWN)
    return len(text) - unknown > max(unknown, 1)


def as_points(corners: Corners) -> tuple[tuple[float, float], ...]:
    """Corners as plain numbers, to a tenth of a pixel."""
    return tuple((round(x, 1), round(y, 1)) for x, y in corners.tolist())
