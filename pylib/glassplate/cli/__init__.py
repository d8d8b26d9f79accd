"""The `glassplate` command.

Each subcommand is a module here with `add_arguments(parser)` and `run(arguments) -> int`. Only the
one asked for is imported, which keeps the start quick.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from glassplate.problem import Problem

COMMANDS = {
    "read": "read the licence plates in photos",
    "text": "read a line of printed characters",
    "train": "train a BP network from a picture of sample characters",
    "letter": "read one drawn letter",
    "noise-curve": "run the noisy-letter experiment",
}
BLAS_THREADS = ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
INTERRUPTED = 130  # the status that shells give a program ended by Ctrl-C


def main(words: Sequence[str] | None = None) -> int:
    for variable in BLAS_THREADS:  # the matrices are small: threads only get in each other's way
        os.environ.setdefault(variable, "1")
    for stream in sys.stdout, sys.stderr:  # a Windows pipe's own encoding may have no Chinese
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)
    words = sys.argv[1:] if words is None else words
    arguments = parser_for(words[0] if words else "").parse_args(words)
    try:
        return int(arguments.run(arguments))
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as after `| head`; Python would complain again when it flushes
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (Problem, OSError) as error:
        print(f"glassplate: {error}", file=sys.stderr)
        return 1


def parser_for(chosen: str) -> argparse.ArgumentParser:
    """A parser that lists every command, and knows the arguments of the chosen one."""
    parser = argparse.ArgumentParser(
        prog="glassplate", description="A licence-plate reader that you can see through."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == chosen:
            module = import_module(f"{__name__}.{name.replace('-', '_')}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser
