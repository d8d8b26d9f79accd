/** The hybrid's two parts at work on the cue, and what they make of it together. */

import { at, Bars, percent, Section, Step, Steps } from "../kit/index.js";
import { Captioned } from "./Pixels.jsx";
import { ALPHABET } from "./state.js";
import { t } from "./words.js";

/**
 * @typedef {import("./results.js").Heard} Heard
 * @typedef {"bp" | "hopfield" | "both"} Part
 */

const SHOWN = 5;
const CODE = "glassplate.letters.hybrid";

/** What a part believes, the likeliest first. @param {Heard} heard @param {Part} part */
function ranking({ opinions, own }, part) {
  const names = [...ALPHABET, ...own.map(({ name }) => name)];
  return Array.from(opinions[part].data, (share, place) => ({ name: names[place], share })).sort(
    (a, b) => b.share - a.share,
  );
}

/** @param {Heard} heard @param {Part} part */
export const favourite = (heard, part) => ranking(heard, part)[0];

/** @param {{heard?: Heard, busy: boolean}} props */
export const Hybrid = ({ heard, busy }) => (
  <Section id="memory-hybrid" title={t("hybridTitle")} lead={t("hybridLead")}>
    <Steps>
      <Step
        title={t("bpPart")}
        busy={busy}
        sentence={t("bpPartMeans")}
        formula={"p = \\operatorname{softmax}(\\mathrm{BP}(\\text{edges}(x)))"}
        code={[`${CODE}:bp_beliefs`, "glassplate.letters.edges:edge_directions"]}
      >
        <Beliefs heard={heard} part="bp" />
      </Step>
      <Step
        title={t("hopfieldPart")}
        busy={busy}
        sentence={t("hopfieldPartMeans")}
        formula={"a^\\mu \\propto e^{\\beta\\,\\xi^\\mu \\cdot x}"}
        code="glassplate.hopfield.networks:ModernNetwork.scores"
      >
        <Beliefs heard={heard} part="hopfield" />
      </Step>
      <Step
        title={t("bothParts")}
        busy={busy}
        sentence={t("bothPartsMeans")}
        formula={[
          "a^\\mu \\propto p^\\mu\\,e^{\\beta\\,\\xi^\\mu \\cdot x}",
          "x \\leftarrow \\sum_\\mu a^\\mu \\xi^\\mu",
        ]}
        code={`${CODE}:consult`}
      >
        <Beliefs heard={heard} part="both" />
      </Step>
    </Steps>
    <p class="muted">{t("hybridLimits")}</p>
  </Section>
);

/** @param {{heard?: Heard, part: Part}} props */
function Beliefs({ heard, part }) {
  if (!heard) return <div class="memory-beliefs" />;
  const likeliest = ranking(heard, part).slice(0, SHOWN);
  const { opinions, noisy, grid } = heard;
  const seen = { bp: noisy, hopfield: at(opinions.remembered, 0), both: at(opinions.recalled, 0) };
  return (
    <div class="memory-beliefs" id={`memory-beliefs-${part}`}>
      <Captioned values={seen[part]} grid={grid} label={t(`shows-${part}`)} />
      <Bars
        label={t("beliefs")}
        values={likeliest.map(({ share }) => share)}
        labels={likeliest.map(({ name }) => name)}
        range={[0, 1]}
        highlight={0}
        format={percent}
      />
    </div>
  );
}
