/** Starts Python in the worker, from the assets that the page carries and with no network. */

import { parseTar } from "nanotar";
import { loadPyodide } from "pyodide";
import { info } from "../node_modules/pyodide/pyodide-lock.json";
import { unpack } from "./unpack.js";

const NOWHERE = "https://glassplate.invalid/"; // Pyodide wants an address; nothing goes there

/**
 * Each asset is unpacked as it arrives, while the page is still reading the later ones.
 * @param {(name: string) => Promise<string>} asset
 * @param {(stage: string) => void} report is told as each stage begins
 */
export async function boot(asset, report) {
  const names = ["wasm", "loader", "stdlib", "numpy", "weights", "glassplate"];
  const [wasm, loader, stdlib, ...packages] = names.map(async (name) => unpack(await asset(name)));
  const headers = { "Content-Type": "application/wasm" };
  Object.assign(self, {
    fetch: async (/** @type {URL | string} */ url) =>
      `${url}`.endsWith(".wasm")
        ? new Response(await wasm, { headers })
        : new Response(await stdlib),
  });
  const script = new TextDecoder().decode(await loader);

  report("python");
  const pyodide = await loadPyodide({
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    createPyodideModule: new Function(`${script}; return loader.default`)(),
    lockFileContents: JSON.stringify({ info, packages: {} }),
    stdin: () => null,
  });

  Object.assign(self, { pyodide }); // for the console of the developer tools, and for tests

  report("numpy");
  const site = pyodide.runPython("import site; site.getsitepackages()[0]");
  const files = (await Promise.all(packages)).flatMap((archive) => parseTar(archive));
  for (const folder of new Set(files.map(({ name }) => name.slice(0, name.lastIndexOf("/"))))) {
    pyodide.FS.mkdirTree(`${site}/${folder}`);
  }
  for (const { name, data = new Uint8Array() } of files) {
    pyodide.FS.writeFile(`${site}/${name}`, data, { canOwn: true });
  }
  const { Job } = pyodide.pyimport("glassplate.bridge.jobs");
  report("reader");
  return { pyodide, Job };
}
