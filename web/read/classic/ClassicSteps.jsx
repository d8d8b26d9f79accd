/** The textbook method, from the photo to the text. */

import { Steps } from "../../kit/index.js";
import { networkInUse } from "../../train/network-in-use.js";
import { cornersOf, leadsOn } from "../CornerEditor.jsx";
import { StepBar, useSequence, useSteps } from "../sequence.jsx";
import { AUTOMATIC, link } from "../state.js";
import { Verdict } from "../Verdict.jsx";
import { Binarise, Grids, Segment, Straighten } from "./cutting.jsx";
import { Decode } from "./Decode.jsx";
import { Network } from "./Network.jsx";
import { Candidates, Colours, Edges } from "./searching.jsx";
import { t } from "./words.js";

/** @import {ClassicPlate, ClassicSearch} from "../results.js" */

const NAMES = [
  "edges",
  "colours",
  "candidates",
  "straighten",
  "binarise",
  "segment",
  "grids",
  "network",
  "decode",
];

/** @param {import("../PhotoStage.jsx").Found} props */
export function ClassicSteps({ plates, chosen }) {
  const network = networkInUse.value?.classifier ?? link.value.coding;
  const searched = useSteps("classic_steps.search", plates && { plates, network }, plates);
  /** @type {ClassicSearch | undefined} */
  const search = searched.value;
  const [trail, answer] = [search?.trails[chosen], plates?.[chosen]];

  const threshold = link.value.threshold === AUTOMATIC ? null : link.value.threshold;
  const question =
    trail && leadsOn(trail)
      ? { corners: cornersOf(trail), knife: trail.knife, threshold, network }
      : undefined;
  const read = useSteps("classic_steps.plate", question, answer ?? plates);
  /** @type {ClassicPlate | undefined} */
  const steps = read.value;

  const isUncut = steps?.reading.characters.length === 0;
  const last = trail && !question ? "straighten" : isUncut ? "segment" : undefined;
  const { player, turn } = useSequence(NAMES, searched.busy || read.busy, last);
  const lost = trail?.lost_at ? t(`lost-${trail.lost_at}`) : undefined;
  const plate = steps?.reading.plate;
  const shared = { search, trail, steps };
  const afterCuts = { ...shared, steps: isUncut ? undefined : steps };
  return (
    <>
      <StepBar {...{ player, plate, answer }} />
      <Verdict {...{ trail, lost, plate, answer }} error={searched.error ?? read.error} />
      <Steps>
        <Edges turn={turn("edges")} {...shared} />
        <Colours turn={turn("colours")} {...shared} />
        <Candidates turn={turn("candidates")} {...shared} />
        <Straighten turn={turn("straighten")} {...shared} />
        <Binarise turn={turn("binarise")} {...shared} />
        <Segment turn={turn("segment")} {...shared} />
        <Grids turn={turn("grids")} {...afterCuts} />
        <Network turn={turn("network")} {...afterCuts} network={read.args?.network} />
        <Decode turn={turn("decode")} {...afterCuts} answer={answer} />
      </Steps>
    </>
  );
}

/**
 * @typedef {object} StepProps
 * @property {import("../results.js").Turn} turn
 * @property {ClassicSearch} [search]
 * @property {import("../results.js").ClassicTrail} [trail]
 * @property {ClassicPlate} [steps]
 */
