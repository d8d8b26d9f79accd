"""Reading one drawn letter from a picture."""

from dataclasses import dataclass

from glassplate.arrays import Floats, Ink
from glassplate.image.picture import Picture
from glassplate.letters.font import ALPHABET, FINE
from glassplate.letters.hybrid import Opinions, consult, shipped
from glassplate.letters.ink import find_ink
from glassplate.letters.normalise import normalise


@dataclass(frozen=True)
class Letter:
    text: str
    confidence: float
    ink: Ink
    pixels: Floats
    opinions: Opinions


def read_letter(picture: Picture) -> Letter:
    """Find the ink, fit it to the fine grid, and ask the hybrid."""
    ink = find_ink(picture)
    pixels = normalise(ink, FINE)
    opinions = consult(shipped(FINE), pixels[None])
    beliefs = opinions.both[0]
    return Letter(ALPHABET[beliefs.argmax()], float(beliefs.max()), ink, pixels, opinions)
