/** Turns a zip of Python sources into a zip of their bytecode, from standard input to output. */

import { buffer } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.FS.writeFile("sources.zip", new Uint8Array(await buffer(process.stdin)));
pyodide.runPython(`
import py_compile, zipfile

with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("compiled.zip", "w") as compiled:
    for path in sources.namelist():
        if path.endswith(".py"):
            bytecode = py_compile.compile(
                sources.extract(path),
                dfile=path,
                doraise=True,
                optimize=${Number(process.argv[2])},
                invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
            )
            compiled.write(bytecode, path)
`);
process.stdout.write(pyodide.FS.readFile("compiled.zip"));
