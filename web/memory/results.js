/**
 * What goes to glassplate/bridge/memory.py and comes back. The dataclasses there explain the fields.
 *
 * @typedef {import("../kit/index.js").NdArray} NdArray
 * @typedef {{name: string, rows: string[]}} Pattern
 * @typedef {{image: NdArray, freehand: boolean}} Cue
 * @typedef {{states: NdArray, signals: NdArray, sums: NdArray, updates: NdArray, energies: NdArray,
 *   overlaps: NdArray, movers: NdArray, nearest: number,
 *   outcome: "stored" | "inverted" | "spurious" | "cycle" | "unsettled"}} Run
 * @typedef {{bp: NdArray, hopfield: NdArray, both: NdArray, remembered: NdArray,
 *   recalled: NdArray}} Opinions
 * @typedef {{grid: number[], stored: Pattern[], own: Pattern[], rule: import("./state.js").Rule,
 *   asynchronous: boolean, cue: Cue}} Question
 * @typedef {Question & {clean: NdArray, noisy: NdArray, opinions: Opinions}} Heard
 * @typedef {Heard & {weights: NdArray, biases: NdArray, run: Run}} Recalled
 * @typedef {import("./state.js").Rule | "one-hot" | "bp" | "newhop-nearest" | "hybrid" | "template"} Method
 * @typedef {{method: Method, steps: number | null, sigma: number, error: number, low: number,
 *   high: number, trials: number}} Point
 * @typedef {{code: import("./words.js").Key, holds: boolean, figure: string}} Claim
 * @typedef {{points: Point[], done: number, claims: Claim[]}} Curves
 */

export {};
