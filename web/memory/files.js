/** Pictures and pattern files, in and out. A file that is refused changes nothing. */

import { call, download, notify } from "../kit/index.js";
import { link, ownPatterns, pictureInk } from "./state.js";
import { t } from "./words.js";

const MOST_BYTES = 2_000_001; // just past Python's limit for a pattern file, which is all it needs

/** @type {AbortController | undefined} */
let opening;

/** @param {File} file */
export const openFile = (file) =>
  /\.(json|txt)$/i.test(file.name) ? loadPatterns(file) : openPicture(file);

/** @param {File} picture */
export async function openPicture(picture) {
  opening?.abort();
  opening = new AbortController();
  await call("memory.ink", { picture }, { signal: opening.signal }).then((ink) => {
    pictureInk.value = ink;
    link.set({ source: "picture" });
  }, notify);
}

/** @param {File} file */
export async function loadPatterns(file) {
  const data = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  await addPatterns("memory.load_patterns", { data });
}

/** Keep what a call makes of the user's patterns, and show the last. @param {string} name @param {object} args */
export async function addPatterns(name, args) {
  const kept = ownPatterns.peek();
  await call(name, { kept, ...args }, { pristine: true }).then((patterns) => {
    const added = patterns.slice(kept.length);
    if (added.length === 0) return notify(t("nothingNew"));
    ownPatterns.value = [...ownPatterns.peek(), ...added];
    const { rows } = added[added.length - 1];
    link.set({ mine: true, grid: rows.length === 7 ? "5x7" : "12x16" });
    notify(t("patternsAdded", { count: added.length }), "good");
  }, notify);
}

export const savePatterns = () =>
  call("memory.save_patterns", { patterns: ownPatterns.peek() }, { pristine: true }).then(
    (text) => download("patterns.json", text),
    notify,
  );
