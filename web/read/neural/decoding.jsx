/** The steps from columns of probabilities to a text. */

import { Bars, percent, Step } from "../../kit/index.js";
import { LostHere } from "../overlays.jsx";
import { litAmong, pointsAt } from "../state.js";
import { NEURAL, StripFigure } from "./seeing.jsx";
import { t } from "./words.js";

/** @import {StepProps} from "./NeuralSteps.jsx" @import {NeuralPlate} from "../results.js" */

const LEGIBLE = 0.05; // smaller probabilities are left blank

/** The attributes of a cell in this column, which may be a character's. @param {NeuralPlate} steps */
function inColumn({ spans }, /** @type {number} */ column) {
  const place = spans.findIndex(([start, end]) => start <= column && column < end);
  return place < 0
    ? {}
    : { "data-lit": place === litAmong(spans.length) || undefined, ...pointsAt(place) };
}

/** @param {StepProps} props */
export const Columns = ({ turn, steps }) => (
  <Step
    {...turn}
    wide
    title={t("columns")}
    sentence={t("columnsSentence")}
    formula={String.raw`p_t(k) = \frac{e^{s_{tk}}}{\sum_j e^{s_{tj}}}`}
    code={[`${NEURAL}.recogniser:look`, `${NEURAL}.convnet:softmax`]}
  >
    <div class="read-columns">
      <StripFigure steps={steps} />
      {steps && <Probabilities steps={steps} />}
    </div>
  </Step>
);

/** @param {{steps: NeuralPlate}} props */
const Probabilities = ({ steps }) => (
  <table class="numeric" aria-label={t("columns")}>
    <tbody>
      {[...steps.symbols].map((symbol, row) => (
        <tr key={symbol}>
          <th scope="row">{symbol}</th>
          {[...steps.path].map((taken, column) => {
            const p = steps.probabilities.data[row * steps.path.length + column];
            return (
              <td
                key={column}
                class={taken === symbol ? "taken" : ""}
                style={{ "--p": p }}
                title={`${symbol} ${percent(p, 1)}`}
                {...inColumn(steps, column)}
              >
                {p >= LEGIBLE && <span>{Math.min(99, Math.round(100 * p))}</span>}
              </td>
            );
          })}
        </tr>
      ))}
    </tbody>
  </table>
);

/** @param {StepProps} props */
export const Path = ({ turn, trail, steps }) => (
  <Step
    {...turn}
    wide
    title={t("path")}
    sentence={t("pathSentence")}
    formula={String.raw`P(\ell) = \sum_{\pi \,\mapsto\, \ell}\ \prod_t p_t(\pi_t)`}
    code={[`${NEURAL}.ctc:beam_search`, `${NEURAL}.rivals:weighed`]}
  >
    <div class="read-path">
      {steps && (
        <>
          <Collapse steps={steps} />
          <figure class="read-captioned">
            <Bars
              label={t("texts")}
              values={steps.texts.map(([, p]) => p)}
              labels={steps.texts.map(([text]) => text)}
              range={[0, 1]}
              highlight={0}
              format={(p) => percent(p, 1)}
            />
            <figcaption>
              {steps.looks > 1 ? t("textsPooled", { looks: steps.looks }) : t("texts")}
            </figcaption>
          </figure>
        </>
      )}
      {(trail?.lost_at === "unreadable" || steps?.plate === null) && <LostHere />}
    </div>
  </Step>
);

/** The path, and beneath it what is left without repeats and blanks. @param {{steps: NeuralPlate}} props */
const Collapse = ({ steps }) => (
  <div class="read-collapse" id="read-collapse" style={{ "--columns": steps.path.length }}>
    {[...steps.path].map((symbol, column) => (
      <span key={column} {...inColumn(steps, column)}>
        {symbol}
      </span>
    ))}
    {steps.spans.map(([start, end]) => (
      <b
        key={start}
        style={{ gridColumn: `${start + 1} / ${end + 1}` }}
        {...inColumn(steps, start)}
      >
        {steps.path[start]}
      </b>
    ))}
  </div>
);
