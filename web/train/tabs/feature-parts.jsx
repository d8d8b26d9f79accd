/** What the cards of the features explorer have in common. */

import { Network } from "lucide-preact";
import { ArrayFigure, Button } from "../../kit/index.js";
import { link } from "../settings.js";
import { named, t } from "../words.js";

/** @typedef {import("../types.js").NdArray} NdArray */

/** Points of shape (count, 2) as an SVG path. @param {NdArray} points */
export const pathThrough = ({ data }, count = data.length / 2) =>
  `M${data.subarray(0, 2 * count).join(" ")}`;

/** Pale ink, so that what is drawn over it stands out. @param {{ink: NdArray, label: string, grid?: boolean, children?: import("preact").ComponentChildren}} props */
export const Shape = ({ ink, ...figure }) => (
  <ArrayFigure array={ink} range={[0, 3.5]} height={210} {...figure} />
);

/** @param {{rows: [string, string | number][]}} props */
export const Measures = ({ rows }) => (
  <dl class="train-measures">
    {rows.map(([name, value]) => (
      <div key={name}>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);

/** Make this family the network's input. @param {{family: typeof link.value.features}} props */
export function TrainOn({ family }) {
  function train() {
    link.set({ features: family });
    document.getElementById("train-transport")?.scrollIntoView();
  }
  return (
    <Button quiet icon={Network} onClick={train}>
      {t("trainOn", { family: named("features", family) })}
    </Button>
  );
}
