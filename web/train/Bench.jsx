/** The run as it happens: the network and its error. */

import { useState } from "preact/hooks";
import { at, Legend, LineChart, percent, Segmented, Slider, Step, Steps } from "../kit/index.js";
import { curveOf, shapeOf, signOf } from "./history.js";
import { NetworkDiagram } from "./NetworkDiagram.jsx";
import { link } from "./settings.js";
import { pickedWeight } from "./tabs/WeightStory.jsx";
import { charted, current, kept, phase } from "./trainer.js";
import { optionsFor, t } from "./words.js";

const FIRST_SHOWN = 9; // the textbook decodes a 9

function Network() {
  const [wanted, setWanted] = useState(FIRST_SHOWN);
  const trial = current.value;
  const count = trial?.inspection.labels.shape[0] ?? 1;
  const index = Math.min(wanted, count - 1);
  const sign = (/** @type {"labels" | "read"} */ kind, place = index) =>
    trial ? signOf(trial.run.classifier.alphabet, trial.inspection[kind].data[place]) : "";

  /** @param {{unit: number, input: number}} weight */
  function follow(weight) {
    pickedWeight.value = { layer: 0, ...weight };
    link.set({ tab: "steps" });
    document.getElementById("train-tabs")?.scrollIntoView();
  }

  return (
    <Step
      id="train-network"
      title={trial ? shapeOf(trial.run.classifier) : t("network")}
      sentence={t("networkSentence")}
      formula={"s_j = b_j + \\sum_i w_{ji}\\,x_i \\qquad y_j = f(s_j)"}
      code={["glassplate.bp.network:forward", "glassplate.bp.coding:Coding.decode"]}
      busy={phase.value === "preparing"}
      actions={
        <>
          <Slider
            label={t("sample")}
            min={0}
            max={count - 1}
            value={index}
            format={(place) => sign("labels", place)}
            onChange={setWanted}
          />
          <Legend scale="signed" label={t("weight")} />
        </>
      }
    >
      <div class="train-stage">
        {trial && (
          <NetworkDiagram
            classifier={trial.run.classifier}
            grid={at(trial.inspection.grids, index)}
            outputs={trial.inspection.activations.map((layer) => at(layer, index).data)}
            read={sign("read")}
            truth={sign("labels")}
            onPick={follow}
          />
        )}
      </div>
    </Step>
  );
}

function Progress() {
  const [measure, setMeasure] = useState(/** @type {"error" | "accuracy"} */ ("error"));
  const [along, setAlong] = useState(/** @type {"epoch" | "seconds"} */ ("epoch"));
  const trial = current.value;
  const earlier = kept.value.filter(
    ({ number }) => number !== trial?.number && charted.value.includes(number),
  );
  const heldOut = /** @type {const} */ ({
    error: ["heldOutError"],
    accuracy: ["noisy", "otherFonts"],
  });
  /** @type {import("../kit/LineChart.jsx").Series[]} */
  const series = earlier.map(({ number, run }) => ({
    label: `${t("run", { n: number })}: ${shapeOf(run.classifier)}`,
    ...curveOf(run, measure === "error" ? "error" : "noisy", along),
    colour: 3 + (number % 5),
    faint: true,
  }));
  if (trial) {
    series.unshift(
      { label: t("training"), ...curveOf(trial.run, measure, along), colour: 0 },
      ...heldOut[measure].map((column, place) => ({
        label: t(column),
        ...curveOf(trial.run, column, along),
        colour: 1 + place,
        dashed: true,
      })),
    );
  }
  return (
    <Step
      id="train-chart"
      title={t("learning")}
      sentence={t("chartSentence")}
      formula={[
        "E = \\tfrac12 \\sum_k (t_k - y_k)^2",
        "\\Delta w_{ji} = \\eta\\,\\delta_j\\,x_i + \\alpha\\,\\Delta w_{ji}^{\\text{last}}",
      ]}
      code={
        trial?.run.settings.rule === "hebb"
          ? "glassplate.bp.hebb:hebb"
          : [
              "glassplate.bp.training:learn",
              "glassplate.bp.backprop:backward",
              "glassplate.bp.training:teach",
            ]
      }
      busy={phase.value === "preparing"}
      actions={
        <>
          <Segmented
            hideLabel
            label={t("measure")}
            value={measure}
            options={optionsFor("measure", ["error", "accuracy"])}
            onChange={setMeasure}
          />
          <Segmented
            hideLabel
            label={t("along")}
            value={along}
            options={optionsFor("along", ["epoch", "seconds"])}
            onChange={setAlong}
          />
        </>
      }
    >
      <LineChart
        label={t("chartFigure")}
        xLabel={t(along)}
        series={series}
        height={290}
        logY={measure === "error"}
        {...(measure === "accuracy" && { yRange: [0, 1], formatY: percent })}
      />
    </Step>
  );
}

export const Bench = () => (
  <Steps columns={2}>
    <Network />
    <Progress />
  </Steps>
);
