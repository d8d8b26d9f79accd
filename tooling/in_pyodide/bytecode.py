"""A zip of sources becomes a zip of their bytecode. Only the page's own Python can write that."""

import py_compile
import sys
from zipfile import ZipFile

with ZipFile("input") as sources, ZipFile("output", "w") as compiled:
    for path in sources.namelist():
        if path.endswith(".py"):
            py_compile.compile(
                sources.extract(path),
                cfile="bytecode",
                dfile=path,
                doraise=True,
                optimize=int(sys.argv[1]),
                invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
            )
            compiled.write("bytecode", path)
