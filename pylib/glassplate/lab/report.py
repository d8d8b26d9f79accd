"""Runs and feature vectors as rows for a spreadsheet."""

from collections.abc import Sequence
from dataclasses import asdict
from math import isfinite
from typing import TypeAlias

from glassplate.arrays import Integers
from glassplate.characters.alphabet import UNKNOWN
from glassplate.lab.lesson import Lesson
from glassplate.lab.run import COLUMNS, Run

Row: TypeAlias = list[str | float]


def rounded(numbers: Sequence[float]) -> Row:
    """To six figures. What is not a number leaves its cell empty."""
    return [float(f"{number:.6g}") if isfinite(number) else "" for number in numbers]


def run_rows(
    runs: Sequence[Run], confusions: Sequence[Integers], numbers: Sequence[int]
) -> list[Row]:
    """Three tables, one below the other: the runs, their epochs, and their held-out confusions."""
    summary: list[Row] = [
        ["run", "network", *asdict(runs[0].settings), "outcome", "epochs_run", *COLUMNS]
    ]
    epochs: list[Row] = [[], ["run", "epoch", *COLUMNS]]
    matrices: list[Row] = []
    for number, run, confusion in zip(numbers, runs, confusions, strict=True):
        history, alphabet = run.history.tolist(), run.classifier.alphabet
        # Joined by ×, since a spreadsheet would take 128-10-6 for a date.
        network, *settings = (
            "×".join(map(str, value)) if isinstance(value, tuple) else value
            for value in (run.classifier.network.sizes, *asdict(run.settings).values())
        )
        summary.append(
            [number, network, *settings, run.outcome, len(history) - 1, *rounded(history[-1])]
        )
        epochs += [[number, epoch, *rounded(row)] for epoch, row in enumerate(history)]
        matrices += [[], ["run", "true / read as", *alphabet, UNKNOWN]]
        matrices += [
            [number, sign, *row] for sign, row in zip(alphabet, confusion.tolist(), strict=True)
        ]
    return summary + epochs + matrices


def feature_rows(lesson: Lesson) -> list[Row]:
    """Each sample and each held-out example, as the numbers that the network is given."""
    sets = {"training": lesson.originals, "other-fonts": lesson.other_fonts, "noisy": lesson.noisy}
    width = lesson.originals.inputs.shape[1]
    rows: list[Row] = [["set", "character", "class", *(f"x{n + 1}" for n in range(width))]]
    for name, examples in sets.items():
        inputs = examples.inputs.astype(float).round(5).tolist()
        for label, features in zip(examples.labels.tolist(), inputs, strict=True):
            rows.append([name, lesson.alphabet[label], label, *features])
    return rows
