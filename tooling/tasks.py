"""What build.py can do once the page is built. Each task takes the page and its own arguments."""

from pathlib import Path

from tooling.folders import PYTHON, ROOT, WEB
from tooling.programs import chromium, node, run


def with_browser(page: Path, module: str, arguments: list[str], path: str = "") -> None:
    options = ["-X", "utf8", "-m", module, *arguments]
    run(PYTHON, *options, GLASSPLATE_PAGE=str(page), CHROMIUM=chromium(), PYTHONPATH=path)


def test(page: Path, arguments: list[str]) -> None:
    with_browser(page, "pytest", arguments)


def bench(page: Path, arguments: list[str]) -> None:
    with_browser(page, "tests.bench", arguments, str(ROOT / "pylib"))  # for `training`


def screenshot(page: Path, arguments: list[str]) -> None:
    with_browser(page, "tests.browser.screenshot", arguments)


def check(page: Path, arguments: list[str]) -> None:
    """The linters and the type checkers. Arguments are further paths for mypy."""
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(node("npx"), "--no", "--", "biome", "ci", "--error-on-warnings", cwd=WEB)
    run(node("npx"), "--no", "--", "tsc", cwd=WEB)
    run(PYTHON, "-m", "mypy", "build.py", "tooling", "pylib/glassplate", "weights", *arguments)


TASKS = {task.__name__: task for task in (test, check, bench, screenshot)}
