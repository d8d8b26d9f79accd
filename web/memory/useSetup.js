/** From the settings and the user's work, what Python is to be given. */

import { useMemo } from "preact/hooks";
import { useCall } from "../kit/index.js";
import { imageOf } from "./Pixels.jsx";
import { ALPHABET, cells, drawing, GRIDS, link, ownOnGrid, pictureInk } from "./state.js";

/**
 * @typedef {import("./results.js").Pattern} Pattern
 * @typedef {object} Setup
 * @property {number[]} grid
 * @property {Pattern[]} letters all 26; none until Python has sent the font
 * @property {Pattern[]} own
 * @property {Pattern[]} stored
 * @property {Pattern} [picked]
 * @property {import("./results.js").Cue} [cue]
 */

/** @returns {Setup} */
export function useSetup() {
  const settings = link.value;
  const fonts = {
    "5x7": useCall("memory.letters", { grid: GRIDS["5x7"] }, { pristine: true }),
    "12x16": useCall("memory.letters", { grid: GRIDS["12x16"] }, { pristine: true }),
  };
  /** @type {Pattern[]} */
  const letters = fonts[settings.grid].value ?? [];
  const own = ownOnGrid();
  const picked = own[settings.own] ?? letters[ALPHABET.indexOf(settings.letter)];
  const pickedImage = useMemo(() => picked && imageOf(picked), [picked]);
  const image = {
    letter: pickedImage,
    cells: cells.value[settings.grid] ?? pickedImage,
    draw: drawing.value,
    picture: pictureInk.value,
  }[settings.source];
  const freehand = settings.source === "draw" || settings.source === "picture";
  const chosen = letters.filter(({ name }) => settings.stored.includes(name));
  return {
    grid: GRIDS[settings.grid],
    letters,
    own,
    stored: settings.mine ? [...chosen, ...own] : chosen,
    picked,
    cue: letters.length > 0 ? { image, freehand } : undefined,
  };
}
