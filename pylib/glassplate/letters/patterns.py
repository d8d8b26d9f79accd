"""A user's own patterns, and the JSON file that holds them."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from glassplate.arrays import Size
from glassplate.letters.font import INK, PAPER, SHEETS
from glassplate.problem import Problem

FORMAT = "glassplate patterns"
VERSION = 1
MAX_PATTERNS = 400  # twice the units of the fine grid, so that any rule can be overloaded
MAX_NAME = 24  # characters
MAX_BYTES = 2_000_000  # a full file is a tenth of this


@dataclass(frozen=True)
class Pattern:
    name: str
    rows: tuple[str, ...]  # of "#" for ink and "." for paper

    @property
    def grid(self) -> Size:
        return len(self.rows[0]), len(self.rows)


def to_file(patterns: Sequence[Pattern]) -> str:
    """With a row to a line, so that the patterns can be seen and edited in the file."""
    content = {"format": FORMAT, "version": VERSION, "patterns": [asdict(p) for p in patterns]}
    return json.dumps(content, ensure_ascii=False, indent=2) + "\n"


def from_file(data: bytes) -> tuple[Pattern, ...]:
    if len(data) > MAX_BYTES:
        raise Problem("patterns-file-large", limit=MAX_BYTES // 1_000_000)
    try:
        content = json.loads(data)  # takes UTF-8, 16 or 32, with a byte order mark or without
    except UnicodeDecodeError:
        raise Problem("patterns-encoding") from None
    except json.JSONDecodeError as error:
        raise Problem("patterns-syntax", line=error.lineno) from None
    except (RecursionError, ValueError):  # nesting or a number too long for Python
        raise Problem("patterns-foreign") from None
    match content:
        case {"format": str(kind), "version": int(version)} if (
            kind == FORMAT and version != VERSION
        ):
            raise Problem("patterns-version", version=str(version), known=VERSION)
        case {"format": str(kind), "version": int(), "patterns": list(entries)} if kind == FORMAT:
            return merged((), [parse(entry, number) for number, entry in enumerate(entries, 1)])
    raise Problem("patterns-foreign")


def parse(entry: object, number: int) -> Pattern:
    match entry:
        case {"name": str(name), "rows": list(rows)} if all(isinstance(row, str) for row in rows):
            pass
        case _:
            raise Problem("pattern-incomplete", number=number)
    if {(len(row), len(rows)) for row in rows} not in [{grid} for grid in SHEETS]:
        raise Problem("pattern-size", number=number)
    if not set("".join(rows)) <= {INK, PAPER}:
        raise Problem("pattern-marks", number=number)
    return Pattern(checked_name(name), tuple(rows))


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME or any("\ud800" <= mark <= "\udfff" for mark in name):
        raise Problem("pattern-name", limit=MAX_NAME)
    return name


def merged(kept: Sequence[Pattern], new: Sequence[Pattern]) -> tuple[Pattern, ...]:
    """Both lists, without a second copy of a pattern that has the same name and pixels."""
    patterns = tuple(dict.fromkeys([*kept, *new]))
    if len(patterns) > MAX_PATTERNS:
        raise Problem("patterns-too-many", limit=MAX_PATTERNS)
    return patterns
