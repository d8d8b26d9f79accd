/** The pictures that `python -m training.samples` draws. */

import american from "./samples/american.webp";
import blurred from "./samples/blurred.webp";
import clean from "./samples/clean.webp";
import dirty from "./samples/dirty.webp";
import european from "./samples/european.webp";
import green from "./samples/green.webp";
import night from "./samples/night.webp";
import several from "./samples/several.webp";
import tilted from "./samples/tilted.webp";
import twoRows from "./samples/two-rows.webp";

export const SAMPLES = {
  clean,
  tilted,
  green,
  night,
  several,
  dirty,
  blurred,
  "two-rows": twoRows,
  european,
  american,
};
export const SAMPLE_NAMES = /** @type {(keyof typeof SAMPLES)[]} */ (Object.keys(SAMPLES));
/** @type {import("./results.js").Point} */
export const SAMPLE_SIZE = [1200, 800];
