/** What both readers' steps share: asking Python for them, and playing them. */

import { useEffect, useRef } from "preact/hooks";
import { Player, useActive, useCall, usePlayer } from "../kit/index.js";
import { PlateFace } from "./PlateFace.jsx";
import { reveal } from "./reveal.js";
import { photo } from "./state.js";
import { t } from "./words.js";

/** @import {Plate, Turn} from "./results.js" */

const STEP_INTERVAL = 2600; // milliseconds: time to look at a figure and read its sentence

/**
 * Asks about the present picture. A value stays while the student adjusts something, and goes at
 * once when the `subject` changes, so that one plate's steps never stand under another's answer.
 * @template {object} Args @param {string} name @param {Args | undefined} args @param {unknown} subject
 */
export function useSteps(name, args, subject) {
  const active = useActive();
  const asked = useCall(name, args && active ? { picture: photo.value.blob, ...args } : null);
  const current = useRef({ subject, outdated: undefined });
  if (current.current.subject !== subject) current.current = { subject, outdated: asked.value };
  const fresh = args && (asked.value !== current.current.outdated || !(asked.busy || asked.error));
  return { ...asked, value: fresh ? asked.value : undefined };
}

/**
 * A player over the steps with these names, and each step's part in it.
 * @param {string[]} names @param {boolean} busy @param {string} [last] the step where the way ends
 */
export function useSequence(names, busy, last) {
  const player = usePlayer(names.length + 1, { interval: STEP_INTERVAL }); // the last shows all
  const current = names[player.index];
  useEffect(() => reveal(`read-${current}`, "nearest"), [current]);

  /** @param {string} name @returns {Turn} */
  function turn(name) {
    const index = names.indexOf(name);
    return {
      id: `read-${name}`,
      number: index + 1,
      current: name === current,
      dim: index > player.index,
      busy,
      blank: last && index > names.indexOf(last) ? t("notReached") : undefined,
    };
  }
  return { player, turn };
}

/**
 * Stays in sight above the steps, with their reading, whose characters can be pointed at.
 * @param {{player: ReturnType<typeof usePlayer>, plate?: Plate | null, answer?: Plate}} props
 */
export function StepBar({ player, plate, answer }) {
  const steps = player.count - 1;
  /** @param {number} index */
  const place = (index) => (index < steps ? `${index + 1} / ${steps}` : t("allSteps"));
  return (
    <div class="read-bar" id="read-bar">
      <Player player={player} label={t("playSteps")} format={place} />
      <div class="read-bar-plate">
        {plate?.text && <PlateFace plate={plate} inOneRow pointable against={answer?.text} />}
      </div>
    </div>
  );
}
