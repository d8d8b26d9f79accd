"""Connectionist temporal classification: from columns of probabilities to texts.

A path picks one symbol in every column. Merging its repeats and dropping its blanks spells a
text, so `京京·A·88·8` spells 京A88. A text's probability is the sum over all paths that spell it.
"""

from itertools import groupby
from typing import NamedTuple

import numpy as np

from glassplate.arrays import Floats

BLANK = 0
BEAM_WIDTH = 12  # beginnings kept from column to column
SYMBOLS_TRIED = 6  # in each column
NEGLIGIBLE = 2e-4  # a probability that changes no decision


class Spelling(NamedTuple):
    text: str
    probability: float  # of all paths that spell the text
    path: tuple[int, ...]  # the likeliest of them
    path_probability: float


def beam_search(probabilities: Floats, symbols: str) -> list[Spelling]:
    """The likeliest texts, best first."""
    beam = [Spelling("", 1, (), 1)]
    for choices in likely_symbols(probabilities):
        grown: dict[object, Spelling] = {}
        for text, total, path, best in beam:
            for symbol, probability in choices:
                if total * probability < NEGLIGIBLE:
                    break
                adds_nothing = symbol == BLANK or path[-1:] == (symbol,)
                longer = text if adds_nothing else text + symbols[symbol]
                step = Spelling(longer, total * probability, (*path, symbol), best * probability)
                merge(grown, (longer, symbol), step)
        beam = likeliest(grown)

    finished: dict[object, Spelling] = {}
    for spelling in beam:
        merge(finished, spelling.text, spelling)
    return likeliest(finished)


def likely_symbols(probabilities: Floats) -> list[list[tuple[int, float]]]:
    """For each column, the symbols worth trying and their probabilities, likeliest first."""
    choices: list[list[tuple[int, float]]] = [[] for _ in probabilities]
    columns, symbols = np.nonzero(probabilities >= NEGLIGIBLE)
    chances = probabilities[columns, symbols].tolist()
    for chance, column, symbol in sorted(
        zip(chances, columns.tolist(), symbols.tolist(), strict=True), reverse=True
    ):
        choices[column].append((symbol, chance))
    return [column[:SYMBOLS_TRIED] for column in choices]


def merge(spellings: dict[object, Spelling], key: object, new: Spelling) -> None:
    """Paths that have become alike add up their probabilities."""
    if old := spellings.get(key):
        text, _, path, best = new if new.path_probability > old.path_probability else old
        new = Spelling(text, old.probability + new.probability, path, best)
    spellings[key] = new


def likeliest(spellings: dict[object, Spelling]) -> list[Spelling]:
    return sorted(spellings.values(), key=lambda spelling: -spelling.probability)[:BEAM_WIDTH]


def spans_of(path: tuple[int, ...]) -> list[tuple[int, int]]:
    """For each character that a path spells, its first column and the one after its last."""
    runs = [(symbol, list(run)) for symbol, run in groupby(range(len(path)), path.__getitem__)]
    return [(run[0], run[-1] + 1) for symbol, run in runs if symbol != BLANK]
