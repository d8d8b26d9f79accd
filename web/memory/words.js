/** The view's strings. The paper's claims are worded where the command finds them too. */

import messages from "../../pylib/glassplate/messages/letters.json";
import { translator } from "../kit/index.js";
import experiment from "./experiment.strings.json";
import lessons from "./lessons.strings.json";
import recall from "./recall.strings.json";
import store from "./store.strings.json";

export const t = translator({ ...messages, ...recall, ...store, ...experiment, ...lessons });

/** @typedef {Parameters<typeof t>[0]} Key */
