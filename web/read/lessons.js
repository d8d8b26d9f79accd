/** The tour and the experiments. */

import { link, showPicture } from "./state.js";
import { t } from "./words.js";

const TEXTBOOK = /** @type {const} */ ({ method: "classic", coding: "binary" });
const BREAKING_THRESHOLD = 250;
const LEVEL_BOX = "528_474_724_474_724_572_528_572"; // around the plate of the tilted sample

export function tour() {
  const before = () => link.set({ method: "classic" });
  return [
    { target: "#read-answer", text: t("tourAnswer") },
    { target: "#read-sources", text: t("tourSources") },
    { target: "#read-edges", text: t("tourSearch"), before },
    { target: "#read-binarise", text: t("tourChange"), before },
    { target: "#read-network", text: t("tourNetwork"), before },
    { target: "#read-method", text: t("tourMethod") },
  ];
}

export const experiments = () => [
  {
    title: t("tryBlur"),
    text: t("tryBlurText"),
    target: "#read-segment",
    run: () => showPicture("blurred", TEXTBOOK),
  },
  {
    title: t("tryThreshold"),
    text: t("tryThresholdText"),
    target: "#read-binarise",
    run: () => showPicture("night", { ...TEXTBOOK, threshold: BREAKING_THRESHOLD }),
  },
  {
    title: t("tryTilt"),
    text: t("tryTiltText"),
    target: "#read-straighten",
    run: () => showPicture("tilted", { ...TEXTBOOK, corners: LEVEL_BOX }),
  },
  {
    title: t("tryCoding"),
    text: t("tryCodingText"),
    target: "#read-decode",
    run: () => showPicture("blurred", { ...TEXTBOOK, character: 1 }),
  },
];
