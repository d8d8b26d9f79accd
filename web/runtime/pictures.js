/** Which pictures a worker holds. Each is decoded and sent once, however many calls use it. */

import { decode } from "./decode.js";

const KEPT = 2; // the photo being studied, and one more for a batch or the camera

/** @param {Worker} worker */
export function picturesIn(worker) {
  /** @type {Map<number, {users: number, sent: Promise<void>}>} Least recently used first. */
  const held = new Map();

  /** @param {number} id @param {Blob | ImageBitmap} source */
  async function send(id, source) {
    if (source instanceof ImageBitmap) {
      return worker.postMessage({ kind: "picture", id, bitmap: source });
    }
    const bitmap = await decode(source);
    if (held.has(id)) worker.postMessage({ kind: "picture", id, bitmap }, [bitmap]);
    else bitmap.close();
  }

  return {
    /** Rejects if it is not a picture. @param {import("./wire.js").PictureArgument} _ */
    borrow({ id, source }) {
      const entry = held.get(id) ?? { users: 0, sent: send(id, source) };
      entry.users += 1;
      held.delete(id);
      held.set(id, entry);
      return entry.sent;
    },

    /** @param {import("./wire.js").PictureArgument} _ */
    release({ id }) {
      const released = held.get(id);
      if (released) released.users -= 1;
      for (const [old, { users }] of [...held].slice(0, -KEPT)) {
        if (users > 0) continue;
        held.delete(old);
        worker.postMessage({ kind: "forget", id: old });
      }
    },
  };
}
