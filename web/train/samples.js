/** Where the samples come from: a built-in set, the shipped sheet, or the user's own. */

import { signal } from "@preact/signals";
import { call, stored } from "../kit/index.js";
import { pictureOf, TEXTS } from "./pictures.js";
import { link } from "./settings.js";

/**
 * @typedef {import("./types.js").Sample} Sample
 * @typedef {object} Group the characters of one picture, or the drawn ones
 * @property {number} id
 * @property {string | null} file null for the drawn ones
 * @property {Sample[]} samples
 * @property {string} text what the user typed for the picture
 * @property {boolean} matched whether the labels have been taken from that text
 */

/** What the user is putting together. */
export const tray = stored("train.tray", /** @type {Group[]} */ ([]));
/** The tray as it was when the user last chose to train on it. */
export const ownSamples = stored("train.samples", /** @type {Sample[]} */ ([]));
/** The tray before the last thing was taken out of it. */
export const trayBefore = signal(/** @type {Group[] | null} */ (null));

/** @param {Group[]} groups */
function setTray(groups) {
  trayBefore.value = null;
  tray.value = groups;
}

/** @param {Omit<Group, "id">} group */
function addGroup(group) {
  const id = 1 + Math.max(0, ...tray.value.map((other) => other.id));
  setTray([{ ...group, id }, ...tray.value]);
  return id;
}

/** @param {number} id @param {Partial<Group>} patch */
export const changeGroup = (id, patch) =>
  setTray(tray.value.map((group) => (group.id === id ? { ...group, ...patch } : group)));

/** Keep only these of a group's samples. @param {Group} group @param {Sample[]} samples */
export function keepOnly(group, samples) {
  const before = tray.value;
  const groups = before.map((other) => (other === group ? { ...group, samples } : other));
  setTray(groups.filter((other) => other.samples.length > 0));
  trayBefore.value = before;
}

export const undoDrop = () => trayBefore.value && setTray(trayBefore.value);

/** @param {Blob} picture @param {string} file */
export async function addPicture(picture, file, text = "") {
  const { preparation } = link.value;
  const samples = await call("training.cut_samples", { picture, preparation });
  addGroup({ file, samples, text, matched: false });
}

/** @param {import("./types.js").NdArray} drawing @param {string} label */
export async function addDrawing(drawing, label) {
  const sample = await call("training.drawn_sample", { drawing, text: label });
  const drawn = tray.value.find((group) => group.file === null);
  if (drawn) changeGroup(drawn.id, { samples: [...drawn.samples, sample] });
  else addGroup({ file: null, samples: [sample], text: "", matched: false });
}

export function trainOnTray() {
  ownSamples.value = tray.value.toReversed().flatMap((group) => group.samples);
  link.set({ data: "own" });
}

/** The samples that the link names. @returns {Promise<Sample[]>} */
export async function chosenSamples() {
  const { data, fonts, preparation } = link.value;
  if (data === "own") return [...ownSamples.value];
  if (data !== "sheet") return call("training.built_in_set", { name: data, fonts });
  const picture = pictureOf("sample-characters");
  const text = TEXTS["sample-characters"];
  return call("training.labelled_picture", { picture, text, preparation });
}
