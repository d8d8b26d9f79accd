/** Every feature of one character, as it is turned and scaled. */

import { useState } from "preact/hooks";
import {
  blank,
  DrawingPad,
  Message,
  Panel,
  Segmented,
  Select,
  Slider,
  Steps,
  useCall,
} from "../../kit/index.js";
import { optionsFor, t } from "../words.js";
import { ChainCode, Fourier } from "./BoundaryFeatures.jsx";
import { Hu, Moments, Projections, Region } from "./RegionFeatures.jsx";

const PAD = 64; // cells a side
const FIRST_SHOWN = 27; // R has a hole, a bay and no symmetry

/** @typedef {{portrait: any, busy: boolean}} Shown `portrait` is glassplate.bridge.shapes.Portrait */

export function Features() {
  /** @type {import("../types.js").Sample[]} */
  const glyphs = useCall("training.built_in_set", { name: "textbook", fonts: 1 }).value ?? [];
  const [source, setSource] = useState(/** @type {"chosen" | "drawn"} */ ("chosen"));
  const [index, setIndex] = useState(FIRST_SHOWN);
  const [drawn, setDrawn] = useState(() => blank(PAD, PAD));
  const [pose, setPose] = useState({ turn: 0, scale: 1, angle: 45, terms: 12 });
  const change = (/** @type {Partial<typeof pose>} */ patch) => setPose({ ...pose, ...patch });
  const drawing = source === "drawn" ? drawn : glyphs[index]?.ink;
  const { value, args, error, busy } = useCall("shapes.portrait", drawing && { drawing, ...pose });
  const shown = { portrait: value, busy };

  return (
    <div class="train-sidebar" id="train-features">
      <div class="train-sticky">
        <Panel title={t("theCharacter")}>
          <Segmented
            hideLabel
            label={t("theCharacter")}
            value={source}
            options={optionsFor("source", ["chosen", "drawn"])}
            onChange={setSource}
          />
          {source === "drawn" ? (
            <DrawingPad label={t("drawTitle")} value={drawn} onChange={setDrawn} height={170} />
          ) : (
            <Select
              label={t("sample")}
              value={index}
              options={glyphs.map(({ label }, value) => ({ value, label }))}
              onChange={setIndex}
            />
          )}
          <Message tone="info" error={error} />
          <Slider
            label={t("turn")}
            min={-180}
            max={180}
            value={pose.turn}
            format={(n) => `${n}°`}
            onChange={(turn) => change({ turn })}
          />
          <Slider
            label={t("scale")}
            min={0.5}
            max={1.1}
            step={0.05}
            value={pose.scale}
            format={(n) => `×${n}`}
            onChange={(scale) => change({ scale })}
          />
        </Panel>
      </div>
      {value && args && (
        <Steps>
          <Projections
            {...shown}
            angle={pose.angle}
            drawnAngle={args.angle}
            onAngle={(angle) => change({ angle })}
          />
          <Moments {...shown} />
          <Hu {...shown} />
          <Region {...shown} />
          <ChainCode {...shown} />
          <Fourier {...shown} terms={pose.terms} onTerms={(terms) => change({ terms })} />
        </Steps>
      )}
    </div>
  );
}
