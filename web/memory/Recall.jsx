/** One recall, from the cue to the answer, and everything that is drawn from it. */

import { useMemo } from "preact/hooks";
import { Player, Section, Steps, useCall, usePlayer } from "../kit/index.js";
import { Answer } from "./Answer.jsx";
import { Cue } from "./Cue.jsx";
import { Hybrid } from "./Hybrid.jsx";
import { Overlaps } from "./Overlaps.jsx";
import { Settings } from "./Settings.jsx";
import { State, stepName } from "./State.jsx";
import { hasSignUnits, link, pointedUnit } from "./state.js";
import { UnitSum } from "./UnitSum.jsx";
import { Weights } from "./Weights.jsx";
import { t } from "./words.js";

const SHOW_TIME = 4500; // milliseconds in which a run is played, within the limits below
const SLOWEST_STEP = 900;
const FASTEST_STEP = 35;

/** @param {{setup: import("./useSetup.js").Setup}} props */
export function Recall({ setup }) {
  const { cue, grid, stored } = setup;
  const own = link.value.mine ? setup.own : [];
  const { rule, sigma, flipped, hidden, part, seed } = link.value;
  const noise = { sigma, flipped, hidden, part, seed };
  const asynchronous = link.value.asynchronous && hasSignUnits(rule);
  const question = cue && { cue, grid, noise, stored, own, rule, asynchronous };
  const { value, args, error, busy } = useCall("memory.recall", question);

  const answer = useMemo(() => value && { ...args, ...value }, [value]);
  /** @type {import("./results.js").Heard | undefined} */
  const heard = error ? undefined : answer;
  /** @type {import("./results.js").Recalled | undefined} */
  const recalled = heard && answer.run ? answer : undefined;

  const count = recalled?.run.energies.data.length ?? 0;
  const interval = Math.max(FASTEST_STEP, Math.min(SLOWEST_STEP, SHOW_TIME / count));
  const player = usePlayer(count, { interval, autoplay: true, restart: value });
  const step = player.index;
  const pointed = pointedUnit.value?.units === recalled?.noisy.data.length && pointedUnit.value;
  const unit = pointed ? pointed.unit : (recalled?.run.movers.data[Math.min(step, count - 2)] ?? 0);

  const weights = useMemo(() => <Weights {...{ recalled, busy }} />, [recalled, busy]);
  const hybrid = useMemo(() => <Hybrid {...{ heard, busy }} />, [heard, busy]);
  const input = useMemo(() => <Cue {...{ setup, heard }} />, [setup, heard]);
  return (
    <>
      <Settings />
      <div class="memory-stage">
        {input}
        <State {...{ recalled, heard, grid, player, unit, error, busy }} />
        <Answer {...{ recalled, heard, player, busy }} />
      </div>
      <Section
        id="memory-inside"
        title={t("inside")}
        lead={t("insideLead")}
        actions={<Player player={player} label={t("stepsInside")} format={stepName(player)} />}
      >
        <Steps>
          <UnitSum {...{ recalled, step, unit, busy }} />
          <Overlaps {...{ recalled, step, busy }} />
          {weights}
        </Steps>
      </Section>
      {hybrid}
    </>
  );
}
