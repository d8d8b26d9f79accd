"""Everything that is downloaded. Each file is pinned by its hash and fetched once."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from tooling.cache import cached, once
from tooling.folders import NODE_MODULES, PYTHON, ROOT, TOOLING, VENV, WEB
from tooling.programs import node, require_node, run

NPM_LOCK = WEB / "package-lock.json"
NUMPY_PIN = TOOLING / "numpy-wasm.txt"
PYODIDE_TARGET = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")


def pip(*arguments: str | Path) -> None:
    run(PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments)


def install_for_page() -> None:
    require_node()
    if not PYTHON.exists():
        create_environment()
    once(VENV / ".pip", [], lambda: run(PYTHON, "-m", "ensurepip", feed=b""))
    once(NODE_MODULES / ".installed", [NPM_LOCK], lambda: install_npm_packages(WEB))


def create_environment() -> None:
    if not find_spec("ensurepip"):
        sys.exit("glassplate needs Python's venv module: install the package python3-venv.")
    run(sys.executable, "-m", "venv", "--clear", "--without-pip", VENV)


def install_npm_packages(folder: Path) -> None:
    print(f"Fetching the npm packages of {folder.name}", flush=True)
    run(node("npm"), "ci", "--include=dev", "--ignore-scripts", "--loglevel=error", cwd=folder)


def numpy_wheel() -> bytes:
    def download() -> bytes:
        print("Fetching numpy", flush=True)
        with TemporaryDirectory() as folder:
            pip("download", "--no-deps", *PYODIDE_TARGET, "-r", NUMPY_PIN, "--dest", folder)
            return next(Path(folder).glob("*.whl")).read_bytes()

    return cached("numpy-wheel", [NUMPY_PIN], download)


def install_for_development() -> None:
    def install_tools() -> None:
        print("Fetching the tools for tests and checks", flush=True)
        pip("install", "-r", TOOLING / "requirements.txt")

    once(VENV / ".tools", [TOOLING / "requirements.txt"], install_tools)
    once(
        VENV / ".glassplate",
        [ROOT / "pyproject.toml", os.fsencode(ROOT)],
        lambda: pip("install", "--no-deps", "--no-build-isolation", "--editable", ROOT),
    )
