"""Build dist/index.html and open it, or run the tests, the checks or the benchmarks."""

import argparse
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 - this is the file that tells an old Python so
    sys.exit("glassplate needs Python 3.11 or later: install it from https://www.python.org")

from tooling import dependencies, page, programs, tasks
from tooling.folders import PAGE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("task", nargs="?", choices=tasks.TASKS, help="what to do after building")
    parser.add_argument("rest", nargs=argparse.REMAINDER, help="passed on to the task")
    parser.add_argument("--out", type=Path, default=PAGE, help="where the page goes")
    parser.add_argument("--view", choices=page.VIEWS, help="a quick build of this view alone")
    parser.add_argument("--no-open", action="store_true", help="only print the page's path")
    options = parser.parse_args()
    out = options.out.resolve()

    dependencies.install_for_page()
    page.build(out, options.view)
    if options.task:
        dependencies.install_for_development()
        tasks.TASKS[options.task](out, options.rest)
    elif not options.no_open:
        programs.open_in_browser(out)


if __name__ == "__main__":
    main()
