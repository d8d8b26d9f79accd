/** The guided tour, and experiments that each have something to discover. */

import { link } from "./state.js";
import { t } from "./words.js";

const STOPS = /** @type {const} */ ([
  "cue",
  "state",
  "answer",
  "sum",
  "weights",
  "hybrid",
  "shelf",
  "experiment",
]);

/** Each experiment's settings, and where to look. The user's own patterns stay out of them. */
const EXPERIMENTS = /** @type {const} */ ([
  ["half", "state", { letter: "S", sigma: 0, hidden: 0.5 }],
  ["turns", "state", { rule: "pseudo-inverse", letter: "R", sigma: 0, flipped: 0.25 }],
  ["negative", "state", { rule: "pseudo-inverse", letter: "K", sigma: 0, flipped: 0.8 }],
  ["overload", "shelf", { rule: "hebb", stored: "ABC" }],
  ["rescue", "answer", { grid: "5x7", letter: "B", sigma: 0.45, seed: 6 }],
]);

export const tour = () =>
  STOPS.map((stop) => ({ target: `#memory-${stop}`, text: t(`tour-${stop}`) }));

export const experiments = () =>
  EXPERIMENTS.map(([name, target, settings]) => ({
    title: t(`try-${name}`),
    text: t(`see-${name}`),
    target: `#memory-${target}`,
    run: () => link.reset({ ...settings, mine: false }),
  }));
