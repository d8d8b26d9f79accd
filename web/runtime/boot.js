/** Starts Python in the worker, from the assets that the page carries and with no network. */

import { parseTar } from "nanotar";
import { loadPyodide } from "pyodide";
import { info } from "../node_modules/pyodide/pyodide-lock.json";

const NOWHERE = "https://glassplate.invalid/"; // Pyodide wants an address; nothing goes there

/** @param {string} base64 of gzip */
function unpack(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = text.charCodeAt(index);
  const packed = /** @type {ReadableStream} */ (new Response(bytes).body);
  const headers = { "Content-Type": "application/wasm" }; // only the wasm compiler looks
  return new Response(packed.pipeThrough(new DecompressionStream("gzip")), { headers });
}

/**
 * @param {(name: string) => Promise<string>} asset
 * @param {(stage: string) => void} report is told as each stage begins
 */
export async function boot(asset, report) {
  const open = async (/** @type {string} */ name) => unpack(await asset(name));
  const wasm = open("wasm");
  const stdlib = open("stdlib");
  Object.assign(self, {
    fetch: (/** @type {URL | string} */ url) => (`${url}`.endsWith(".wasm") ? wasm : stdlib),
  });
  const archives = ["numpy", "glassplate"].map(async (name) => (await open(name)).arrayBuffer());
  const loader = await (await open("loader")).text();
  const module = await import(`data:text/javascript,${encodeURIComponent(loader)}`);

  report("python");
  const pyodide = await loadPyodide({
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    createPyodideModule: module.default,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    stdin: () => null,
  });

  report("numpy");
  const site = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const archive of await Promise.all(archives)) {
    for (const { name, data = new Uint8Array() } of parseTar(archive)) {
      const path = `${site}/${name}`;
      pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      pyodide.FS.writeFile(path, data, { canOwn: true });
    }
  }
  const { Job } = pyodide.pyimport("glassplate.bridge.jobs");
  report("reader");
  return { pyodide, Job };
}
