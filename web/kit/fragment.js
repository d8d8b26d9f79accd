/** The text of a link: `#v=1&view=memory&rule=hebb`. A setting at its default is left out. */

const VERSION = "1";

/**
 * One setting. `parse` gives undefined for text that is not a value of it.
 * @template T
 * @typedef {{initial: T, parse: (text: string) => T | undefined, continuous?: boolean}} Field
 */

/** @typedef {Record<string, Field<any>>} Fields */

/**
 * @template {string | number} const T
 * @param {readonly T[]} choices @param {NoInfer<T>} initial @returns {Field<T>}
 */
export const oneOf = (choices, initial) => ({
  initial,
  parse: (text) => choices.find((choice) => `${choice}` === text),
});

/** @param {boolean} initial @returns {Field<boolean>} */
export const flag = (initial) => ({
  initial,
  parse: (text) => [true, false].find((choice) => `${choice}` === text),
});

/** @param {RegExp} pattern @param {string} initial @returns {Field<string>} */
export const text = (pattern, initial) => ({
  initial,
  continuous: true,
  parse: (text) => (pattern.test(text) ? text : undefined),
});

/** @param {(value: number) => boolean} isOfKind */
const range =
  (isOfKind) =>
  /** @param {number} low @param {number} high @param {number} initial @returns {Field<number>} */
  (low, high, initial) => ({
    initial,
    continuous: true,
    parse(text) {
      const value = text.trim() ? Number(text) : Number.NaN;
      return isOfKind(value) && low <= value && value <= high ? value : undefined;
    },
  });

export const number = range(Number.isFinite);
export const integer = range(Number.isInteger);

/** @param {Fields} fields */
export const defaults = (fields) =>
  Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, field.initial]));

/** @param {string} view @param {Fields} fields @param {Record<string, unknown>} values */
export function format(view, fields, values) {
  const changed = Object.keys(fields).filter((name) => values[name] !== fields[name].initial);
  const settings = changed.map((name) => [name, `${values[name]}`]);
  return `#${new URLSearchParams([["v", VERSION], ["view", view], ...settings])}`;
}

/**
 * The view and settings in a fragment. A damaged one gives defaults, in its view if it names one.
 * @param {string} fragment @param {Map<string, Fields>} views the first of which is the default
 */
export function parse(fragment, views) {
  const [home] = views.keys();
  const given = new URLSearchParams(fragment.replace(/^#/, ""));
  const named = given.get("view") ?? home;
  const view = views.has(named) ? named : home;
  const fields = views.get(view) ?? {};
  const settings = [...given]
    .filter(([name]) => name !== "v" && name !== "view")
    .map(([name, text]) => [
      name,
      Object.hasOwn(fields, name) ? fields[name].parse(text) : undefined,
    ]);
  const damaged =
    view !== named ||
    (given.get("v") ?? VERSION) !== VERSION ||
    settings.some(([, value]) => value === undefined);
  return {
    view,
    damaged,
    values: { ...defaults(fields), ...(damaged ? {} : Object.fromEntries(settings)) },
  };
}
