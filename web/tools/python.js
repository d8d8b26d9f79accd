/** Runs a Python script in Pyodide, where standard input and output are files of those names. */

import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const [script, ...args] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdout: console.error });
pyodide.FS.writeFile("input", new Uint8Array(await buffer(process.stdin)));
pyodide.runPython(`import sys; sys.argv[1:] = ${JSON.stringify(args)}`);
pyodide.runPython(readFileSync(script, "utf8"));
process.stdout.write(pyodide.FS.readFile("output"));
