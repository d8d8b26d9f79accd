import { Segmented } from "../kit/index.js";
import { hasSignUnits, link, RULES } from "./state.js";
import { t } from "./words.js";

export const RuleChoice = () => (
  <Segmented
    label={t("rule")}
    value={link.value.rule}
    options={RULES.map((value) => ({ value, label: t(value), title: t(`about-${value}`) }))}
    onChange={(rule) => link.set({ rule })}
  />
);

/** What kind of network it is. */
export function Settings() {
  const { rule, grid, asynchronous } = link.value;
  return (
    <div class="memory-settings" id="memory-settings">
      <RuleChoice />
      <Segmented
        label={t("grid")}
        value={grid}
        options={[
          { value: "5x7", label: "5 × 7" },
          { value: "12x16", label: "12 × 16" },
        ]}
        onChange={(grid) => link.set({ grid, own: -1 })}
      />
      <Segmented
        label={t("update")}
        value={asynchronous && hasSignUnits(rule)}
        options={[
          { value: false, label: t("together") },
          { value: true, label: t("inTurn"), title: t("signOnly"), disabled: !hasSignUnits(rule) },
        ]}
        onChange={(asynchronous) => link.set({ asynchronous })}
      />
    </div>
  );
}
