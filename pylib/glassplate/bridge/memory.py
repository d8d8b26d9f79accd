"""The calls of the view "Hopfield memory"."""

from collections.abc import Generator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from glassplate.arrays import Floats, Ink, Size
from glassplate.hopfield import recall as recalling
from glassplate.hopfield.capacity import HEBB_LIMIT, Capacity, capacity
from glassplate.hopfield.networks import Network, Rule, store
from glassplate.image.picture import Picture
from glassplate.letters import patterns as pattern_files
from glassplate.letters.claims import Claim, judge
from glassplate.letters.experiment import Point, Settings, experiment
from glassplate.letters.font import ALPHABET, font, from_rows, to_rows
from glassplate.letters.hybrid import Opinions, consult, shipped, with_patterns
from glassplate.letters.ink import find_ink
from glassplate.letters.noise import Noise, spoil
from glassplate.letters.normalise import normalise
from glassplate.letters.patterns import Pattern, checked_name, merged
from glassplate.problem import Problem

Patterns = tuple[Pattern, ...]


@dataclass(frozen=True)
class Cue:
    """What the user gives the network, from 0 for paper to 1 for ink."""

    image: Floats
    freehand: bool  # of any size, and to be normalised; otherwise it is the grid's cells


@dataclass(frozen=True)
class Recalled:
    clean: Floats
    noisy: Floats
    weights: Floats | None  # these three are None when nothing is stored
    biases: Floats | None
    run: recalling.Run | None
    opinions: Opinions  # about the letters, and then the user's own patterns


@dataclass(frozen=True)
class Stability:
    restless: Ink  # (count, n)
    repeats: list[tuple[int, int]]  # a pattern, and an earlier one with the same pixels


@dataclass(frozen=True)
class Capacities:
    points: tuple[Capacity, ...]
    hebb_limit: float = HEBB_LIMIT


@dataclass(frozen=True)
class Curves:
    points: tuple[Point, ...]
    done: float  # the share of the points
    claims: tuple[Claim, ...]


def letters(grid: Size) -> Patterns:
    return tuple(Pattern(c, to_rows(p, grid)) for c, p in zip(ALPHABET, font(grid), strict=True))


def ink(picture: Picture) -> Ink:
    return find_ink(picture)


def recall(
    cue: Cue,
    grid: Size,
    noise: Noise,
    stored: Patterns,
    own: Patterns,
    rule: Rule,
    asynchronous: bool,
) -> Recalled:
    clean = pixels_of(cue, grid)
    noisy = spoil(clean, grid, noise)
    hybrid = with_patterns(shipped(grid), vectors(own).reshape(len(own), len(clean)))
    opinions = consult(hybrid, noisy[None])
    if not stored:
        return Recalled(clean, noisy, None, None, None, opinions)
    network = network_of(stored, rule)
    run = recalling.recall(network, noisy, asynchronous=asynchronous, seed=noise.seed)
    return Recalled(clean, noisy, network.weights, network.biases, run, opinions)


def stability(stored: Patterns, rule: Rule) -> Stability:
    rows = [pattern.rows for pattern in stored]
    repeats = [(i, rows.index(r)) for i, r in enumerate(rows) if rows.index(r) != i]
    return Stability(recalling.restless(network_of(stored, rule)), repeats)


def add_pattern(kept: Patterns, name: str, cue: Cue, grid: Size) -> Patterns:
    return merged(kept, [Pattern(checked_name(name), to_rows(pixels_of(cue, grid), grid))])


def load_patterns(kept: Patterns, data: bytes) -> Patterns:
    return merged(kept, pattern_files.from_file(data))


def save_patterns(patterns: Patterns) -> str:
    return pattern_files.to_file(patterns)


def capacities(units: int) -> Generator[Capacities, None, Capacities]:
    so_far = Capacities(())
    for point in capacity(units):
        yield (so_far := Capacities((*so_far.points, point)))
    return so_far


def noise_curves(settings: Settings) -> Generator[Curves, None, Curves]:
    so_far = Curves((), 0, ())
    for event in experiment(settings):
        if isinstance(event, Point):
            points = (*so_far.points, event)
            so_far = Curves(points, len(points) / settings.points, judge(points))
        yield so_far
    return so_far


def pixels_of(cue: Cue, grid: Size) -> Floats:
    inked = cue.image > 0.5
    if not inked.any():
        raise Problem("drawing-empty")
    return normalise(inked, grid) if cue.freehand else np.where(inked.ravel(), 1.0, -1.0)


@lru_cache(maxsize=4)
def network_of(stored: Patterns, rule: Rule) -> Network:
    return store(vectors(stored), rule)


def vectors(patterns: Patterns) -> Floats:
    return np.array([from_rows(pattern.rows) for pattern in patterns])
