/** The features that come from all of a character's ink. */

import { fixed, Slider, Step } from "../../kit/index.js";
import { named, t } from "../words.js";
import { Measures, pathThrough, Shape, TrainOn } from "./feature-parts.jsx";

/**
 * @typedef {import("./Features.jsx").Shown} Shown
 * @typedef {import("../types.js").NdArray} NdArray
 */

const SUBSCRIPTS = "₀₁₂₃₄₅₆₇";
const SHADOW = 0.3; // a projection's height, for each pixel of ink

/** A projection standing on the x axis, centred on the origin. @param {NdArray} projection */
const profile = ({ data }) =>
  `M${-data.length / 2} 0${Array.from(data, (count) => `V${-SHADOW * count}h1`).join("")}V0Z`;

/** @param {Shown & {angle: number, drawnAngle: number, onAngle: (degrees: number) => unknown}} props */
export function Projections({
  portrait: { ink, rows, columns, shadow },
  busy,
  angle,
  drawnAngle,
  onAngle,
}) {
  const middle = ink.shape[0] / 2;
  const actions = (
    <>
      <Slider
        label={t("angle")}
        min={0}
        max={180}
        value={angle}
        format={(n) => `${n}°`}
        onChange={onAngle}
      />
      <TrainOn family="projections" />
    </>
  );
  return (
    <Step
      title={named("features", "projections")}
      sentence={t("projectionsSentence")}
      formula={"p_\\theta(u) = \\sum_{x\\cos\\theta + y\\sin\\theta = u} g(x, y)"}
      code="glassplate.features.projections:projection"
      {...{ busy, actions }}
    >
      <Shape ink={ink} label={named("features", "projections")}>
        <path
          class="train-positive"
          transform={`translate(${middle} ${2 * middle})`}
          d={profile(columns)}
        />
        <path
          class="train-positive"
          transform={`translate(0 ${middle}) rotate(90)`}
          d={profile(rows)}
        />
        <path
          class="train-line dashed"
          transform={`translate(${middle} ${middle}) rotate(${drawnAngle})`}
          d={`M${-middle} 0H${middle}l-4 -2m4 2l-4 2`}
        />
      </Shape>
      <svg
        class="train-shadow"
        viewBox="-70 -24 140 25"
        role="img"
        aria-label={t("shadowFigure", { angle: drawnAngle })}
      >
        <path d={`${profile(shadow)}M-70 0H70v0.4H-70Z`} />
      </svg>
    </Step>
  );
}

/** @param {Shown} props */
export function Moments({ portrait: { ink, centroid, axes, raw_moments, central_moments }, busy }) {
  /** @param {string} symbol @param {NdArray} table @param {string} orders @returns {[string, string][]} */
  const entries = (symbol, table, orders) =>
    orders.split(" ").map((order) => {
      const [p, q] = Array.from(order, Number);
      return [symbol + SUBSCRIPTS[p] + SUBSCRIPTS[q], fixed(table.data[4 * p + q], 0)];
    });
  const { major, minor, degrees } = axes;
  return (
    <Step
      title={t("momentsTitle")}
      sentence={t("momentsSentence")}
      formula={["m_{pq} = \\sum x^p y^q", "\\mu_{pq} = \\sum (x - \\bar x)^p (y - \\bar y)^q"]}
      code={["glassplate.features.moments:raw_moments", "glassplate.features.moments:axes"]}
      busy={busy}
      actions={<TrainOn family="moments" />}
    >
      <Shape ink={ink} label={t("momentsTitle")}>
        <g transform={`translate(${centroid}) rotate(${degrees})`}>
          <ellipse class="train-line dashed" rx={major} ry={minor} />
          <path class="train-line" d={`M${-major} 0H${major}M0 ${-minor}V${minor}`} />
          <circle class="train-dot" r="2" />
        </g>
      </Shape>
      <Measures
        rows={[
          [t("centroid"), `${fixed(centroid[0], 1)}, ${fixed(centroid[1], 1)}`],
          [t("axis"), `${fixed(degrees, 0)}°`],
          ...entries("m", raw_moments, "00 10 01"),
          ...entries("μ", central_moments, "20 11 02 30 03"),
        ]}
      />
    </Step>
  );
}

/** @param {Shown} props */
export function Hu({ portrait: { hu, hu_roots, upright_hu_roots }, busy }) {
  return (
    <Step
      id="train-hu"
      title={named("features", "hu")}
      sentence={t("huSentence")}
      formula={[
        "\\eta_{pq} = \\mu_{pq} / \\mu_{00}^{1 + (p + q)/2}",
        "\\phi_1 = \\eta_{20} + \\eta_{02}",
        "\\phi_2 = (\\eta_{20} - \\eta_{02})^2 + 4\\eta_{11}^2",
      ]}
      code="glassplate.features.moments:hu_moments"
      busy={busy}
      actions={<TrainOn family="hu" />}
    >
      <table class="table">
        <thead>
          <tr>
            <td />
            <th scope="col">{t("huValue")}</th>
            <th scope="col">{t("huRoot")}</th>
            <th scope="col">{t("huUpright")}</th>
          </tr>
        </thead>
        <tbody>
          {Array.from(/** @type {Float64Array} */ (hu.data), (value, place) => (
            <tr key={place}>
              <th scope="row">φ{SUBSCRIPTS[place + 1]}</th>
              <td>{value.toExponential(2).replaceAll("-", "−")}</td>
              <td>
                <b>{fixed(hu_roots.data[place], 3)}</b>
              </td>
              <td>{fixed(upright_hu_roots.data[place], 3)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Step>
  );
}

/** @param {Shown} props */
export function Region({ portrait: { ink, holes, hull, measures }, busy }) {
  const side = ink.shape[1];
  const cells = Array.from(/** @type {Uint8Array} */ (holes.data), (hole, at) =>
    hole ? `M${at % side} ${Math.floor(at / side)}h1v1h-1z` : "",
  );
  return (
    <Step
      id="train-region"
      title={t("regionTitle")}
      sentence={t("regionSentence")}
      formula={"C = 4\\pi S / L^2"}
      code={["holes", "perimeter", "convex_hull"].map(
        (name) => `glassplate.features.region:${name}`,
      )}
      busy={busy}
      actions={<TrainOn family="region" />}
    >
      <Shape ink={ink} label={t("regionTitle")}>
        <path class="train-positive" d={cells.join("")} />
        <path class="train-line" d={`${pathThrough(hull)}Z`} />
      </Shape>
      <Measures
        rows={Object.entries(measures).map(([name, value]) => [
          named("measure", name),
          fixed(value, Number.isInteger(value) ? 0 : 2),
        ])}
      />
    </Step>
  );
}
