/** Light and dark, and the colours of tokens.css for what is drawn on a canvas. */

import { computed, signal } from "@preact/signals";
import { stored } from "./storage.js";

/** @param {string} query */
function media(query) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

const systemIsDark = media("(prefers-color-scheme: dark)");
const chosen = stored("theme", /** @type {"light" | "dark" | null} */ (null));

export const reducedMotion = media("(prefers-reduced-motion: reduce)");
export const theme = computed(() => chosen.value ?? (systemIsDark.value ? "dark" : "light"));

/** Switching back to the system's theme follows the system again. */
export function switchTheme() {
  const next = theme.value === "dark" ? "light" : "dark";
  chosen.value = (next === "dark") === systemIsDark.value ? null : next;
}

/** `palette.value("positive")` is the present value of `--positive`. */
export const palette = computed(() => {
  document.documentElement.dataset.theme = theme.value;
  const style = getComputedStyle(document.documentElement);
  return (/** @type {string} */ token) => style.getPropertyValue(`--${token}`).trim();
});
palette.subscribe(() => {}); // so that the page follows the theme even when no canvas asks
