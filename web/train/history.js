/** Reading a run's record, whose columns are glassplate.lab.run.COLUMNS. */

const COLUMNS = /** @type {const} */ ([
  "seconds",
  "error",
  "heldOutError",
  "accuracy",
  "otherFonts",
  "noisy",
]);
const MOST_POINTS = 400; // of one line on a chart

/**
 * @typedef {import("./types.js").Run} Run
 * @typedef {(typeof COLUMNS)[number]} Column
 */

/** @param {Run} run */
export const epochsOf = (run) => run.history.shape[0] - 1;

/** @param {Run} run @param {Column} column */
export const recorded = (run, column, epoch = epochsOf(run)) =>
  run.history.data[epoch * COLUMNS.length + COLUMNS.indexOf(column)];

/**
 * A column as a line, thinned for drawing.
 * @param {Run} run @param {Column} column @param {"epoch" | "seconds"} along
 */
export function curveOf(run, column, along) {
  const last = epochsOf(run);
  const stride = Math.ceil(last / MOST_POINTS) || 1;
  const length = Math.ceil(last / stride) + 1;
  const epochs = Array.from({ length }, (_, place) => Math.min(place * stride, last));
  const of = (/** @type {Column} */ name) => epochs.map((epoch) => recorded(run, name, epoch));
  return { x: along === "epoch" ? epochs : of("seconds"), y: of(column) };
}

/** The first epoch after which every training sample was read rightly. @param {Run} run */
export function firstPerfect(run) {
  for (let epoch = 0; epoch <= epochsOf(run); epoch++) {
    if (recorded(run, "accuracy", epoch) === 1) return epoch;
  }
}

/** Such as "128-10-6". @param {import("./types.js").Classifier} classifier */
export function shapeOf({ network: { layers } }) {
  return [layers[0].weights.shape[1], ...layers.map((layer) => layer.weights.shape[0])].join("-");
}

/** The character of a class number; −1 is no character. @param {string} alphabet @param {number} number */
export const signOf = (alphabet, number) => [...alphabet][number] ?? "?";
