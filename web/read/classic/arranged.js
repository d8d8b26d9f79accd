import { ndarray } from "../../kit/index.js";

/** @import {NdArray} from "../../kit/index.js" */

/**
 * A layer's values in rows: as the grid if they are its cells, and otherwise nearly square, with
 * full rows where a width near the square's allows it.
 * @param {NdArray} layer @param {NdArray} [grid]
 */
export function arranged({ data }, grid) {
  if (grid?.data.length === data.length) return ndarray(data, grid.shape);
  const side = Math.ceil(Math.sqrt(data.length));
  const widths = Array.from({ length: Math.ceil(side / 2) }, (_, more) => side + more);
  const width = widths.find((width) => data.length % width === 0) ?? side;
  const height = Math.ceil(data.length / width);
  const array = ndarray(new Float32Array(height * width), [height, width]);
  array.data.set(data);
  return array;
}
