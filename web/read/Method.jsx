/** The way to the answer, by one reader or the other. */

import { Section, Segmented } from "../kit/index.js";
import { ClassicSteps } from "./classic/ClassicSteps.jsx";
import { NeuralSteps } from "./neural/NeuralSteps.jsx";
import { link, UNTOUCHED } from "./state.js";
import { t } from "./words.js";

/** The steps wait for the answer's `plates`. @param {import("./PhotoStage.jsx").Found} props */
export function Method(props) {
  const { method } = link.value;
  const choice = (
    <Segmented
      id="read-method"
      hideLabel
      label={t("method")}
      value={method}
      options={[
        { value: "classic", label: t("classic") },
        { value: "neural", label: t("neural") },
      ]}
      onChange={(method) => link.set({ method, ...UNTOUCHED })}
    />
  );
  return (
    <Section id="read-steps" title={t("steps")} lead={t(`${method}Lead`)} actions={choice}>
      {method === "classic" ? <ClassicSteps {...props} /> : <NeuralSteps {...props} />}
    </Section>
  );
}
