"""CSV that Excel opens with its Chinese intact, and in which text stays text."""

import csv
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TypeAlias

Rows: TypeAlias = Iterable[Iterable[object]]

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
# Plate numbers that a spreadsheet would change: 00256 to 256, 12E345 to a power, MAR12 to a date.
MISTAKEN = re.compile(r"0\d+|\d+E\d+|\d*(JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEPT?|OCT|NOV|DEC)\d*")
BYTE_ORDER_MARK = "\ufeff"  # without it, Excel assumes the system's own encoding


def inert(cell: object) -> object:
    at_risk = isinstance(cell, str) and (
        cell.startswith(FORMULA_STARTS) or MISTAKEN.fullmatch(cell)
    )
    return f"'{cell}" if at_risk else cell


@contextmanager
def open_csv(path: Path | None) -> Iterator[Callable[[Rows], None]]:
    """A function that adds rows to a file, or to standard output if there is no path."""
    with (
        path.open("w", encoding="utf-8", errors="backslashreplace", newline="")
        if path
        else nullcontext(sys.stdout)
    ) as file:
        if not file.isatty():
            file.write(BYTE_ORDER_MARK)
        writer = csv.writer(file, lineterminator="\r\n" if path else "\n")  # Windows adds the \r
        yield lambda rows: writer.writerows(map(inert, row) for row in rows)


def write_csv(path: Path, rows: Rows) -> None:
    with open_csv(path) as write:
        write(rows)
