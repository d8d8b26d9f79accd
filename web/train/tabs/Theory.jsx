/** The activations with their derivatives, and the code table. */

import { computed } from "@preact/signals";
import { at, Message, Step, useCall } from "../../kit/index.js";
import { CHOICES, link } from "../settings.js";
import { current } from "../trainer.js";
import { named, t } from "../words.js";

/** @typedef {import("../types.js").NdArray} NdArray */

const UNIT = 18; // how high 1 is drawn; s runs from −4 to 4 over 120
const classes = computed(() => {
  const classifier = current.value?.run.classifier;
  return JSON.stringify(classifier ? [classifier.alphabet, classifier.coding] : null);
});

/** @param {NdArray} s @param {NdArray} y */
const pathOf = (s, y) =>
  `M${Array.from(s.data, (x, at) => `${15 * x} ${-UNIT * y.data[at]}`).join("L")}`;

function Activations() {
  const { value } = useCall("training.activation_curves", {});
  const { activation } = link.value;
  return (
    <Step
      id="train-activations"
      title={t("activations")}
      sentence={t("activationsSentence")}
      formula={
        "\\delta_j = f'(s_j) \\sum_k \\delta_k\\,w_{kj} \\qquad \\Delta w_{ji} = \\eta\\,\\delta_j\\,x_i"
      }
      code={["glassplate.bp.activations:logistic", "glassplate.bp.activations:flat"]}
    >
      <div class="train-activations">
        {CHOICES.activation.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === activation}
            onClick={() => link.set({ activation: name })}
          >
            <svg viewBox="-60 -32 120 60" aria-hidden="true">
              <path class="axis" d={`M-60 0H60M0 -32V28M-2 ${-UNIT}h4M-2 ${UNIT}h4`} />
              <text x="-4" y={2 - UNIT}>
                1
              </text>
              {value && <path class="slope" d={pathOf(value[name][0], value[name][2])} />}
              {value && <path class="curve" d={pathOf(value[name][0], value[name][1])} />}
            </svg>
            {named("activation", name)}
          </button>
        ))}
      </div>
      <Message tone="warn">{activation.includes("hard-limit") && t("whyFlat")}</Message>
    </Step>
  );
}

function CodeTable() {
  const [alphabet = "", coding] = JSON.parse(classes.value) ?? [];
  const { value, args } = useCall("training.code_table", coding && { coding });
  const fresh = value && JSON.stringify(args) === JSON.stringify({ coding });
  const binary = coding?.scheme === "binary";
  return (
    <Step
      id="train-codes"
      title={t("codeTable")}
      sentence={
        coding &&
        t(binary ? "codeTableSentence" : "oneHotSentence", { low: coding.low, high: coding.high })
      }
      code="glassplate.bp.coding:Coding.decode"
    >
      <ol class="train-codes">
        {fresh &&
          [...alphabet].map((sign, number) => (
            <li key={sign}>
              <b>{sign}</b>
              <span class="muted">{number}</span>
              {binary && <code>{at(value, number).data.join("")}</code>}
            </li>
          ))}
      </ol>
    </Step>
  );
}

export const Theory = () => (
  <>
    <Activations />
    <CodeTable />
  </>
);
