/** Many pictures, read one after another. A row keeps its file and its plates, and no pixels. */

import { signal } from "@preact/signals";
import { call, isAbort, notify, pathOf } from "../../kit/index.js";
import { answerer, isDoubtful } from "../state.js";
import { t } from "./words.js";

/**
 * @typedef {object} Row
 * @property {File} file
 * @property {import("../results.js").Plate[]} [plates]
 * @property {Error} [error]
 */

const MAX_ROWS = 20_000;
const PICTURE_NAME = /\.(jpe?g|jpe|jfif|png|bmp|gif|webp|avif|tiff?|hei[cf])$/i;

export const rows = signal(/** @type {Row[]} */ ([]));
/** How many rows have been read. They are the first ones. */
export const done = signal(0);
/** Those of them that a person should look at. It changes only when `done` does. @type {Row[]} */
export const doubtful = [];
/** The way to stop the reading, while it goes on. */
export const running = signal(/** @type {AbortController | null} */ (null));

/** @param {Row} row */
const needsChecking = ({ plates, error }) =>
  Boolean(error) || plates?.length === 0 || Boolean(plates?.some(isDoubtful));

/** A folder means its pictures. A file that was chosen by itself is always tried. @param {File} file */
function isWanted(file) {
  const inFolder = pathOf(file) !== file.name;
  return !inFolder || (PICTURE_NAME.test(file.name) && !file.name.startsWith("."));
}

/** Add files after any that are there already. @param {File[]} files */
export function enqueue(files) {
  const wanted = files.filter(isWanted);
  if (wanted.length === 0) return notify(t("noPictures"), "warn");
  if (rows.peek().length + wanted.length > MAX_ROWS)
    return notify(t("tooMany", { limit: MAX_ROWS }), "bad");
  wanted.sort((a, b) => byName(pathOf(a), pathOf(b)));
  rows.value = [...rows.peek(), ...wanted.map((file) => ({ file }))];
  resume();
}

const byName = new Intl.Collator("en", { numeric: true }).compare;

export async function resume() {
  if (running.peek()) return;
  const run = new AbortController();
  running.value = run;
  const { name, settings } = answerer();
  while (done.peek() < rows.peek().length) {
    const row = rows.peek()[done.peek()];
    try {
      row.plates = await call(
        name,
        { picture: row.file, ...settings },
        { signal: run.signal, pristine: true },
      );
    } catch (error) {
      if (isAbort(error)) return;
      row.error = /** @type {Error} */ (error);
    }
    if (needsChecking(row)) doubtful.push(row);
    done.value += 1;
  }
  running.value = null;
}

export function cancel() {
  running.peek()?.abort();
  running.value = null;
}

export function clear() {
  cancel();
  doubtful.length = 0;
  done.value = 0;
  rows.value = [];
}
