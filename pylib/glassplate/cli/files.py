"""What the commands that take FILE... share: folders, bad files, processes and output."""

import argparse
import glob
import json
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

from glassplate.cli.progress import with_progress
from glassplate.problem import Problem

Record: TypeAlias = dict[str, Any]  # one line of --json
Answer: TypeAlias = Callable[[str], Record]  # from a file's name; --jobs pickles it

# HEIC is listed so that it gets its message, and is not passed over in silence.
SUFFIXES = {
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".bmp", ".gif", ".webp", ".avif"),
    *(".tif", ".tiff", ".ppm", ".pgm", ".pbm", ".heic", ".heif"),
}
MAX_JOBS = 61  # Windows can wait on no more processes


def add_file_arguments(parser: argparse.ArgumentParser) -> argparse.Action:
    """Returns the action that collects FILE..., for a command that has more to add to it."""
    files = parser.add_argument(
        "files", action="extend", nargs="+", metavar="FILE", help="a picture, or a folder of them"
    )
    parser.add_argument("--json", action="store_true", help="print JSON Lines, one a file")
    parser.add_argument("--recursive", action="store_true", help="look in folders within folders")
    parser.add_argument(
        "--jobs", type=job_count, default=1, metavar="N", help="use N processes; 0 is one a core"
    )
    return files


def job_count(word: str) -> int:
    if not word.isdecimal() or int(word) > MAX_JOBS:
        raise argparse.ArgumentTypeError(f"expected a whole number from 0 to {MAX_JOBS}")
    return int(word) or min(os.cpu_count() or 1, MAX_JOBS)


def report(
    arguments: argparse.Namespace,
    answer: Answer,
    describe: Callable[[Record], str] | None,
    also: Callable[[Record], None] | None = None,
) -> int:
    """Print every file's answer in order, pass it to `also`, and return the exit status."""
    files = [file for name in arguments.files for file in expand(name, arguments.recursive)]
    named = len(files) > 1 or files != arguments.files  # one file's answer stands alone
    status = 0
    for record in with_progress(records(answer, files, arguments.jobs), len(files)):
        if arguments.json:
            print(json.dumps(record, ensure_ascii=False))
        elif "error" in record:
            print(f"{record['file']}: {record['error']}", file=sys.stderr)
        elif describe:
            for line in describe(record).split("\n"):
                print(f"{record['file']}: {line}" if named else line)
        if also:
            also(record)
        status |= "error" in record
    return status


def expand(name: str, recursive: bool) -> list[str]:
    """The files that one argument means. What matches nothing is kept, to get its message."""
    if os.path.isdir(name):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
        inside = Path(name).glob("**/*" if recursive else "*")
        return sorted(str(path) for path in inside if is_picture(path)) or [name]
    if not os.path.lexists(name):  # Windows' shells leave *.jpg to the program
        return sorted(glob.glob(name)) or [name]  # noqa: PTH207 - the pattern may be absolute
    return [name]


def is_picture(path: Path) -> bool:
    """By its name. Hidden files are not: macOS leaves a ._a.jpg beside a.jpg on a USB stick."""
    return path.suffix.lower() in SUFFIXES and not path.name.startswith(".") and not path.is_dir()


def records(answer: Answer, files: Sequence[str], jobs: int) -> Iterator[Record]:
    task = partial(record_of, answer)
    if min(jobs, len(files)) == 1:
        yield from map(task, files)
        return
    from concurrent.futures import ProcessPoolExecutor  # slow to import, and seldom needed

    leave_ctrl_c_to_parent = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    with ProcessPoolExecutor(min(jobs, len(files)), initializer=leave_ctrl_c_to_parent) as pool:
        yield from pool.map(task, files)


def record_of(answer: Answer, file: str) -> Record:
    try:
        return {"file": file, **answer(file)}
    except Problem as problem:
        empty_folder = problem.code == "file-is-folder"  # any other was expanded
        cause = Problem("folder-without-pictures") if empty_folder else problem
        return {"file": file, "error": str(cause)}
