/** What the network is given: a letter from one of four sources, and the noise put on it. */

import { Dices } from "lucide-preact";
import {
  ArrayFigure,
  Button,
  DrawingPad,
  FilePicker,
  fixed,
  percent,
  Segmented,
  Select,
  Slider,
  Step,
} from "../kit/index.js";
import { openPicture } from "./files.js";
import { Captioned, Glyph } from "./Pixels.jsx";
import { cells, drawing, link, nextSeed, PARTS, pictureInk, SOURCES } from "./state.js";
import { t } from "./words.js";

/** @typedef {import("./useSetup.js").Setup} Setup */

const PAD_HEIGHT = 400; // CSS pixels at most; the style sheet fits it to the screen

/** @param {{setup: Setup, heard?: import("./results.js").Heard}} props */
export function Cue({ setup, heard }) {
  const { source } = link.value;
  const Source = { letter: Picker, draw: Freehand, cells: Cells, picture: Picture }[source];
  const normalised = source === "draw" || source === "picture";
  return (
    <Step
      id="memory-cue"
      number={1}
      title={t("cue")}
      formula={"x_i = \\xi_i + 2\\sigma\\,\\varepsilon_i,\\quad \\varepsilon_i \\sim N(0, 1)"}
      code={[
        "glassplate.letters.noise:spoil",
        ...(normalised ? ["glassplate.letters.normalise:normalise"] : []),
        ...(source === "picture" ? ["glassplate.letters.ink:ink_in"] : []),
      ]}
      actions={<NoiseControls />}
    >
      <div class="not-in-picture">
        <Segmented
          hideLabel
          label={t("source")}
          value={source}
          options={SOURCES.map((value) => ({ value, label: t(`source-${value}`) }))}
          onChange={(source) => link.set({ source })}
        />
      </div>
      <div class="memory-source">
        <Source {...setup} />
        {normalised && (
          <Captioned values={heard?.clean} grid={heard?.grid ?? setup.grid} label={t("fitted")} />
        )}
      </div>
    </Step>
  );
}

/** @param {Setup} setup */
const Picker = ({ letters, own, picked }) => (
  <fieldset class="memory-picker" aria-label={t("source-letter")}>
    {[...letters, ...own].map((pattern, place) => (
      <label key={place} title={pattern.name}>
        <input
          type="radio"
          name="memory-letter"
          aria-label={pattern.name}
          checked={pattern === picked}
          onChange={() =>
            link.set(
              place < letters.length
                ? { letter: pattern.name, own: -1 }
                : { own: place - letters.length },
            )
          }
        />
        <Glyph pattern={pattern} />
      </label>
    ))}
  </fieldset>
);

const Freehand = () => (
  <DrawingPad
    label={t("drawHere")}
    height={PAD_HEIGHT}
    value={drawing.value}
    onChange={(image) => {
      drawing.value = image;
    }}
  />
);

/** @param {Setup} setup */
const Cells = ({ cue }) =>
  cue && (
    <DrawingPad
      mode="cells"
      label={t("drawCells")}
      height={PAD_HEIGHT}
      value={cue.image}
      onChange={(image) => {
        cells.value = { ...cells.value, [link.value.grid]: image };
      }}
    />
  );

const Picture = () => (
  <div class="stack">
    <ArrayFigure array={pictureInk.value} label={t("inkFound")} scale="ink" height={176} />
    <div class="stack not-in-picture">
      <FilePicker accept="image/*" onFiles={([file]) => openPicture(file)}>
        {t("choosePicture")}
      </FilePicker>
    </div>
  </div>
);

function NoiseControls() {
  const { sigma, flipped, hidden, part, seed } = link.value;
  const share = { min: 0, step: 0.01, format: percent };
  return (
    <div class="memory-noise" id="memory-noise">
      <Slider
        {...{ ...share, max: 1, format: fixed }}
        label={t("sigma")}
        value={sigma}
        onChange={(sigma) => link.set({ sigma })}
      />
      <Slider
        {...{ ...share, max: 1 }}
        label={t("flipped")}
        value={flipped}
        onChange={(flipped) => link.set({ flipped })}
      />
      <Slider
        {...{ ...share, max: 0.9 }}
        label={t("hidden")}
        value={hidden}
        onChange={(hidden) => link.set({ hidden })}
      />
      <div class="memory-noise-tools">
        <Select
          hideLabel
          label={t("part")}
          value={part}
          options={PARTS.map((value) => ({ value, label: t(`part-${value}`) }))}
          onChange={(part) => link.set({ part, hidden: hidden || 0.5 })}
        />
        <Button
          icon={Dices}
          label={t("newNoise")}
          onClick={() => link.set({ seed: nextSeed(seed) })}
        />
      </div>
    </div>
  );
}
