/** Where the network ended, the hybrid's answer beside it, and the energy on the way. */

import { Badge, LineChart, percent, Step } from "../kit/index.js";
import { favourite } from "./Hybrid.jsx";
import { MATHS } from "./maths.js";
import { link } from "./state.js";
import { t } from "./words.js";

/**
 * @param {{recalled?: import("./results.js").Recalled, heard?: import("./results.js").Heard,
 *   player: import("./State.jsx").Playback, busy: boolean}} props
 */
export function Answer({ recalled, heard, player, busy }) {
  const { energy, energyCode } = MATHS[link.value.rule];
  const outcome = recalled?.run.outcome;
  const name = recalled?.stored[recalled.run.nearest].name ?? "";
  const named = outcome === "stored" || outcome === "inverted";
  const hybrid = heard && favourite(heard, "both");
  const energies = recalled?.run.energies.data ?? [];
  return (
    <Step
      id="memory-answer"
      number={3}
      title={t("answer")}
      busy={busy}
      formula={energy}
      code={[energyCode, "glassplate.hopfield.recall:name_outcome"]}
      sentence={outcome ? t(`means-${outcome}`, { name }) : " "}
    >
      <div class="memory-answers" role="status">
        <Verdict
          id="memory-outcome"
          label={t("hopfieldSays")}
          name={named ? name : outcome && "?"}
          inverted={outcome === "inverted"}
        >
          {outcome && <Badge tone={outcome === "stored" ? "good" : "warn"}>{t(outcome)}</Badge>}
        </Verdict>
        <Verdict id="memory-hybrid-answer" label={t("hybridSays")} name={hybrid?.name}>
          {hybrid && <Badge>{t("belief", { share: percent(hybrid.share) })}</Badge>}
        </Verdict>
      </div>
      <LineChart
        label={t("energyChart")}
        xLabel={t(recalled?.asynchronous ? "unitsChanged" : "step")}
        yLabel={t("energy")}
        height={180}
        series={[{ label: t("energy"), y: energies, points: energies.length <= 30 }]}
        marker={recalled && player.index}
        onPick={player.seek}
      />
    </Step>
  );
}

/**
 * @param {{id: string, label: string, name?: string, inverted?: boolean,
 *   children: import("preact").ComponentChildren}} props
 */
const Verdict = ({ id, label, name = "", inverted, children }) => (
  <div class="memory-verdict" id={id}>
    <span>{label}</span>
    <b data-inverted={inverted} data-long={[...name].length > 1}>
      {name}
    </b>
    <div>{children}</div>
  </div>
);
