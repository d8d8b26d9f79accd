"""glassplate letter: one drawn capital in each picture."""

import argparse
from operator import itemgetter

from glassplate.cli.files import Record, add_file_arguments, report
from glassplate.letters.reader import read_letter
from glassplate.photo import open_picture


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    return report(arguments, answer, itemgetter("text"))


def answer(file: str) -> Record:
    return {"text": read_letter(open_picture(file)).text}
