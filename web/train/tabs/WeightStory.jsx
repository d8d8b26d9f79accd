/** One weight through one update: the formulas, with Python's numbers in them. */

import { signal } from "@preact/signals";
import { Formula, fixed, NumberField, Select, Step } from "../../kit/index.js";
import { WeightTiles } from "../WeightTiles.jsx";
import { t } from "../words.js";

/**
 * @typedef {import("./EightSteps.jsx").Walk} Walk
 * @typedef {import("../types.js").NdArray} NdArray
 * @typedef {{layer: number, unit: number, input: number}} Weight
 */

export const pickedWeight = signal(/** @type {Weight | null} */ (null));

/** @param {number} value */
const num = (value, digits = 3) => fixed(value, digits).replace("−", "-");
/** @param {number} value */
const factor = (value, digits = 3) => (value < 0 ? `(${num(value, digits)})` : num(value, digits));
/** The first and the last of many terms. @param {number} count @param {(index: number) => string} term */
const sumOf = (count, term) =>
  [term(0), ...(count > 2 ? ["\\cdots"] : []), ...(count > 1 ? [term(count - 1)] : [])].join(" + ");
/** @param {string} symbol @param {string[]} equals */
const worked = (symbol, ...equals) =>
  `\\begin{aligned}${symbol} &= ${equals.join(" \\\\ &= ")}\\end{aligned}`;

/** The picked weight, or else one from a cell with ink. @param {Walk} walk @returns {Weight} */
function weightIn({ before, update }) {
  const picked = pickedWeight.value;
  if (!picked) {
    const { data } = update.signals[0].inputs;
    return {
      layer: 0,
      unit: 0,
      input: Math.max(
        0,
        data.findIndex((x, at) => x > 0 && at >= data.length / 2),
      ),
    };
  }
  const layer = Math.min(picked.layer, before.network.layers.length - 1);
  const [units, inputs] = before.network.layers[layer].weights.shape;
  return {
    layer,
    unit: Math.min(picked.unit, units - 1),
    input: Math.min(picked.input, inputs - 1),
  };
}

/**
 * The TeX for steps 4 to 7.
 * @param {Walk} walk @param {Weight} weight @param {import("../types.js").Settings} settings @param {NdArray[][]} last
 */
function formulas(
  { before, after, update, slopes, targets },
  { layer, unit, input },
  settings,
  last,
) {
  const { layers } = before.network;
  const { inputs, sums, outputs } = update.signals[layer];
  const place = unit * layers[layer].weights.shape[1] + input;
  const [w, x, slope] = [
    layers[layer].weights.data[place],
    inputs.data[input],
    slopes[layer].data[unit],
  ];
  const [j, i, goal] = [unit + 1, input + 1, targets.data];
  const y = update.signals[layers.length - 1].outputs.data;
  const miss = (/** @type {number} */ k) => `(${num(goal[k], 1)} - ${factor(y[k])})`;
  const forward = [
    worked(
      `s_{${j}}`,
      `b_{${j}} + \\cdots + w_{${j},${i}}\\,x_{${i}} + \\cdots`,
      `${num(layers[layer].biases.data[unit])} + \\cdots + \\boxed{${factor(w, 4)} \\times ${factor(x, 2)}} + \\cdots = ${num(sums.data[unit])}`,
    ),
    `y_{${j}} = f(${num(sums.data[unit])}) = ${num(outputs.data[unit])}`,
  ];
  const error = [
    worked(
      "E",
      "\\tfrac12 \\textstyle\\sum_k (t_k - y_k)^2",
      `\\tfrac12 [${sumOf(y.length, (k) => `${miss(k)}^2`)}] = ${num(update.errors.data[0], 4)}`,
    ),
  ];
  if (update.deltas.length === 0) return [forward, error];

  const delta = update.deltas[layer].data[unit];
  const above = layers[layer + 1]?.weights;
  const blame = (/** @type {number} */ k) =>
    `${factor(update.deltas[layer + 1].data[k])} \\times ${factor(above.data[k * above.shape[1] + unit])}`;
  const [rule, numbers] = above
    ? [
        `f'(s_{${j}}) \\textstyle\\sum_k \\delta_k\\,w_{k,${j}}`,
        `${factor(slope)} \\times [${sumOf(above.shape[0], blame)}]`,
      ]
    : settings.loss === "squared"
      ? [`(t_{${j}} - y_{${j}})\\,f'(s_{${j}})`, `${miss(unit)} \\times ${factor(slope)}`]
      : [`t_{${j}} - y_{${j}}`, miss(unit)];
  const change = update.changes[layer][0].data[place];
  const [pushRule, push] = settings.momentum
    ? [
        " + \\alpha\\,\\Delta w'",
        ` + ${settings.momentum} \\times ${factor(last[layer]?.[0].data[place] ?? 0, 5)}`,
      ]
    : ["", ""];
  return [
    forward,
    error,
    [worked(`\\delta_{${j}}`, rule, numbers, num(delta, 5))],
    [
      worked(
        "\\Delta w",
        `\\eta\\,\\delta_{${j}}\\,x_{${i}}${pushRule}`,
        `${settings.step} \\times ${factor(delta, 5)} \\times ${factor(x, 2)}${push} = ${num(change, 5)}`,
      ),
      `w_{${j},${i}} \\leftarrow ${num(w, 5)} + ${factor(change, 5)} = ${num(after.network.layers[layer].weights.data[place], 5)}`,
    ],
  ];
}

/**
 * @param {{walk: Walk, settings: import("../types.js").Settings, last: NdArray[][], reached: number,
 *   busy: boolean}} props `reached` is the step being played, from 1
 */
export function WeightStory({ walk, settings, last, reached, busy }) {
  const weight = weightIn(walk);
  const { layers } = walk.before.network;
  const [units, inputs] = layers[weight.layer].weights.shape;
  const pick = (/** @type {Partial<Weight>} */ patch) => {
    pickedWeight.value = { ...weight, ...patch };
  };
  const layerName = (/** @type {number} */ depth) =>
    depth === layers.length - 1 ? t("outputLayer") : t("hiddenLayer", { n: depth + 1 });
  return (
    <Step
      id="train-weight"
      title={t("oneWeight")}
      sentence={t("oneWeightSentence")}
      code="glassplate.bp.backprop:backward"
      busy={busy}
    >
      <WeightTiles
        classifier={walk.before}
        picked={weight.layer === 0 ? weight : undefined}
        onPick={(picked) => pick({ layer: 0, ...picked })}
      />
      <div class="train-triple not-in-picture">
        <Select
          label={t("layer")}
          value={weight.layer}
          options={layers.map((_, depth) => ({ value: depth, label: layerName(depth) }))}
          onChange={(layer) => pick({ layer })}
        />
        <NumberField
          label={t("unit")}
          min={1}
          max={units}
          value={weight.unit + 1}
          onChange={(n) => pick({ unit: n - 1 })}
        />
        <NumberField
          label={t("input")}
          min={1}
          max={inputs}
          value={weight.input + 1}
          onChange={(n) => pick({ input: n - 1 })}
        />
      </div>
      {formulas(walk, weight, settings, last).map((lines, index) => (
        <div
          key={index}
          class="train-worked"
          style={{ visibility: index + 4 > reached ? "hidden" : "visible" }}
        >
          <span class="step-number">{index + 4}</span>
          <div>
            {lines.map((tex) => (
              <Formula key={tex} tex={tex} block />
            ))}
          </div>
        </div>
      ))}
    </Step>
  );
}
