/** The sweep of hidden units against noise. */

import { signal } from "@preact/signals";
import { Play, Sheet, Square } from "lucide-preact";
import {
  at,
  Button,
  call,
  downloadCsv,
  LineChart,
  notify,
  Progress,
  percent,
  Step,
} from "../../kit/index.js";
import { current } from "../trainer.js";
import { t } from "../words.js";

const sweep = signal(/** @type {any} */ (null));
const sweeping = signal(/** @type {AbortController | null} */ (null));

async function runSweep() {
  if (!current.value) return;
  const { samples, run } = current.value;
  const show = (/** @type {unknown} */ value) => {
    sweep.value = value;
  };
  show(null);
  sweeping.value = new AbortController();
  const options = { signal: sweeping.value.signal, onProgress: show };
  await call(
    "training.hidden_units_against_noise",
    { samples, settings: run.settings },
    options,
  ).then(show, notify);
  sweeping.value = null;
}

function exportSweep() {
  const { hidden, seeds, noises, accuracies } = sweep.value;
  const rows = hidden.flatMap((/** @type {number} */ units, /** @type {number} */ size) =>
    seeds.flatMap((/** @type {number} */ seed, /** @type {number} */ place) =>
      Array.from(at(at(accuracies, size), place).data, (accuracy, level) => [
        units,
        seed,
        noises[level],
        accuracy,
      ]),
    ),
  );
  downloadCsv("sweep.csv", [["hidden", "seed", "noise", "accuracy"], ...rows]);
}

export function Sweep() {
  const result = sweep.value;
  const running = sweeping.value;
  const series = (result?.hidden ?? []).map(
    (/** @type {number} */ units, /** @type {number} */ size) => ({
      label: t("hiddenUnits", { n: units }),
      x: result.noises.map((/** @type {number} */ noise) => Math.round(100 * noise)),
      y: at(result.means, size).data,
      error: at(result.errors, size).data,
      points: true,
    }),
  );
  return (
    <Step
      id="train-sweep"
      title={t("sweep")}
      sentence={t("sweepSentence")}
      code="glassplate.lab.sweep:sweep"
    >
      <div class="row not-in-picture">
        <Button
          primary
          icon={running ? Square : Play}
          onClick={running ? () => running.abort() : runSweep}
        >
          {t(running ? "stop" : "runSweep")}
        </Button>
        <Button icon={Sheet} disabled={result?.done !== 1} onClick={exportSweep}>
          {t("exportSweep")}
        </Button>
      </div>
      <Progress
        label={
          result
            ? t("sweepProgress", { seeds: result.seeds.join(", "), epochs: result.epochs })
            : t("sweepWaiting")
        }
        value={result?.done ?? 0}
      />
      <LineChart
        label={t("sweep")}
        xLabel={t("cellsFlipped")}
        yLabel={t("measure.accuracy")}
        xRange={[0, 20]}
        yRange={[0, 1]}
        formatY={percent}
        height={360}
        series={series}
      />
    </Step>
  );
}
