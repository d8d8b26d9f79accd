import { at, Bars, fixed, Step } from "../kit/index.js";
import { t } from "./words.js";

const MOST_NAMED = 32; // upright bars that have room for an initial each

/** @param {{recalled?: import("./results.js").Recalled, step: number, busy: boolean}} props */
export function Overlaps({ recalled, step, busy }) {
  const values = recalled ? Array.from(at(recalled.run.overlaps, step).data) : [];
  const names = recalled?.stored.map(({ name }) => name) ?? [];
  const best = values.indexOf(Math.max(...values));
  return (
    <Step
      id="memory-overlaps"
      title={t("overlaps")}
      busy={busy}
      formula={"m^\\mu = \\frac1n \\sum_i \\xi_i^\\mu\\,x_i"}
      code="glassplate.hopfield.recall:overlaps"
      sentence={t("overlapsMean")}
    >
      <p class="memory-reading">
        {recalled && t("mostLike", { name: names[best], overlap: fixed(values[best]) })}
      </p>
      <Bars
        vertical
        label={t("overlaps")}
        values={values}
        labels={names.length <= MOST_NAMED ? names.map((name) => [...name][0]) : undefined}
        range={[-1, 1]}
        highlight={best}
        height={270}
      />
    </Step>
  );
}
