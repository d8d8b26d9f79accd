/** The page saves itself from its own markup, because it is not allowed to fetch its address. */

import { download } from "../kit/index.js";

// This runs while the page is being parsed: before anything is drawn, and before the rest exists.
const [head, bodySoFar] = [document.head.outerHTML, document.body.innerHTML];

export async function saveOfflineFile() {
  if (document.readyState === "loading") {
    await new Promise((done) => addEventListener("DOMContentLoaded", done));
  }
  const rest = [...document.querySelectorAll("#age-check, [data-asset], #licences")];
  const parts = [
    `<!doctype html>\n<html lang="en">\n${head}\n<body>${bodySoFar}\n`,
    ...rest.map((element) => `${element.outerHTML}\n`),
    "</body>\n</html>\n",
  ];
  download("glassplate.html", new Blob(parts, { type: "text/html" }));
}
