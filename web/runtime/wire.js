/** Values on their way to and from Python. The other end is pylib/glassplate/bridge/wire.py. */

import { TYPED_ARRAYS } from "../kit/ndarray.js";

/** @typedef {{id: number, source: Blob | ImageBitmap}} PictureArgument */

/** @type {WeakMap<Blob | ImageBitmap, number>} */
const pictureIds = new WeakMap();
let pictureCount = 0;

/** @param {ArrayBufferView} view */
const bytesOf = (view) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

/** @param {unknown} value */
export function encode(value) {
  /** @type {(Uint8Array | number)[]} A number is the id of a picture, which travels by itself. */
  const attachments = [];
  /** @type {PictureArgument[]} */
  const pictures = [];
  const text = JSON.stringify(value, (_, item) => {
    if (typeof item === "number" && !Number.isFinite(item)) return { $: "number", text: `${item}` };
    if (item instanceof Blob || item instanceof ImageBitmap) {
      const id = pictureIds.get(item) ?? ++pictureCount;
      pictureIds.set(item, id);
      pictures.push({ id, source: item });
      return { $: "picture", index: attachments.push(id) - 1 };
    }
    if (item instanceof Uint8Array) return { $: "bytes", index: attachments.push(item) - 1 };
    if (item?.shape && ArrayBuffer.isView(item.data)) {
      const { dtype, shape, data } = item;
      return { $: "array", index: attachments.push(bytesOf(data)) - 1, dtype, shape };
    }
    return ArrayBuffer.isView(item) ? Array.from(/** @type {Float64Array} */ (item)) : item;
  });
  return { text, attachments, pictures };
}

/** @param {string} text @param {Uint8Array<ArrayBuffer>[]} attachments */
export function decode(text, attachments) {
  return JSON.parse(text, (_, item) => {
    if (item?.$ === "number") return Number(item.text);
    if (item?.$ === "bytes") return attachments[item.index];
    if (item?.$ !== "array") return item;
    /** @type {import("../kit/ndarray.js").NdArray} */
    const { dtype, shape } = item;
    return { dtype, shape, data: new TYPED_ARRAYS[dtype](attachments[item.index].buffer) };
  });
}
