/** Which patterns are stored, whether they are stable, and how many a rule can hold. */

import { Check, X } from "lucide-preact";
import { at, Message, Section, Slider, Stat, Step, Steps, useCall } from "../kit/index.js";
import { Capacity } from "./Capacity.jsx";
import { MATHS } from "./maths.js";
import { OwnPatterns } from "./OwnPatterns.jsx";
import { Glyph } from "./Pixels.jsx";
import { RuleChoice } from "./Settings.jsx";
import { ALPHABET, identity, link } from "./state.js";
import { t } from "./words.js";

/**
 * @typedef {import("./useSetup.js").Setup} Setup
 * @typedef {import("./results.js").Pattern} Pattern
 * @typedef {import("../kit/index.js").NdArray} NdArray
 */

/** @param {{setup: Setup}} props */
export const Store = ({ setup }) => (
  <Section id="memory-store" title={t("store")} lead={t("storeLead")}>
    <Steps columns={2}>
      <Shelf {...setup} />
      <OwnPatterns {...setup} />
      <Capacity units={setup.grid[0] * setup.grid[1]} />
    </Steps>
  </Section>
);

/** @param {Setup} setup */
function Shelf({ grid, letters, stored }) {
  const { rule } = link.value;
  const asked = stored.length > 0 ? { stored, rule } : null;
  const { value, args, error, busy } = useCall("memory.stability", asked);
  const judged = (asked && !error && args?.stored) || [];
  const restless = new Map(
    judged.map((pattern, place) => [identity(pattern), at(value.restless, place)]),
  );
  const stable = [...restless.values()].filter(isStable).length;
  /** @type {number[] | undefined} */
  const repeat = judged.length > 0 ? value.repeats[0] : undefined;
  const units = grid[0] * grid[1];

  /** @param {string} changed */
  const toggle = (changed) =>
    link.set({
      stored: [...ALPHABET]
        .filter((c) => link.value.stored.includes(c) !== (c === changed))
        .join(""),
    });
  return (
    <Step
      wide
      id="memory-shelf"
      title={t("shelf")}
      busy={busy}
      formula={MATHS[rule].learning}
      code={[MATHS[rule].learningCode, "glassplate.hopfield.recall:restless"]}
      sentence={t("shelfMeans")}
    >
      <div class="memory-settings">
        <Stat
          label={t("stableCount")}
          value={`${stable} / ${judged.length}`}
          tone={stable < judged.length ? "warn" : "good"}
        />
        <RuleChoice />
        <Slider
          label={t("firstLetters")}
          min={0}
          max={ALPHABET.length}
          value={new Set(link.value.stored).size}
          onChange={(count) => link.set({ stored: ALPHABET.slice(0, count) })}
        />
      </div>
      <div class="memory-shelf">
        {[...new Set([...letters, ...stored])].map((pattern, place) => (
          <Tile
            key={place}
            pattern={pattern}
            restless={restless.get(identity(pattern))}
            isStored={stored.includes(pattern)}
            onToggle={place < letters.length ? () => toggle(pattern.name) : undefined}
          />
        ))}
      </div>
      <Message error={error} />
      {letters.length > 0 && !asked && <Message tone="warn">{t("patterns-none")}</Message>}
      {repeat && (
        <Message>
          {t("repeat", { name: judged[repeat[0]].name, first: judged[repeat[1]].name })}
        </Message>
      )}
      {stored.length > units && (
        <Message tone="warn">{t("overloaded", { count: stored.length, units })}</Message>
      )}
    </Step>
  );
}

/** @param {NdArray} restless */
const isStable = (restless) => !restless.data.includes(1);

/** @param {{pattern: Pattern, restless?: NdArray, isStored: boolean, onToggle?: () => void}} props */
function Tile({ pattern, restless, isStored, onToggle }) {
  const verdict = restless && (isStable(restless) ? "stable" : "unstable");
  const Icon = verdict === "stable" ? Check : X;
  const words = `${pattern.name}: ${t(verdict ?? "notStored")}`;
  return (
    <label class="memory-tile" data-verdict={verdict} title={words}>
      <input
        type="checkbox"
        aria-label={words}
        checked={isStored}
        disabled={!onToggle}
        onChange={onToggle}
      />
      <Glyph pattern={pattern} marked={restless} />
      <span class="memory-tile-verdict">{verdict && <Icon aria-hidden="true" />}</span>
    </label>
  );
}
