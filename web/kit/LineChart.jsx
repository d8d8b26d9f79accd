import { useLayoutEffect, useRef, useState } from "preact/hooks";
import "uplot/dist/uPlot.min.css";
import uPlot from "uplot";
import { beingSaved, PRINT_SCALE } from "./files.js";
import { colourOf, plotData, plotOptions, shapeOf } from "./plot.js";
import { palette } from "./theme.js";

/**
 * @typedef {object} Series
 * @property {string} label
 * @property {ArrayLike<number | null>} y
 * @property {ArrayLike<number>} [x] rising; 0, 1, 2… unless given
 * @property {ArrayLike<number>} [error] half the height of a band around the line
 * @property {number} [colour] from 0 to 7, each with a shape of its own; its place unless given
 * @property {boolean} [dashed]
 * @property {boolean} [points] mark every point
 * @property {boolean} [faint]
 * @typedef {object} ChartProps
 * @property {string} label
 * @property {Series[]} series
 * @property {string} [xLabel]
 * @property {string} [yLabel]
 * @property {boolean} [logY]
 * @property {ArrayLike<number>} [xRange]
 * @property {ArrayLike<number>} [yRange]
 * @property {(value: number) => string} [formatY]
 * @property {number | null} [marker] the x of an upright line
 * @property {(x: number) => unknown} [onPick] by a click or a drag
 * @property {number} [height] in CSS pixels
 */

/** @param {ChartProps} props */
export function LineChart(props) {
  const { label, series, height = 220, onPick } = props;
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  const plot = useRef(/** @type {uPlot | null} */ (null));
  const latest = useRef(props);
  latest.current = props;
  const [reading, setReading] = useState(/** @type {import("./plot.js").Reading | null} */ (null));

  const colours = palette.value;
  const zoom = beingSaved.value?.contains(frame.current) ? PRINT_SCALE : 1;
  const styles = series.map(({ x, y, error, label, ...style }) => [style, Boolean(error)]);
  const design = JSON.stringify([styles, props.xLabel, props.yLabel, props.logY]);

  // uPlot takes its design once, and new data at any time.
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (frame.current);
    const size = () => ({ width: zoom * (element.clientWidth || 300), height: zoom * height });
    const options = plotOptions(() => latest.current, colours, zoom, setReading);
    const made = new uPlot({ ...options, ...size() }, plotData(latest.current), element);
    made.root.style.scale = `${1 / zoom}`;
    const resizing = new ResizeObserver(() => made.setSize(size()));
    resizing.observe(element);
    plot.current = made;
    return () => {
      resizing.disconnect();
      made.destroy();
    };
  }, [design, colours, height, zoom]);
  useLayoutEffect(() => plot.current?.setData(plotData(props)), [props]);

  /** @param {PointerEvent} event */
  function pick(event) {
    if (!plot.current || !onPick || event.buttons !== 1) return;
    const index = plot.current.posToIdx(
      event.clientX - plot.current.over.getBoundingClientRect().left,
    );
    if (index in plot.current.data[0]) onPick(plot.current.data[0][index]);
  }

  return (
    <div class="chart">
      <div
        ref={frame}
        class="chart-frame"
        style={{ height: `${height}px` }}
        role="img"
        aria-label={label}
        onPointerDown={pick}
        onPointerMove={pick}
      />
      {reading && (
        <div class={`chart-reading ${reading.side}`} aria-hidden="true">
          <b>{reading.x}</b>
          {series.map(
            (line, place) =>
              reading.y[place] && <Key key={place} {...{ line, place }} text={reading.y[place]} />,
          )}
        </div>
      )}
      <div class="chart-legend">
        {series.length > 1 &&
          series.map((line, place) => <Key key={place} {...{ line, place }} text={line.label} />)}
      </div>
    </div>
  );
}

/** @param {{line: Series, place: number, text: string}} props */
const Key = ({ line, place, text }) => (
  <span class="chart-key">
    <svg
      viewBox="-13 -6 26 12"
      aria-hidden="true"
      style={{ color: `var(--${colourOf(line, place)})` }}
      opacity={line.faint ? 0.5 : 1}
    >
      <path
        d="M-13 0H13"
        stroke="currentColor"
        stroke-width="2"
        stroke-dasharray={line.dashed ? "4 3" : undefined}
      />
      <path d={shapeOf(line, place)} fill="currentColor" />
    </svg>
    {text}
  </span>
);
