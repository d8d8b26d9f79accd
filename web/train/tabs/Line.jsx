/** Reading a line of characters, with the way there. */

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import {
  ArrayFigure,
  Bars,
  FilePicker,
  fixed,
  Message,
  Panel,
  percent,
  Segmented,
  Step,
  Steps,
  useCall,
} from "../../kit/index.js";
import { networkInUse } from "../network-in-use.js";
import { pictureOf } from "../pictures.js";
import { CHOICES, link } from "../settings.js";
import { optionsFor, t } from "../words.js";
import { InUse } from "./Weights.jsx";

/** @typedef {import("../types.js").Verdict} Verdict */

const LIKELIEST = 5;
const SIZE = [480, 110]; // holds a figure's place

/** The user's picture, which is read instead of a sample. */
export const ownLine = signal(/** @type {Blob | null} */ (null));

/** @param {{verdict: Verdict, alphabet: string[]}} props */
function Inside({ verdict, alphabet }) {
  const { data } = verdict.likelihoods;
  const best = [...data.keys()].sort((a, b) => data[b] - data[a]).slice(0, LIKELIEST);
  const layers = verdict.activations.slice(1);
  return (
    <>
      {layers.map((layer, depth) => {
        const label =
          depth === layers.length - 1 ? t("outputLayer") : t("hiddenLayer", { n: depth + 1 });
        return (
          <div key={depth} class="train-layer">
            <span class="muted">{label}</span>
            <Bars vertical height={28} label={label} values={layer.data} />
          </div>
        );
      })}
      <Bars
        label={t("likeliest")}
        values={best.map((n) => data[n])}
        labels={best.map((n) => alphabet[n])}
        range={[0, 1]}
        format={percent}
      />
    </>
  );
}

export function Line() {
  const { line } = link.value;
  const [wanted, setWanted] = useState(0);
  const picture = ownLine.value ?? pictureOf(line);
  const classifier = networkInUse.value?.classifier;
  const { value, error, busy } = useCall("training.line", { picture, classifier });
  const cutting = value?.cutting;
  const signs = [...(value?.text ?? "")];
  const chosen = Math.min(wanted, signs.length - 1);
  /** @type {number[][]} */
  const boxes = cutting?.characters.map((/** @type {{box: number[]}} */ piece) => piece.box) ?? [];
  const theirs = cutting?.guess === "" && signs.length > 0 ? "digitrec" : "glassplate";
  const figure = { size: SIZE, height: 170 };
  const code = (/** @type {string[]} */ ...names) =>
    theirs === "digitrec"
      ? "glassplate.text.digitrec:cut"
      : names.map((name) => `glassplate.text.${name}`);

  /** @param {(typeof CHOICES.line)[number] | ""} name */
  function choose(name) {
    ownLine.value = null;
    if (name) link.set({ line: name });
  }
  /** @param {File[]} files */
  function pick([file]) {
    ownLine.value = file;
  }

  return (
    <>
      <Panel id="train-line">
        <div class="row">
          <FilePicker accept="image/*" onFiles={pick}>
            {t("choosePicture")}
          </FilePicker>
          <Segmented
            hideLabel
            label={t("sampleLines")}
            value={ownLine.value ? "" : line}
            options={optionsFor("line", CHOICES.line)}
            onChange={choose}
          />
        </div>
        <InUse />
        <Message error={error} />
        <output class="train-reading" id="train-reading" aria-busy={busy}>
          {signs.map((sign, place) => (
            <button
              key={place}
              type="button"
              aria-pressed={place === chosen}
              onFocus={() => setWanted(place)}
              onPointerEnter={() => setWanted(place)}
            >
              {sign}
            </button>
          ))}
          {value && signs.length === 0 && <span class="muted">{t("noText")}</span>}
        </output>
      </Panel>
      <Steps>
        <Step
          number={1}
          title={t("line.picture")}
          sentence={t(`line.picture.${theirs}`)}
          code={code("cutting:close_up")}
          busy={busy}
        >
          <ArrayFigure smooth array={cutting?.colour} label={t("line.picture")} {...figure} />
        </Step>
        <Step
          number={2}
          title={t("line.contrast")}
          sentence={t(`line.contrast.${theirs}`)}
          code={code("ink:contrast", "ink:paper")}
          busy={busy}
        >
          <ArrayFigure
            smooth
            scale="heat"
            array={cutting?.contrast}
            label={t("line.contrast")}
            {...figure}
          />
        </Step>
        <Step
          number={3}
          title={t("line.ink")}
          sentence={t(`line.ink.${theirs}`)}
          code={code("ink:binarise")}
          busy={busy}
        >
          <ArrayFigure smooth array={cutting?.ink} label={t("line.ink")} {...figure} />
        </Step>
        <Step
          number={4}
          title={t("line.clean")}
          sentence={t(`line.clean.${theirs}`)}
          code={code("specks:despeckle")}
          busy={busy}
        >
          <ArrayFigure smooth array={cutting?.clean} label={t("line.clean")} {...figure} />
        </Step>
        <Step
          number={5}
          title={t("line.cut")}
          sentence={
            cutting &&
            t(`line.cut.${theirs}`, {
              slope: fixed(cutting.levelled.slope, 1),
              slant: fixed(cutting.levelled.slant, 0),
            })
          }
          code={code("level:level", "pieces:split", "grouping:group")}
          busy={busy}
        >
          <ArrayFigure smooth array={cutting?.levelled.ink} label={t("line.cut")} {...figure}>
            {boxes.map(([left, top, right, bottom], place) => (
              <rect
                key={place}
                class={place === chosen ? "picked" : "train-box"}
                x={left}
                y={top}
                width={right - left}
                height={bottom - top}
                onPointerEnter={() => setWanted(place)}
              />
            ))}
          </ArrayFigure>
        </Step>
        <Step
          number={6}
          title={t("line.grids")}
          sentence={t("line.gridsSentence")}
          code="glassplate.features.grid:normalise"
          busy={busy}
        >
          <div class="train-grids">
            {value?.verdicts.map((/** @type {Verdict} */ { grid }, /** @type {number} */ place) => (
              <div
                key={place}
                class={place === chosen ? "chosen" : ""}
                onPointerEnter={() => setWanted(place)}
              >
                <ArrayFigure
                  array={grid}
                  height={56}
                  label={t("sampleFigure", { sign: signs[place] })}
                />
              </div>
            ))}
          </div>
        </Step>
        {signs.length > 0 && (
          <Step
            wide
            number={7}
            title={t("line.network", { sign: signs[chosen] })}
            sentence={t("line.networkSentence", {
              sure: percent(value.confidences[chosen]),
              decoded: value.verdicts[chosen].decoded,
            })}
            code="glassplate.characters.classifier:classify_grids"
            busy={busy}
          >
            <Inside verdict={value.verdicts[chosen]} alphabet={[...value.alphabet]} />
          </Step>
        )}
      </Steps>
    </>
  );
}
