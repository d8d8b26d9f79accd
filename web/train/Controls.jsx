/** The settings: the few that matter first, and the rest on demand. */

import {
  Disclosure,
  NumberField,
  Panel,
  percent,
  Segmented,
  Select,
  Slider,
  Toggle,
} from "../kit/index.js";
import {
  CHOICES,
  currentPreset,
  LIMITS,
  link,
  MOST_FONTS,
  PRESETS,
  presetPatch,
} from "./settings.js";
import { optionsFor, t } from "./words.js";

const UNITS = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 45, 64, 100, 128, 256];
const STEPS = [0.001, 0.003, 0.01, 0.015, 0.03, 0.05, 0.1, 0.2, 0.3, 0.5, 0.8, 1, 2, 5, 10, 20];

/**
 * A slider over some usual values, beside a field for any other.
 * @param {{label: string, value: number, stops: number[], limits: number[], step: number,
 *   onChange: (value: number) => unknown, disabled?: boolean}} props
 */
function Dial({ label, value, stops, limits, step, onChange, disabled }) {
  const place = Math.max(
    0,
    stops.findLastIndex((stop) => stop <= value),
  );
  return (
    <div class="train-dial">
      <Slider
        {...{ label, disabled }}
        min={0}
        max={stops.length - 1}
        value={place}
        format={() => `${value}`}
        onChange={(index) => onChange(stops[index])}
      />
      <NumberField
        hideLabel
        {...{ value, step, onChange, disabled }}
        label={t("exactly", { label })}
        min={limits[0]}
        max={limits[1]}
      />
    </div>
  );
}

/** @param {{name: "rule" | "features" | "preparation" | "activation" | "coding" | "targets" | "start" | "loss", as?: typeof Select}} props */
const Choice = ({ name, as: Control = Select }) => (
  <Control
    label={t(name)}
    value={link.value[name]}
    options={optionsFor(name, CHOICES[name])}
    onChange={(value) => link.set({ [name]: value })}
  />
);

/** @param {{name: "goal" | "epochs" | "batch" | "seed" | "momentum" | "copies", step?: number}} props */
const Amount = ({ name, step }) => (
  <NumberField
    label={t(name)}
    value={link.value[name]}
    min={LIMITS[name][0]}
    max={LIMITS[name][1]}
    step={step}
    onChange={(value) => link.set({ [name]: value })}
  />
);

export function Controls() {
  const { data, fonts, step, rule, grid, noise, logistic_outputs, seed } = link.value;
  const hidden = link.value.hidden.split("-").map(Number);
  const setHidden = (/** @type {number[]} */ layers) => link.set({ hidden: layers.join("-") });
  const oneLayer = rule !== "bp";
  return (
    <Panel id="train-controls">
      <Segmented
        id="train-presets"
        label={t("preset")}
        value={currentPreset()}
        options={optionsFor("preset", PRESETS)}
        onChange={(name) => name && link.set({ ...presetPatch(name), seed })}
      />
      <Select
        label={t("data")}
        value={data}
        options={optionsFor("data", CHOICES.data)}
        onChange={(data) => link.set(data === "own" ? { data, tab: "samples" } : { data })}
      />
      {hidden.map((units, depth) => (
        <Dial
          key={depth}
          label={hidden.length > 1 ? t("unitsOfLayer", { n: depth + 1 }) : t("hidden")}
          value={units}
          stops={UNITS}
          limits={LIMITS.hidden}
          step={1}
          disabled={oneLayer}
          onChange={(value) => setHidden(hidden.with(depth, value))}
        />
      ))}
      <Dial
        label={t("step")}
        value={step}
        stops={STEPS}
        limits={LIMITS.step}
        step={0.001}
        onChange={(step) => link.set({ step })}
      />
      <Choice name="activation" />
      <Disclosure id="train-more-network" summary={t("moreNetwork")}>
        <Choice name="rule" />
        <Segmented
          label={t("layers")}
          value={hidden.length}
          disabled={oneLayer}
          options={[1, 2, 3].map((n) => ({ value: n, label: n }))}
          onChange={(length) =>
            setHidden(Array.from({ length }, (_, depth) => hidden[depth] ?? hidden[0]))
          }
        />
        <Choice name="coding" as={Segmented} />
        <Choice name="targets" as={Segmented} />
        <Choice name="start" as={Segmented} />
        <Toggle
          label={t("logistic_outputs")}
          value={logistic_outputs}
          onChange={(on) => link.set({ logistic_outputs: on })}
        />
      </Disclosure>
      <Disclosure id="train-more-input" summary={t("moreInput")}>
        <Segmented
          label={t("grid")}
          value={grid}
          options={CHOICES.grid.map((value) => ({ value, label: value.replace("x", "×") }))}
          onChange={(grid) => link.set({ grid })}
        />
        <Choice name="features" />
        <Slider
          label={t("fonts")}
          min={1}
          max={MOST_FONTS}
          value={fonts}
          disabled={data === "own" || data === "sheet"}
          onChange={(fonts) => link.set({ fonts })}
        />
        <Slider
          label={t("noise")}
          min={0}
          max={LIMITS.noise[1]}
          step={0.01}
          value={noise}
          format={percent}
          onChange={(noise) => link.set({ noise })}
        />
        <Amount name="copies" />
        <Choice name="preparation" as={Segmented} />
      </Disclosure>
      <Disclosure id="train-more-learning" summary={t("moreLearning")}>
        <div class="train-pairs">
          <Amount name="goal" step={0.001} />
          <Amount name="epochs" />
          <Amount name="momentum" step={0.01} />
          <Amount name="seed" />
          <Amount name="batch" />
          <Choice name="loss" />
        </div>
        <p class="muted">{t("goalRule")}</p>
      </Disclosure>
    </Panel>
  );
}
