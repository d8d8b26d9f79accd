/**
 * The results of glassplate.bridge.training, as they arrive in the page.
 * @typedef {import("../kit/index.js").NdArray} NdArray
 * @typedef {{weights: NdArray, biases: NdArray, activation: string}} Layer
 * @typedef {{scheme: string, classes: number, low: number, high: number}} Coding
 * @typedef {{network: {layers: Layer[]}, alphabet: string, coding: Coding, grid: number[],
 *   features: string, preparation: string}} Classifier
 * @typedef {{ink: NdArray, label: string}} Sample
 * @typedef {typeof import("../../pylib/glassplate/lab/settings.json").textbook} Settings
 * @typedef {"learning" | "goal" | "limit" | "diverged"} Outcome
 * @typedef {{settings: Settings, classifier: Classifier, history: NdArray, outcome: Outcome}} Run
 * @typedef {{confusion: NdArray, total: number, wrong: number, grids: NdArray, labels: NdArray,
 *   read: NdArray}} Mistakes
 * @typedef {{grids: NdArray, labels: NdArray, read: NdArray, activations: NdArray[], flat: number,
 *   training: Mistakes, held_out: Mistakes}} Inspection
 * @typedef {{number: number, data: string, samples: Sample[], run: Run, inspection: Inspection,
 *   edited: boolean}} Trial a run, with what the page knows about it
 * @typedef {{grid: NdArray, activations: NdArray[], decoded: string, likelihoods: NdArray}} Verdict
 */

export {};
