"""The answer that both readers give."""

from dataclasses import dataclass

from glassplate.arrays import Corners
from glassplate.plates.grammar import Kind


@dataclass(frozen=True)
class Plate:
    """One plate in a picture. Confidences run from 0 to 1."""

    text: str
    confidence: float
    kind: Kind
    corners: tuple[tuple[float, float], ...]  # top-left, top-right, bottom-right, bottom-left
    character_confidences: tuple[float, ...]
    rows: int = 1


def as_points(corners: Corners) -> tuple[tuple[float, float], ...]:
    """Corners as plain numbers, to a tenth of a pixel."""
    return tuple((round(x, 1), round(y, 1)) for x, y in corners.tolist())
