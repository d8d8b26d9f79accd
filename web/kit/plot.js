/** A LineChart's properties, as uPlot wants them. */

import uPlot from "uplot";
import { brief } from "./language.js";

/**
 * @typedef {import("./LineChart.jsx").ChartProps} ChartProps
 * @typedef {import("./LineChart.jsx").Series} Series
 * @typedef {{x: string, y: string[], side: "left" | "right"}} Reading the values under the pointer
 */

/** Lines differ in shape as well as colour. */
const SHAPES = [
  "M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
  "M-3.2-3.2h6.4v6.4h-6.4z",
  "M0-4.5L4.3 3.2H-4.3z",
  "M0-4.6L4.6 0L0 4.6L-4.6 0z",
  "M0 4.5L4.3-3.2H-4.3z",
  "M-1.4-4.4h2.8v3h3v2.8h-3v3h-2.8v-3h-3v-2.8h3z",
  "M-3.2-4.3L4.5 0L-3.2 4.3z",
  "M-4-4h8l-8 8h8z",
];
const SHAPES_ON_A_LINE = 4;

/** @param {Series} line @param {number} place */
export const colourOf = (line, place) => `series-${(line.colour ?? place) % SHAPES.length}`;
/** @param {Series} line @param {number} place */
export const shapeOf = (line, place) => SHAPES[(line.colour ?? place) % SHAPES.length];

/** The x values, then three columns a series: its line, and the top and bottom of its band. */
export function plotData(/** @type {ChartProps} */ { series, logY }) {
  const drawable = (/** @type {number} */ y) => (Number.isFinite(y) && (!logY || y > 0) ? y : null);
  const tables = series.map(({ x, y, error }) => [
    Array.from(x ?? Array.from(y).keys()),
    ...[0, 1, -1].map((side) =>
      Array.from(y, (value, index) =>
        value === null || (side && !error) ? null : drawable(value + side * (error?.[index] ?? 0)),
      ),
    ),
  ]);
  return tables.length > 0
    ? uPlot.join(/** @type {uPlot.AlignedData[]} */ (tables))
    : /** @type {uPlot.AlignedData} */ ([[]]);
}

/**
 * @param {() => ChartProps} current @param {(token: string) => string} colour
 * @param {number} zoom multiplies every length
 * @param {(reading: Reading | null) => void} onReading
 * @returns {Omit<uPlot.Options, "width" | "height">}
 */
