/** The steps in which convolutions look: at the photo, at a guess, and at the plate. */

import { useState } from "preact/hooks";
import { ArrayFigure, at, percent, Segmented, Slider, Step } from "../../kit/index.js";
import { CornerEditor, ResetCorners } from "../CornerEditor.jsx";
import { band, Characters, Frame, InPicture, sizeOf, UNBOUNDED } from "../overlays.jsx";
import { link, photo } from "../state.js";
import { t } from "./words.js";

/** @import {StepProps} from "./NeuralSteps.jsx" @import {NeuralPlate} from "../results.js" */

export const NEURAL = "glassplate.plates.neural";
const STRIP = [160, 32]; // pixels; holds the figures' places until there is a plate
const MAPS = 12;
const FAINTEST = 0.02; // heat that would not show
const COLD = 0.6; // the opacity of the veil over what the finder saw

/** Each character's columns, on a figure of the strip of any size. @param {{steps?: NeuralPlate, size: number[]}} props */
export const InColumns = ({ steps, size }) =>
  steps && (
    <InPicture box={[0, 0, steps.path.length, 1]} size={size}>
      <Characters places={steps.spans.map((span) => band(span, 1))} />
    </InPicture>
  );

/** @param {{steps?: NeuralPlate}} props */
export const StripFigure = ({ steps }) => (
  <ArrayFigure array={steps?.strip} size={STRIP} label={t("strip")} height={UNBOUNDED}>
    <InColumns steps={steps} size={steps ? sizeOf(steps.strip) : STRIP} />
  </ArrayFigure>
);

/** @param {StepProps} props */
export function Heat({ turn, search, trail, steps }) {
  const [picked, pick] = useState(/** @type {{search?: unknown, scale?: number}} */ ({}));
  const fruitful = search?.scales.findIndex(({ guesses }) => guesses.length > 0) ?? 0;
  const scale = (picked.search === search ? picked.scale : undefined) ?? Math.max(0, fruitful);
  const scales = (
    <Segmented
      hideLabel
      label={t("scale")}
      value={scale}
      options={(search?.scales ?? []).map(({ pixels }, value) => ({
        value,
        label: t("pixels", { side: Math.max(...sizeOf(pixels)) }),
      }))}
      onChange={(scale) => pick({ search, scale })}
    />
  );
  const seen = search?.scales[scale];
  return (
    <Step
      {...turn}
      title={t("heat")}
      sentence={t(search?.quarters ? "heatTurnedSentence" : "heatSentence")}
      formula={String.raw`h = \frac{1}{1 + e^{-s}}`}
      code={[`${NEURAL}.finder:scan`, `${NEURAL}.finder:pyramid`]}
      actions={scales}
    >
      <Frame size={seen ? sizeOf(seen.pixels) : photo.value.size} lost={trail?.lost_at === "find"}>
        {seen && (
          <ArrayFigure array={seen.pixels} label={t("heat")} height={UNBOUNDED}>
            <rect width="100%" height="100%" opacity={COLD} />
            <HeatCells heat={seen.heat} cell={search.cell} size={sizeOf(seen.pixels)} />
            <InPicture box={[0, 0, ...photo.value.size]} size={sizeOf(seen.pixels)}>
              {search.quarters === 0 && <Characters places={steps?.places} />}
            </InPicture>
          </ArrayFigure>
        )}
      </Frame>
      <p class="read-note numeric">
        {seen &&
          t("hottest", {
            heat: percent(Array.from(seen.heat.data).reduce((a, b) => Math.max(a, b))),
            size: sizeOf(seen.pixels).join(" × "),
          })}
      </p>
    </Step>
  );
}

/** @param {{heat: import("../../kit/index.js").NdArray, cell: number[], size: number[]}} props */
const HeatCells = ({ heat, cell: [width, height], size }) =>
  Array.from(heat.data, (value, index) => {
    const [x, y] = [(index % heat.shape[1]) * width, Math.floor(index / heat.shape[1]) * height];
    const inside = { width: Math.min(width, size[0] - x), height: Math.min(height, size[1] - y) };
    return (
      value > FAINTEST && (
        <rect key={index} class="read-heat" {...{ x, y, ...inside }} opacity={value} />
      )
    );
  });

/** @param {StepProps} props */
export const Corners = ({ turn, trail, steps }) => (
  <Step
    {...turn}
    title={t("corners")}
    sentence={t("cornersSentence")}
    formula={String.raw`\mathbf{c}_k = H\,(\mathbf{u}_k + \Delta_k), \quad k = 1, \dots, 4`}
    code={`${NEURAL}.refiner:refine`}
    actions={<ResetCorners />}
  >
    <CornerEditor
      trail={trail}
      places={steps?.places}
      guess={trail?.guess}
      shape={3 / 2}
      lost={trail?.lost_at === "not-a-plate"}
    />
    <p class="read-note numeric">
      {typeof trail?.plateness === "number" &&
        t(trail.rows === 1 ? "oneRow" : "twoRows", { share: percent(trail.plateness) })}
    </p>
  </Step>
);

/** @param {StepProps} props */
export const Strip = ({ turn, steps }) => (
  <Step
    {...turn}
    title={t("strip")}
    sentence={t("stripSentence")}
    formula={String.raw`z = \frac{p - \mu}{\sigma + \sigma_0}`}
    code={[`${NEURAL}.recogniser:look`, "glassplate.image.warp:rectify"]}
  >
    <StripFigure steps={steps} />
    <p class="read-note numeric">
      {steps && t("stripSize", { size: sizeOf(steps.strip).join(" × ") })}
    </p>
  </Step>
);

/** @param {StepProps} props */
export function Features({ turn, steps }) {
  const depth = steps?.layers.length ?? link.value.layer;
  const number = Math.min(link.value.layer, depth);
  const layer = steps?.layers[number - 1];
  const [count, height, width] = layer?.maps.shape ?? [MAPS, 1, 5];
  return (
    <Step
      {...turn}
      wide
      title={t("features")}
      sentence={t("featuresSentence")}
      formula={String.raw`y_{k}(r, c) = \max\Bigl(0,\ b_k + \sum_{i, j, m} w_{kijm}\, x_m(r + i,\ c + j)\Bigr)`}
      code={[`${NEURAL}.convnet:convolve`, `${NEURAL}.convnet:forward`]}
      actions={
        <Slider
          id="read-layer"
          label={t("layer")}
          min={1}
          max={depth}
          value={number}
          disabled={!steps}
          format={(n) => `${n} / ${depth}`}
          onChange={(layer) => link.set({ layer })}
        />
      }
    >
      <div class="read-maps">
        {Array.from({ length: count }, (_, index) => (
          <ArrayFigure
            key={index}
            array={layer && at(layer.maps, index)}
            scale="heat"
            label={t("map", { number: index + 1 })}
            height={UNBOUNDED}
          >
            <InColumns steps={steps} size={[width, height]} />
          </ArrayFigure>
        ))}
      </div>
      <p class="read-note numeric">
        {layer && t("mapsShown", { count, channels: layer.channels, width, height })}
      </p>
    </Step>
  );
}
