/** A picture of known proportions, with an SVG layer over it in the picture's own coordinates. */

import { useEffect, useMemo } from "preact/hooks";
import { classes } from "./buttons.jsx";
import { clamp } from "./ndarray.js";

/**
 * @typedef {[number, number]} Point x and y
 * @typedef {object} FigureProps
 * @property {string} label
 * @property {number} [height] the most that it may take, in CSS pixels
 * @property {Point | null} [picked] a cell to outline
 * @property {(cell: Point) => unknown} [onPick] by a click, a drag or the arrow keys
 * @property {(cell: Point | null) => unknown} [onHover]
 * @property {import("preact").ComponentChildren} [children] SVG
 */

/** @type {Record<string, Point>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * Where a pointer is, in the coordinates of an SVG or of the one that holds this element.
 * @param {Element} element @param {{clientX: number, clientY: number}} event @returns {Point}
 */
export function pointIn(element, { clientX, clientY }) {
  const toScreen = element.closest("svg")?.getScreenCTM();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toScreen?.inverse());
  return [x, y];
}

/** @param {ArrayLike<number>} point @param {ArrayLike<number>} size @returns {Point} */
export const cellAt = (point, size) => [
  clamp(Math.floor(point[0]), 0, size[0] - 1),
  clamp(Math.floor(point[1]), 0, size[1] - 1),
];

/**
 * @param {FigureProps & {size: ArrayLike<number>, picture?: import("preact").ComponentChildren,
 *   input?: import("preact").SVGAttributes<SVGSVGElement>}} props `input` adds to the layer
 */
export function Figure({
  size,
  label,
  height = 280,
  picture,
  picked,
  onPick,
  onHover,
  input,
  children,
}) {
  const [columns, rows] = Array.from(size);

  /** @param {PointerEvent & {currentTarget: SVGSVGElement}} event */
  function point(event) {
    const cell = cellAt(pointIn(event.currentTarget, event), size);
    onHover?.(cell);
    if (event.buttons === 1) onPick?.(cell);
  }
  /** @param {KeyboardEvent} event */
  function step(event) {
    if (!onPick || !(event.key in ARROWS) || event.target !== event.currentTarget) return;
    event.preventDefault();
    const [across, down] = ARROWS[event.key];
    onPick(picked ? cellAt([picked[0] + across, picked[1] + down], size) : [0, 0]);
  }

  return (
    <div
      class={classes("figure", { empty: !picture, pickable: onPick })}
      style={{ aspectRatio: `${columns} / ${rows}`, maxWidth: `${(height * columns) / rows}px` }}
    >
      {picture}
      <svg
        viewBox={`0 0 ${columns} ${rows}`}
        preserveAspectRatio="none"
        role={onPick ? "application" : children ? "group" : "img"}
        aria-label={label}
        {...(onPick && { tabindex: 0, onKeyDown: step })}
        {...((onPick || onHover) && { onPointerDown: point, onPointerMove: point })}
        onPointerLeave={() => onHover?.(null)}
        {...input}
      >
        {children}
        {picked && <rect class="picked" x={picked[0]} y={picked[1]} width="1" height="1" />}
      </svg>
    </div>
  );
}

/** A URL for a file, for as long as the component shows it. @param {Blob | string} [source] */
export function useUrl(source) {
  const url = useMemo(
    () => (source instanceof Blob ? URL.createObjectURL(source) : source),
    [source],
  );
  useEffect(() => () => url?.startsWith("blob:") && URL.revokeObjectURL(url), [url]);
  return url;
}

/** @param {FigureProps & {src?: Blob | string, size: ArrayLike<number>}} props */
export function PhotoFigure({ src, ...figure }) {
  const url = useUrl(src);
  return <Figure {...figure} picture={url && <img src={url} alt="" decoding="async" />} />;
}
