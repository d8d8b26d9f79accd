/** What the figures of this view share: a frame that holds their place, and marks to lay over them. */

import { Badge } from "../kit/index.js";
import { litAmong, pointsAt } from "./state.js";
import { t } from "./words.js";

/** @import {ComponentChildren} from "preact" @import {NdArray} from "../kit/index.js" */

export const UNBOUNDED = 9999; // a figure's greatest height, when a Frame limits it instead

/** An image's width and height. @param {NdArray} array @returns {[number, number]} */
export const sizeOf = ({ shape }) => [shape[1], shape[0]];

/**
 * A space of fixed proportions, so that nothing moves when a figure of any size arrives in it.
 * @param {{shape?: number, size?: ArrayLike<number>, lost?: boolean, children?: ComponentChildren}} props
 */
export const Frame = ({ shape = 3 / 2, size, lost, children }) => (
  <div
    class="read-frame"
    style={{ aspectRatio: shape, "--shape": size ? size[0] / size[1] : shape }}
  >
    {children}
    {lost && <LostHere />}
  </div>
);

export const LostHere = () => (
  <span class="read-lost">
    <Badge tone="bad">{t("lostHere")}</Badge>
  </span>
);

/**
 * Draws in the coordinates of the picture, on a figure of `size` that shows this `box` of it.
 * @param {{box: number[], size: ArrayLike<number>, children: ComponentChildren}} props
 */
export function InPicture({ box: [left, top, right, bottom], size, children }) {
  const scale = `scale(${size[0] / (right - left)} ${size[1] / (bottom - top)})`;
  return <g transform={`${scale} translate(${-left} ${-top})`}>{children}</g>;
}

/** An outline that shows on any ground. @param {{corners: NdArray | number[][], look: string}} props */
export function Outline({ corners, look }) {
  const points = "data" in corners ? corners.data.join() : corners.join();
  return (
    <g class={`read-outline ${look}`}>
      <polygon points={points} />
      <polygon points={points} />
    </g>
  );
}

/** A target for each character, of which one is lit. @param {{places?: (NdArray | number[])[]}} props */
export function Characters({ places = [] }) {
  const lit = litAmong(places.length);
  return places.map((corners, place) => (
    <polygon
      key={place}
      class={place === lit ? "read-place lit" : "read-place"}
      points={("data" in corners ? corners.data : corners).join()}
      {...pointsAt(place)}
    />
  ));
}

/** The corners of a band of columns. @param {number[]} span @param {number} height */
export const band = ([left, right], height) => [left, 0, right, 0, right, height, left, height];
