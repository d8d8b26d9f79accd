/** The view's link, and the settings for Python that it stands for. */

import table from "../../pylib/glassplate/lab/settings.json";
import { flag, integer, linkState, number, oneOf, text } from "../kit/index.js";

/** @typedef {import("./types.js").Settings} Settings */

export const CHOICES = /** @type {const} */ ({
  data: ["textbook", "digits", "letters", "provinces", "sheet", "own"],
  rule: ["bp", "delta", "hebb"],
  grid: ["8x16", "15x25", "24x24"],
  features: [
    "pixels",
    "projections",
    "moments",
    "hu",
    "region",
    "chain-code",
    "fourier-angle",
    "fourier-complex",
  ],
  preparation: ["glassplate", "digitrec"],
  activation: [
    "logistic",
    "tanh",
    "linear",
    "positive-linear",
    "gaussian",
    "triangular",
    "hard-limit",
    "symmetric-hard-limit",
  ],
  coding: ["binary", "one-hot"],
  targets: ["soft", "hard"],
  start: ["zero", "small", "large"],
  loss: ["squared", "cross-entropy"],
  tab: ["mistakes", "runs", "samples", "steps", "tests", "line", "features", "theory"],
  line: ["speckled", "light-on-dark", "brush", "digits", "letters", "chinese"],
});
export const PRESETS = /** @type {(keyof typeof table.presets)[]} */ (Object.keys(table.presets));
export const LIMITS = table.limits;
export const MOST_FONTS = 6;

const UNITS = "(25[0-6]|2[0-4]\\d|1\\d\\d|[1-9]\\d?)"; // 1 to 256
const { textbook } = table;

/** @template {keyof typeof CHOICES} Name @param {Name} name */
function choice(name) {
  const choices = /** @type {readonly (typeof CHOICES)[Name][number][]} */ (CHOICES[name]);
  const preset = /** @type {Record<string, unknown>} */ (textbook)[name];
  return oneOf(choices, choices.find((value) => value === preset) ?? choices[0]);
}
/** @param {Exclude<keyof typeof LIMITS, "grid" | "hidden">} name @param {typeof number} kind */
const limited = (name, kind) => kind(LIMITS[name][0], LIMITS[name][1], textbook[name]);

const settingFields = {
  rule: choice("rule"),
  grid: choice("grid"),
  features: choice("features"),
  preparation: choice("preparation"),
  hidden: text(new RegExp(`^${UNITS}(-${UNITS}){0,2}$`), textbook.hidden.join("-")),
  activation: choice("activation"),
  logistic_outputs: flag(textbook.logistic_outputs),
  coding: choice("coding"),
  targets: choice("targets"),
  start: choice("start"),
  step: limited("step", number),
  momentum: limited("momentum", number),
  loss: choice("loss"),
  batch: limited("batch", integer),
  goal: limited("goal", number),
  epochs: limited("epochs", integer),
  copies: limited("copies", integer),
  noise: limited("noise", number),
  seed: limited("seed", integer),
};

export const link = linkState("train", {
  data: choice("data"),
  fonts: integer(1, MOST_FONTS, 1),
  ...settingFields,
  tab: choice("tab"),
  line: choice("line"),
});

/** @typedef {Partial<typeof link.value>} Patch */

/** @returns {Settings} */
export function currentSettings() {
  const all = /** @type {Record<string, any>} */ (link.value);
  const values = Object.fromEntries(Object.keys(settingFields).map((name) => [name, all[name]]));
  const [grid, hidden] = [all.grid.split("x").map(Number), all.hidden.split("-").map(Number)];
  return { ...textbook, ...values, grid, hidden };
}

/** Settings as the link spells them. @param {Settings} settings @returns {Patch} */
export const asPatch = (settings) =>
  /** @type {Patch} */ ({
    ...settings,
    grid: settings.grid.join("x"),
    hidden: settings.hidden.join("-") || textbook.hidden.join("-"),
  });

/** @param {(typeof PRESETS)[number]} name */
export const presetPatch = (name) => asPatch({ ...textbook, ...table.presets[name] });

/** The preset that the settings match, whatever the seed. */
export function currentPreset() {
  const all = /** @type {Record<string, unknown>} */ (link.value);
  const matches = (/** @type {[string, unknown]} */ [key, value]) =>
    key === "seed" || all[key] === value;
  return PRESETS.find((name) => Object.entries(presetPatch(name)).every(matches));
}

/** The settings in which a run differs from the textbook's. @param {Settings} settings */
export function departures(settings) {
  const usual = /** @type {Record<string, unknown>} */ (asPatch(textbook));
  return Object.entries(asPatch(settings)).filter(([name, value]) => value !== usual[name]);
}
