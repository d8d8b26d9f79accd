/** The cue and the network's state, above a strip of the states that it passes through. */

import { MoveRight } from "lucide-preact";
import { at, Message, Player, Problem, Step } from "../kit/index.js";
import { MATHS } from "./maths.js";
import { Captioned, cellOf, Pixels } from "./Pixels.jsx";
import { link, pointedUnit } from "./state.js";
import { t } from "./words.js";

/** @typedef {ReturnType<typeof import("../kit/index.js").usePlayer>} Playback */

const FRAMES = 6;

/** @param {Playback} player */
export const stepName = (player) => (/** @type {number} */ step) =>
  `${step} / ${Math.max(0, player.count - 1)}`;

/** Lets a figure of the units choose whose sum is shown. @param {number[]} grid @param {number} unit */
export const pointing = (grid, unit) => ({
  picked: cellOf(unit, grid),
  onPick: (/** @type {number[]} */ [x, y]) => {
    pointedUnit.value = { unit: y * grid[0] + x, units: grid[0] * grid[1] };
  },
});

/**
 * @param {{recalled?: import("./results.js").Recalled, heard?: import("./results.js").Heard,
 *   grid: number[], player: Playback, unit: number, error: unknown, busy: boolean}} props
 */
export function State({ recalled, heard, player, unit, error, busy, ...chosen }) {
  const grid = heard?.grid ?? chosen.grid;
  const empty = error instanceof Problem && error.code === "drawing-empty";
  const resting = player.index === player.count - 1 && !pointedUnit.value;
  const loop = recalled?.asynchronous ? "one_at_a_time" : "all_at_once";
  return (
    <Step
      id="memory-state"
      number={2}
      title={t("state")}
      busy={busy}
      formula={MATHS[link.value.rule].update}
      code={`glassplate.hopfield.recall:${loop}`}
      actions={<Player player={player} label={t("steps")} format={stepName(player)} />}
    >
      <div class="memory-state">
        <Captioned values={heard?.noisy} grid={grid} label={t("given")} />
        <MoveRight aria-hidden="true" />
        <Pixels
          lines
          values={recalled ? at(recalled.run.states, player.index) : heard?.noisy}
          grid={grid}
          height={480}
          label={t("stateAt", { step: player.index })}
          {...(recalled && pointing(grid, unit))}
          {...(resting && { picked: null })}
        />
        <Message tone={empty ? "info" : "bad"} error={error} />
        {heard && !recalled && <Message tone="warn">{t("patterns-none")}</Message>}
      </div>
      <div class="memory-strip">
        {recalled &&
          stops(player.count).map((step) => (
            <button
              key={step}
              type="button"
              aria-label={t("stateAt", { step })}
              aria-current={step === player.index}
              onClick={() => player.seek(step)}
            >
              <Pixels values={at(recalled.run.states, step)} grid={grid} label={`${step}`} />
              {step}
            </button>
          ))}
      </div>
    </Step>
  );
}

/** The first step, the last, and some between, closer together early on where most happens. */
function stops(/** @type {number} */ count) {
  const frames = Math.min(FRAMES, count);
  return Array.from({ length: frames }, (_, frame) =>
    Math.round(frame + (count - frames) * (frame / Math.max(1, frames - 1)) ** 2),
  );
}
