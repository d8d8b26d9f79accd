/** The steps from a plate's corners to a grid for each character. */

import { ArrayFigure, Button, Figure, Slider, Step } from "../../kit/index.js";
import { CornerEditor, ResetCorners } from "../CornerEditor.jsx";
import { band, Characters, LostHere, sizeOf, UNBOUNDED } from "../overlays.jsx";
import { AUTOMATIC, link, litAmong, pointsAt } from "../state.js";
import { t } from "./words.js";

/** @import {StepProps} from "./ClassicSteps.jsx" @import {Cut} from "../results.js" */

const CLASSIC = "glassplate.plates.classic";
const STRAIGHT = [220, 70]; // pixels; holds the figures' places until there is a plate
const PROJECTION_HEIGHT = 64; // on the scale of the straight plate
const USUAL_LENGTH = 7;

/**
 * An image of the straight plate, with its characters to point at.
 * @param {{array?: import("../../kit/index.js").NdArray, cut?: Cut, label: string,
 *   children?: import("preact").ComponentChildren}} props
 */
const PlateFigure = ({ array, cut, label, children }) => (
  <ArrayFigure
    array={array}
    size={array ? sizeOf(array) : STRAIGHT}
    smooth={array?.dtype !== "bool"}
    label={label}
    height={UNBOUNDED}
  >
    {children}
    <Characters places={cut?.segments.cuts.map((span) => band(span, cut.straight.shape[0]))} />
  </ArrayFigure>
);

/** @param {StepProps} props */
export const Straighten = ({ turn, trail, steps }) => (
  <Step
    {...turn}
    title={t("straighten")}
    sentence={t("straightenSentence")}
    formula={String.raw`\begin{pmatrix} x \\ y \\ 1 \end{pmatrix} \propto H \begin{pmatrix} u \\ v \\ 1 \end{pmatrix}`}
    code={[`${CLASSIC}.straighten:straighten`, "glassplate.image.warp:warp"]}
    actions={<ResetCorners />}
  >
    <CornerEditor
      trail={trail}
      places={steps?.places}
      shape={2.2}
      lost={trail?.lost_at === "straighten"}
    />
    <PlateFigure
      array={steps?.reading.cut.straight}
      cut={steps?.reading.cut}
      label={t("straightPlate")}
    />
  </Step>
);

/** @param {StepProps} props */
export function Binarise({ turn, steps }) {
  const cut = steps?.reading.cut;
  const automatic = link.value.threshold === AUTOMATIC;
  const threshold = automatic ? Math.round(cut?.binary.threshold ?? 0) : link.value.threshold;
  const actions = (
    <>
      <Slider
        id="read-threshold"
        label={t("threshold")}
        min={0}
        max={255}
        value={threshold}
        disabled={!cut}
        onChange={(threshold) => link.set({ threshold })}
      />
      <Button
        pressed={automatic}
        onClick={() => link.set({ threshold: automatic ? threshold : AUTOMATIC })}
      >
        {t("automatic")}
      </Button>
    </>
  );
  return (
    <Step
      {...turn}
      title={t("binarise")}
      sentence={t("binariseSentence")}
      formula={String.raw`T = \operatorname*{arg\,max}_t\ \omega_0\, \omega_1\, (\mu_0 - \mu_1)^2`}
      code={[`${CLASSIC}.binarise:binarise`, "glassplate.image.threshold:otsu"]}
      actions={actions}
    >
      <figure class="read-captioned">
        <PlateFigure array={cut?.binary.raw} cut={cut} label={t("thresholded")} />
        <figcaption>{t("thresholded")}</figcaption>
      </figure>
      <figure class="read-captioned">
        <PlateFigure array={cut?.binary.ink} cut={cut} label={t("cleaned")} />
        <figcaption>{t("cleaned")}</figcaption>
      </figure>
    </Step>
  );
}

/** @param {StepProps} props */
export function Segment({ turn, trail, steps }) {
  const cut = steps?.reading.cut;
  const [height, width] = cut?.straight.shape ?? STRAIGHT.toReversed();
  const cuts = cut?.segments.cuts ?? [];
  const byInk = cut?.comb === null;
  const functions = byInk
    ? ["blanks:cut_at_blanks", "blanks:pieces_of", "blanks:characters_in"]
    : ["segment:segment", "segment:cut", "comb:fit_comb"];
  /** @param {number} bottom */
  const lines = (bottom) => (
    <path
      class="read-cuts"
      d={cuts
        .flat()
        .map((x) => `M${x} 0V${bottom}`)
        .join("")}
    />
  );
  const columns = Array.from(
    cut?.segments.projection.data ?? [],
    (ink) => `V${PROJECTION_HEIGHT * (1 - ink / height)}h1`,
  );
  return (
    <Step
      {...turn}
      title={t("segment")}
      sentence={t(byInk ? "blanksSentence" : "segmentSentence")}
      formula={String.raw`P(x) = \sum_y B(x, y)`}
      code={functions.map((name) => `${CLASSIC}.${name}`)}
    >
      <figure class="read-captioned">
        <PlateFigure array={cut?.binary.ink} cut={cut} label={t("cutPlate")}>
          {lines(height)}
        </PlateFigure>
        <Figure size={[width, PROJECTION_HEIGHT]} label={t("projection")} height={UNBOUNDED}>
          <path
            class="read-projection"
            d={`M0 ${PROJECTION_HEIGHT}${columns.join("")}V${PROJECTION_HEIGHT}Z`}
          />
          {lines(PROJECTION_HEIGHT)}
          <Characters places={cuts.map((span) => band(span, PROJECTION_HEIGHT))} />
        </Figure>
        <figcaption>{t("projection")}</figcaption>
        {trail?.lost_at === "segment" && <LostHere />}
      </figure>
    </Step>
  );
}

/** @param {StepProps} props */
export function Grids({ turn, steps }) {
  const grids = steps?.reading.characters.map(({ verdict }) => verdict.grid);
  const [height, width] = grids?.[0].shape ?? [25, 15];
  const lit = litAmong(grids?.length ?? 0);
  return (
    <Step
      {...turn}
      wide
      title={t("grids")}
      sentence={t("gridsSentence", { width, height, count: width * height })}
      formula={String.raw`\mathbf{x} \in \{0, 1\}^{${width} \times ${height}}`}
      code="glassplate.features.grid:normalise"
    >
      <div class="read-grids" style={{ "--shape": width / height }}>
        {(grids ?? Array.from({ length: USUAL_LENGTH }, () => undefined)).map((grid, place) => (
          <button
            key={place}
            type="button"
            aria-pressed={place === lit}
            disabled={!grid}
            {...pointsAt(place)}
          >
            <ArrayFigure
              array={grid}
              size={[width, height]}
              label={t("gridOf", { place: place + 1 })}
              height={UNBOUNDED}
            />
          </button>
        ))}
      </div>
    </Step>
  );
}
