"""A progress bar on standard error, for a person at a terminal."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")

BAR_WIDTH = 30  # characters; with the counts it fits 80 columns


def with_progress(items: Iterable[Item], total: int) -> Iterator[Item]:
    """Pass the items on. The bar shows while each is awaited, and makes way for what is printed."""
    if total < 2 or not sys.stderr.isatty():
        yield from items
        return
    started = time.monotonic()
    shown = replace_line("", bar(0, total, 0))
    for done, item in enumerate(items, start=1):
        replace_line(shown, "")
        yield item
        shown = replace_line("", bar(done, total, time.monotonic() - started))
    replace_line(shown, "")


def bar(done: int, total: int, seconds: float) -> str:
    filled = "#" * (BAR_WIDTH * done // total)
    left = f", {seconds * (total - done) / done:.0f} s left" if done else ""
    return f"[{filled:-<{BAR_WIDTH}}] {done}/{total}{left}"


def replace_line(old: str, new: str) -> str:
    """With spaces and carriage returns, since older Windows consoles know no escape codes."""
    print(f"\r{' ' * len(old)}\r{new}", end="", file=sys.stderr, flush=True)
    return new
