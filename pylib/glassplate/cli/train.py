"""glassplate train: a BP network from one picture of sample characters."""

import argparse
import sys
from collections import deque
from dataclasses import fields
from itertools import groupby
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw

from glassplate.characters import files
from glassplate.characters.classifier import Classifier
from glassplate.cli.progress import with_progress
from glassplate.cli.spreadsheet import write_csv
from glassplate.cli.train_options import add_settings
from glassplate.lab import report
from glassplate.lab.inspection import inspect
from glassplate.lab.lesson import Lesson, prepared
from glassplate.lab.run import Run, begin, go_on
from glassplate.lab.samples import label
from glassplate.lab.settings import TARGETS, Settings, preset
from glassplate.photo import open_picture
from glassplate.problem import Problem
from glassplate.text.cutting import Cutting
from glassplate.text.reading import cut_for


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("picture", metavar="PICTURE", help="sample characters, in one row or several")
    add("--text", required=True, metavar="CHARS", help="those characters, in reading order")
    add("--out", required=True, type=Path, metavar="DIR", help="the folder for the weights")
    add("--overwrite", action="store_true", help="replace files that are already there")
    add("--resume", type=Path, metavar="DIR", help="go on training the network in this folder")
    add("--cuts", type=Path, metavar="PNG", help="draw the characters that were found, numbered")
    add("--csv", type=Path, metavar="FILE", help="write the run: settings, errors, confusions")
    add("--features-csv", type=Path, metavar="FILE", help="write the feature vectors")
    add_settings(parser)


def run(arguments: argparse.Namespace) -> int:
    check_room(arguments)
    earlier = files.load(arguments.resume) if arguments.resume else None
    given = {field.name: getattr(arguments, field.name) for field in fields(Settings)}
    changes = {name: value for name, value in given.items() if value is not None}
    settings = preset(arguments.preset, **changes | (shape_of(earlier) if earlier else {}))
    cutting = cut_for(open_picture(arguments.picture), settings.preparation)
    if arguments.cuts:
        numbered(cutting).save(arguments.cuts, "PNG")
    lesson = prepared(label(cutting, arguments.text), settings, earlier.alphabet if earlier else "")
    arguments.out.mkdir(parents=True, exist_ok=True)
    result = train(begin(lesson, settings, earlier), lesson)
    if arguments.csv:
        confusion = inspect(result.classifier, lesson).held_out.confusion
        write_csv(arguments.csv, report.run_rows([result], [confusion], [1]))
    if arguments.features_csv:
        write_csv(arguments.features_csv, report.feature_rows(lesson))
    if result.outcome == "diverged":
        raise Problem("training-diverged", epoch=len(result.history) - 1)
    names = save(result.classifier, arguments.out)
    print(summary(result, lesson), f"Saved {', '.join(names)} in {arguments.out}", sep="\n")
    if result.outcome != "goal":
        print(f"To go on, add: --resume {arguments.out} --overwrite", file=sys.stderr)
    return 0


def check_room(arguments: argparse.Namespace) -> None:
    """Before any work, so that none is wasted."""
    extras = [path for path in (arguments.cuts, arguments.csv, arguments.features_csv) if path]
    taken = [path for path in files.weight_files(arguments.out) + extras if path.exists()]
    if taken and not arguments.overwrite:
        raise Problem("would-overwrite", names=", ".join(map(str, taken)))


def shape_of(classifier: Classifier) -> dict[str, Any]:
    """The settings that an existing network has already decided."""
    coding, layers = classifier.coding, classifier.network.layers
    return {
        "grid": classifier.grid,
        "features": classifier.features,
        "preparation": classifier.preparation,
        "hidden": classifier.network.sizes[1:-1],
        "activation": layers[0].activation,
        "logistic_outputs": layers[0].activation != layers[-1].activation,
        "coding": coding.scheme,
        "targets": "hard" if (coding.low, coding.high) == TARGETS["hard"] else "soft",
    } | ({"rule": "bp"} if len(layers) > 1 else {})


def train(start: Run, lesson: Lesson) -> Run:
    epochs = groupby(go_on(start, lesson), key=lambda run: len(run.history))
    firsts = (next(runs) for _, runs in epochs)
    return deque(with_progress(firsts, start.settings.epochs + 1), maxlen=1).pop()


def summary(run: Run, lesson: Lesson) -> str:
    seconds, error, _, own, other_fonts, noisy = run.history[-1].tolist()
    count, sizes = len(lesson.originals.labels), "-".join(map(str, run.classifier.network.sizes))
    verdict = "was met" if run.outcome == "goal" else "was NOT met"
    fonts = f", {other_fonts:.0%} in other fonts" if len(lesson.other_fonts.labels) else ""
    return (
        f"A {sizes} network learned {count} samples of {len(lesson.alphabet)} characters.\n"
        f"The goal of {run.settings.goal:g} {verdict}, after {len(run.history) - 1} epochs and "
        f"{seconds:.1f} s. The mean error is {error:.4f}.\n"
        f"It reads {round(own * count)} of the {count} samples. Held out: {noisy:.0%} of noisy "
        f"copies{fonts}."
    )


def save(classifier: Classifier, folder: Path) -> list[str]:
    """Earlier files go only once the new ones are whole, and none stays to be mistaken for them."""
    contents = files.to_files(classifier)
    for name, content in contents.items():
        (folder / f"{name}.new").write_bytes(content)
    for path in files.weight_files(folder):
        path.unlink()
    for name in contents:
        (folder / f"{name}.new").rename(folder / name)
    return list(contents)


def numbered(cutting: Cutting) -> Image.Image:
    image = Image.fromarray(~cutting.levelled.ink).convert("RGB")
    draw = ImageDraw.Draw(image)
    for number, character in enumerate(cutting.characters, 1):
        draw.rectangle(character.box, outline="red")
        draw.text(character.box[:2], str(number), "blue", anchor="lb")
    return image
