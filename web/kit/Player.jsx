/** Play, pause, step and scrub through frames that Python has already computed. */

import { Pause, Play, SkipBack, StepBack, StepForward } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "./buttons.jsx";
import { Slider } from "./controls.jsx";
import { useActive } from "./layout.jsx";
import { clamp } from "./ndarray.js";
import { reducedMotion } from "./theme.js";
import { t } from "./words.js";

/**
 * A place among `count` frames. Whenever `restart` changes, it plays from the first frame if
 * `autoplay` is set and motion is welcome, and otherwise rests on the last.
 * @param {number} count
 * @param {{interval?: number, autoplay?: boolean, restart?: unknown}} [options] in milliseconds
 */
export function usePlayer(count, { interval = 600, autoplay = false, restart } = {}) {
  const moving = autoplay && !reducedMotion.value;
  const fresh = { restart, place: moving ? 0 : Infinity, running: moving };
  const [kept, keep] = useState(fresh);
  const state = kept.restart === restart ? kept : fresh;
  const last = Math.max(0, count - 1);
  const index = Math.min(state.place, last);
  const playing = state.running && index < last;
  const active = useActive();

  useEffect(() => {
    if (!playing || !active) return;
    const timer = setTimeout(() => keep({ restart, place: index + 1, running: true }), interval);
    return () => clearTimeout(timer);
  }, [playing, active, index, interval, restart]);

  /** @param {number} place */
  const seek = (place) => keep({ restart, place: clamp(place, 0, last), running: false });
  const play = () => keep({ restart, place: index < last ? index : 0, running: true });
  return { count, index, playing, seek, play, pause: () => seek(index) };
}

/**
 * @param {{player: ReturnType<typeof usePlayer>, label: string, id?: string,
 *   format?: (index: number) => string}} props
 */
export function Player({ player, label, id, format }) {
  const { count, index, playing, seek } = player;
  const describe = format ?? ((place) => `${Math.min(place + 1, count)} / ${count}`);
  const disabled = count < 2;
  return (
    <fieldset class="player" id={id} aria-label={label} disabled={disabled}>
      <Button
        primary
        icon={playing ? Pause : Play}
        label={t(playing ? "pause" : "play")}
        onClick={playing ? player.pause : player.play}
      />
      <Button quiet icon={SkipBack} label={t("toStart")} onClick={() => seek(0)} />
      <Button quiet icon={StepBack} label={t("stepBack")} onClick={() => seek(index - 1)} />
      <Button quiet icon={StepForward} label={t("stepForward")} onClick={() => seek(index + 1)} />
      <Slider
        hideLabel
        label={label}
        min={0}
        max={Math.max(1, count - 1)}
        value={index}
        onChange={seek}
        format={describe}
      />
      <span class="player-place numeric">{describe(index)}</span>
    </fieldset>
  );
}
