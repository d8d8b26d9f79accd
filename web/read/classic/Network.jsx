/** The lit character on its way through the BP network, and the arithmetic of any one unit. */

import { ArrowRight } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import {
  ArrayFigure,
  Bars,
  fixed,
  Legend,
  ndarray,
  Segmented,
  Step,
  translator,
  useCall,
} from "../../kit/index.js";
import { networkInUse } from "../../train/network-in-use.js";
import settingStrings from "../../train/settings.strings.json";
import { link, litAmong } from "../state.js";
import { t } from "./words.js";

/** @import {NdArray} from "../../kit/index.js" @import {Character, Unit} from "../results.js" */
/** @typedef {{layer: number, index: number}} Choice a unit; the inputs are layer 0 */

const settingWords = translator(settingStrings);
const HEIGHT = 170; // CSS pixels, of each layer's figure
const MOST_BARS = 10; // outputs; more are drawn as cells

/** A layer's units in rows: as the grid if they are its pixels, otherwise near enough square. */
function arranged(/** @type {NdArray} */ { data }, /** @type {NdArray | undefined} */ grid) {
  if (grid?.data.length === data.length) return ndarray(data, grid.shape);
  const side = Math.ceil(Math.sqrt(data.length));
  const even = Array.from({ length: side }, (_, more) => side + more).find(
    (n) => data.length % n === 0,
  );
  const shape = [Math.ceil(data.length / (even ?? side)), even ?? side];
  const array = ndarray(Array(shape[0] * shape[1]).fill(0), shape);
  array.data.set(data);
  return array;
}

/** @param {import("./ClassicSteps.jsx").StepProps & {network: unknown}} props */
export function Network({ turn, steps, network }) {
  const characters = steps?.reading.characters ?? [];
  const character = characters[litAmong(characters.length)];
  const coding = !networkInUse.value && (
    <Segmented
      id="read-coding"
      label={t("coding")}
      value={link.value.coding}
      options={[
        { value: "binary", label: t("binary") },
        { value: "one-hot", label: t("oneHot") },
      ]}
      onChange={(coding) => link.set({ coding })}
    />
  );
  return (
    <Step
      {...turn}
      wide
      title={t("network")}
      sentence={t("networkSentence")}
      formula={String.raw`s_j = \sum_i w_{ji}\, x_i + b_j \qquad y_j = f(s_j)`}
      code={["glassplate.bp.network:forward", "glassplate.characters.classifier:classify_grids"]}
      actions={coding}
    >
      <div class="read-network">
        {steps && (
          <Layers
            character={character}
            alphabet={steps.alphabet}
            places={steps.codes?.[0].place_values}
            network={network}
          />
        )}
      </div>
    </Step>
  );
}

/** @param {{character: Character, alphabet: string, places?: NdArray, network: unknown}} props */
function Layers({ character, alphabet, places, network }) {
  const { activations, grid } = character.verdict;
  const layers = useMemo(
    () => activations.map((layer, depth) => arranged(layer, depth ? undefined : grid)),
    [activations, grid],
  );
  const [picked, pick] = useState(/** @type {Choice | undefined} */ (undefined));
  const exists = picked && picked.index < (activations[picked.layer]?.data.length ?? 0);
  const strongest = Array.from(activations[1].data).indexOf(Math.max(...activations[1].data));
  const choice = exists ? picked : { layer: 1, index: strongest };
  const last = activations.length - 1;

  return (
    <>
      <div class="read-layers">
        {layers.map((array, layer) => {
          const { data } = activations[layer];
          const label = t(layer === 0 ? "inputs" : layer < last ? "hidden" : "outputs", {
            count: data.length,
          });
          const index = choice.layer === layer ? choice.index : undefined;
          const width = array.shape[1];
          /** @param {number[] | null} cell */
          const onPick = (cell) =>
            cell &&
            cell[0] + cell[1] * width < data.length &&
            pick({ layer, index: cell[0] + cell[1] * width });
          return (
            <>
              {layer > 0 && <ArrowRight aria-hidden="true" />}
              <figure
                class="read-captioned"
                data-layer={layer === last ? "output" : layer && "hidden"}
              >
                {layer === last && data.length <= MOST_BARS ? (
                  <Bars
                    vertical
                    label={label}
                    values={data}
                    labels={places?.data ?? [...alphabet]}
                    range={[0, 1]}
                    height={HEIGHT - 36}
                    highlight={index}
                    format={(y) => fixed(y, 1)}
                    onPick={(index) => pick({ layer, index })}
                  />
                ) : (
                  <ArrayFigure
                    array={array}
                    scale={layer === 0 ? "ink" : "signed"}
                    grid
                    label={label}
                    height={HEIGHT}
                    picked={index === undefined ? null : [index % width, Math.floor(index / width)]}
                    {...(layer > 0 && { onPick, onHover: onPick })}
                  />
                )}
                <figcaption>{label}</figcaption>
              </figure>
            </>
          );
        })}
      </div>
      <Arithmetic
        {...{ choice, character, network }}
        name={t(choice.layer < last ? "hiddenUnit" : "outputUnit", { number: choice.index + 1 })}
      />
    </>
  );
}

/** @param {{choice: Choice, name: string, character: Character, network: unknown}} props */
function Arithmetic({ choice, name, character, network }) {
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
  const shape = asked.args?.layer === 0 ? grid : undefined;
  if (!unit) return <div class="read-unit" />;
  const rows = /** @type {const} */ ([
    ["Σ w·x", t("total"), unit.total],
    ["+ b", t("bias"), unit.bias],
    ["= s", t("sum"), unit.sum],
    ["f(s)", settingWords(`activation.${unit.activation}`), unit.output],
  ]);
  return (
    <div class="read-unit" id="read-unit">
      {
        /** @type {const} */ (["weights", "products"]).map((part) => (
          <figure key={part} class="read-captioned">
            <ArrayFigure
              array={arranged(unit[part], shape)}
              scale="signed"
              label={t(part)}
              height={HEIGHT - 24}
            />
            <figcaption>{t(part)}</figcaption>
          </figure>
        ))
      }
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
