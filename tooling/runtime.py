"""What the worker runs: Pyodide, its standard library, numpy and glassplate, packed as text."""

import base64
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path, PurePosixPath

from tooling.archives import Files, from_zip, to_tar, to_zip, without
from tooling.cache import cached
from tooling.dependencies import numpy_wheel
from tooling.folders import NODE_MODULES, ROOT, TOOLING, WEB
from tooling.programs import node, run
from tooling.trimming import trim_numpy, trim_standard_library

PYODIDE = NODE_MODULES / "pyodide"
RECIPE = (
    Path(__file__),
    TOOLING / "archives.py",
    PYODIDE / "package.json",
    *sorted(TOOLING.glob("in_pyodide/*.py")),
)


def assets(quick: bool) -> dict[str, str]:
    """Each asset, after small ones that warm the unpacker up. `quick` leaves our sources raw."""
    standard = trim_standard_library(from_zip((PYODIDE / "python_stdlib.zip").read_bytes()))
    numpy = trim_numpy(from_zip(numpy_wheel()))
    package = own_files(ROOT / "pylib" / "glassplate", "glassplate")
    weights = own_files(ROOT / "weights", "glassplate/weights")
    recipes: dict[str, tuple[bytes, Callable[[bytes], bytes]]] = {
        "loader": ((PYODIDE / "pyodide.asm.mjs").read_bytes(), as_script),
        "stdlib": (to_zip(standard), lambda files: to_zip(bytecode_alone(files))),
        "wasm": ((PYODIDE / "pyodide.asm.wasm").read_bytes(), bytes),
        "numpy": (to_zip(numpy), lambda files: to_tar(bytecode_alone(files))),
        "weights": (to_tar(weights), bytes),
        "glassplate": (to_zip(package), lambda files: to_tar(bytecode_and_sources(files))),
    }

    def pack(name: str) -> str:
        source, prepare = recipes[name]
        if quick and name == "glassplate":
            return as_text(to_tar(package)).decode()

        def make() -> bytes:
            print(f"Packing {name}\n", end="", flush=True)
            return as_text(in_pyodide("compress.py", prepare(source)))

        return cached(name, [*RECIPE, source], make).decode()

    with ThreadPoolExecutor() as pool:
        return dict(zip(recipes, pool.map(pack, recipes), strict=True))


def own_files(folder: Path, package: str) -> Files:
    """A package as it installs, less the command, which has no use in a page."""
    files = {
        f"{package}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    return without(files, "glassplate/cli/* *.md */.*")


def in_pyodide(script: str, feed: bytes, *arguments: str) -> bytes:
    script_path = TOOLING / "in_pyodide" / script
    return run(node(), WEB / "tools" / "python.js", script_path, *arguments, feed=feed)


def bytecode_alone(archive: bytes) -> Files:
    compiled = from_zip(in_pyodide("bytecode.py", archive, "2"))  # 2 drops the docstrings
    others = without(from_zip(archive), "*.py")
    return others | {f"{path}c": code for path, code in compiled.items()}


def bytecode_and_sources(archive: bytes) -> Files:
    """The page shows glassplate's sources, so they stay, with bytecode in __pycache__."""
    files = from_zip(archive)
    for name, code in from_zip(in_pyodide("bytecode.py", archive, "0")).items():
        path = PurePosixPath(name)
        files[f"{path.parent}/__pycache__/{path.stem}.cpython-314.pyc"] = code
    return files


def as_script(module: bytes) -> bytes:
    """Pyodide's loader as a plain script, which the worker can evaluate without fetching it."""
    options = ["--format=iife", "--global-name=loader", "--minify", "--log-level=error"]
    return run(node("npx"), "--no", "--", "esbuild", *options, cwd=WEB, feed=module)


def as_text(content: bytes) -> bytes:
    """Base 85, with a comma for its "<", which HTML would look at. runtime/unpack.js undoes it."""
    return base64.b85encode(content).replace(b"<", b",")
