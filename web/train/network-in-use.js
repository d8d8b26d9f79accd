import { stored } from "../kit/index.js";

/** The user's network that gives the answers on lines and on plates, or null for the shipped ones. */
export const networkInUse = stored(
  "train.in-use",
  /** @type {{name: string, classifier: import("./types.js").Classifier} | null} */ (null),
);
