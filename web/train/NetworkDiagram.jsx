/** One sample on its way down through the network. */

import { Check, X } from "lucide-preact";
import { ArrayFigure, Bars, fixed } from "../kit/index.js";
import { tiling, WeightTiles } from "./WeightTiles.jsx";
import { t } from "./words.js";

/** @typedef {import("./types.js").NdArray} NdArray */

const MOST_CIRCLES = 12; // a wider layer is drawn as bars
const MESH = 8; // wire ends that stand for a layer too wide to wire

/** The middles of so many units in a row, from 0 to 1. @param {number} count */
const spread = (count) =>
  Array.from({ length: count }, (_, place) => 0.5 + (place - (count - 1) / 2) / Math.max(count, 8));

/**
 * Without the places of both rows, a plain grey mesh stands for wires that are too many to draw.
 * @param {{from: number[] | null, to: number[] | null, weights?: NdArray}} props
 */
function Wires({ from, to, weights }) {
  const shown = from && to && weights?.data;
  const reach = shown ? Math.max(...Array.from(shown, Math.abs)) : 1;
  const starts = from ?? spread(MESH);
  return (
    <svg
      class={from && to ? "train-wires" : "train-wires mesh"}
      viewBox="0 0 1 1"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {(to ?? spread(MESH)).flatMap((end, unit) =>
        starts.map((start, input) => {
          const strength = shown ? shown[unit * starts.length + input] / reach || 0 : 0.08;
          return (
            <path
              key={`${unit} ${input}`}
              d={`M${start} 0C${start} 0.55 ${end} 0.45 ${end} 1`}
              class={shown ? (strength < 0 ? "negative" : "positive") : ""}
              stroke-width={0.4 + 3 * Math.abs(strength)}
              stroke-opacity={0.2 + 0.7 * Math.abs(strength)}
            />
          );
        }),
      )}
    </svg>
  );
}

/** @param {{values: ArrayLike<number>, label: string}} props */
function Units({ values, label }) {
  if (values.length > MOST_CIRCLES) return <Bars vertical {...{ values, label }} height={26} />;
  return (
    <div
      class="train-units"
      role="img"
      aria-label={`${label}: ${Array.from(values, (y) => fixed(y))}`}
    >
      {Array.from(values, (y, unit) => (
        <span key={unit} style={{ width: `${100 / Math.max(values.length, 8)}%` }}>
          <i
            class={y > 0.5 ? "on" : y < 0 ? "negative" : ""}
            style={{ "--level": Math.min(1, Math.abs(y)) || 0 }}
          >
            {Number.isFinite(y) && Math.abs(y) < 100 ? fixed(y, 1) : "∞"}
          </i>
        </span>
      ))}
    </div>
  );
}

/**
 * @param {object} props
 * @param {import("./types.js").Classifier} props.classifier
 * @param {NdArray} props.grid
 * @param {ArrayLike<number>[]} props.outputs of each layer
 * @param {string} props.read
 * @param {string} [props.truth]
 * @param {(weight: {unit: number, input: number}) => unknown} [props.onPick]
 */
export function NetworkDiagram({ classifier, grid, outputs, read, truth, onPick }) {
  const { layers } = classifier.network;
  const { units, inputs, rows, corner, width, size } = tiling(classifier);
  const tiles = Array.from({ length: units }, (_, unit) => (corner(unit)[0] + width / 2) / size[0]);
  const places = outputs.map(({ length }, depth) => {
    if (depth === 0) return rows === 1 ? tiles : null;
    return length > MOST_CIRCLES ? null : spread(length);
  });
  const last = Array.from(outputs[outputs.length - 1]);
  const bits = classifier.coding.scheme === "binary" && last.map((y) => (y > 0.5 ? 1 : 0)).join("");
  return (
    <div class="train-diagram">
      <div class="train-input">
        <span class="muted">{t("inputs", { n: inputs })}</span>
        <ArrayFigure array={grid} height={60} label={t("sampleFigure", { sign: truth ?? read })} />
        <span />
      </div>
      <Wires from={[0.5]} to={places[0]} />
      <WeightTiles {...{ classifier, onPick }} outputs={outputs[0]} />
      {layers.slice(1).map((layer, above) => (
        <>
          <Wires from={places[above]} to={places[above + 1]} weights={layer.weights} />
          <Units values={outputs[above + 1]} label={t("layerOutputs", { n: above + 2 })} />
        </>
      ))}
      <p class={`train-answer ${truth === undefined ? "" : read === truth ? "good" : "bad"}`}>
        <span class="numeric">{bits || t("strongest")} →</span>
        <b>{read}</b>
        {truth !== undefined &&
          (read === truth ? <Check aria-label={t("right")} /> : <X aria-label={t("wrong")} />)}
      </p>
    </div>
  );
}
