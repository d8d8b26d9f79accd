/** From the outputs to a character, and from the characters to a plate. */

import { Bars, fixed, percent, Step } from "../../kit/index.js";
import { LostHere } from "../overlays.jsx";
import { litAmong, pointsAt } from "../state.js";
import { t } from "./words.js";

/** @import {Character, Code, Plate} from "../results.js" */

const TWINS = ["0O", "O0", "1I", "I1"];
const RIVALS = 5; // classes shown for a network with one unit a class

/** @param {import("./ClassicSteps.jsx").StepProps & {answer?: Plate}} props */
export function Decode({ turn, trail, steps, answer }) {
  const characters = steps?.reading.characters ?? [];
  const lit = litAmong(characters.length);
  const oneHot = steps && !steps.codes;
  return (
    <Step
      {...turn}
      wide
      title={t("decode")}
      sentence={t(oneHot ? "oneHotSentence" : "binarySentence")}
      formula={
        oneHot
          ? String.raw`k = \operatorname*{arg\,max}_j\ y_j`
          : String.raw`k = \sum_j 2^j\, [\, y_j > 0.5 \,]`
      }
      code={["glassplate.bp.coding:Coding.decode", "glassplate.plates.classic.decode:choose"]}
    >
      <div class="read-decode">
        {steps && (
          <>
            <div class="read-code">
              {steps.codes ? (
                <Bits code={steps.codes[lit]} character={characters[lit]} />
              ) : (
                <Rivals character={characters[lit]} alphabet={steps.alphabet} />
              )}
              <Outcome character={characters[lit]} code={steps.codes?.[lit]} />
            </div>
            <div class="stack">
              <Spelling characters={characters} lit={lit} answer={answer} />
              <p class="muted read-ruling">{ruling(characters[lit])}</p>
            </div>
          </>
        )}
        {trail?.lost_at === "classify" && <LostHere />}
      </div>
    </Step>
  );
}

/** @param {{code: Code, character: Character}} props */
function Bits({ code, character }) {
  const outputs = character.verdict.activations[character.verdict.activations.length - 1];
  const bits = Array.from(code.bits.data);
  const rows = /** @type {const} */ ([
    ["output", Array.from(outputs.data, (y) => fixed(y))],
    ["bit", bits],
    ["worth", Array.from(code.place_values.data)],
  ]);
  return (
    <table class="read-bits numeric">
      <tbody>
        {rows.map(([name, cells]) => (
          <tr key={name} class={name}>
            <th scope="row">{t(name)}</th>
            {cells.map((cell, place) => (
              <td key={place} class={bits[place] ? "on" : "off"}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** @param {{character: Character, alphabet: string}} props */
function Rivals({ character, alphabet }) {
  const { data } = character.verdict.likelihoods;
  const best = [...data.keys()].sort((a, b) => data[b] - data[a]).slice(0, RIVALS);
  return (
    <Bars
      label={t("rivals")}
      values={best.map((k) => data[k])}
      labels={best.map((k) => alphabet[k])}
      range={[0, 1]}
      highlight={0}
      format={(p) => percent(p, 1)}
    />
  );
}

/** The weighted sum, and the class that it names. @param {{character: Character, code?: Code}} props */
function Outcome({ character, code }) {
  const terms =
    code && Array.from(code.place_values.data).filter((_, place) => code.bits.data[place]);
  return (
    <p class="read-outcome numeric" id="read-outcome">
      <span>
        {terms && terms.length > 1 && `${terms.join(" + ")} = `}
        <b>{code ? t("classNumber", { number: code.number }) : t("topUnit")}</b>
      </span>
      <span aria-hidden="true">→</span>
      <b class="read-glyph">{character.verdict.decoded}</b>
    </p>
  );
}

/** @param {{characters: Character[], lit: number, answer?: Plate}} props */
function Spelling({ characters, lit, answer }) {
  const raw = characters.map(({ verdict }) => verdict.decoded);
  const legal = characters.map(({ text }) => text);
  const rows = /** @type {const} */ ([
    ["raw", raw, raw, ""],
    ["legal", legal, raw, "✎"],
    ["answer", [...(answer?.text ?? "")], legal, "≠"],
  ]);
  return (
    <table class="read-spelling" id="read-spelling">
      <tbody>
        {rows.map(([name, signs, before, mark]) => (
          <tr key={name} class={name}>
            <th scope="row">{t(name)}</th>
            {signs.map((sign, place) => (
              <td key={place} class={place === lit ? "lit" : ""} {...pointsAt(place)}>
                {sign}
                {sign !== before[place] && <sup>{mark}</sup>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What the grammar made of one raw decode. @param {Character} character */
function ruling({ verdict, allowed, likeliest, share, text, corrected }) {
  const details = { raw: verdict.decoded, text };
  if (likeliest === "?") return t("unknown");
  if (text === "?") return t("unsure", { likeliest, share: percent(share) });
  if (!corrected) return t("allowed", details);
  if (TWINS.includes(verdict.decoded + text)) return t("twin", details);
  if (verdict.decoded === "?") return t("noSuchClass", details);
  return t(allowed.includes(verdict.decoded) ? "outvoted" : "forbidden", details);
}
