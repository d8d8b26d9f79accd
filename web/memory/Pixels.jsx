/** Letters on their grid: a state as a figure, and a pattern as a thumbnail. */

import { ArrayFigure, ndarray, reshape } from "../kit/index.js";
import { t } from "./words.js";

/**
 * @typedef {import("../kit/index.js").NdArray} NdArray
 * @typedef {import("./results.js").Pattern} Pattern
 */

/** @param {number} unit @param {number[]} grid @returns {[number, number]} */
export const cellOf = (unit, [width]) => [unit % width, Math.floor(unit / width)];

/** Row and column, from 1. @param {number} unit @param {number[]} grid */
export function pixelName(unit, grid) {
  const [x, y] = cellOf(unit, grid);
  return t("pixel", { row: y + 1, column: x + 1 });
}

/** A pattern from 0 for paper to 1 for ink. @param {Pattern} pattern */
export const imageOf = ({ rows }) =>
  ndarray(
    [...rows.join("")].map((mark) => Number(mark === "#")),
    [rows.length, rows[0].length],
  );

/**
 * A value for each unit. Without a `scale`, they run from −1 for paper to +1 for ink.
 * @param {Omit<Parameters<typeof ArrayFigure>[0], "grid"> & {values?: NdArray, grid: number[],
 *   lines?: boolean}} props
 */
export const Pixels = ({ values, grid, lines, ...figure }) => (
  <ArrayFigure
    array={values && reshape(values, [grid[1], grid[0]])}
    size={grid}
    scale="ink"
    range={[-1, 1]}
    grid={lines}
    {...figure}
  />
);

/** A small figure with a few words under it. @param {Parameters<typeof Pixels>[0]} props */
export const Captioned = (props) => (
  <figure class="memory-captioned">
    <Pixels {...props} />
    <figcaption>{props.label}</figcaption>
  </figure>
);

/** @param {{pattern: Pattern, marked?: NdArray}} props `marked` units get a dot */
export function Glyph({ pattern: { rows }, marked }) {
  const grid = [rows[0].length, rows.length];
  const marks = [...rows.join("")];
  /** @param {(unit: number) => unknown} wanted @param {string} shape */
  const path = (wanted, shape) =>
    marks.map((_, unit) => (wanted(unit) ? `M${cellOf(unit, grid)}${shape}` : "")).join("");
  return (
    <svg class="memory-glyph" viewBox={`0 0 ${grid.join(" ")}`} aria-hidden="true">
      <path d={path((unit) => marks[unit] === "#", "h1v1h-1z")} />
      {marked && <path class="restless" d={path((u) => marked.data[u], "m.2 .2h.6v.6h-.6z")} />}
    </svg>
  );
}
