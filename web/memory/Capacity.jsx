import { LineChart, Message, percent, Step } from "../kit/index.js";
import { COLOURS } from "./curves.js";
import { RULES } from "./state.js";
import { useLongCall } from "./useLongCall.js";
import { t } from "./words.js";

const ID = "memory-capacity";

/** @param {{units: number}} props */
export function Capacity({ units }) {
  const { latest, error } = useLongCall(ID, "memory.capacities", { units });
  /** @type {{rule: string, load: number, recalled: number}[]} */
  const points = latest?.points ?? [];
  const series = RULES.map((rule) => {
    const own = points.filter((point) => point.rule === rule);
    const [x, y] = [own.map(({ load }) => load), own.map(({ recalled }) => recalled)];
    return { label: t(rule), colour: COLOURS[rule], x, y };
  });
  return (
    <Step
      id={ID}
      title={t("capacity")}
      formula={"p_{\\max} \\approx 0.138\\,n"}
      code="glassplate.hopfield.capacity:capacity"
      sentence={t("capacityMeans", {
        units,
        count: latest ? Math.round(units * latest.hebb_limit) : "…",
      })}
    >
      <LineChart
        label={t("capacity")}
        xLabel={t("load-axis")}
        yLabel={t("recalledShare")}
        xRange={[0, 0.8]}
        yRange={[0, 1.03]}
        formatY={percent}
        marker={latest?.hebb_limit}
        series={series}
      />
      <Message error={error} />
    </Step>
  );
}
