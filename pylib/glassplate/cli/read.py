"""`glassplate read`: the plates in photos."""

import argparse
from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from glassplate.cli.files import Record, add_file_arguments, report
from glassplate.cli.spreadsheet import open_csv
from glassplate.library import choose_network
from glassplate.photo import open_picture
from glassplate.plates.readers import DEFAULT_READER, READERS, choose_reader, read_plates
from glassplate.problem import Problem

if TYPE_CHECKING:
    from glassplate.characters.classifier import Classifier

COLUMNS = ("file", "text", "confidence", "kind", "corners", "error")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    files = add_file_arguments(parser)

    class Csv(argparse.Action):
        """A word after --csv that is no .csv file is a picture, and must not be written over."""

        def __call__(self, _: Any, given: argparse.Namespace, word: Any, __: Any = None) -> None:
            given.csv = True
            if word and word.lower().endswith(".csv"):
                given.csv_file = Path(word)
            elif word and word != "-":
                files(parser, given, [word])
                files.required = False

    add = parser.add_argument
    add("--reader", choices=READERS, help=f"which reader to use ({DEFAULT_READER})")
    add("--weights", type=Path, metavar="DIR", help="classic reader: use your own BP network")
    add("--coding", choices=("binary", "one-hot"), help="classic reader: which shipped network")
    add(
        "--thorough",
        action="store_true",
        help="neural reader: look for plates of half the usual least size too",
    )
    add("--csv", action=Csv, nargs="?", metavar="FILE.csv", help="print or save a table of plates")
    add("--overwrite", action="store_true", help="replace FILE.csv if it is already there")
    add("--annotate", type=Path, metavar="DIR", help="save pictures with their plates marked")
    parser.set_defaults(csv_file=None)


def run(arguments: argparse.Namespace) -> int:
    classifier = choose_network(arguments.weights, arguments.coding)
    reader = choose_reader(arguments.reader, classifier is not None, arguments.thorough)
    table, prints_table = arguments.csv_file, arguments.csv and not arguments.csv_file
    if prints_table and arguments.json:
        raise Problem("csv-with-json")
    if table and table.exists() and not arguments.overwrite:
        raise Problem("would-overwrite", names=str(table))
    if arguments.annotate:
        arguments.annotate.mkdir(parents=True, exist_ok=True)
    answer = partial(read_file, reader, classifier, arguments.thorough, arguments.annotate)
    if not arguments.csv:
        return report(arguments, answer, describe)
    with open_csv(table) as write:
        write([COLUMNS])
        words = None if prints_table else describe
        return report(arguments, answer, words, also=lambda record: write(rows(record)))


def read_file(
    reader: str, classifier: "Classifier | None", thorough: bool, folder: Path | None, file: str
) -> Record:
    picture = open_picture(file)
    plates = read_plates(picture, reader, classifier, thorough)
    record: Record = {"plates": [asdict(plate) for plate in plates]}
    if folder:
        from glassplate.cli.annotate import annotated, save_new  # slow to import

        record["annotated"] = str(save_new(annotated(picture, plates), folder, Path(file).stem))
    return record


def describe(record: Record) -> str:
    lines = ["{text}  {confidence:.2f}  {kind}".format(**plate) for plate in record["plates"]]
    return "\n".join(lines) or "no plate"


def rows(record: Record) -> Iterator[list[object]]:
    """A row a plate. A file without one still gets a row, so that every file is accounted for."""
    if not record.get("plates"):
        yield [record["file"], "", "", "", "", record.get("error", "")]
    for plate in record.get("plates", []):
        corners = " ".join(f"({x:.0f}, {y:.0f})" for x, y in plate["corners"])
        confidence = round(plate["confidence"], 4)
        yield [record["file"], plate["text"], confidence, plate["kind"], corners, ""]
