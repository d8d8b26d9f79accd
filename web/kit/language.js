/** English and Simplified Chinese. A component that uses a string redraws when the language does. */

import { stored } from "./storage.js";

/** @typedef {{en: string, zh: string}} Wordings */

const preferred = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));

export const language = stored(
  "language",
  /** @type {keyof Wordings} */ (/^zh/i.test(preferred ?? "") ? "zh" : "en"),
);

/** @param {Wordings} wordings @param {Record<string, string | number>} [details] */
export const inWords = (wordings, details = {}) =>
  wordings[language.value].replace(/\{(\w+)\}/g, (whole, name) => `${details[name] ?? whole}`);

/**
 * @template {Record<string, Wordings>} Strings @param {Strings} strings
 * @returns {(key: keyof Strings, details?: Record<string, string | number>) => string}
 */
export const translator = (strings) => (key, details) => inWords(strings[key], details);

/** A number to so many decimals, with a true minus sign and no "−0". @param {number} value */
export const fixed = (value, digits = 2) =>
  value
    .toFixed(digits)
    .replace(/^-(?=[0.]+$)/, "")
    .replace(/^-/, "−");

/** @param {number} share from 0 to 1 */
export const percent = (share, digits = 0) => `${fixed(share * 100, digits)}%`;

/** A number of any size, in few characters. @param {number} value */
export function brief(value) {
  const size = Math.abs(value);
  const rounded = size >= 100 ? Math.round(value) : Number(value.toPrecision(3));
  const text = size > 0 && (size < 1e-3 || size >= 1e6) ? rounded.toExponential(0) : `${rounded}`;
  return text.replaceAll("-", "−");
}
