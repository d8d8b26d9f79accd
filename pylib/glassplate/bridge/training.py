"""The calls of the view "Train a network": samples, runs, tests and files."""

from collections.abc import Generator
from dataclasses import dataclass, replace

import numpy as np

from glassplate.arrays import Floats, Integers
from glassplate.bp.activations import ACTIVATIONS
from glassplate.bp.coding import Coding
from glassplate.bp.training import Change
from glassplate.characters import files
from glassplate.characters.alphabet import tidy
from glassplate.characters.classifier import Classifier, Preparation
from glassplate.image.components import bounds
from glassplate.image.picture import Picture
from glassplate.image.resize import crop
from glassplate.lab import report
from glassplate.lab.exam import Mark, Question, marks
from glassplate.lab.inspection import Inspection, inspect
from glassplate.lab.lesson import prepare, untrained
from glassplate.lab.run import Run, begin, go_on
from glassplate.lab.samples import Sample, built_in, check_count, label
from glassplate.lab.settings import Settings, checked
from glassplate.lab.sweep import Sweep, sweep
from glassplate.lab.walk import Walk, walk
from glassplate.problem import Problem
from glassplate.text.reading import LineReading, cut_for, read_line


@dataclass(frozen=True)
class Snapshot:
    run: Run
    inspection: Inspection


def built_in_set(name: str, fonts: int) -> list[Sample]:
    return built_in(name, fonts)


def cut_samples(picture: Picture, preparation: Preparation) -> list[Sample]:
    """A picture's characters, labelled for now with the shipped network's guess."""
    cutting = cut_for(picture, preparation)
    if not cutting.characters:
        raise Problem("no-characters")
    guess = list(cutting.guess) or [""] * len(cutting.characters)
    return [Sample(piece.ink, sign) for piece, sign in zip(cutting.characters, guess, strict=True)]


def labelled_picture(picture: Picture, text: str, preparation: Preparation) -> list[Sample]:
    return label(cut_for(picture, preparation), text)


def labels_for(text: str, count: int) -> list[str]:
    check_count(count, tidy(text))
    return list(tidy(text))


def drawn_sample(drawing: Floats, text: str) -> Sample:
    ink = drawing > 0.5
    if not ink.any():
        raise Problem("empty-drawing")
    return Sample(crop(ink, bounds(ink)), tidy(text)[:1])


def train(
    samples: list[Sample], settings: Settings, earlier: Run | None = None
) -> Generator[Snapshot | None, None, Snapshot]:
    """Begin a run, or go on with an earlier one. Yields None while the samples are made ready."""
    settings = checked(settings)
    lesson = yield from prepare(samples, settings)
    for run in go_on(earlier or begin(lesson, settings), lesson):
        snapshot = Snapshot(run, inspect(run.classifier, lesson))
        yield snapshot
    return snapshot


def one_sample(
    samples: list[Sample],
    settings: Settings,
    classifier: Classifier | None,
    turn: int,
    last: list[Change],
) -> Generator[None, None, Walk]:
    """The eight steps, from the given network or from the starting weights."""
    settings = checked(settings)
    lesson = yield from prepare(samples, replace(settings, copies=0, noise=0))
    return walk(classifier or untrained(lesson, settings), lesson, settings, turn, last)


def activation_curves() -> dict[str, tuple[Floats, Floats, Floats]]:
    s = np.linspace(-4, 4, 321)
    return {name: (s, a.f(s), a.slope(s, a.f(s))) for name, a in ACTIVATIONS.items()}


def code_table(coding: Coding) -> Floats:
    return coding.table


def exam(
    classifier: Classifier, questions: list[Question]
) -> Generator[list[Mark], None, list[Mark]]:
    so_far: list[Mark] = []
    for mark in marks(classifier, questions):
        so_far.append(mark)
        yield so_far
    return so_far


def hidden_units_against_noise(
    samples: list[Sample], settings: Settings
) -> Generator[Sweep | None, None, Sweep]:
    return sweep(samples, checked(settings))


def line(picture: Picture, classifier: Classifier | None = None) -> LineReading:
    return read_line(picture, classifier)


def weight_files(classifier: Classifier) -> tuple[dict[str, bytes], bytes]:
    """The files one by one, and all of them as a .zip."""
    each = files.to_files(classifier)
    return each, files.zipped(each)


def load_network(contents: dict[str, bytes]) -> Classifier:
    return files.from_files(contents)


def run_rows(runs: list[Run], confusions: list[Integers], numbers: list[int]) -> list[report.Row]:
    return report.run_rows(runs, confusions, numbers)


def feature_rows(
    samples: list[Sample], settings: Settings
) -> Generator[None, None, list[report.Row]]:
    return report.feature_rows((yield from prepare(samples, checked(settings))))
