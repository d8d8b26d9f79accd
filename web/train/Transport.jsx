/** Play and pause, the run's headline figures, and what became of it in one sentence. */

import { Check, Pause, Play, RotateCcw, Square, StepForward } from "lucide-preact";
import { Button, fixed, Message, notify, Panel, percent, Stat } from "../kit/index.js";
import { epochsOf, recorded, shapeOf } from "./history.js";
import { networkInUse } from "./network-in-use.js";
import { current, failure, pause, phase, play, restart, step, stop } from "./trainer.js";
import { t } from "./words.js";

const SATURATED = 0.8; // the share of flat slopes at which learning has all but stopped

/** A share, or a dash where nothing was measured. @param {number} share */
export const shareText = (share) => (Number.isFinite(share) ? percent(share) : "–");

/** Why this run cannot do well, if that is plain. @param {import("./types.js").Trial} trial */
function diagnosis({ run: { settings }, inspection }) {
  if (settings.rule === "hebb") return t("whyHebb");
  if (settings.activation.includes("hard-limit")) return t("whyFlat");
  if (settings.start === "zero" && settings.hidden.length > 0) return t("whyZero");
  return inspection.flat > SATURATED ? t("whySaturated", { share: percent(inspection.flat) }) : "";
}

function Verdict() {
  const trial = current.value;
  if (failure.value) return <Message error={failure.value} />;
  if (phase.value === "preparing") return <Message>{t("preparing")}</Message>;
  if (!trial) return <Message>{t("notStarted")}</Message>;
  const { outcome, settings } = trial.run;
  const facts = { epoch: epochsOf(trial.run), goal: settings.goal };
  if (outcome === "goal") return <Message tone="good">{t("goalMet", facts)}</Message>;
  if (outcome === "diverged") return <Message tone="bad">{t("diverged", facts)}</Message>;
  const why = diagnosis(trial);
  if (outcome === "limit")
    return (
      <Message tone="warn">
        {t("goalMissed", facts)} {why || t("canGoOn")}
      </Message>
    );
  const doing = phase.value === "ended" ? t("stopped") : t(phase.value, { goal: settings.goal });
  return <Message tone={why ? "warn" : "info"}>{why || doing}</Message>;
}

export function Transport() {
  const trial = current.value;
  const run = trial?.run;
  const busy = phase.value === "running" || phase.value === "preparing";
  const over = run?.outcome === "goal" || run?.outcome === "diverged";
  const inUse = Boolean(run) && networkInUse.value?.classifier === run?.classifier;
  const own = trial?.inspection.training;

  function use() {
    if (!trial) return;
    const name = `${t("run", { n: trial.number })} · ${shapeOf(trial.run.classifier)}`;
    networkInUse.value = inUse ? null : { name, classifier: trial.run.classifier };
    if (!inUse) notify(t("nowInUse"), "good");
  }

  return (
    <Panel id="train-transport">
      <div class="train-transport">
        <div class="train-buttons">
          <Button
            primary
            id="train-play"
            icon={busy ? Pause : Play}
            label={t(busy ? "pause" : over || !run ? "trainAgain" : "goOn")}
            disabled={phase.value === "preparing"}
            onClick={busy ? pause : play}
          />
          <Button
            quiet
            icon={StepForward}
            label={t("oneEpoch")}
            disabled={phase.value === "preparing"}
            onClick={step}
          />
          <Button
            quiet
            icon={Square}
            label={t("stop")}
            disabled={phase.value === "ended"}
            onClick={stop}
          />
          <Button quiet icon={RotateCcw} label={t("restart")} onClick={restart} />
        </div>
        <div class="train-stats" id="train-stats">
          <Stat label={t("epoch")} value={run ? epochsOf(run) : "–"} />
          <Stat label={t("seconds")} value={run ? fixed(recorded(run, "seconds"), 1) : "–"} />
          <Stat
            label={t("samplesRead")}
            value={own ? `${own.total - own.wrong}/${own.total}` : "–"}
          />
          <Stat label={t("noisy")} value={run ? shareText(recorded(run, "noisy")) : "–"} />
          <Stat
            label={t("otherFonts")}
            value={run ? shareText(recorded(run, "otherFonts")) : "–"}
          />
        </div>
      </div>
      <div class="train-verdict">
        <div id="train-verdict">
          <Verdict />
        </div>
        <Button
          id="train-use"
          icon={Check}
          pressed={inUse}
          disabled={!run || run.outcome === "diverged" || phase.value === "preparing"}
          onClick={use}
        >
          {t("useNetwork")}
        </Button>
      </div>
    </Panel>
  );
}
