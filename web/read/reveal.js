import { reducedMotion } from "../kit/index.js";

/** Scroll to an element, if there is one. @param {string} id @param {ScrollLogicalPosition} block */
export function reveal(id, block = "start") {
  const behavior = reducedMotion.peek() ? "auto" : "smooth";
  document.getElementById(id)?.scrollIntoView({ block, behavior });
}
