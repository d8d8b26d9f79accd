/** The experiment's charts. The band around each line is its 95% interval. */

import { useState } from "preact/hooks";
import { Bars, fixed, LineChart, percent, Slider, Step } from "../kit/index.js";
import { COLOURS, curve, doubt, ON_PIXELS, STEPS } from "./curves.js";
import { link } from "./state.js";
import { t } from "./words.js";

/** @typedef {{points: import("./results.js").Point[]}} Props */

const LEAST_SHOWN = 0.001; // error rate at the foot of a logarithmic axis
const CODE = "glassplate.letters";
const INTERVAL = String.raw`\frac{np + z^2/2 \pm z\sqrt{np(1-p) + z^2/4}}{n + z^2},\quad z = 1.96`;

/** @param {Parameters<typeof LineChart>[0]} props */
const ErrorChart = (props) => (
  <LineChart
    xLabel={t("sigmaAxis")}
    yLabel={t("errorAxis")}
    xRange={[0, 0.5]}
    logY={link.value.logarithmic}
    yRange={[link.value.logarithmic ? LEAST_SHOWN : 0, 1]}
    formatY={(share) => percent(share, 1).replace(".0%", "%")}
    height={260}
    {...props}
  />
);

/** @param {Props} props */
export const PaperCurves = ({ points }) => (
  <Step
    id="memory-paper-curves"
    title={t("paperCurves")}
    sentence={t("paperCurvesMeans")}
    formula={INTERVAL}
    code={`${CODE}.experiment:one_hot_points`}
  >
    <ErrorChart
      label={t("paperCurves")}
      series={STEPS.map((steps, place) => ({
        ...curve(points, "one-hot", steps),
        label: t("soManySteps", { steps }),
        colour: [4, 6, 2, 3, 0][place],
      }))}
    />
  </Step>
);

/** @param {Props} props */
export const PaperComparison = ({ points }) => (
  <Step
    id="memory-paper-comparison"
    title={t("paperComparison")}
    sentence={t("claim-unlike")}
    code={`${CODE}.methods:train_bp`}
  >
    <ErrorChart
      label={t("paperComparison")}
      series={[
        { ...curve(points, "one-hot", STEPS.at(-1)), colour: COLOURS.newhop },
        { ...curve(points, "bp"), colour: COLOURS.bp },
      ]}
    />
  </Step>
);

/** @param {Props} props */
export function LikeForLike({ points }) {
  const [sigma, setSigma] = useState(0.4);
  const here = ON_PIXELS.map((method) =>
    points.find((point) => point.method === method && Math.abs(point.sigma - sigma) < 0.001),
  );
  const code = [`${CODE}.methods:answer`, `${CODE}.methods:recalled`];
  return (
    <>
      <Step id="memory-like" title={t("like")} sentence={t("likeMeans")} code={code}>
        <ErrorChart
          label={t("like")}
          marker={sigma}
          onPick={setSigma}
          series={ON_PIXELS.map((method) => ({
            ...curve(points, method),
            colour: COLOURS[method],
            dashed: method === "template" || method === "newhop-nearest",
          }))}
        />
      </Step>
      <Step
        wide
        id="memory-at-sigma"
        title={t("atSigma", { sigma: fixed(sigma) })}
        sentence={t("atSigmaMeans")}
        formula={INTERVAL}
        code={`${CODE}.experiment:point`}
        actions={
          <Slider
            {...{ label: t("sigmaAxis"), min: 0, max: 0.5, step: 0.05, format: fixed }}
            value={sigma}
            onChange={setSigma}
          />
        }
      >
        <Bars
          label={t("errorAxis")}
          labels={ON_PIXELS.map((method) => t(method))}
          values={here.map((point) => point?.error ?? Number.NaN)}
          errors={here.map((point) => (point ? doubt(point) : 0))}
          range={[0, 1]}
          highlight={ON_PIXELS.indexOf("hybrid")}
          format={(share) => (Number.isNaN(share) ? "…" : percent(share, 1))}
        />
      </Step>
    </>
  );
}
