"""Labelled characters to learn from: built in, or cut from the user's picture."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from glassplate import weights
from glassplate.arrays import Ink
from glassplate.characters.alphabet import DIGITS, LETTERS, TEXTBOOK, tidy
from glassplate.image.components import bounds
from glassplate.image.resize import crop
from glassplate.plates.grammar import PROVINCES
from glassplate.problem import Problem
from glassplate.text.cutting import Cutting

SETS = {"textbook": TEXTBOOK, "digits": DIGITS, "letters": LETTERS, "provinces": PROVINCES}
TRAINING_FONTS = 6  # the first in weights/glyphs.npz; the others are held out


@dataclass(frozen=True)
class Sample:
    ink: Ink
    label: str


@cache
def fonts() -> list[dict[str, Ink]]:
    """The built-in glyphs: for each font, the ink of each character."""
    stored = weights.arrays("glyphs")
    sheets = np.unpackbits(stored["bits"], axis=-1).astype(bool)
    return [
        {
            sign: crop(ink, bounds(ink))
            for sign, ink in zip(stored["alphabet"].item(), sheet, strict=True)
        }
        for sheet in sheets
    ]


def built_in(name: str, font_count: int = 1) -> list[Sample]:
    chosen = fonts()[: min(font_count, TRAINING_FONTS)]
    return [Sample(font[sign], sign) for font in chosen for sign in SETS[name]]


def in_other_fonts(alphabet: str) -> list[Sample]:
    """Those of the characters that the held-out fonts have."""
    held_out = fonts()[TRAINING_FONTS:]
    return [Sample(font[sign], sign) for font in held_out for sign in alphabet if sign in font]


def label(cutting: Cutting, text: str) -> list[Sample]:
    """A picture's characters, each with its character of the text."""
    labels = tidy(text)
    check_count(len(cutting.characters), labels, cutting.guess)
    return [Sample(piece.ink, sign) for piece, sign in zip(cutting.characters, labels, strict=True)]


def check_count(found: int, labels: str, guess: str = "") -> None:
    if not found:
        raise Problem("no-characters")
    if found != len(labels):
        code = "count-mismatch-with-guess" if guess else "count-mismatch"
        raise Problem(code, found=found, typed=len(labels), guess=guess)
