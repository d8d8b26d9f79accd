/** A grid to draw on with a mouse, a pen, a finger or the keyboard. */

import { Eraser, Pencil, Trash2, Undo2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { ArrayFigure } from "./ArrayFigure.jsx";
import { Button } from "./buttons.jsx";
import { ARROWS, cellAt, pointIn } from "./Figure.jsx";
import { clamp, ndarray } from "./ndarray.js";
import { t } from "./words.js";

/**
 * @typedef {import("./ndarray.js").NdArray} NdArray
 * @typedef {import("./Figure.jsx").Point} Point
 */

const UNDO_DEPTH = 50;
const BRUSH_RADIUS = 0.045; // as a share of the pad's longer side

/** @param {number} width @param {number} height */
export const blank = (width, height) => ndarray(new Float32Array(width * height), [height, width]);

/**
 * A copy with a line drawn on it: of whole cells, or with a round and smooth-edged brush.
 * @param {NdArray} array @param {Point} from @param {Point} to @param {number} ink 1, or 0 to erase
 * @param {number} radius in cells, and 0 for whole cells
 */
function withLine(array, from, to, ink, radius) {
  const [height, width] = array.shape;
  const copy = ndarray(array.data, array.shape);
  const dabs = Math.ceil(2 * Math.hypot(to[0] - from[0], to[1] - from[1])) || 1;
  for (let dab = 0; dab <= dabs; dab++) {
    const [x, y] = from.map((start, axis) => start + ((to[axis] - start) * dab) / dabs);
    const [left, top] = cellAt([x - radius, y - radius], [width, height]);
    const [right, bottom] = cellAt([x + radius, y + radius], [width, height]);
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const distance = Math.hypot(column + 0.5 - x, row + 0.5 - y);
        const cover = radius ? clamp(radius + 0.5 - distance, 0, 1) : 1;
        const before = copy.data[row * width + column];
        copy.data[row * width + column] = ink
          ? Math.max(before, cover)
          : Math.min(before, 1 - cover);
      }
    }
  }
  return copy;
}

/**
 * `value` has the shape (h, w) and runs from 0 for paper to 1 for ink. `onChange` gets a new array
 * at the end of each stroke. In "cells" mode, a stroke that begins on ink rubs out.
 * @param {{value: NdArray, onChange: (value: NdArray) => unknown, label: string, id?: string,
 *   mode?: "free" | "cells", height?: number, children?: import("preact").ComponentChildren}} props
 */
export function DrawingPad({ value, onChange, label, id, mode = "free", height = 240, children }) {
  const [rows, columns] = value.shape;
  const [erasing, setErasing] = useState(false);
  const [undone, setUndone] = useState(/** @type {NdArray[]} */ ([]));
  const [cursor, setCursor] = useState(/** @type {Point | null} */ (null));
  const [wet, setWet] = useState(/** @type {NdArray | null} */ (null));
  const stroke = useRef(/** @type {{array: NdArray, at: Point, ink: number} | null} */ (null));
  const radius = mode === "free" ? Math.max(0.7, BRUSH_RADIUS * Math.max(rows, columns)) : 0;
  const earlier = undone.filter(({ shape }) => `${shape}` === `${value.shape}`);

  /** @param {NdArray} array */
  function commit(array) {
    setUndone([...earlier, value].slice(-UNDO_DEPTH));
    onChange(array);
  }
  /** @param {Point} point */
  function inkFrom(point) {
    const [x, y] = cellAt(point, [columns, rows]);
    return erasing || (mode === "cells" && value.data[y * columns + x] > 0.5) ? 0 : 1;
  }
  /** @type {(array: NdArray, from: Point, to: Point, ink: number) => NdArray} */
  const draw = (array, from, to, ink) => withLine(array, from, to, ink, ink ? radius : 2 * radius);

  /** @param {PointerEvent & {currentTarget: SVGSVGElement}} event */
  function point(event) {
    if (!event.isPrimary) return;
    const at = pointIn(event.currentTarget, event);
    if (event.type === "pointerdown" && event.button === 0) {
      event.currentTarget.setPointerCapture(event.pointerId);
      stroke.current = { array: value, at, ink: inkFrom(at) };
      setCursor(null);
    }
    if (!stroke.current) return;
    const { array, at: from, ink } = stroke.current;
    stroke.current = { array: draw(array, from, at, ink), at, ink };
    setWet(stroke.current.array);
  }
  function lift() {
    if (stroke.current) commit(stroke.current.array);
    stroke.current = null;
    setWet(null);
  }
  /** @param {KeyboardEvent} event */
  function press(event) {
    const presses = event.key === " " || event.key === "Enter";
    if (!presses && !(event.key in ARROWS)) return;
    event.preventDefault();
    const from = cursor ?? [Math.floor(columns / 2), Math.floor(rows / 2)];
    const [across, down] = ARROWS[event.key] ?? [0, 0];
    const stride = Math.max(1, Math.round(radius));
    const to = cellAt([from[0] + across * stride, from[1] + down * stride], [columns, rows]);
    const ink = presses ? inkFrom(to) : Number(!erasing);
    setCursor(to);
    if (presses || event.shiftKey) {
      commit(draw(value, [from[0] + 0.5, from[1] + 0.5], [to[0] + 0.5, to[1] + 0.5], ink));
    }
  }
  function undo() {
    setUndone(earlier.slice(0, -1));
    onChange(earlier[earlier.length - 1]);
  }

  return (
    <div class="pad" id={id}>
      <ArrayFigure
        array={wet ?? value}
        label={`${label}. ${t("padKeys")}`}
        scale="ink"
        range={[0, 1]}
        grid={mode === "cells"}
        smooth={mode === "free"}
        height={height}
        picked={cursor}
        input={{
          role: "application",
          tabindex: 0,
          onPointerDown: point,
          onPointerMove: point,
          onPointerUp: lift,
          onPointerCancel: lift,
          onKeyDown: press,
          onBlur: () => setCursor(null),
        }}
      >
        {children}
      </ArrayFigure>
      <div class="pad-tools not-in-picture">
        <Button
          quiet
          icon={Pencil}
          label={t("pen")}
          pressed={!erasing}
          onClick={() => setErasing(false)}
        />
        <Button
          quiet
          icon={Eraser}
          label={t("eraser")}
          pressed={erasing}
          onClick={() => setErasing(true)}
        />
        <Button
          quiet
          icon={Undo2}
          label={t("undo")}
          disabled={earlier.length === 0}
          onClick={undo}
        />
        <Button
          quiet
          icon={Trash2}
          label={t("clear")}
          onClick={() => commit(blank(columns, rows))}
        />
      </div>
      <p class="pad-keys muted">{t("padKeys")}</p>
    </div>
  );
}
