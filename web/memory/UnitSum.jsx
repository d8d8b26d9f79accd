/** One unit's sum, laid out term by term. */

import { at, Bars, Button, fixed, percent, Step } from "../kit/index.js";
import { MATHS } from "./maths.js";
import { Captioned, pixelName } from "./Pixels.jsx";
import { pointing } from "./State.jsx";
import { hasSignUnits, link, pointedUnit } from "./state.js";
import { reachOf } from "./Weights.jsx";
import { t } from "./words.js";

/** @typedef {{recalled: import("./results.js").Recalled, step: number, unit: number}} Moment */

const TERMS = 3; // written out; the others are given as one

/** @param {Omit<Moment, "recalled"> & Partial<Moment> & {busy: boolean}} props */
export function UnitSum({ recalled, step, unit, busy }) {
  const { update, updateCode } = MATHS[link.value.rule];
  const ended = step === recalled?.run.movers.data.length;
  const follow = () => {
    pointedUnit.value = null;
  };
  return (
    <Step
      id="memory-sum"
      title={t("unitSum")}
      busy={busy}
      formula={update}
      code={updateCode}
      sentence={t(pointedUnit.value ? "unitPointed" : ended ? "unitResting" : "unitMoving")}
      actions={pointedUnit.value && <Button onClick={follow}>{t("followMover")}</Button>}
    >
      {recalled && <Factors {...{ recalled, step, unit }} />}
      {recalled && <Terms {...{ recalled, step, unit }} />}
    </Step>
  );
}

/** What is multiplied together, as pictures. @param {Moment} props */
function Factors({ recalled: { run, weights, grid, rule, stored }, step, unit }) {
  const [row, signals] = [at(weights, unit), at(run.signals, step).data];
  const reach = reachOf(row);
  const strongest = ranked(signals).slice(0, 5);
  return (
    <div class="memory-factors">
      {rule === "modern" ? (
        <Bars
          label={t("attention")}
          values={strongest.map((place) => signals[place])}
          labels={strongest.map((place) => stored[place].name)}
          range={[0, 1]}
          format={percent}
        />
      ) : (
        <Captioned
          {...{ values: row, grid, scale: "signed", range: [-reach, reach] }}
          {...pointing(grid, unit)}
          label={t("itsWeights")}
        />
      )}
      <span aria-hidden="true">{rule === "modern" ? "←" : "×"}</span>
      <Captioned
        {...{ values: at(run.states, step), grid }}
        {...pointing(grid, unit)}
        label={t("theState")}
      />
    </div>
  );
}

/** @param {Moment} props */
function Terms({ recalled: { run, weights, biases, grid, rule, stored }, step, unit }) {
  const [w, x] = [at(weights, unit).data, at(run.signals, step).data];
  const [sum, before, after] = [run.sums, run.states, run.updates].map(
    (a) => at(a, step).data[unit],
  );
  const products = Array.from(w, (weight, from) => weight * x[from]);
  const shown = ranked(products).slice(0, TERMS);
  const bias = biases.data[unit];
  const rest = shown.reduce((left, from) => left - products[from], sum - bias);
  /** @type {(label: string, working: string, result: number) => import("preact").VNode} */
  const line = (label, working, result) => (
    <tr>
      <th scope="row">{label}</th>
      <td>{working}</td>
      <td>{fixed(result, 3)}</td>
    </tr>
  );
  const activation = hasSignUnits(rule) ? "signOf" : rule === "newhop" ? "clipOf" : "sumItself";
  return (
    <table class="table memory-terms">
      <caption>{t("unitAt", { pixel: pixelName(unit, grid), value: fixed(before) })}</caption>
      <tbody>
        {shown.map((from) =>
          line(
            rule === "modern" ? stored[from].name : pixelName(from, grid),
            `${fixed(w[from], 3)} × ${fixed(x[from])}`,
            products[from],
          ),
        )}
        {line(t("otherTerms", { count: products.length - shown.length }), "", rest)}
        {rule === "newhop" && line(t("bias"), "", bias)}
      </tbody>
      <tfoot>
        {line(t("sum"), "", sum)}
        {line(t("becomes"), t(activation), after)}
      </tfoot>
    </table>
  );
}

/** Places, from that of the largest value in size. @param {ArrayLike<number>} values */
const ranked = (values) =>
  [...Array.from(values).keys()].sort((a, b) => Math.abs(values[b]) - Math.abs(values[a]));
