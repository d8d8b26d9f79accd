"""What the page can do without. A browser test imports every module that is left."""

from tooling.archives import Files, without

UNUSED_STANDARD_MODULES = """
    email/* http/* html/* xml/* xmlrpc/* wsgiref/* urllib/re* urllib/ro* urllib/error* ftplib.py
    imaplib.py poplib.py smtplib.py mailbox.py mimetypes.py netrc.py socketserver.py ipaddress.py
    asyncio/* concurrent/* multiprocessing/* subprocess.py socket.py selectors.py ssl.py _ssl.py
    sqlite3/* shelve.py tarfile.py configparser.py tomllib/* plistlib.py wave.py uuid.py zoneinfo/*
    unittest/* doctest.py pdb.py bdb.py cmd.py _pyrepl/* pydoc.py pyclbr.py trace.py profile.py
    pickletools.py modulefinder.py compileall.py py_compile.py tabnanny.py symtable.py zipapp.py
    argparse.py optparse.py getopt.py getpass.py gettext.py fileinput.py filecmp.py pty.py tty.py
    logging/* _pyio.py _pydatetime.py sched.py _markupbase.py __phello__/* importlib/metadata/*
    stringprep.py tracemalloc.py pstats.py cProfile.py antigravity.py this.py webbrowser.py
    pyodide/http/* pyodide/console.py pyodide/_node* pyodide/_run_js.py
    encodings/cp[0-35-9]* encodings/cp42* encodings/iso* encodings/mac_* encodings/koi*
    encodings/euc* encodings/shift* encodings/[hjkprt]* encodings/idna.py
    calendar.py _strptime.py shlex.py quopri.py runpy.py rlcompleter.py nturl2path.py sre_*
    ctypes/* compression/* bz2.py lzma.py gzip.py
"""
UNUSED_NUMPY = """
    */tests/* *_tests.* *.pyi *.pxd *.a *.h *.c *.md *.rst *.txt *.pc *.dist-info/* */_examples/*
    numpy/f2py/* numpy/testing/* numpy/core/* numpy/doc/* numpy/_pyinstaller/* numpy/conftest.py
    numpy/polynomial/* numpy/ctypeslib/* numpy/matlib.py numpy/ma/mrecords.py numpy/ma/testutils.py
    numpy/lib/recfunctions.py numpy/_core/_simd.* numpy/linalg/lapack_lite.* numpy/_configtool.py
    numpy/_core/cversions.py
"""

# Pyodide starts an event loop, which takes a tenth of its start. No call from the page awaits.
NO_EVENT_LOOP = {
    "asyncio.py": b"def get_event_loop(): raise RuntimeError('this page has no event loop')",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
}
# What imports make is no garbage, so collection waits for glassplate.bridge.reading.warm_up.
NO_COLLECTION_AT_START = {"sitecustomize.py": b"import gc; gc.disable()"}
FORWARDER = b"def __getattr__(name): import _colours; return getattr(_colours, name)"
NO_DOCSTRINGS = {"numpy/_core/_add_newdocs.py": b"", "numpy/_core/_add_newdocs_scalars.py": b""}


def trim_standard_library(files: Files) -> Files:
    # `traceback` imports its colour themes at once, and they are the slowest module of the start.
    late_colours = {"_colorize.py": FORWARDER, "_colours.py": files["_colorize.py"]}
    kept = without(files, UNUSED_STANDARD_MODULES)
    return kept | NO_EVENT_LOOP | NO_COLLECTION_AT_START | late_colours


def trim_numpy(files: Files) -> Files:
    return without(files, UNUSED_NUMPY) | NO_DOCSTRINGS
