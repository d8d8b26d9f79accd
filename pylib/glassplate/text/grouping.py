"""Which pieces make a character: the network judges every run of them, and the best path wins.

Size and gaps alone cannot tell 川 from 111, or a W from two Vs that touch.
"""

from dataclasses import dataclass
from itertools import pairwise
from math import inf
from typing import NamedTuple

import numpy as np

from glassplate.arrays import Floats, Integers
from glassplate.characters.alphabet import DIGITS, LETTERS
from glassplate.characters.classifier import Classifier, classify
from glassplate.text.pieces import Piece, joined

SCRIPTS = DIGIT, LETTER, CHINESE = range(3)
WIDEST = 1.7  # width over height of a character in several pieces: a bold W, sliced
MOST_PIECES = 9  # of one character: that W again
WIDEST_CHINESE = 1.25
LOWEST = 0.24  # of the typical height; anything lower is punctuation or dirt
SPACED_OUT = 0.3  # of the typical height; ordinary print has narrower gaps
LOOKALIKES = {"0O": 0.4, "1I": 0.15}

# Costs are −ln of a probability, so they add up along a path.
STRANGE = 7.0  # the most for a shape up to a square, so that unknown characters are cut too
SEVERING = 1.2  # for a cut through ink
CROWDING = 3.0  # for a cut at a gap much narrower than the row's others
PUNCTUATION = 0.5  # the most for leaving out a low piece
MIXING = 3.0  # for a row with several scripts
CHANGE_OF_SCRIPT = 0.7  # within such a row, which makes it 0 among digits and O among letters
GAP = 8.0  # for each character height of blank columns inside a character
SMALLNESS = 8.0  # for each character height by which it falls short of two thirds
SKIPPING = 150.0  # for each square character height of ink that is left out


@dataclass(frozen=True)
class Path:
    """One way to read a row's first pieces."""

    cost: float
    characters: tuple[Piece, ...] = ()
    text: str = ""


class Option(NamedTuple):
    """The pieces from `start` on, read as one character."""

    start: int
    run: Piece
    character: str
    cost: float


def script_of(character: str) -> int:
    return DIGIT if character in DIGITS else LETTER if character in LETTERS else CHINESE


def candidates(pieces: list[Piece], height: float) -> dict[tuple[int, int], Piece]:
    """Every run pieces[start:end] that has the size of a character."""
    found = {}
    for start in range(len(pieces)):
        for end in range(start + 1, min(start + MOST_PIECES, len(pieces)) + 1):
            run = joined(pieces[start:end])
            tall, wide = run.ink.shape
            if end > start + 1 and wide > WIDEST * max(tall, height):
                break
            if tall >= LOWEST * height and (end == start + 1 or wide <= WIDEST * tall):
                found[start, end] = run
    return found


def alike(outputs: Floats, alphabet: str) -> Floats:
    """One font's 0 is another's O, so a vote for either is partly a vote for both."""
    shared = outputs.astype(float)
    for pair, share in LOOKALIKES.items():
        both = [alphabet.index(character) for character in pair]
        shared[both] += share * outputs[both[::-1]]
    return shared


def costs(run: Piece, outputs: Floats, scripts: Integers, height: float) -> Floats:
    """What it costs to read a run of pieces as each character of the alphabet."""
    tall, wide = run.ink.shape
    gaps = wide - np.count_nonzero(run.ink.any(axis=0))
    doubt = np.exp(-STRANGE * max(1, wide / tall) ** 2)
    shape = -np.log(outputs + doubt * (0.5 + outputs / (outputs.max() + 1e-9)) / 1.5)
    is_chinese = scripts == CHINESE
    too_wide = is_chinese * STRANGE * 2 * max(0, wide / tall - WIDEST_CHINESE)
    excused = np.minimum(outputs, 0.8) * (wide > tall / 3)  # a clear shape, and not a mere scratch
    too_small = SMALLNESS * max(0, 2 / 3 - tall / height) * (1 - excused)
    return shape + too_wide + too_small + np.where(is_chinese, 0.4, 1) * GAP * gaps / tall


def parting_costs(pieces: list[Piece], height: float) -> Floats:
    """What it costs to begin a character at each piece.

    Where the characters are spaced out, as on a sheet of samples, a narrow gap is inside one.
    """
    gaps = np.array([after.box[0] - before.box[2] for before, after in pairwise(pieces)] or [0])
    usual = np.sort(gaps)[len(gaps) * 4 // 5]
    crowded = np.append(False, gaps < usual / 2)[: len(pieces)] & (usual > SPACED_OUT * height)
    return SEVERING * np.array([piece.severed for piece in pieces]) + CROWDING * crowded


def skipping_cost(piece: Piece, height: float) -> float:
    cost = SKIPPING * float(piece.ink.sum()) / height**2 + SEVERING * piece.severed
    return cost if len(piece.ink) >= LOWEST * height else min(cost, PUNCTUATION)


def group(pieces: list[Piece], height: float, judge: Classifier) -> Path:
    """The cheapest reading of a row: all in one script, unless mixing them is clearly better."""
    runs = candidates(pieces, height)
    verdicts = classify(judge, [run.ink for run in runs.values()])
    scripts = np.array([script_of(character) for character in judge.alphabet])
    partings = parting_costs(pieces, height)
    options: list[list[Option]] = [[] for _ in pieces]
    for ((start, end), run), verdict in zip(runs.items(), verdicts, strict=True):
        cost = costs(run, alike(verdict.activations[-1], judge.alphabet), scripts, height)
        cost += partings[start]
        for script in SCRIPTS:
            number = int(np.where(scripts == script, cost, inf).argmin())
            options[end - 1].append(Option(start, run, judge.alphabet[number], float(cost[number])))
    skips = [skipping_cost(piece, height) for piece in pieces]
    plain, mixed = cheapest(options, skips, inf), cheapest(options, skips, CHANGE_OF_SCRIPT)
    return mixed if mixed.cost + MIXING < plain.cost else plain


def cheapest(options: list[list[Option]], skips: list[float], change: float) -> Path:
    """Dynamic programming: best[n][script] reads the first n pieces, and ends in that script."""
    best = [[Path(0) for _ in SCRIPTS]]
    for ending_here, skip in zip(options, skips, strict=True):
        paths = [Path(path.cost + skip, path.characters, path.text) for path in best[-1]]
        for start, run, character, cost in ending_here:
            script = script_of(character)
            for last_script, before in enumerate(best[start]):
                total = before.cost + cost + (0 if last_script == script else change)
                if total < paths[script].cost:
                    paths[script] = Path(total, (*before.characters, run), before.text + character)
        best.append(paths)
    return min(best[-1], key=lambda path: path.cost)
