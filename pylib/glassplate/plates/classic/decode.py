"""From the network's verdicts to a string that a plate can have."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np

from glassplate.arrays import Floats
from glassplate.characters.alphabet import UNKNOWN
from glassplate.characters.classifier import Classifier, Verdict
from glassplate.plates.classic.cutting import TEXT_AREA, CutPlate
from glassplate.plates.grammar import FORMS, Form, Kind
from glassplate.plates.layouts import NEW_ENERGY

LOOK_ALIKES = {"0": "O", "O": "0", "I": "1"}  # the same shape on a plate; only the place tells
MISCUT = 0.2  # how far a vote for a forbidden character suggests a bad cut, and not a near miss
RARE = {"driving-school": 0.05}  # odds against its kind's usual form, before looking
BLACK = 0.4  # of the ink's brightness: the most that a black plate's ground has
COLOURLESS = 12  # levels of blue over red
BOLDNESS = {"binary": 1.5, "one-hot": 0.7}  # powers of the likelihoods, fitted on held-out plates


@dataclass(frozen=True)
class Character:
    verdict: Verdict  # the grid, the activations and the raw decode
    allowed: str  # by the grammar, in this place
    text: str
    confidence: float
    corrected: bool  # whether `text` differs from the raw decode


def decode(
    verdicts: Sequence[Verdict], classifier: Classifier, kind: Kind
) -> tuple[Form, tuple[Character, ...]]:
    """Spell the plate in each one-row form of its kind, and keep the likeliest."""
    spellings = {
        form: tuple(map(partial(choose, classifier), verdicts, form.pattern))
        for form in FORMS
        if form.kind == kind and form.layout.rows == 1
    }

    def likelihood(form: Form) -> float:
        prior = RARE.get(form.name, 1)
        return prior * math.prod(character.confidence for character in spellings[form])

    best = max(spellings, key=likelihood)
    return best, spellings[best]


def choose(classifier: Classifier, verdict: Verdict, allowed: str) -> Character:
    """The likeliest of the allowed characters, which is UNKNOWN if the network knows none."""
    odds = verdict.likelihoods ** BOLDNESS[classifier.coding.scheme]
    votes = ballot(allowed, classifier.alphabet) @ odds
    text = allowed[votes.argmax()] if votes.any() else UNKNOWN
    confidence = votes.max() / ((1 - MISCUT) * votes.sum() + MISCUT * odds.sum())
    return Character(verdict, allowed, text, min(1, float(confidence)), text != verdict.decoded)


@lru_cache
def ballot(allowed: str, alphabet: str) -> Floats:
    """Which of the network's classes (columns) count for each allowed character (rows)."""
    meant = [sign if sign in allowed else LOOK_ALIKES.get(sign) for sign in alphabet]
    return np.array([[sign == wanted for sign in meant] for wanted in allowed], dtype=np.float32)


def ground_kind(cut: CutPlate) -> Kind:
    """The kind of plate that the ink, the spacing and the colour between the characters suggest."""
    if not cut.binary.light_ink:
        return "green" if cut.comb.layout is NEW_ENERGY else "yellow"
    pixels, ink = cut.straight[TEXT_AREA], cut.binary.raw[TEXT_AREA]
    if ink.all() or not ink.any():
        return "blue"
    red, _, blue = pixels[~ink].mean(axis=0)
    dark = blue < BLACK * pixels[ink].mean()
    return "black" if dark and blue - red < COLOURLESS else "blue"
