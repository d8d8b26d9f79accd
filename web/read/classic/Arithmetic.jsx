/** How one unit came by its value. */

import { ArrayFigure, fixed, Legend, translator, useCall } from "../../kit/index.js";
import settingStrings from "../../train/settings.strings.json";
import { arranged } from "./arranged.js";
import { t } from "./words.js";

/** @import {Character, Unit} from "../results.js" */

const HEIGHT = 146; // CSS pixels
const PARTS = /** @type {const} */ (["weights", "products"]);
const settingWords = translator(settingStrings);

/** @param {{choice: import("./Network.jsx").Choice, character: Character, network: unknown}} props */
export function Arithmetic({ choice, character, network }) {
  const { activations, grid } = character.verdict;
  const question = {
    inputs: activations[0],
    layer: choice.layer - 1,
    index: choice.index,
    network,
  };
  const asked = useCall("classic_steps.unit", question);
  /** @type {Unit | undefined} */
  const unit = asked.value;
  if (!unit || !asked.args) return <div class="read-unit" />;
  const { layer, index } = asked.args;
  const shape = layer === 0 ? grid : undefined;
  const name = t(layer + 2 < activations.length ? "hiddenUnit" : "outputUnit", {
    number: index + 1,
  });
  const rows = /** @type {const} */ ([
    ["Σ w·x", t("total"), unit.total],
    ["+ b", t("bias"), unit.bias],
    ["= s", t("sum"), unit.sum],
    ["f(s)", settingWords(`activation.${unit.activation}`), unit.output],
  ]);
  return (
    <div class="read-unit" id="read-unit">
      {PARTS.map((part) => (
        <figure key={part} class="read-captioned">
          <ArrayFigure
            array={arranged(unit[part], shape)}
            scale="signed"
            label={t(part)}
            height={HEIGHT}
          />
          <figcaption>{t(part)}</figcaption>
        </figure>
      ))}
      <div class="stack">
        <table class="read-sum numeric">
          <caption>{name}</caption>
          <tbody>
            {rows.map(([symbol, meaning, value]) => (
              <tr key={symbol}>
                <th scope="row">
                  {symbol} <small>{meaning}</small>
                </th>
                <td>{fixed(value)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <Legend scale="signed" />
      </div>
    </div>
  );
}
