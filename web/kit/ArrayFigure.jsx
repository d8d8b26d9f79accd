/** An array as a picture, in the page's one colour code. */

import { computed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Figure } from "./Figure.jsx";
import { brief } from "./language.js";
import { clamp, extent } from "./ndarray.js";
import { palette } from "./theme.js";

/**
 * @typedef {import("./ndarray.js").NdArray} NdArray
 * @typedef {keyof typeof SCALES} Scale
 */

/** The tokens that each scale runs through, from its lowest value to its highest. */
const SCALES = {
  grey: ["black", "white"],
  ink: ["paper", "ink"],
  signed: ["negative", "paper", "positive"],
  heat: ["paper", "positive", "positive-peak"],
};

/** 256 colours a scale, as RGBA packed in the way of ImageData. */
const ramps = computed(() => {
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(256, 1).getContext("2d", { willReadFrequently: true })
  );
  const ramp = (/** @type {string[]} */ tokens) => {
    context.fillStyle = context.createLinearGradient(0.5, 0, 255.5, 0);
    for (const [place, token] of tokens.entries()) {
      context.fillStyle.addColorStop(place / (tokens.length - 1), palette.value(token));
    }
    context.fillRect(0, 0, 256, 1);
    return new Uint32Array(context.getImageData(0, 0, 256, 1).data.buffer);
  };
  return Object.fromEntries(Object.entries(SCALES).map(([name, tokens]) => [name, ramp(tokens)]));
});

/** @param {NdArray["data"]} data @param {Scale} scale */
function naturalRange(data, scale) {
  if (scale === "grey") return [0, 255];
  const [low, high] = extent(data);
  const reach = Math.max(-low, high) || 1;
  return scale === "signed" ? [-reach, reach] : [Math.min(0, low), high > 0 ? high : 1];
}

/**
 * @param {NdArray["data"]} data @param {ImageData} image
 * @param {Uint32Array} ramp @param {ArrayLike<number>} range
 */
function colourIn(data, image, ramp, range) {
  const pixels = new Uint32Array(image.data.buffer);
  const channels = data.length / pixels.length;
  const perUnit = 255 / (range[1] - range[0] || 1);
  for (let index = 0, from = 0; index < pixels.length; index++, from += channels) {
    pixels[index] =
      channels < 3
        ? ramp[clamp(Math.round((data[from] - range[0]) * perUnit), 0, 255)]
        : data[from] | (data[from + 1] << 8) | (data[from + 2] << 16) | (255 << 24);
  }
}

/**
 * An array of shape (h, w) on a colour scale, or one of (h, w, 3) as it is. Without a `range`,
 * grey runs from 0 to 255, signed is symmetric about 0, and the others run from 0 to the maximum.
 * @param {import("./Figure.jsx").FigureProps & {array?: NdArray | null, size?: ArrayLike<number>,
 *   scale?: Scale, range?: ArrayLike<number>, grid?: boolean, smooth?: boolean,
 *   input?: import("preact").SVGAttributes<SVGSVGElement>}} props `size` holds its place until then
 */
export function ArrayFigure({
  array,
  size = [1, 1],
  scale,
  range,
  grid,
  smooth,
  children,
  ...figure
}) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const [height, width] = array ? [1, ...array.shape.slice(0, 2)].slice(-2) : [size[1], size[0]];
  const colours = scale ?? (array?.dtype === "bool" ? "ink" : "grey");
  const ramp = array && ramps.value[colours]; // they force a style pass, too dear for a blank
  const [data, low, high] = [array?.data, range?.[0], range?.[1]];

  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context || !ramp || !data?.length) return;
    const image = new ImageData(width, height);
    const limits =
      low === undefined || high === undefined ? naturalRange(data, colours) : [low, high];
    colourIn(data, image, ramp, limits);
    context.putImageData(image, 0, 0);
  }, [data, width, height, colours, ramp, low, high]);

  const picture = <canvas ref={canvas} {...{ width, height }} class={smooth ? "" : "pixelated"} />;
  return (
    <Figure {...figure} size={[width || 1, height || 1]} picture={array && picture}>
      {grid && <path class="grid" d={gridLines(width, height)} />}
      {children}
    </Figure>
  );
}

/** @param {number} width @param {number} height */
const gridLines = (width, height) =>
  [
    ...Array.from({ length: width - 1 }, (_, x) => `M${x + 1} 0V${height}`),
    ...Array.from({ length: height - 1 }, (_, y) => `M0 ${y + 1}H${width}`),
  ].join("");

/** The key to a scale. @param {{scale: Scale, range?: ArrayLike<number>, label?: string}} props */
export function Legend({ scale, range, label }) {
  const stops = SCALES[scale].map((token) => `var(--${token})`);
  const [low, high] = range ? Array.from(range, brief) : [scale === "signed" ? "−" : "0", "+"];
  return (
    <div class="legend">
      {label && <span>{label}</span>}
      <span>{low}</span>
      <i style={{ background: `linear-gradient(to right, ${stops})` }} />
      <span>{high}</span>
    </div>
  );
}
