/** Starts Python, draws the page, and offers `window.glassplate` to scripts. */

import "./validLocale.js";
import "../kit/styles/index.css";
import "./style.css";
import { render } from "preact";
import { acceptDrops } from "../kit/drop.js";
import { followLinks } from "../kit/link.js";
import { storageLoaded } from "../kit/storage.js";
import { call, startPython } from "../runtime/python.js";
import { App } from "./App.jsx";

/** The plates in a picture, by the package's own code. @param {Blob | ImageBitmap} picture */
async function read(picture) {
  if (!(picture instanceof Blob || picture instanceof ImageBitmap)) {
    throw new TypeError("glassplate.read takes a picture as a Blob, a File or an ImageBitmap");
  }
  return { plates: await call("reading.read", { picture }, { pristine: true }) };
}

// Each of the last three is the newest thing that the page needs from one family of browsers.
const newEnough =
  "WebAssembly" in window &&
  CSS.supports("color: color-mix(in srgb, red, red)") &&
  "toSorted" in [] &&
  "OffscreenCanvasRenderingContext2D" in window;

if (newEnough) {
  Object.assign(window, { glassplate: { ready: startPython(), read, call } });
  acceptDrops();
  followLinks();
  const frame = /** @type {HTMLElement} */ (document.getElementById("app"));
  render(<App />, frame);
  storageLoaded().then(() => render(<App loaded />, frame));
}
