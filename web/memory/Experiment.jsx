/** The noisy-letter experiment: its settings, its progress, and the verdict on the paper's claims. */

import { Dices, Download, Play, Square } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import {
  Badge,
  Button,
  downloadCsv,
  Message,
  NumberField,
  Panel,
  Progress,
  Section,
  Step,
  Steps,
  Toggle,
} from "../kit/index.js";
import { LikeForLike, PaperComparison, PaperCurves } from "./Charts.jsx";
import { table } from "./curves.js";
import { link, MAX_HIDDEN, MAX_SEED, MAX_SETS, nextSeed } from "./state.js";
import { useLongCall } from "./useLongCall.js";
import { t } from "./words.js";

const ID = "memory-experiment";

export function Experiment() {
  const { runSeed, sets, bpUnits, logarithmic } = link.value;
  const settings = { seed: runSeed, sets, hidden: bpUnits };
  const [stoppedAt, setStoppedAt] = useState("");
  const stopped = stoppedAt === JSON.stringify(settings); // other settings start a new run
  const call = useLongCall(ID, "memory.noise_curves", stopped ? null : { settings });
  /** @type {import("./results.js").Curves} */
  const { points, done, claims } = call.latest ?? { points: [], done: 0, claims: [] };

  const action = call.busy
    ? { icon: Square, children: t("stop"), onClick: () => setStoppedAt(JSON.stringify(settings)) }
    : stopped
      ? { icon: Play, children: t("run"), onClick: () => setStoppedAt("") }
      : {
          icon: Dices,
          children: t("runAgain"),
          onClick: () => link.set({ runSeed: nextSeed(runSeed) }),
        };
  const status = call.busy ? "running" : done === 1 ? "finished" : stopped ? "stopped" : "waiting";
  // Most reports of progress, those from BP's training, bring no new point to draw.
  const results = useMemo(
    () => (
      <Steps columns={2}>
        <PaperCurves points={points} />
        <Claims claims={claims} />
        <PaperComparison points={points} />
        <LikeForLike points={points} />
      </Steps>
    ),
    [points.length, call.busy],
  );
  return (
    <Section id={ID} title={t("experiment")} lead={t("experimentLead")}>
      <Panel>
        <div class="memory-run">
          <Button primary id="memory-run" {...action} />
          <Progress label={t(status, { points: points.length })} value={done} />
          <NumberField
            {...{ label: t("seed"), min: 0, max: MAX_SEED, value: runSeed }}
            onChange={(runSeed) => link.set({ runSeed })}
          />
          <NumberField
            {...{ label: t("sets"), min: 1, max: MAX_SETS, value: sets }}
            onChange={(sets) => link.set({ sets })}
          />
          <NumberField
            {...{ label: t("bpUnits"), min: 1, max: MAX_HIDDEN, value: bpUnits }}
            onChange={(bpUnits) => link.set({ bpUnits })}
          />
          <Button
            icon={Download}
            disabled={points.length === 0}
            onClick={() => downloadCsv("noise-curve.csv", table(points, settings))}
          >
            CSV
          </Button>
          <Toggle
            label={t("logarithmic")}
            value={logarithmic}
            onChange={(logarithmic) => link.set({ logarithmic })}
          />
        </div>
        <Message error={call.error} />
      </Panel>
      {results}
    </Section>
  );
}

/** @param {{claims: import("./results.js").Claim[]}} props */
const Claims = ({ claims }) => (
  <Step id="memory-claims" title={t("claims")} code="glassplate.letters.claims:judge">
    {claims.length === 0 && <p class="muted memory-reading">{t("claimsLater")}</p>}
    <ol class="memory-claims">
      {claims.map(({ code, holds, figure }) => (
        <li key={code}>
          <Badge tone={holds ? "good" : "bad"}>{t(holds ? "borneOut" : "notBorneOut")}</Badge>
          <p>{t(code, { figure })}</p>
        </li>
      ))}
    </ol>
  </Step>
);
