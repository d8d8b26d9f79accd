/** Bundles the interface and prints it as JSON. Arguments name the views to leave out. */

import { readdirSync, readFileSync } from "node:fs";
import { build } from "esbuild";

const MESSAGES = "../pylib/glassplate/messages";
const leftOut = process.argv.slice(2);

/** @satisfies {import("esbuild").BuildOptions} */
const common = {
  bundle: true,
  minify: true,
  metafile: true,
  write: false,
  charset: "utf8",
  outdir: "out",
  target: ["chrome112", "firefox115", "safari16.4"],
};

/** @type {import("esbuild").Plugin} */
const emptyViews = {
  name: "empty-views",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\.\/\w+\/index\.jsx$/ }, ({ path }) =>
      leftOut.includes(path.split("/")[1]) ? { path, namespace: "empty" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "empty" }, () => ({
      contents: "export const View = () => null;",
    }));
  },
};

const messages = readdirSync(MESSAGES).map((name) =>
  JSON.parse(readFileSync(`${MESSAGES}/${name}`, "utf8")),
);
const worker = await build({
  ...common,
  entryPoints: ["runtime/worker.js"],
  format: "iife",
  external: ["node:*", "ws"], // Pyodide imports these only under Node
});
const page = await build({
  ...common,
  entryPoints: ["shell/main.jsx"],
  format: "iife", // a module script would wait until the megabytes below it were parsed
  loader: Object.fromEntries(
    [".webp", ".png", ".jpg", ".svg", ".woff2"].map((ending) => [ending, "dataurl"]),
  ),
  define: {
    WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text),
    MESSAGES: JSON.stringify(Object.assign({}, ...messages)),
  },
  plugins: [emptyViews],
});

const output = (/** @type {string} */ ending) =>
  page.outputFiles.find((file) => file.path.endsWith(ending))?.text;
const inputs = Object.keys({ ...worker.metafile.inputs, ...page.metafile.inputs });
const packages = new Set(inputs.map((path) => path.match(/node_modules\/((@.+?\/)?.+?)\//)?.[1]));
process.stdout.write(
  JSON.stringify({
    script: output(".js"),
    style: output(".css"),
    packages: [...packages].filter(Boolean),
  }),
);
