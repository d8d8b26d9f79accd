"""Connectionist temporal classification: from columns of probabilities to a legal plate number.

A path picks one symbol in every column. Merging its repeats and dropping its blanks spells a
text, so `京京·A·88·8` spells 京A88. A text's probability is the sum over all paths that spell it.
"""

from typing import NamedTuple

import numpy as np

from glassplate.arrays import Floats
from glassplate.plates.grammar import ALPHABET, Form

SYMBOLS = "·" + ALPHABET.replace("O", "")  # O is stamped as 0; only its place tells them apart
BLANK = 0
BEAM_WIDTH = 10  # beginnings kept from column to column
SYMBOLS_TRIED = 6  # in each column
NEGLIGIBLE = 2e-4  # a probability that changes no decision


class Spelling(NamedTuple):
    text: str
    probability: float  # of all paths that spell the text
    path: tuple[int, ...]  # the likeliest of them
    path_probability: float
    forms: tuple[Form, ...]  # those that allow the text so far


def decode(probabilities: Floats, forms: tuple[Form, ...]) -> list[Spelling]:
    """The likeliest texts that one of the forms allows, best first. There may be none."""
    beam = [Spelling("", 1, (), 1, forms)]
    for choices in likely_symbols(probabilities):
        grown: dict[object, Spelling] = {}
        for spelling in beam:
            for symbol, probability in choices:
                if spelling.probability * probability < NEGLIGIBLE:
                    break
                longer = extended(spelling, symbol, probability)
                if longer.forms:
                    merge(grown, (longer.text, symbol), longer)
        beam = likeliest(grown)

    finished: dict[object, Spelling] = {}
    for spelling in beam:
        fitting = tuple(form for form in spelling.forms if len(form.pattern) == len(spelling.text))
        if fitting:
            merge(finished, spelling.text, spelling._replace(forms=fitting))
    return likeliest(finished)


def likely_symbols(probabilities: Floats) -> list[list[tuple[int, float]]]:
    """For each column, the symbols worth trying and their probabilities, likeliest first."""
    ranks = np.argsort(-probabilities, axis=1)[:, :SYMBOLS_TRIED].tolist()
    return [
        [(symbol, column[symbol]) for symbol in rank]
        for rank, column in zip(ranks, probabilities.tolist(), strict=True)
    ]


def extended(spelling: Spelling, symbol: int, probability: float) -> Spelling:
    """One column further. A blank or a repeat adds no character."""
    text, total, path, best, forms = spelling
    if symbol != BLANK and path[-1:] != (symbol,):
        place, character = len(text), SYMBOLS[symbol]
        character = "O" if (place, character) == (1, "0") else character
        text += character
        forms = tuple(
            form for form in forms if place < len(form.pattern) and character in form.pattern[place]
        )
    return Spelling(text, total * probability, (*path, symbol), best * probability, forms)


def merge(spellings: dict[object, Spelling], key: object, new: Spelling) -> None:
    """Paths that have become alike add up their probabilities."""
    if old := spellings.get(key):
        better = new if new.path_probability > old.path_probability else old
        new = better._replace(probability=old.probability + new.probability)
    spellings[key] = new


def likeliest(spellings: dict[object, Spelling]) -> list[Spelling]:
    return sorted(spellings.values(), key=lambda spelling: -spelling.probability)[:BEAM_WIDTH]
