/** From a file to pixels. This runs in the page, because WebKit lets no worker on file:// read one. */

import { imageMeta } from "image-meta";
import { Problem } from "./problem.js";

const MAX_MEGAPIXELS = 120; // both limits are those of pylib/glassplate/photo.py
const MAX_MEGABYTES = 200;
const HEADER_BYTES = 1 << 18; // a JPEG states its size after its EXIF data and thumbnail
const UNIVERSAL_FORMATS = ["jpg", "png", "gif", "bmp", "webp"]; // every browser decodes these
const HEIC_BRAND = /^ftyp(he[iv]|mif1|msf1)/;

/**
 * The format and size that a file's header states, if it is a known one.
 * @param {Blob} file @returns {Promise<{type?: string, width?: number, height?: number}>}
 */
async function header(file) {
  const bytes = await file
    .slice(0, HEADER_BYTES)
    .arrayBuffer()
    .catch((error) => {
      throw new Problem("file-unreadable", { cause: error.name }); // moved since it was chosen
    });
  const start = new Uint8Array(bytes);
  try {
    return imageMeta(start);
  } catch {
    // The browser's decoder has the last word.
    return HEIC_BRAND.test(String.fromCharCode(...start.subarray(4, 12))) ? { type: "heic" } : {};
  }
}

/** @param {Blob} file */
export async function decode(file) {
  if (file.size === 0) throw new Problem("file-empty");
  if (file.size > MAX_MEGABYTES * 1e6)
    throw new Problem("file-too-large", { limit: MAX_MEGABYTES });
  const { type = "", width = 0, height = 0 } = await header(file);
  if (width * height > MAX_MEGAPIXELS * 1e6) {
    throw new Problem("picture-too-large", { limit: MAX_MEGAPIXELS });
  }
  return createImageBitmap(file).catch(() => {
    if (!type) throw new Problem("not-a-picture");
    if (UNIVERSAL_FORMATS.includes(type)) throw new Problem("picture-damaged");
    throw new Problem("picture-format", { format: type.toUpperCase() });
  });
}
