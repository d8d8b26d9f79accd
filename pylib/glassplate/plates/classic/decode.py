"""From the network's verdicts to a plate's text, with `?` for each that it is not sure of."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial

import numpy as np

from glassplate.arrays import Box, Floats
from glassplate.characters.alphabet import UNKNOWN
from glassplate.characters.classifier import Classifier, Verdict
from glassplate.plates.classic.cutting import TEXT_AREA, CutPlate
from glassplate.plates.grammar import SERIAL, TWINS, Form, Kind
from glassplate.plates.layouts import NEW_ENERGY
from glassplate.plates.plate import MAJORITY

LOOK_ALIKES = TWINS | {letter: digit for digit, letter in TWINS.items()}
MISCUT = 0.2  # how far a vote for a forbidden character suggests a bad cut, and not a near miss
RARE = {"driving-school": 0.05}  # odds against its kind's usual form, before looking
GROUP_GAP = 1.25  # times the usual step from one character to the next
BLACK = 0.4  # of the ink's brightness: the most that a black plate's ground has
COLOURLESS = 12  # levels of blue over red
BOLDNESS = {"binary": 1.5, "one-hot": 0.7}  # powers of the likelihoods, fitted on held-out plates


@dataclass(frozen=True)
class Character:
    verdict: Verdict  # the grid, the activations and the raw decode
    allowed: str  # by the grammar, in this place
    likeliest: str  # of those
    share: float  # of the likelihood, for that one
    text: str  # the same, or ? if it has no majority
    corrected: bool  # whether `text` differs from the raw decode


def spell(
    verdicts: Sequence[Verdict], classifier: Classifier, forms: Sequence[Form]
) -> tuple[Character, ...]:
    """Spell the plate in each of the forms, and keep the likeliest."""
    spellings = {
        form: tuple(map(partial(choose, classifier), verdicts, form.pattern)) for form in forms
    }

    def likelihood(form: Form) -> float:
        shares = (character.share + 1e-3 for character in spellings[form])
        return RARE.get(form.name, 1) * math.prod(shares)

    return spellings[max(spellings, key=likelihood)]


def spell_latin(
    verdicts: Sequence[Verdict], classifier: Classifier, boxes: Sequence[Box]
) -> tuple[Character, ...]:
    """Any letter or digit may stand anywhere. A 0 or 1 among letters of its group is O or I."""
    characters = [choose(classifier, verdict, SERIAL) for verdict in verdicts]
    pitches = np.diff([left + right for left, _, right, _ in boxes])
    usual = np.median(pitches) if len(pitches) else 0
    breaks = np.flatnonzero(pitches > GROUP_GAP * usual) + 1
    for group in np.split(np.arange(len(characters)), breaks):
        plain = [at for at in group if characters[at].text not in (*TWINS, UNKNOWN)]
        for place in group:
            each = characters[place]
            beside = [at for at in plain if at < place][-1:] + [at for at in plain if at > place][
                :1
            ]
            if (
                each.text in TWINS
                and beside
                and all(characters[at].text.isalpha() for at in beside)
            ):
                letter = TWINS[each.text]
                characters[place] = replace(
                    each, text=letter, corrected=letter != each.verdict.decoded
                )
    return tuple(characters)


def choose(classifier: Classifier, verdict: Verdict, allowed: str) -> Character:
    """The likeliest of the allowed characters. A clear vote for another leaves it no majority."""
    odds = verdict.likelihoods ** BOLDNESS[classifier.coding.scheme]
    votes = ballot(allowed, classifier.alphabet) @ odds
    share = min(1, float(votes.max() / ((1 - MISCUT) * votes.sum() + MISCUT * odds.sum())))
    likeliest = allowed[votes.argmax()] if votes.any() else UNKNOWN
    text = likeliest if share >= MAJORITY else UNKNOWN
    return Character(verdict, allowed, likeliest, share, text, text != verdict.decoded)


@lru_cache
def ballot(allowed: str, alphabet: str) -> Floats:
    """Which of the network's classes (columns) count for each allowed character (rows)."""
    meant = [sign if sign in allowed else LOOK_ALIKES.get(sign) for sign in alphabet]
    return np.array([[sign == wanted for sign in meant] for wanted in allowed], dtype=np.float32)


def ground_kind(cut: CutPlate) -> Kind:
    """The kind of plate that the ink, the spacing and the colour between the characters suggest."""
    if cut.comb is None:
        return "latin"
    if not cut.binary.light_ink:
        return "green" if cut.comb.layout is NEW_ENERGY else "yellow"
    pixels, ink = cut.straight[TEXT_AREA], cut.binary.raw[TEXT_AREA]
    if ink.all() or not ink.any():
        return "blue"
    red, _, blue = pixels[~ink].mean(axis=0)
    dark = blue < BLACK * pixels[ink].mean()
    return "black" if dark and blue - red < COLOURLESS else "blue"
