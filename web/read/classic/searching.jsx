/** The steps that look over the whole photo. */

import { ArrayFigure, PhotoFigure, Step } from "../../kit/index.js";
import { Characters, Frame, InPicture, Outline, sizeOf, UNBOUNDED } from "../overlays.jsx";
import { photo } from "../state.js";
import { t } from "./words.js";

/** @import {StepProps} from "./ClassicSteps.jsx" @import {NdArray} from "../../kit/index.js" */

const CLASSIC = "glassplate.plates.classic";

/** @param {{map?: NdArray, label: string} & Omit<StepProps, "turn">} props */
const PhotoMap = ({ map, label, trail, steps }) => (
  <Frame size={photo.value.size} lost={trail?.lost_at === "maps"}>
    {map && (
      <ArrayFigure array={map} range={[0, 0.7]} smooth label={label} height={UNBOUNDED}>
        <InPicture box={[0, 0, ...photo.value.size]} size={sizeOf(map)}>
          <Characters places={steps?.places} />
        </InPicture>
      </ArrayFigure>
    )}
  </Frame>
);

/** @param {StepProps} props */
export const Edges = ({ turn, search, ...rest }) => (
  <Step
    {...turn}
    title={t("edges")}
    sentence={t("edgesSentence")}
    formula={String.raw`e \propto \frac{\max\left(|G_x| - \tfrac12 |G_y|,\ 0\right)}{\bar{g} + g_0}`}
    code={[`${CLASSIC}.maps:upright_edges`, "glassplate.image.filters:sobel"]}
  >
    <PhotoMap map={search?.edges} label={t("edges")} {...rest} />
  </Step>
);

/** @param {StepProps} props */
export const Colours = ({ turn, search, ...rest }) => (
  <Step
    {...turn}
    title={t("colours")}
    sentence={t("coloursSentence")}
    formula={String.raw`b \propto \frac{B - \tfrac12 (R + G)}{\max(R, G, B) + g_0}`}
    code={`${CLASSIC}.maps:plate_colours`}
  >
    <PhotoMap map={search?.colours} label={t("colours")} {...rest} />
  </Step>
);

/** @param {StepProps} props */
export function Candidates({ turn, search, trail, steps }) {
  const { src, size } = photo.value;
  const candidates = search?.candidates ?? [];
  const tried = candidates.filter(({ rejected }) => !rejected);
  const counts = {
    dropped: candidates.length - tried.length,
    tried: tried.length,
    found: search?.plates.length,
  };
  return (
    <Step
      {...turn}
      title={t("candidates")}
      sentence={t("candidatesSentence")}
      formula={String.raw`s = \frac{\bar{e}_\text{in}}{\bar{e}_\text{out} + q}\ \exp(\bar{c})\ \operatorname{shape}(w / h)`}
      code={[`${CLASSIC}.locate:locate`, `${CLASSIC}.locate:masks`, `${CLASSIC}.locate:blobs`]}
    >
      <Frame size={size} lost={trail?.lost_at === "candidates"}>
        {search && (
          <PhotoFigure src={src} size={size} label={t("candidates")} height={UNBOUNDED}>
            <rect class="read-veil" width={size[0]} height={size[1]} />
            {candidates.toReversed().map(({ corners, rejected }, index) => (
              <Outline key={index} corners={corners} look={rejected ? "dropped" : "tried"} />
            ))}
            {search.plates.map(({ corners }, index) => (
              <Outline key={index} corners={corners} look="found" />
            ))}
            <Characters places={steps?.places} />
          </PhotoFigure>
        )}
      </Frame>
      <div class="read-key">
        {
          /** @type {const} */ (["dropped", "tried", "found"]).map((look) => (
            <span key={look} class={look}>
              {t(look, { count: search ? (counts[look] ?? 0) : "…" })}
            </span>
          ))
        }
      </div>
    </Step>
  );
}
