"""glassplate text: the characters in a picture that is not a plate."""

import argparse
from functools import partial
from operator import itemgetter
from pathlib import Path

from glassplate.characters import files
from glassplate.characters.classifier import Classifier
from glassplate.cli.files import Record, add_file_arguments, report
from glassplate.photo import open_picture
from glassplate.text.reading import read_line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_arguments(parser)
    parser.add_argument("--weights", type=Path, metavar="DIR", help="read with your own BP network")


def run(arguments: argparse.Namespace) -> int:
    classifier = files.load(arguments.weights) if arguments.weights else None
    return report(arguments, partial(answer, classifier), itemgetter("text"))


def answer(classifier: Classifier | None, file: str) -> Record:
    return {"text": read_line(open_picture(file), classifier).text}
