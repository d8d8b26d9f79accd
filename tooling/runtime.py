"""What the worker runs: Pyodide, its standard library, numpy and glassplate, cut and compiled."""

import gzip
from collections.abc import Callable, Iterable
from pathlib import Path, PurePosixPath

from tooling.archives import Files, from_zip, to_tar, to_zip, without
from tooling.cache import cached
from tooling.dependencies import NUMPY_PIN, numpy_wheel
from tooling.folders import NODE_MODULES, ROOT, TOOLING, WEB
from tooling.programs import node, run

PYODIDE = NODE_MODULES / "pyodide"
COMPILER = WEB / "tools" / "compile.js"
RECIPE = (Path(__file__), TOOLING / "archives.py", COMPILER, PYODIDE / "package.json")

UNUSED_STANDARD_MODULES = """
    email/* http/* html/* xml/* xmlrpc/* wsgiref/* urllib/re* urllib/ro* urllib/error* ftplib.py
    imaplib.py poplib.py smtplib.py mailbox.py mimetypes.py netrc.py socketserver.py ipaddress.py
    multiprocessing/* concurrent/futures/process.py concurrent/interpreters/* sqlite3/* shelve.py
    unittest/* doctest.py pdb.py bdb.py cmd.py _pyrepl/* pydoc.py pyclbr.py trace.py profile.py
    pickletools.py modulefinder.py compileall.py py_compile.py tabnanny.py symtable.py zipapp.py
    argparse.py optparse.py getopt.py getpass.py configparser.py tomllib/* plistlib.py wave.py
    logging/config.py logging/handlers.py _pyio.py _pydatetime.py zoneinfo/* uuid.py fileinput.py
    filecmp.py pty.py tty.py sched.py _markupbase.py __phello__/* importlib/metadata/*
    encodings/cp[0-35-9]* encodings/cp42* encodings/cp1* encodings/iso* encodings/mac_*
    encodings/koi* encodings/euc* encodings/shift* encodings/[hjkprt]*
"""
UNUSED_NUMPY = """
    */tests/* *_tests.* *.pyi *.pxd *.a *.h *.c *.md *.rst *.txt *.pc *.dist-info/* */_examples/*
    numpy/f2py/* numpy/testing/* numpy/core/* numpy/doc/* numpy/_pyinstaller/* numpy/conftest.py
    numpy/polynomial/* numpy/ctypeslib/* numpy/matlib.py numpy/ma/mrecords.py numpy/ma/testutils.py
    numpy/lib/recfunctions.py numpy/_core/_simd.* numpy/linalg/lapack_lite.*
"""
NUMPY_DOCSTRINGS = ("numpy/_core/_add_newdocs.py", "numpy/_core/_add_newdocs_scalars.py")


def assets(quick: bool) -> Files:
    """Each asset, gzipped, in the order that the worker needs them."""

    def packed(name: str, inputs: Iterable[bytes | Path], make: Callable[[], bytes]) -> bytes:
        return cached(name, [*RECIPE, *inputs], lambda: gzip.compress(make(), mtime=0))

    own = own_files()
    sources = to_tar(own)
    return {
        "wasm": packed("wasm", [], (PYODIDE / "pyodide.asm.wasm").read_bytes),
        "loader": packed("loader", [], (PYODIDE / "pyodide.asm.mjs").read_bytes),
        "stdlib": packed("stdlib", [], lambda: to_zip(standard_library())),
        "numpy": packed("numpy", [NUMPY_PIN], lambda: to_tar(numpy())),
        "glassplate": gzip.compress(sources, compresslevel=1, mtime=0)
        if quick
        else packed("glassplate", [sources], lambda: to_tar(own | beside_sources(own))),
    }


def standard_library() -> Files:
    print("Compiling Python's standard library", flush=True)
    files = from_zip((PYODIDE / "python_stdlib.zip").read_bytes())
    return instead_of_sources(without(files, UNUSED_STANDARD_MODULES))


def numpy() -> Files:
    files = without(from_zip(numpy_wheel()), UNUSED_NUMPY)
    print("Compiling numpy", flush=True)
    return instead_of_sources(files | dict.fromkeys(NUMPY_DOCSTRINGS, b""))


def own_files() -> Files:
    """The package as it installs, less the command, which has no use in a page."""
    folders = {"glassplate": ROOT / "pylib/glassplate", "glassplate/weights": ROOT / "weights"}
    files = {
        f"{package}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for package, folder in folders.items()
        for path in folder.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    return without(files, "glassplate/cli/* *.md */.*")


def bytecode(files: Files, optimise: int) -> Files:
    """The .pyc of each .py, by the source's path. Only the page's own Python can write them."""
    return from_zip(run(node(), COMPILER, str(optimise), feed=to_zip(files)))


def instead_of_sources(files: Files) -> Files:
    compiled = bytecode(files, optimise=2)  # without docstrings
    return without(files, "*.py") | {f"{path}c": code for path, code in compiled.items()}


def beside_sources(files: Files) -> Files:
    """Bytecode for __pycache__ folders: the page shows glassplate's sources, so they stay."""
    compiled = {PurePosixPath(path): code for path, code in bytecode(files, optimise=0).items()}
    return {
        f"{path.parent}/__pycache__/{path.stem}.cpython-314.pyc": code
        for path, code in compiled.items()
    }
