/** The neural reader, from the photo to the text. */

import { Steps } from "../../kit/index.js";
import { cornersOf, leadsOn } from "../CornerEditor.jsx";
import { StepBar, useSequence, useSteps } from "../sequence.jsx";
import { link } from "../state.js";
import { Verdict } from "../Verdict.jsx";
import { Columns, Path } from "./decoding.jsx";
import { Corners, Features, Heat, Strip } from "./seeing.jsx";
import { t } from "./words.js";

/** @import {NeuralPlate, NeuralSearch} from "../results.js" */

const NAMES = ["heat", "corners", "strip", "features", "columns", "path"];

/** @param {import("../PhotoStage.jsx").Found} props */
export function NeuralSteps({ plates, chosen }) {
  const { thorough } = link.value;
  const searched = useSteps("neural_steps.search", plates && { plates, thorough }, plates);
  /** @type {NeuralSearch | undefined} */
  const search = searched.value;
  const [trail, answer] = [search?.trails[chosen], plates?.[chosen]];

  const question =
    trail && leadsOn(trail) ? { corners: cornersOf(trail), rows: trail.rows } : undefined;
  const read = useSteps("neural_steps.plate", question, answer ?? plates);
  /** @type {NeuralPlate | undefined} */
  const steps = read.value;

  const last = trail && !question ? "corners" : undefined;
  const { player, turn } = useSequence(NAMES, searched.busy || read.busy, last);
  const cause = trail?.lost_at ?? (steps?.plate === null ? "unreadable" : null);
  const lost = cause ? t(`lost-${cause}`) : undefined;
  const shared = { search, trail, steps };
  return (
    <>
      <StepBar player={player} plate={steps?.plate} answer={answer} />
      <Verdict
        {...{ trail, lost, answer }}
        plate={steps?.plate}
        error={searched.error ?? read.error}
      />
      <Steps>
        <Heat turn={turn("heat")} {...shared} />
        <Corners turn={turn("corners")} {...shared} />
        <Strip turn={turn("strip")} {...shared} />
        <Features turn={turn("features")} {...shared} />
        <Columns turn={turn("columns")} {...shared} />
        <Path turn={turn("path")} {...shared} />
      </Steps>
    </>
  );
}

/**
 * @typedef {object} StepProps
 * @property {import("../results.js").Turn} turn
 * @property {NeuralSearch} [search]
 * @property {import("../results.js").NeuralTrail} [trail]
 * @property {NeuralPlate} [steps]
 */
