/** What the view is looking at: the picture, the plate, the character, and the student's changes. */

import { batch, computed, signal } from "@preact/signals";
import {
  blobOf,
  call,
  flag,
  integer,
  isAbort,
  linkState,
  notify,
  oneOf,
  pathOf,
  text,
} from "../kit/index.js";
import { networkInUse } from "../train/network-in-use.js";
import { SAMPLE_NAMES, SAMPLE_SIZE, SAMPLES } from "./samples.js";
import { t } from "./words.js";

/** @import {Photo, Plate, Point} from "./results.js" */

export const AUTOMATIC = -1; // in place of a threshold
const TRUSTED = 0.9; // the least confidence of a plate that nobody need check
export const UNTOUCHED = { threshold: AUTOMATIC, corners: "" };

/** @param {Plate} plate */
export const unreadIn = ({ text }) => text.split("?").length - 1;
/** @param {Plate} plate */
export const isDoubtful = (plate) => plate.confidence < TRUSTED || unreadIn(plate) > 0;

export const link = linkState("read", {
  sample: oneOf([...SAMPLE_NAMES, "own"], "clean"),
  thorough: flag(false),
  plate: integer(0, 999, 0),
  method: oneOf(["classic", "neural"], "classic"),
  coding: oneOf(["binary", "one-hot"], "binary"),
  character: integer(0, 19, 2),
  threshold: integer(AUTOMATIC, 255, AUTOMATIC),
  corners: text(/^(-?\d{1,5}(\.\d)?(_-?\d{1,5}(\.\d)?){7})?$/, ""),
  layer: integer(1, 20, 1),
});

/** Kept in memory alone: every page opened from a disk can read this page's storage. */
const ownPhoto = signal(/** @type {Photo | null} */ (null));

const sample = computed(() => link.value.sample);
/** Whether the link was made with a photo that is not here. */
export const photoIsMissing = computed(() => sample.value === "own" && !ownPhoto.value);

export const photo = computed(() => {
  if (sample.value === "own" && ownPhoto.value) return ownPhoto.value;
  const name = sample.value === "own" ? "clean" : sample.value;
  const [src, blob] = [SAMPLES[name], blobOf(SAMPLES[name])];
  return /** @type {Photo} */ ({ name: t(`sample-${name}`), size: SAMPLE_SIZE, src, blob });
});

export const cameraIsOn = signal(false);
/** The file that is being decoded, and the way to give it up. */
export const opening = signal(/** @type {AbortController | null} */ (null));
/** The character under the pointer. It stands in for the chosen one until the pointer leaves. */
export const pointed = signal(/** @type {number | null} */ (null));

/** The place of the lit character among so many. @param {number} count */
export const litAmong = (count) => Math.min(pointed.value ?? link.value.character, count - 1);

/** Handlers that make an element stand for the character in this place. @param {number} place */
export const pointsAt = (place) => ({
  onPointerEnter() {
    pointed.value = place;
  },
  onPointerLeave() {
    pointed.value = null;
  },
  onClick() {
    pointed.value = null;
    link.set({ character: place });
  },
});

/** @param {typeof link.value.sample} sample @param {Partial<typeof link.value>} [settings] */
export function showPicture(sample, settings = {}) {
  batch(() => {
    turnTo("picture");
    link.set({ sample, plate: 0, ...UNTOUCHED, ...settings });
  });
}

/** Turn to the picture in the link or to the camera, and give up a file that is being opened. @param {"picture" | "camera"} source */
export function turnTo(source) {
  opening.peek()?.abort();
  opening.value = pointed.value = null;
  cameraIsOn.value = source === "camera";
}
addEventListener("hashchange", () => turnTo("picture")); // a link was followed, or Back pressed

/** Show a file, unless it is no picture or another is chosen while it is decoded. @param {File} file */
export async function openFile(file) {
  const attempt = new AbortController();
  opening.peek()?.abort();
  opening.value = attempt;
  try {
    const options = { signal: attempt.signal, pristine: true };
    const size = await call("reading.size_of", { picture: file }, options);
    batch(() => {
      ownPhoto.value = { name: pathOf(file), size, src: file, blob: file };
      showPicture("own");
    });
  } catch (error) {
    if (isAbort(error)) return;
    opening.value = null;
    notify(
      t("fileFailed", { file: pathOf(file), cause: /** @type {Error} */ (error).message }),
      "bad",
    );
  }
}

/** The call that gives the answer, and its arguments besides the picture. */
export function answerer() {
  const own = networkInUse.value?.classifier;
  return own
    ? { name: "classic_steps.answer", settings: { own } }
    : { name: "reading.read", settings: { thorough: link.value.thorough } };
}

/** The corners as the student has dragged them, if at all. @returns {Point[] | undefined} */
export function draggedCorners() {
  if (!link.value.corners || photoIsMissing.value) return undefined;
  return pairs(link.value.corners.split("_").map(Number));
}

/** @param {Point[]} corners */
export const dragCorners = (corners) =>
  link.set({
    corners: corners
      .flat()
      .map((value) => Number(value.toFixed(1)))
      .join("_"),
  });

/** Four points from eight numbers. @param {ArrayLike<number>} values @returns {Point[]} */
export const pairs = (values) => [0, 2, 4, 6].map((index) => [values[index], values[index + 1]]);
