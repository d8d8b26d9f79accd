import { translator } from "../../kit/index.js";
import strings from "./strings.json";

export const t = translator(strings);
