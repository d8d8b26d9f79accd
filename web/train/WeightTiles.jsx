/** Each unit of the first layer as a picture of its weights, side by side. */

import { useMemo } from "preact/hooks";
import { ArrayFigure, at, ndarray } from "../kit/index.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").Classifier} Classifier */

const FEWEST_COLUMNS = 10; // so that a few units are not drawn huge

/** Where the tiles go. Features other than pixels are wrapped into a tile of their own. @param {Classifier} classifier */
export function tiling({ network, features, grid }) {
  const [units, inputs] = network.layers[0].weights.shape;
  const width = features === "pixels" ? grid[0] : Math.ceil(Math.sqrt(inputs / 2));
  const height = Math.ceil(inputs / width);
  const gap = Math.ceil(width / 10);
  const rows = units <= 12 ? 1 : Math.round(Math.sqrt((units * width) / height / 3));
  const perRow = Math.ceil(units / rows);
  const columns = Math.max(FEWEST_COLUMNS, perRow);
  const pitch = [width + 2 * gap, height + 4 * gap];
  const margin = Math.round(((columns - perRow) * pitch[0]) / 2) + gap;
  /** @param {number} unit */
  const corner = (unit) => [
    margin + (unit % perRow) * pitch[0],
    Math.floor(unit / perRow) * pitch[1],
  ];
  const size = [columns * pitch[0], Math.ceil(units / perRow) * pitch[1]];
  return { units, inputs, width, height, gap, rows, corner, size };
}

/**
 * @param {object} props
 * @param {Classifier} props.classifier
 * @param {ArrayLike<number>} [props.outputs] drawn as a bar beneath each unit
 * @param {{unit: number, input: number}} [props.picked]
 * @param {(weight: {unit: number, input: number}) => unknown} [props.onPick]
 */
export function WeightTiles({ classifier, outputs, picked, onPick }) {
  const { units, inputs, width, height, gap, corner, size } = tiling(classifier);
  const { weights } = classifier.network.layers[0];
  const all = Array.from({ length: units }, (_, unit) => unit);

  const [mosaic, reach] = useMemo(() => {
    const sheet = ndarray(new Float32Array(size[0] * size[1]), [size[1], size[0]]);
    for (const unit of all) {
      const [left, top] = corner(unit);
      const { data } = at(weights, unit);
      for (let row = 0; row < height; row++) {
        sheet.data.set(data.subarray(row * width, (row + 1) * width), (top + row) * size[0] + left);
      }
    }
    let squares = 0;
    for (const weight of weights.data) squares += weight * weight;
    return [sheet, 2.5 * Math.sqrt(squares / weights.data.length) || 1];
  }, [weights]);

  /** @param {[number, number]} cell */
  function pick([x, y]) {
    for (const unit of all) {
      const [column, row] = [x - corner(unit)[0], y - corner(unit)[1]];
      const input = row * width + column;
      if (column >= 0 && column < width && row >= 0 && input < inputs) onPick?.({ unit, input });
    }
  }
  const [left, top] = corner(picked?.unit ?? 0);

  return (
    <div class="train-tiles">
      <ArrayFigure
        array={mosaic}
        scale="signed"
        range={[-reach, reach]}
        height={1000}
        label={t("weightsFigure", { units })}
        picked={picked && [left + (picked.input % width), top + Math.floor(picked.input / width)]}
        onPick={onPick && pick}
      >
        {all.map((unit) => {
          const [x, y] = corner(unit);
          const level = Math.min(1, Math.abs(outputs?.[unit] || 0));
          return (
            <g key={unit}>
              <rect class="train-tile" {...{ x, y, width, height }} />
              {outputs && (
                <rect
                  class="train-track"
                  x={x}
                  y={y + height + gap}
                  width={width}
                  height={1.5 * gap}
                />
              )}
              {outputs && (
                <rect
                  class={outputs[unit] < 0 ? "train-negative" : "train-positive"}
                  x={x}
                  y={y + height + gap}
                  width={width * level}
                  height={1.5 * gap}
                />
              )}
            </g>
          );
        })}
      </ArrayFigure>
    </div>
  );
}
