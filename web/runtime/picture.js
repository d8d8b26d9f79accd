/** A decoded picture in the worker, which the browser scales when Python asks for a part. */

const GLANCE = 128; // pixels each way, enough to judge the colour of what is not transparent
const PALE = 230; // ink this light is lost on white
const FAINT = 16; // an alpha this low keeps too little of its colour to judge by

const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
  new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })
);

/** @typedef {[left: number, top: number, right: number, bottom: number]} Box */

/** @param {ImageBitmap} bitmap @param {Box} box @param {number} width @param {number} height */
function scaledRgba(bitmap, [left, top, right, bottom], width, height) {
  const { canvas } = context;
  if (canvas.width < width) canvas.width = width; // it only grows, as a new size is a new surface
  if (canvas.height < height) canvas.height = height;
  context.clearRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, left, top, right - left, bottom - top, 0, 0, width, height);
  return context.getImageData(0, 0, width, height).data;
}

/** What lies behind transparency: white, or black if nothing would show on white. */
function backdrop(/** @type {ImageBitmap} */ bitmap) {
  const rgba = scaledRgba(bitmap, [0, 0, bitmap.width, bitmap.height], GLANCE, GLANCE);
  const shows = rgba.some((value, at) => at % 4 < 3 && value < PALE && rgba[at | 3] > FAINT);
  return shows || rgba.every((value, at) => at % 4 < 3 || value <= FAINT) ? 255 : 0;
}

export class Picture {
  /** @type {number | undefined} Found when the first transparent pixel is met. */
  #backdrop;

  /** @param {ImageBitmap} bitmap */
  constructor(bitmap) {
    this.bitmap = bitmap;
    this.width = bitmap.width;
    this.height = bitmap.height;
  }

  /**
   * The RGB bytes of a box, scaled to a size.
   * @param {number} left @param {number} top @param {number} right @param {number} bottom
   * @param {number} width @param {number} height
   */
  region(left, top, right, bottom, width, height) {
    const rgba = scaledRgba(this.bitmap, [left, top, right, bottom], width, height);
    const rgb = new Uint8Array(width * height * 3);
    for (let from = 0, to = 0; to < rgb.length; from += 4, to += 3) {
      if (rgba[from + 3] < 255) this.#flatten(rgba, from);
      rgb[to] = rgba[from];
      rgb[to + 1] = rgba[from + 1];
      rgb[to + 2] = rgba[from + 2];
    }
    return rgb;
  }

  /** @param {Uint8ClampedArray} rgba @param {number} at a pixel's first byte */
  #flatten(rgba, at) {
    this.#backdrop ??= backdrop(this.bitmap);
    for (let channel = at; channel < at + 3; channel++) {
      rgba[channel] = this.#backdrop + ((rgba[channel] - this.#backdrop) * rgba[at + 3]) / 255;
    }
  }
}
