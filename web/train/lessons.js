/** The tour, and the experiments with something to discover. */

import { link, presetPatch } from "./settings.js";
import { trainEach } from "./trainer.js";
import { t } from "./words.js";

export const tour = () => [
  { target: "#train-transport", text: t("tourTransport") },
  { target: "#train-network", text: t("tourNetwork") },
  { target: "#train-chart", text: t("tourChart") },
  { target: "#train-controls", text: t("tourControls") },
  { target: "#train-tabs", text: t("tourSteps"), before: () => link.set({ tab: "steps" }) },
  { target: "#train-use", text: t("tourUse") },
];

/**
 * @param {"hidden" | "step" | "zero" | "rules" | "plates"} name
 * @param {import("./settings.js").Patch[]} patches trained one after another
 */
const experiment = (name, ...patches) => ({
  title: t(`try.${name}`),
  text: t(`see.${name}`),
  target: "#train-transport",
  run: () => trainEach(...patches),
});

export const experiments = () => [
  experiment("hidden", { tab: "runs" }, { ...presetPatch("30-hidden"), tab: "runs" }),
  experiment("step", { step: 20 }),
  experiment("zero", { start: "zero", epochs: 200 }),
  experiment("rules", { rule: "hebb", epochs: 100 }, { rule: "delta" }),
  experiment("plates", { ...presetPatch("15x25"), data: "sheet", tab: "tests" }),
];
