/** Train a network. */

import { useEffect } from "preact/hooks";
import { notify, Segmented, useActive, useDrop, ViewHeader, Workbench } from "../kit/index.js";
import { Bench } from "./Bench.jsx";
import { Controls } from "./Controls.jsx";
import { experiments, tour } from "./lessons.js";
import { addPicture } from "./samples.js";
import { CHOICES, link } from "./settings.js";
import { Transport } from "./Transport.jsx";
import { EightSteps } from "./tabs/EightSteps.jsx";
import { Features } from "./tabs/Features.jsx";
import { Line, ownLine } from "./tabs/Line.jsx";
import { Mistakes } from "./tabs/Mistakes.jsx";
import { Runs } from "./tabs/Runs.jsx";
import { Samples } from "./tabs/Samples.jsx";
import { Tests } from "./tabs/Tests.jsx";
import { Theory } from "./tabs/Theory.jsx";
import { isWeightFile, loadNetwork } from "./tabs/Weights.jsx";
import { ingredients, restartIfChanged } from "./trainer.js";
import { optionsFor, t } from "./words.js";
import "./style.css";
import "./tabs/style.css";

const SETTLE = 200; // milliseconds for which a slider must rest before a new run starts
const TABS = {
  mistakes: Mistakes,
  runs: Runs,
  samples: Samples,
  steps: EightSteps,
  tests: Tests,
  line: Line,
  features: Features,
  theory: Theory,
};

/** Weights are loaded. A picture is read, unless samples are being gathered. @param {File[]} files */
async function receive(files) {
  if (files.some(isWeightFile)) return loadNetwork(files);
  if (link.value.tab === "samples") {
    for (const file of files) await addPicture(file, file.name).catch(notify);
  } else {
    ownLine.value = files[0];
    link.set({ tab: "line" });
  }
  document.getElementById("train-tabs")?.scrollIntoView();
}

export function View() {
  useDrop(receive);
  const active = useActive();
  useEffect(() => {
    if (!active) return;
    const timer = setTimeout(restartIfChanged, SETTLE);
    return () => clearTimeout(timer);
  }, [active, ...ingredients()]);
  const { tab } = link.value;
  const Tab = TABS[tab];
  return (
    <>
      <ViewHeader title={t("title")} lead={t("lead")} tour={tour()} experiments={experiments()} />
      <div class="train-bench">
        <Workbench controls={<Controls />}>
          <Transport />
          <Bench />
        </Workbench>
      </div>
      <div id="train-tabs" class="train-tabs stack">
        <Segmented
          hideLabel
          label={t("tabs")}
          value={tab}
          options={optionsFor("tab", CHOICES.tab)}
          onChange={(tab) => link.set({ tab })}
        />
        <Tab />
      </div>
    </>
  );
}
