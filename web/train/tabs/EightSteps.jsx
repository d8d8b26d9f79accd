/** The textbook's eight steps, one sample at a time. */

import { Dices, RotateCcw } from "lucide-preact";
import { useState } from "preact/hooks";
import {
  ArrayFigure,
  Button,
  fixed,
  Message,
  Player,
  Step,
  Steps,
  useCall,
  usePlayer,
} from "../../kit/index.js";
import { epochsOf } from "../history.js";
import { current } from "../trainer.js";
import { named, t } from "../words.js";
import { WeightStory } from "./WeightStory.jsx";

/**
 * @typedef {import("../types.js").NdArray} NdArray
 * @typedef {import("../types.js").Classifier} Classifier
 * @typedef {{grid: NdArray, label: string, targets: NdArray, before: Classifier, after: Classifier,
 *   slopes: NdArray[], error_after: number, learned: number, samples: number,
 *   update: {signals: {inputs: NdArray, sums: NdArray, outputs: NdArray}[], errors: NdArray,
 *   deltas: NdArray[], changes: NdArray[][]}}} Walk
 * @typedef {{classifier: Classifier | null, epoch: number, turn: number, last: NdArray[][]}} Place
 */

/** @type {Place} */
const BEGINNING = { classifier: null, epoch: 0, turn: 0, last: [] };
const MOST_LISTED = 8; // numbers of one vector

/** @param {NdArray} vector */
function listed({ data }, digits = 2) {
  const some = Array.from(data.subarray(0, MOST_LISTED), (value) => fixed(value, digits));
  return `(${some.join(", ")}${data.length > MOST_LISTED ? ", …" : ""})`;
}

/** What each step did with this sample. @param {Walk} walk @param {import("../types.js").Settings} settings @param {Place} place */
function accounts({ update, ...walk }, { step, goal, start, seed }, { epoch, turn }) {
  const last = update.signals.length - 1;
  const error = { error: fixed(update.errors.data[0], 4), goal };
  const learned = update.deltas.length === 0;
  return [
    t("did.1", { n: walk.samples, step }),
    epoch > 0
      ? t("did.2.later", { epoch, turn })
      : t("did.2", { start: named("start", start), seed, turn }),
    t("did.3", { sign: walk.label, targets: listed(walk.targets, 1) }),
    t("did.4", { outputs: listed(update.signals[last].outputs) }),
    t(learned ? "did.5.met" : "did.5", error),
    learned ? t("skipped") : t("did.6", { deltas: listed(update.deltas[last], 3) }),
    learned ? t("skipped") : t("did.7", { ...error, after: fixed(walk.error_after, 4) }),
    t(walk.learned === walk.samples ? "did.8.all" : "did.8", {
      learned: walk.learned,
      n: walk.samples,
    }),
  ];
}

export function EightSteps() {
  const trial = current.value;
  const about = trial?.samples; // every new run has a list of its own
  const [moved, setMoved] = useState({ about, place: BEGINNING });
  const place = moved.about === about ? moved.place : BEGINNING;
  const moveTo = (/** @type {Place} */ place) => setMoved({ about, place });
  const { classifier, turn, last } = place;
  const isHebb = trial?.run.settings.rule === "hebb";
  const question =
    trial && !isHebb
      ? { samples: trial.samples, settings: trial.run.settings, classifier, turn, last }
      : null;
  const { value, args, error, busy } = useCall("training.one_sample", question);
  /** @type {Walk | undefined} */
  const walk = value;
  const player = usePlayer(8, { interval: 1500, restart: value });
  if (isHebb) return <Message>{t("stepsNeedGradient")}</Message>;

  const actions = (
    <>
      <Button
        primary
        icon={Dices}
        disabled={!walk || busy}
        onClick={() =>
          walk &&
          moveTo({ ...place, classifier: walk.after, turn: turn + 1, last: walk.update.changes })
        }
      >
        {t("nextSample")}
      </Button>
      <Button icon={RotateCcw} onClick={() => moveTo(BEGINNING)}>
        {t("fromStart")}
      </Button>
      <Button
        disabled={!trial || trial.run.outcome === "diverged"}
        onClick={() =>
          trial &&
          moveTo({ ...BEGINNING, classifier: trial.run.classifier, epoch: epochsOf(trial.run) })
        }
      >
        {t("fromNow")}
      </Button>
    </>
  );
  return (
    <Steps columns={2} id="train-steps">
      <Step
        title={t("eightSteps")}
        sentence={t("goalRule")}
        code="glassplate.bp.training:learn"
        {...{ busy, actions }}
      >
        <Message error={error} />
        <div class="not-in-picture">
          <Player player={player} label={t("eightSteps")} />
        </div>
        <ol class="train-eight">
          {walk &&
            args &&
            accounts(walk, args.settings, place).map((account, index) => (
              <li key={index} aria-current={index === player.index ? "step" : undefined}>
                <div>
                  <b>{named("does", index + 1)}</b>
                  <p
                    class="muted numeric"
                    style={{ visibility: index > player.index ? "hidden" : "visible" }}
                  >
                    {account}
                  </p>
                </div>
                {index === 2 && (
                  <ArrayFigure
                    array={walk.grid}
                    height={44}
                    label={t("sampleFigure", { sign: walk.label })}
                  />
                )}
              </li>
            ))}
        </ol>
      </Step>
      {walk && args && (
        <WeightStory
          {...{ walk, busy }}
          settings={args.settings}
          last={args.last}
          reached={player.index + 1}
        />
      )}
    </Steps>
  );
}
