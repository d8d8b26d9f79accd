/** The features that come from a character's outline. */

import { at, fixed, LineChart, Player, Slider, Step, usePlayer } from "../../kit/index.js";
import { named, t } from "../words.js";
import { Measures, pathThrough, Shape, TrainOn } from "./feature-parts.jsx";

/** @typedef {import("./Features.jsx").Shown} Shown */

const MOST_TERMS = 60;

/** @param {Shown} props */
export function ChainCode({ portrait: { grid, chain_codes, chain_points, chain_measures }, busy }) {
  const codes = chain_codes.data.join("");
  const player = usePlayer(codes.length + 1, { interval: 90, autoplay: true, restart: codes });
  const [cx, cy] = at(chain_points, player.index).data;
  return (
    <Step
      id="train-chain"
      title={named("features", "chain-code")}
      sentence={t("chainSentence")}
      formula={
        "\\begin{matrix} 3 & 2 & 1 \\\\ 4 & \\cdot & 0 \\\\ 5 & 6 & 7 \\end{matrix} \\qquad L = n_{\\text{even}} + \\sqrt2\\,n_{\\text{odd}}"
      }
      code="glassplate.features.chain:trace"
      busy={busy}
      actions={<TrainOn family="chain-code" />}
    >
      <Shape grid ink={grid} label={named("features", "chain-code")}>
        <path class="train-line" d={pathThrough(chain_points, player.index + 1)} />
        <circle class="train-dot" {...{ cx, cy }} r="0.5" />
      </Shape>
      <code class="train-chain">
        <b>{codes.slice(0, player.index)}</b>
        {codes.slice(player.index)}
      </code>
      <div class="not-in-picture">
        <Player player={player} label={named("features", "chain-code")} />
      </div>
      <Measures
        rows={Object.entries(chain_measures).map(([name, value]) => [
          named("measure", name),
          fixed(value, 1),
        ])}
      />
    </Step>
  );
}

/** @param {Shown & {terms: number, onTerms: (terms: number) => unknown}} props */
export function Fourier({
  portrait: { ink, outline, rebuilt, tangent_angle, rebuilt_angle },
  busy,
  terms,
  onTerms,
}) {
  const actions = (
    <>
      <TrainOn family="fourier-complex" />
      <TrainOn family="fourier-angle" />
    </>
  );
  return (
    <Step
      id="train-fourier"
      title={t("fourierTitle")}
      sentence={t("fourierSentence")}
      formula={["z(t) = x + iy = \\sum_k c_k\\,e^{ikt}", "\\varphi^*(t) = \\varphi(t) - t"]}
      code={["rebuild", "complex_descriptors", "tangent_angle"].map(
        (name) => `glassplate.features.fourier:${name}`,
      )}
      {...{ busy, actions }}
    >
      <Shape ink={ink} label={t("fourierTitle")}>
        <path class="train-box" d={`${pathThrough(outline)}Z`} />
        <path class="train-line" d={`${pathThrough(rebuilt)}Z`} />
      </Shape>
      <div class="not-in-picture">
        <Slider label={t("terms")} min={1} max={MOST_TERMS} value={terms} onChange={onTerms} />
      </div>
      <LineChart
        label={t("tangentAngle")}
        height={110}
        series={[
          { label: t("tangentAngle"), y: tangent_angle.data },
          { label: t("fromTerms"), y: rebuilt_angle.data, dashed: true },
        ]}
      />
    </Step>
  );
}
