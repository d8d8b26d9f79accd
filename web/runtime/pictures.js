/** The worker's pictures: decoded by the browser, and scaled by it when Python asks for a part. */

import { imageMeta } from "image-meta";

const MAX_MEGAPIXELS = 120; // both limits are those of pylib/glassplate/photo.py
const MAX_MEGABYTES = 200;
const HEADER_BYTES = 1 << 18; // a JPEG states its size after its EXIF data and thumbnail
const UNIVERSAL_FORMATS = ["jpg", "png", "gif", "bmp", "webp"]; // every browser decodes these
const HEIC_BRAND = /^ftyp(he[iv]|mif1|msf1)/;
const GLANCE = 128; // pixels each way, enough to judge the colour of what is not transparent
const PALE = 230; // ink this light is lost on white
const FAINT = 16; // an alpha this low keeps too little of its colour to judge by
const KEPT = 2; // the photo being studied, and one more for a batch or the camera

const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
  new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })
);

/** A file that cannot be used. `code` names a message, as a Problem's does. */
export class Refusal extends Error {
  /** @param {string} code @param {Record<string, string | number>} [details] */
  constructor(code, details = {}) {
    super(code);
    this.code = code;
    this.details = details;
  }
}

/** @typedef {[left: number, top: number, right: number, bottom: number]} Box */

/** @param {ImageBitmap} bitmap @param {Box} box @param {number} width @param {number} height */
function scaledRgba(bitmap, [left, top, right, bottom], width, height) {
  Object.assign(context.canvas, { width, height });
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

/**
 * The format and size that a file's header states, if it is a known one.
 * @param {Blob} file @returns {Promise<{type?: string, width?: number, height?: number}>}
 */
async function header(file) {
  const start = new Uint8Array(await file.slice(0, HEADER_BYTES).arrayBuffer());
  try {
    return imageMeta(start);
  } catch {
    // The browser's decoder has the last word.
    return HEIC_BRAND.test(String.fromCharCode(...start.subarray(4, 12))) ? { type: "heic" } : {};
  }
}

/** @param {Blob} file */
async function decode(file) {
  if (file.size === 0) throw new Refusal("file-empty");
  if (file.size > MAX_MEGABYTES * 1e6)
    throw new Refusal("file-too-large", { limit: MAX_MEGABYTES });
  const { type = "", width = 0, height = 0 } = await header(file);
  if (width * height > MAX_MEGAPIXELS * 1e6) {
    throw new Refusal("picture-too-large", { limit: MAX_MEGAPIXELS });
  }
  return createImageBitmap(file).catch(() => {
    if (!type) throw new Refusal("not-a-picture");
    if (UNIVERSAL_FORMATS.includes(type)) throw new Refusal("picture-damaged");
    throw new Refusal("picture-format", { format: type.toUpperCase() });
  });
}

/** @type {Map<number, {picture: Promise<Picture>, users: number}>} Least recently used first. */
const decoded = new Map();

/** A picture, which stays open until released. @param {import("./wire.js").PictureAttachment} _ */
export function borrow({ id, source }) {
  const known = decoded.get(id);
  if (known && source instanceof ImageBitmap) source.close();
  const open = async () => new Picture(source instanceof Blob ? await decode(source) : source);
  const entry = known ?? { picture: open(), users: 0 };
  entry.users += 1;
  decoded.delete(id);
  decoded.set(id, entry);
  return entry.picture;
}

/** @param {import("./wire.js").PictureAttachment} _ */
export function release({ id }) {
  const released = decoded.get(id);
  if (released) released.users -= 1;
  for (const [old, { picture, users }] of [...decoded].slice(0, -KEPT)) {
    if (users > 0) continue;
    decoded.delete(old);
    Promise.allSettled([picture.then(({ bitmap }) => bitmap.close())]);
  }
}
