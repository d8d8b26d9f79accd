/** The pictures that `python -m training.text pictures` renders, with their true texts. */

import { blobOf } from "../kit/index.js";
import brush from "./pictures/brush.png";
import chinese from "./pictures/chinese.png";
import digits from "./pictures/digits.png";
import letters from "./pictures/letters.png";
import lightOnDark from "./pictures/light-on-dark.png";
import plate1 from "./pictures/plate-1.webp";
import plate2 from "./pictures/plate-2.webp";
import plate3 from "./pictures/plate-3.webp";
import plate4 from "./pictures/plate-4.webp";
import plate5 from "./pictures/plate-5.webp";
import plate6 from "./pictures/plate-6.webp";
import plate7 from "./pictures/plate-7.webp";
import plate8 from "./pictures/plate-8.webp";
import sheet from "./pictures/sample-characters.png";
import speckled from "./pictures/speckled.png";
import texts from "./pictures/texts.json";

/** @typedef {keyof typeof texts} PictureName */

/** @type {Record<PictureName, string>} */
export const URLS = {
  "sample-characters": sheet,
  digits,
  letters,
  chinese,
  speckled,
  "light-on-dark": lightOnDark,
  brush,
  "plate-1": plate1,
  "plate-2": plate2,
  "plate-3": plate3,
  "plate-4": plate4,
  "plate-5": plate5,
  "plate-6": plate6,
  "plate-7": plate7,
  "plate-8": plate8,
};
export const TEXTS = texts;

/** @param {PictureName} name */
export const pictureOf = (name) => blobOf(URLS[name]);
