/** What the view is set to. Settings live in the link, and the user's own work in storage. */

import { signal } from "@preact/signals";
import { blank, flag, integer, linkState, number, oneOf, stored, text } from "../kit/index.js";

/**
 * @typedef {import("../kit/index.js").NdArray} NdArray
 * @typedef {import("./results.js").Pattern} Pattern
 * @typedef {typeof RULES[number]} Rule
 */

export const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
export const GRIDS = { "5x7": [5, 7], "12x16": [12, 16] };
export const RULES = /** @type {const} */ ([
  "hebb",
  "storkey",
  "pseudo-inverse",
  "newhop",
  "modern",
]);
export const SOURCES = /** @type {const} */ (["letter", "draw", "cells", "picture"]);
export const PARTS = /** @type {const} */ (["bottom", "top", "left", "right"]);
export const MAX_SEED = 999_999;
export const MAX_SETS = 2000;
export const MAX_HIDDEN = 200;
const PAD = [96, 112]; // pixels across and down for a freehand drawing

export const link = linkState("memory", {
  rule: oneOf(RULES, "newhop"),
  grid: oneOf(["5x7", "12x16"], "12x16"),
  asynchronous: flag(true),
  stored: text(/^[A-Z]{0,26}$/, ALPHABET),
  mine: flag(true), // whether the user's own patterns are stored too
  source: oneOf(SOURCES, "letter"),
  letter: oneOf([...ALPHABET], "A"),
  own: integer(-1, 999, -1), // the place of an own pattern that is picked instead of the letter
  sigma: number(0, 1, 0.2),
  flipped: number(0, 1, 0),
  hidden: number(0, 0.9, 0),
  part: oneOf(PARTS, "bottom"),
  seed: integer(0, MAX_SEED, 1),
  runSeed: integer(0, MAX_SEED, 1),
  sets: integer(1, MAX_SETS, 100),
  logarithmic: flag(false),
  bpUnits: integer(1, MAX_HIDDEN, 10),
});

export const drawing = stored("memory.drawing", blank(PAD[0], PAD[1]));
/** The cells drawn on each grid. Until there are some, they show the letter picked. */
export const cells = stored("memory.cells", /** @type {Record<string, NdArray>} */ ({}));
export const pictureInk = stored("memory.picture", blank(PAD[0], PAD[1]));
export const ownPatterns = stored("memory.patterns", /** @type {Pattern[]} */ ([]));

/** The unit whose sum the user has asked to see, in a network of so many units. */
export const pointedUnit = signal(/** @type {{unit: number, units: number} | null} */ (null));

/** @param {Rule} rule */
export const hasSignUnits = (rule) => rule !== "newhop" && rule !== "modern";

/** The user's patterns that fit the grid now chosen. */
export const ownOnGrid = () =>
  ownPatterns.value.filter(({ rows }) => rows.length === GRIDS[link.value.grid][1]);

/** What tells patterns apart, even after a trip to storage. @param {Pattern} pattern */
export const identity = ({ name, rows }) => `${rows} ${name}`;

/** @param {number} seed */
export const nextSeed = (seed) => (seed + 1) % (MAX_SEED + 1);
