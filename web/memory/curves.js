/** The experiment's points, as lines of a chart and as rows of a spreadsheet. */

import { t } from "./words.js";

/**
 * @typedef {import("./results.js").Point} Point
 * @typedef {import("./results.js").Method} Method
 */

export const STEPS = [10, 20, 30, 40, 50];

/** A method keeps its colour, and its shape with it, in every chart. */
export const COLOURS = {
  hebb: 6,
  storkey: 5,
  "pseudo-inverse": 3,
  newhop: 0,
  "newhop-nearest": 0,
  bp: 1,
  modern: 2,
  hybrid: 4,
  template: 7,
};

/** The methods that are given the same pictures. */
export const ON_PIXELS = /** @type {(keyof typeof COLOURS)[]} */ (Object.keys(COLOURS));

/** Half the width of a point's 95% interval. @param {Point} point */
export const doubt = ({ low, high }) => (high - low) / 2;

/** @param {Point[]} points @param {Method} method @param {number} [steps] */
export function curve(points, method, steps) {
  const own = points.filter((p) => p.method === method && (!steps || p.steps === steps));
  return {
    label: t(method),
    x: own.map(({ sigma }) => sigma),
    y: own.map(({ error }) => error),
    error: own.map(doubt),
  };
}

/** @param {Point[]} points @param {{seed: number, hidden: number}} settings */
export const table = (points, { seed, hidden }) => [
  ["method", "steps", "sigma", "error", "low", "high", "trials", "seed", "hidden"],
  ...points.map((p) => [
    p.method,
    p.steps ?? "",
    p.sigma,
    p.error,
    p.low,
    p.high,
    p.trials,
    seed,
    hidden,
  ]),
];