export function plotOptions(current, colour, zoom, onReading) {
  const { series, xLabel, yLabel, logY } = current();
  const scale = zoom * devicePixelRatio;
  const formatY = (/** @type {number} */ y) => (current().formatY ?? brief)(y);
  /** @param {string | undefined} label @param {(value: number) => string} format @returns {uPlot.Axis} */
  const axis = (label, format) => ({
    label,
    labelSize: label ? 20 * zoom : 0,
    gap: 5 * zoom,
    font: `${12 * zoom}px ${colour("font")}`,
    labelFont: `${12 * zoom}px ${colour("font")}`,
    stroke: colour("muted"),
    grid: { stroke: colour("line"), width: zoom },
    ticks: { show: false },
    values: (_, splits) => splits.map((value) => (value === null ? "" : format(value))),
  });
  /** @type {(given: ArrayLike<number> | undefined) => uPlot.Range.MinMax | undefined} */
  const fixedRange = (given) => given && [given[0], given[1]];
  /** @type {uPlot.Range.Function} */
  const yRange = (_, low, high) => {
    if (low === null) return logY ? [0.001, 1] : [0, 1];
    return logY ? uPlot.rangeLog(low, high, 10, true) : uPlot.rangeNum(low, high, 0.1, true);
  };
  const hidden = { width: 0, points: { show: false }, spanGaps: true };

  return {
    legend: { show: false },
    padding: [10 * zoom, 14 * zoom, 0, 0],
    cursor: { y: false, points: { show: false }, drag: { x: false, y: false } },
    scales: {
      x: {
        time: false,
        range: (_, low, high) =>
          fixedRange(current().xRange) ?? [low ?? 0, high > low ? high : (low ?? 0) + 1],
      },
      y: {
        distr: logY ? 3 : 1,
        range: (...data) => fixedRange(current().yRange) ?? yRange(...data),
      },
    },
    axes: [
      { ...axis(xLabel, brief), size: 24 * zoom, space: 50 * zoom },
      {
        ...axis(yLabel, formatY),
        size: 48 * zoom,
        space: 30 * zoom,
        ...(logY && { splits: powersOfTen, filter: (_, all) => all }),
      },
    ],
    series: [
      {},
      ...series.flatMap((line, place) => {
        const stroke = colour(colourOf(line, place));
        const style = {
          width: 2 * zoom,
          alpha: line.faint ? 0.45 : 1,
          dash: line.dashed ? [6 * scale, 5 * scale] : [],
        };
        return [{ ...hidden, ...style, stroke }, hidden, hidden];
      }),
    ],
    bands: series.map((line, place) => ({
      series: [3 * place + 2, 3 * place + 3],
      fill: `${colour(colourOf(line, place))}2a`,
    })),
    hooks: {
      draw: [(plot) => drawMarks(plot, current(), colour, scale)],
      setCursor: [
        ({ cursor: { idx, left = 0 }, data, over }) => {
          if (idx === null || idx === undefined || !(idx in data[0])) return onReading(null);
          const y = series.map((_, place) => data[3 * place + 1]?.[idx] ?? null);
          onReading({
            x: brief(data[0][idx]),
            y: y.map((value) => (value === null ? "" : formatY(value))),
            side: left > over.clientWidth / 2 ? "left" : "right",
          });
        },
      ],
    },
  };
}

/** At most seven, however many the axis spans. @type {(plot: uPlot, axis: number, low: number, high: number) => number[]} */
function powersOfTen(_plot, _axis, low, high) {
  const [first, last] = [Math.ceil(Math.log10(low)), Math.floor(Math.log10(high))];
  const stride = Math.ceil((last - first + 1) / 7);
  return Array.from({ length: (last - first) / stride + 1 }, (_, k) => 10 ** (first + k * stride));
}

/**
 * Each line's shapes, and the marker.
 * @param {uPlot} plot @param {ChartProps} props @param {(token: string) => string} colour
 * @param {number} scale canvas pixels to a CSS pixel
 */
function drawMarks(plot, { series, marker }, colour, scale) {
  const { ctx: context, bbox, data } = plot;
  const inside = (/** @type {number} */ x, /** @type {number} */ y) =>
    x >= bbox.left - 1 &&
    x <= bbox.left + bbox.width + 1 &&
    y >= bbox.top - 1 &&
    y <= bbox.top + bbox.height + 1;
  context.save();
  if (typeof marker === "number") {
    const x = plot.valToPos(marker, "x", true);
    context.fillStyle = colour("focus");
    if (inside(x, bbox.top)) context.fillRect(x - scale, bbox.top, 2 * scale, bbox.height);
  }
  for (const [place, line] of series.entries()) {
    const y = data[3 * place + 1] ?? [];
    const known = Array.from(y.keys()).filter((index) => typeof y[index] === "number");
    if (!line.points && series.length === 1 && known.length > 1) continue;
    const stride = line.points ? 1 : Math.ceil(known.length / SHAPES_ON_A_LINE);
    Object.assign(context, {
      fillStyle: colour(colourOf(line, place)),
      globalAlpha: line.faint ? 0.45 : 1,
    });
    for (const index of known.filter((_, k) => (known.length - 1 - k) % stride === 0)) {
      const [left, top] = [
        plot.valToPos(data[0][index], "x", true),
        plot.valToPos(Number(y[index]), "y", true),
      ];
      context.setTransform(scale, 0, 0, scale, left, top);
      if (inside(left, top)) context.fill(new Path2D(shapeOf(line, place)));
    }
  }
  context.restore();
}
