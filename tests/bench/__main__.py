"""Run the benchmarks: all of them, or the parts that are named. A part is a bench_<part>.py."""

import argparse
import os
import platform
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.bench.harness import Bench
from tests.browser.app import launch

PARTS = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*"))

parser = argparse.ArgumentParser(prog="build.py bench", description=__doc__)
parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
parts = parser.parse_args().parts or PARTS
if unknown := set(parts) - set(PARTS):
    parser.error(f"there is no part {unknown.pop()}; choose from {', '.join(PARTS)}")

with sync_playwright() as playwright, TemporaryDirectory() as folder:
    bench = Bench(launch(playwright, Path(folder)), Path(folder))
    print(f"{os.cpu_count()} cores ({platform.machine()}), Python {platform.python_version()}")
    print(f"Chromium {bench.browser.version}")
    for part in parts:
        print(f"\n{part}", flush=True)
        import_module(f"tests.bench.bench_{part}").run(bench)
        bench.close_app()

sys.exit(f"\nMissed: {'; '.join(bench.missed)}" if bench.missed else 0)
