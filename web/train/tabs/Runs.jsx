/** The kept runs side by side, and what a lab report needs of them. */

import { Sheet, Trash2 } from "lucide-preact";
import { Badge, Button, call, downloadCsv, fixed, notify, Panel } from "../../kit/index.js";
import { epochsOf, firstPerfect, recorded, shapeOf } from "../history.js";
import { CHOICES, departures } from "../settings.js";
import { shareText } from "../Transport.jsx";
import { charted, current, kept, MOST_KEPT, reopen } from "../trainer.js";
import { named, t } from "../words.js";
import { Weights } from "./Weights.jsx";

/** @typedef {import("../types.js").Trial} Trial */

const TONES = /** @type {const} */ ({
  goal: "good",
  limit: "warn",
  diverged: "bad",
  learning: undefined,
});

/** Its samples, and how its settings differ from the textbook's. @param {Trial} trial */
function describe({ data, run, edited }) {
  const changes = departures(run.settings)
    .filter(([name]) => name !== "hidden" && name !== "grid")
    .map(([name, value]) => {
      const label = t(/** @type {keyof import("../types.js").Settings} */ (name));
      return value === true ? label : `${label}: ${name in CHOICES ? named(name, value) : value}`;
    });
  return [named("data", data.split("/")[0]), ...changes, ...(edited ? [t("editedCode")] : [])].join(
    " · ",
  );
}

/** @param {Trial} trial */
function largestWeight({ run }) {
  let largest = 0;
  for (const { weights } of run.classifier.network.layers) {
    for (const weight of weights.data) largest = Math.max(largest, Math.abs(weight));
  }
  return largest < 1e4 ? fixed(largest, 1) : "∞";
}

/** @param {{trial: Trial}} props */
function Row({ trial }) {
  const { number, run, inspection } = trial;
  const name = t("run", { n: number });
  const perfect = firstPerfect(run);
  const onChart = charted.value.includes(number);
  const toggle = () => {
    charted.value = onChart
      ? charted.value.filter((n) => n !== number)
      : [...charted.value, number];
  };
  const remove = () => {
    if (confirm(t("confirmDelete", { name })))
      kept.value = kept.value.filter((other) => other !== trial);
  };
  return (
    <tr>
      <td>
        <input
          type="checkbox"
          checked={onChart}
          onChange={toggle}
          aria-label={t("onChart", { name })}
        />
      </td>
      <th scope="row">
        <Button quiet onClick={() => reopen(trial)}>
          {name}
        </Button>
      </th>
      <td class="train-described">
        <b>{shapeOf(run.classifier)}</b> <span class="muted">{describe(trial)}</span>
      </td>
      <td>
        <Badge tone={TONES[run.outcome]}>{named("outcome", run.outcome)}</Badge>
      </td>
      <td>{epochsOf(run)}</td>
      <td>{fixed(recorded(run, "seconds"), 1)}</td>
      <td>
        {inspection.training.total - inspection.training.wrong}/{inspection.training.total}
      </td>
      <td>{perfect ?? "–"}</td>
      <td>{shareText(recorded(run, "noisy"))}</td>
      <td>{shareText(recorded(run, "otherFonts"))}</td>
      <td>{largestWeight(trial)}</td>
      <td>
        <Button quiet icon={Trash2} label={t("delete", { name })} onClick={remove} />
      </td>
    </tr>
  );
}

async function exportRuns() {
  const rows = await call("training.run_rows", {
    runs: kept.value.map((trial) => trial.run),
    confusions: kept.value.map((trial) => trial.inspection.held_out.confusion),
    numbers: kept.value.map((trial) => trial.number),
  });
  downloadCsv("runs.csv", rows);
}

async function exportFeatures() {
  if (!current.value) return;
  const { samples, run } = current.value;
  downloadCsv(
    "features.csv",
    await call("training.feature_rows", { samples, settings: run.settings }),
  );
}

const HEADINGS = /** @type {const} */ ([
  "chart",
  "runHeading",
  "network",
  "result",
  "epochsRun",
  "seconds",
  "samplesRead",
  "perfectAt",
  "noisy",
  "otherFonts",
  "largestWeight",
]);

export function Runs() {
  const actions = (
    <>
      <Button
        icon={Sheet}
        disabled={kept.value.length === 0}
        onClick={() => exportRuns().catch(notify)}
      >
        {t("exportRuns")}
      </Button>
      <Button icon={Sheet} onClick={() => exportFeatures().catch(notify)}>
        {t("exportFeatures")}
      </Button>
    </>
  );
  return (
    <>
      <Weights />
      <Panel id="train-runs" title={t("runs")} actions={actions}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the keyboard */}
        <section class="train-scroll" tabIndex={0} aria-label={t("runs")}>
          <table class="table">
            <thead>
              <tr>
                {HEADINGS.map((key) => (
                  <th key={key} scope="col">
                    {t(key)}
                  </th>
                ))}
                <td />
              </tr>
            </thead>
            <tbody>
              {kept.value.toReversed().map((trial) => (
                <Row key={trial.number} trial={trial} />
              ))}
            </tbody>
          </table>
        </section>
        <p class="muted">{t("runsNote", { n: MOST_KEPT })}</p>
      </Panel>
    </>
  );
}
