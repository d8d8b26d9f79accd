/** An asset's bytes from its text, as tooling/runtime.py packed it. */

import { ZSTDDecoder } from "zstddec";

const DIGITS =
  "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;,=>?@^_`{|}~";
const ZSTANDARD_MAGIC = 0x28b52ffd;

const values = Uint8Array.from({ length: 128 }, (_, code) =>
  DIGITS.indexOf(String.fromCharCode(code)),
);
const zstandard = new ZSTDDecoder();
const zstandardReady = zstandard.init();

/** Five digits make four bytes. A short last group stands for one that ends in the top digit. */
function fromBase85(/** @type {string} */ text) {
  const missing = (5 - (text.length % 5)) % 5;
  const digits = new Uint8Array(text.length + missing).fill(DIGITS.charCodeAt(84), text.length);
  new TextEncoder().encodeInto(text, digits);
  const words = new DataView(new ArrayBuffer((digits.length / 5) * 4));
  fillWords(words, digits);
  return new DataView(words.buffer, 0, words.byteLength - missing);
}

/** A function of its own, so that the browser optimises it once for all assets. @param {DataView} words @param {Uint8Array} digits */
function fillWords(words, digits) {
  for (let from = 0, to = 0; from < digits.length; from += 5, to += 4) {
    let word = values[digits[from]];
    word = word * 85 + values[digits[from + 1]];
    word = word * 85 + values[digits[from + 2]];
    word = word * 85 + values[digits[from + 3]];
    words.setInt32(to, (Math.imul(word, 85) + values[digits[from + 4]]) | 0);
  }
}

/** @param {string} text */
export async function unpack(text) {
  const packed = fromBase85(text);
  const bytes = new Uint8Array(packed.buffer, 0, packed.byteLength);
  if (packed.getUint32(0) !== ZSTANDARD_MAGIC) return bytes;
  await zstandardReady;
  return /** @type {Uint8Array<ArrayBuffer>} */ (zstandard.decode(bytes));
}
