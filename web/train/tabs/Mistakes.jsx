/** What the network on show gets wrong, as it learns. */

import { useState } from "preact/hooks";
import { ArrayFigure, at, Segmented, Step, Steps } from "../../kit/index.js";
import { current } from "../trainer.js";
import { optionsFor, t } from "../words.js";

export function Mistakes() {
  const [set, setSet] = useState(/** @type {"held_out" | "training"} */ ("held_out"));
  const [cell, setCell] = useState(/** @type {[number, number] | null} */ (null));
  const trial = current.value;
  const mistakes = trial?.inspection[set];
  const alphabet = [...(trial?.run.classifier.alphabet ?? "")];
  const sign = (/** @type {number} */ number) => alphabet[number] ?? "?";
  const picked = cell && cell[0] <= alphabet.length && cell[1] < alphabet.length ? cell : null;
  const every = Math.ceil(alphabet.length / 20);
  const which = (
    <Segmented
      hideLabel
      label={t("whichSamples")}
      value={set}
      options={optionsFor("set", ["held_out", "training"])}
      onChange={setSet}
    />
  );
  return (
    <Steps columns={2}>
      <Step
        id="train-confusion"
        title={t("confusion")}
        sentence={t("confusionSentence")}
        code="glassplate.lab.inspection:mistakes"
        actions={which}
      >
        <div class="train-matrix">
          <ArrayFigure
            array={mistakes?.confusion}
            size={[58, 57]}
            scale="heat"
            height={380}
            label={t("confusion")}
            picked={picked}
            onPick={setCell}
            onHover={(over) => over && setCell(over)}
          >
            <g class="train-ticks" font-size={Math.max(alphabet.length, 10) / 24}>
              {alphabet.map(
                (name, place) =>
                  place % every === 0 && (
                    <g key={name}>
                      <text x={place + 0.5} y="-3%">
                        {name}
                      </text>
                      <text x="-3%" y={place + 0.5}>
                        {name}
                      </text>
                    </g>
                  ),
              )}
            </g>
          </ArrayFigure>
        </div>
        <p class="muted train-caption">
          {picked && mistakes
            ? t("confusionCell", {
                truth: sign(picked[1]),
                read: sign(picked[0]),
                n: mistakes.confusion.data[picked[1] * (alphabet.length + 1) + picked[0]],
              })
            : t("pointAtCell")}
        </p>
      </Step>
      <Step
        id="train-misread"
        title={t("misread")}
        sentence={mistakes && t(`misread.${set}`, { wrong: mistakes.wrong, total: mistakes.total })}
        code="glassplate.lab.lesson:prepare"
      >
        <div class="train-misread">
          {mistakes &&
            Array.from(mistakes.labels.data, (label, place) => (
              <figure key={place}>
                <ArrayFigure
                  array={at(mistakes.grids, place)}
                  height={60}
                  label={t("sampleFigure", { sign: sign(label) })}
                />
                <figcaption>
                  {sign(label)}→<b>{sign(mistakes.read.data[place])}</b>
                </figcaption>
              </figure>
            ))}
          {mistakes?.wrong === 0 && <p class="muted">{t("noneMisread")}</p>}
        </div>
      </Step>
    </Steps>
  );
}
