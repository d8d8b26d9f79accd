"""glassplate noise-curve: the noisy-letter experiment as a table, JSON Lines or CSV."""

import argparse
import csv
import json
import sys
from collections.abc import Sequence
from dataclasses import asdict, astuple, fields

from glassplate.cli.progress import with_progress
from glassplate.letters.claims import judge
from glassplate.letters.experiment import METHODS, SIGMAS, Point, Settings, experiment
from glassplate.problem import messages


def add_arguments(parser: argparse.ArgumentParser) -> None:
    for name, meaning in [
        ("seed", "decides the noise and the BP network's starting weights"),
        ("sets", "noisy alphabets at each σ"),
        ("hidden", "hidden units of the BP network"),
    ]:
        default = getattr(Settings, name)
        parser.add_argument(
            f"--{name}", type=int, default=default, metavar="N", help=f"{meaning} ({default})"
        )
    parser.add_argument(
        "--method", action="append", choices=METHODS, help="run only this one; may be repeated"
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print JSON Lines, one a point")
    form.add_argument("--csv", action="store_true", help="print CSV, a row a point")


def run(arguments: argparse.Namespace) -> int:
    methods = tuple(dict.fromkeys(arguments.method or METHODS))
    settings = Settings(arguments.seed, arguments.sets, arguments.hidden, methods)
    measured = (event for event in experiment(settings) if isinstance(event, Point))
    points = list(with_progress(measured, settings.points))
    if arguments.json:
        print(*(json.dumps(asdict(point)) for point in points), sep="\n")
    elif arguments.csv:
        header = [field.name for field in fields(Point)]
        csv.writer(sys.stdout, lineterminator="\n").writerows([header, *map(astuple, points)])
    else:
        print(*table(points), *verdicts(points), sep="\n")
    return 0


def table(points: Sequence[Point]) -> list[str]:
    """A row for each curve, a column for each σ."""
    rows: dict[str, str] = {}
    for point in points:
        label = f"{point.method:15}{point.steps or '':>5}"
        rows[label] = rows.get(label, label) + f"{100 * point.error:6.1f}"
    doubt = max(max(p.high - p.error, p.error - p.low) for p in points)
    return [
        f"Errors in percent, from {points[0].trials} trials each."
        f" Sampling error is at most ±{100 * doubt:.1f} (95%).",
        "",
        f"{'σ':>26}",
        f"{'method':15}steps" + "".join(f"{sigma:6.2f}" for sigma in SIGMAS),
        *rows.values(),
    ]


def verdicts(points: Sequence[Point]) -> list[str]:
    lines = [
        f"{'borne out' if claim.holds else 'NOT borne out':15}"
        + messages()[claim.code]["en"].format(figure=claim.figure)
        for claim in judge(points)
    ]
    return ["", "The paper's claims:", *lines, messages()["claim-unlike"]["en"]] if lines else []
