/** The lit character on its way through the BP network. */

import { ArrowRight } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { ArrayFigure, Bars, fixed, Segmented, Step } from "../../kit/index.js";
import { networkInUse } from "../../train/network-in-use.js";
import { link, litAmong } from "../state.js";
import { Arithmetic } from "./Arithmetic.jsx";
import { arranged } from "./arranged.js";
import { t } from "./words.js";

/** @import {NdArray} from "../../kit/index.js" @import {Character} from "../results.js" */
/** @typedef {{layer: number, index: number}} Choice a unit; the inputs are layer 0 */

const HEIGHT = 170; // CSS pixels, of each layer's figure
const MOST_BARS = 10; // outputs; more are drawn as cells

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
            meanings={steps.codes?.[0].place_values.data ?? [...steps.alphabet]}
            network={network}
          />
        )}
      </div>
    </Step>
  );
}

/** @param {{character: Character, meanings: ArrayLike<string | number>, network: unknown}} props `meanings` are the outputs' */
function Layers({ character, meanings, network }) {
  const { activations, grid } = character.verdict;
  const [picked, pick] = useState(/** @type {Choice | undefined} */ (undefined));
  const exists = picked && picked.index < (activations[picked.layer]?.data.length ?? 0);
  const strongest = activations[1].data.indexOf(Math.max(...activations[1].data));
  const choice = exists ? picked : { layer: 1, index: strongest };

  const figures = activations.map((values, layer) => {
    const role = layer === 0 ? "inputs" : layer < activations.length - 1 ? "hidden" : "outputs";
    const label = t(role, { count: values.data.length });
    const chosen = choice.layer === layer ? choice.index : undefined;
    const units = {
      values,
      label,
      chosen,
      onPick: (/** @type {number} */ index) => pick({ layer, index }),
    };
    return (
      <>
        {layer > 0 && <ArrowRight aria-hidden="true" />}
        <figure class="read-captioned" data-layer={role}>
          {role === "inputs" && (
            <ArrayFigure
              array={arranged(values, grid)}
              scale="ink"
              grid
              label={label}
              height={HEIGHT}
            />
          )}
          {role === "hidden" && <Cells {...units} />}
          {role === "outputs" && <Outputs {...units} meanings={meanings} />}
          <figcaption>{label}</figcaption>
        </figure>
      </>
    );
  });
  return (
    <>
      <div class="read-layers">{figures}</div>
      <Arithmetic {...{ choice, character, network }} />
    </>
  );
}

/**
 * @typedef {{values: NdArray, label: string, chosen?: number, onPick: (index: number) => void,
 *   meanings?: ArrayLike<string | number>}} Units
 */

/** @param {Units} props */
function Outputs(props) {
  const { values, label, chosen, onPick, meanings } = props;
  if (values.data.length > MOST_BARS) return <Cells {...props} />;
  return (
    <Bars
      vertical
      label={label}
      values={values.data}
      labels={meanings}
      range={[0, 1]}
      height={HEIGHT - 36}
      highlight={chosen}
      format={(y) => fixed(y, 1)}
      onPick={onPick}
    />
  );
}

/** @param {Units} props */
function Cells({ values, label, chosen, onPick, meanings = [] }) {
  const array = useMemo(() => arranged(values), [values]);
  const width = array.shape[1];
  /** @param {number} index @returns {[number, number]} */
  const cellOf = (index) => [index % width, Math.floor(index / width)];
  /** @param {number[] | null} cell */
  function point(cell) {
    if (cell) onPick(Math.min(cell[0] + cell[1] * width, values.data.length - 1));
  }
  return (
    <ArrayFigure
      array={array}
      scale="signed"
      grid
      label={label}
      height={HEIGHT}
      picked={chosen === undefined ? null : cellOf(chosen)}
      onPick={point}
      onHover={point}
    >
      {Array.from(meanings, (meaning, index) => (
        <text key={index} class="read-class" x={cellOf(index)[0] + 0.5} y={cellOf(index)[1] + 0.72}>
          {meaning}
        </text>
      ))}
    </ArrayFigure>
  );
}
