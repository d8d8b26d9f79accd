/** Files that the page gives to the user. */

import { signal } from "@preact/signals";
import { domToBlob } from "modern-screenshot";
import { csv } from "./csv.js";
import { palette } from "./theme.js";

const URL_LIFETIME = 60_000; // milliseconds; a browser may ask where to save before it reads

/** How many times larger than on the screen a saved figure is. */
export const PRINT_SCALE = 3;
/** The element that is being saved. A canvas inside it is to draw itself at PRINT_SCALE. */
export const beingSaved = signal(/** @type {Element | null} */ (null));

/** @type {Map<string, Blob>} */
const imported = new Map();

/** The file behind an imported picture's data: URL. @param {string} url */
export function blobOf(url) {
  const decoded = () => Uint8Array.from(atob(url.split(",")[1]), (byte) => byte.charCodeAt(0));
  const file = imported.get(url) ?? new Blob([decoded()]);
  imported.set(url, file);
  return file;
}

/** @param {string} name @param {Blob | string | Uint8Array} content */
export function download(name, content) {
  const type = content instanceof Blob ? content.type : "application/octet-stream";
  const href = URL.createObjectURL(new Blob([/** @type {BlobPart} */ (content)], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME);
}

/** @param {string} name @param {import("./csv.js").Cell[][]} rows */
export const downloadCsv = (name, rows) => download(name, csv(rows));

/** Save an element as a PNG, sharp enough to print. @param {string} title @param {Element} element */
export async function saveAsPicture(title, element) {
  beingSaved.value = element;
  await new Promise(requestAnimationFrame);
  const picture = await domToBlob(element, {
    scale: PRINT_SCALE,
    backgroundColor: palette.value("surface"),
    filter: (node) => !(node instanceof Element && node.matches(".not-in-picture")),
  }).finally(() => {
    beingSaved.value = null;
  });
  download(`${title.replace(/[\s\\/:*?"<>|]+/g, "-")}.png`, picture);
}
