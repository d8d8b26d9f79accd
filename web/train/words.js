import { translator } from "../kit/index.js";
import bench from "./bench.strings.json";
import shapes from "./features.strings.json";
import lessons from "./lessons.strings.json";
import settings from "./settings.strings.json";
import tabs from "./tabs.strings.json";

const strings = { ...bench, ...lessons, ...settings, ...tabs, ...shapes };

export const t = translator(strings);

/** The words for one value of a setting, such as `named("coding", "binary")`. */
export const named = (/** @type {string} */ setting, /** @type {unknown} */ value) =>
  t(/** @type {keyof typeof strings} */ (`${setting}.${value}`));

/** @template const T @param {string} setting @param {readonly T[]} values */
export const optionsFor = (setting, values) =>
  values.map((value) => ({ value, label: named(setting, value) }));
