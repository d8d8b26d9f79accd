/** The shell's own strings. */

import { translator } from "../kit/language.js";
import strings from "./strings.json";

export const t = translator(strings);
