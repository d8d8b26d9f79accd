"""From the network's verdicts to a string that a plate can have."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from glassplate.arrays import Floats
from glassplate.characters.alphabet import UNKNOWN
from glassplate.characters.classifier import Verdict
from glassplate.plates.classic.cutting import CutPlate
from glassplate.plates.grammar import FORMS, Form, Kind

LOOK_ALIKES = {"0": "O", "O": "0", "I": "1"}  # the same shape on a plate; only the place tells
MISCUT = 0.2  # how far a vote for a forbidden character suggests a bad cut, and not a near miss
RARE = 0.05  # the odds of a driving-school or cross-border plate, before looking


@dataclass(frozen=True)
class Character:
    verdict: Verdict  # the grid, the activations and the raw decode
    allowed: str  # by the grammar, in this place
    text: str
    confidence: float
    corrected: bool  # whether `text` differs from the raw decode


def ground_colour(plate: CutPlate) -> Kind:
    """The kind of plate that the colour between the characters suggests."""
    if len(plate.comb.layout.cells) == 8:
        return "green"
    if not plate.binary.light_ink:
        return "yellow"
    rows = slice(*plate.binary.rows)
    pixels, ink = plate.straight[rows, 20:-20], plate.binary.raw[rows, 20:-20]
    if ink.all() or not ink.any():
        return "blue"
    red, _, blue = pixels[~ink].mean(axis=0)
    return "black" if blue - red < 12 and blue < 0.4 * pixels[ink].mean() else "blue"


def decode(
    verdicts: list[Verdict], alphabet: str, plate: CutPlate
) -> tuple[Form, tuple[Character, ...]]:
    """Spell the plate in each form that its looks allow, and keep the likeliest."""
    kind = ground_colour(plate)
    forms = [form for form in FORMS if (form.layout, form.kind) == (plate.comb.layout, kind)]
    spellings = [
        (form, tuple(map(choose, verdicts, form.pattern, [alphabet] * len(verdicts))))
        for form in forms
    ]

    def likelihood(spelling: tuple[Form, tuple[Character, ...]]) -> float:
        form, characters = spelling
        prior = 1 if form.name.startswith(form.kind) else RARE
        return prior * math.prod(character.confidence for character in characters)

    return max(spellings, key=likelihood)


def choose(verdict: Verdict, allowed: str, alphabet: str) -> Character:
    """The likeliest of the allowed characters, which is UNKNOWN if the network knows none."""
    votes = ballot(allowed, alphabet) @ verdict.likelihoods
    text = allowed[votes.argmax()] if votes.any() else UNKNOWN
    legal = float(votes.sum())
    confidence = float(votes.max()) / (legal + MISCUT * max(0, 1 - legal))
    return Character(verdict, allowed, text, confidence, text != verdict.decoded)


@lru_cache
def ballot(allowed: str, alphabet: str) -> Floats:
    """Which of the network's classes (columns) count for each allowed character (rows)."""
    meant = [sign if sign in allowed else LOOK_ALIKES.get(sign) for sign in alphabet]
    return np.array([[sign == wanted for sign in meant] for wanted in allowed], dtype=np.float32)
