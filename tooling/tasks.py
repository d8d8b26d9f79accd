"""What build.py can do once the page is built. Each task takes the page and its own arguments."""

from pathlib import Path

from tooling.folders import PYTHON
from tooling.programs import chromium, run


def test(page: Path, arguments: list[str]) -> None:
    run(PYTHON, "-m", "pytest", *arguments, GLASSPLATE_PAGE=str(page), CHROMIUM=chromium())


TASKS = {"test": test}
