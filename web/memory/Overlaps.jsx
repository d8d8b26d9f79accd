import { at, Bars, fixed, Step } from "../kit/index.js";
import { t } from "./words.js";

const MOST_SHOWN = 32; // upright bars that have room for an initial each

/** The patterns most like the last state, in their own order. @param {import("../kit/index.js").NdArray} overlaps */
function closest(overlaps) {
  const last = at(overlaps, overlaps.shape[0] - 1).data;
  const ranked = [...last.keys()].sort((a, b) => Math.abs(last[b]) - Math.abs(last[a]));
  return ranked.slice(0, MOST_SHOWN).sort((a, b) => a - b);
}

/** @param {{recalled?: import("./results.js").Recalled, step: number, busy: boolean}} props */
export function Overlaps({ recalled, step, busy }) {
  const shown = recalled ? closest(recalled.run.overlaps) : [];
  const overlaps = recalled ? at(recalled.run.overlaps, step).data : [];
  const values = shown.map((place) => overlaps[place]);
  const names = shown.map((place) => recalled?.stored[place].name ?? "");
  const best = values.indexOf(Math.max(...values));
  return (
    <Step
      id="memory-overlaps"
      title={t("overlaps")}
      busy={busy}
      formula={"m^\\mu = \\frac1n \\sum_i \\xi_i^\\mu\\,x_i"}
      code="glassplate.hopfield.recall:overlaps"
      sentence={t(overlaps.length > MOST_SHOWN ? "overlapsClosest" : "overlapsMean", {
        count: MOST_SHOWN,
      })}
    >
      <p class="memory-reading">
        {recalled && t("mostLike", { name: names[best], overlap: fixed(values[best]) })}
      </p>
      <Bars
        vertical
        label={t("overlaps")}
        values={values}
        labels={names.map((name) => [...name][0])}
        range={[-1, 1]}
        highlight={best}
        height={270}
      />
    </Step>
  );
}
