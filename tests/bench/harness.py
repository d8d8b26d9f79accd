"""What a benchmark measures and reports with."""

import subprocess
import sys
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from statistics import median
from time import perf_counter

import numpy as np

from tests.browser.app import App
from tests.samples import FOLDER
from training.data import DATA

COMMAND = Path(sys.executable).with_name("glassplate")
REPEATS, SECONDS_EACH = 7, 1.5  # a measurement ends at whichever of these comes first
MOST_FOR_TENFOLD = 13  # ten, and some room for noise and for caches
LONGEST_TASK = 100  # milliseconds
CALL = """([name, args]) => {
    const revive = (value) => {
        if (value?.$file) return new Blob([value.$file]); // a new one, or its decoding is reused
        if (value?.$values) return { ...value.$array, data: Float32Array.from(value.$values) };
        if (Array.isArray(value)) return value.map(revive);
        if (value?.constructor !== Object) return value;
        return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, revive(item)]));
    };
    return glassplate.call(name, revive(args));
}"""
WATCH_TASKS = """() => {
    const durations = [];
    new PerformanceObserver((list) => durations.push(...list.getEntries().map((t) => t.duration)))
        .observe({ type: "longtask" });
    return durations;
}"""


def milliseconds(work):
    start = perf_counter()
    work()
    return 1000 * (perf_counter() - start)


def typical(work):
    """The median time of some work in milliseconds, after a first run that warms it up."""
    first, times = milliseconds(work), []
    while len(times) < REPEATS and first + sum(times) < 1000 * SECONDS_EACH:
        times.append(milliseconds(work))
    return median(times) if times else first


class Bench:
    def __init__(self, browser, folder):
        self.browser = browser
        self.folder = folder  # for files of a benchmark's own
        self.missed = []
        self.uploaded = {}

    @cached_property
    def photos(self):
        """check/street, or the page's samples where that is not to be had."""
        street = sorted((DATA / "check" / "street").glob("*.jpg"))
        print(f"  (on {'check/street' if street else 'the samples: check/street is absent'})")
        return street or sorted(FOLDER.glob("*.webp"))

    @cached_property
    def app(self):
        """The page, freshly opened for each part."""
        return App(self.browser)

    def close_app(self):
        if "app" in vars(self):
            vars(self).pop("app").close()
            self.uploaded.clear()

    def report(self, name, value, unit="", at_most=None, at_least=None):
        met = (at_most is None or value <= at_most) and (at_least is None or value >= at_least)
        limits = {"at most": at_most, "at least": at_least}
        target = ", ".join(f"{words} {n:g}" for words, n in limits.items() if n is not None)
        verdict = f"{'met' if met else 'MISSED'}: {target}" if target else ""
        figure = f"{value:.0f}" if abs(value) >= 100 else f"{value:.3g}"
        print(f"  {name:<62}{figure:>8} {unit:<4}{verdict}".rstrip(), flush=True)
        if not met:
            self.missed.append(name)

    def time(self, name, work, tenfold=None, limit_ms=None):
        """Report how long `work` takes, and how many times longer ten times the job takes."""
        usual = typical(work)
        self.report(name, usual, "ms", at_most=limit_ms)
        if tenfold:
            growth = typical(tenfold) / usual
            self.report(f"{name}, ten times the job", growth, "×", at_most=MOST_FOR_TENFOLD)
        return usual

    def command(self, *arguments, **options):
        """Run `glassplate` as a user does, and return what it printed."""
        command = [COMMAND, *map(str, arguments)]
        return subprocess.run(command, check=True, capture_output=True, **options).stdout.decode()

    def call(self, name, arguments=None):
        """Call the bridge in the page, where a Path becomes a picture and an array a float32 one.

        The result stays in the page. Its handle can be an argument, or give its `json_value()`.
        """
        return self.app.page.evaluate_handle(CALL, [name, self.for_page(arguments or {})])

    def for_page(self, value):
        if isinstance(value, Path):
            if value not in self.uploaded:
                self.uploaded[value] = self.app.files(value).get_property("0")
            return {"$file": self.uploaded[value]}
        if isinstance(value, np.ndarray):
            array = {"dtype": "float32", "shape": list(value.shape)}
            return {"$array": array, "$values": value.astype(float).ravel().tolist()}
        if isinstance(value, dict):
            return {key: self.for_page(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self.for_page(item) for item in value]
        return value

    @contextmanager
    def long_tasks(self, name):
        """Report the main thread's longest task meanwhile, or 0 if none is over 50 ms."""
        durations = self.app.page.evaluate_handle(WATCH_TASKS)
        yield
        self.app.page.wait_for_timeout(100)
        longest = max(durations.json_value(), default=0)
        self.report(f"Longest task over 50 ms, {name}", longest, "ms", at_most=LONGEST_TASK)
