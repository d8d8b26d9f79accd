/** The kit's own strings. */

import { translator } from "./language.js";
import strings from "./strings.json";

export const t = translator(strings);
