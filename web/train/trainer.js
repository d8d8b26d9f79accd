/** The run that is on show, the job that advances it, and the runs that are kept. */

import { batch, signal } from "@preact/signals";
import { edits, isAbort, start, stored } from "../kit/index.js";
import { epochsOf, recorded } from "./history.js";
import { chosenSamples, ownSamples } from "./samples.js";
import { asPatch, currentSettings, link } from "./settings.js";

/** @typedef {import("./types.js").Trial} Trial */

export const MOST_KEPT = 50;
const MOST_CHARTED = 4; // earlier runs that are on the chart without being asked for
const REDRAW = 70; // milliseconds between two pictures of a running network
const WORTH_KEEPING = 2; // seconds of learning, for a run that a new setting cuts short

export const current = signal(/** @type {Trial | null} */ (null));
export const phase = signal(
  /** @type {"preparing" | "running" | "paused" | "ended"} */ ("preparing"),
);
export const failure = signal(/** @type {unknown} */ (null));
export const kept = stored("train.runs", /** @type {Trial[]} */ ([]));
/** The numbers of the kept runs that are on the chart. */
export const charted = stored("train.charted", /** @type {number[]} */ ([]));

/** @type {ReturnType<typeof start> | undefined} */
let job;
let controller = new AbortController();
/** @type {unknown[]} what the run on show was started from */
let startedFrom = [];
/** @type {import("./settings.js").Patch[]} */
let upcoming = [];

/** Everything that a run depends on. */
export function ingredients() {
  const { data, fonts } = link.value;
  const own = data === "own" ? ownSamples.value : null;
  return [JSON.stringify([data, fonts, currentSettings()]), own, edits.value];
}

/** A seeded run that is made again is the same run. @param {Trial} a @param {Trial} b */
const isRepeat = (a, b) =>
  a.data === b.data &&
  JSON.stringify(a.run.settings) === JSON.stringify(b.run.settings) &&
  epochsOf(a.run) === epochsOf(b.run) &&
  Object.is(recorded(a.run, "error"), recorded(b.run, "error"));

function keep() {
  const trial = current.peek();
  if (!trial || epochsOf(trial.run) === 0) return;
  const others = kept.peek().filter((other) => other.number !== trial.number);
  const number = others.find((other) => isRepeat(other, trial))?.number ?? trial.number;
  const renumbered = { ...trial, number };
  batch(() => {
    current.value = renumbered;
    kept.value = [...others.filter((other) => other.number !== number), renumbered].slice(
      -MOST_KEPT,
    );
    charted.value = [
      ...charted
        .peek()
        .filter((n) => n !== number)
        .slice(-MOST_CHARTED),
      number,
    ];
  });
}

/** End the job, if there is one, and make way for the next. */
function makeWay() {
  const trial = current.peek();
  if (job && trial && recorded(trial.run, "seconds") > WORTH_KEEPING) keep();
  controller.abort();
  controller = new AbortController();
  job = undefined;
  failure.value = null;
  return controller.signal;
}

/** @param {Trial} [earlier] a run to go on with */
async function train(earlier, { paused = false } = {}) {
  const signal = makeWay();
  let [drawn, waiting] = [0, 0];
  phase.value = "preparing";
  try {
    const { data, fonts } = link.value;
    const settings = earlier?.run.settings ?? currentSettings();
    const samples = earlier?.samples ?? (await chosenSamples());
    signal.throwIfAborted();
    const about = {
      number: earlier?.number ?? 1 + Math.max(0, ...kept.peek().map((trial) => trial.number)),
      data: earlier?.data ?? `${data}/${fonts}`,
      samples,
      edited: Boolean(earlier?.edited) || Object.keys(edits.peek()).length > 0,
    };
    /** @param {Pick<Trial, "run" | "inspection">} snapshot */
    const show = (snapshot) => {
      if (signal.aborted) return;
      drawn = performance.now();
      current.value = { ...about, ...snapshot };
    };
    /** @param {Pick<Trial, "run" | "inspection"> | null} snapshot */
    const onProgress = (snapshot) => {
      if (!snapshot || signal.aborted) return;
      if (phase.peek() === "preparing") {
        show(snapshot);
        phase.value = "running";
        if (paused) pause();
      }
      clearTimeout(waiting);
      waiting = window.setTimeout(show, drawn + REDRAW - performance.now(), snapshot);
    };
    job = start(
      "training.train",
      { samples, settings, earlier: earlier?.run },
      { signal, onProgress },
    );
    const last = await job.result;
    clearTimeout(waiting);
    show(last);
    stop();
    playNext();
  } catch (error) {
    if (isAbort(error) || signal.aborted) return;
    if (phase.peek() === "preparing" && !earlier) current.value = null;
    stop();
    failure.value = error;
  }
}

/** Train from the starting weights, with the settings as they are now. */
export function restart() {
  startedFrom = ingredients();
  return train();
}

export function restartIfChanged() {
  if (ingredients().some((part, place) => part !== startedFrom[place])) {
    upcoming = [];
    restart();
  }
}

/** The run on show, unless it has nowhere to go. */
function unfinished() {
  const trial = current.peek();
  return trial && ["learning", "limit"].includes(trial.run.outcome) ? trial : undefined;
}

export function play() {
  if (phase.peek() !== "paused") return train(unfinished());
  job?.resume();
  phase.value = "running";
}

export function pause() {
  job?.pause();
  phase.value = "paused";
  keep();
}

/** One more epoch. A run that has ended is taken up again, and waits. */
export function step() {
  if (phase.peek() === "paused") job?.step();
  else if (phase.peek() === "running") pause();
  else train(unfinished(), { paused: true });
}

export function stop() {
  job = undefined;
  controller.abort();
  if (phase.peek() !== "preparing") keep();
  phase.value = "ended";
}

function playNext() {
  const patch = upcoming.shift();
  if (!patch) return;
  link.reset(patch);
  restart();
}

/** Train with each of these settings in turn. @param {import("./settings.js").Patch[]} patches */
export function trainEach(...patches) {
  upcoming = patches;
  playNext();
}

/** Put a kept run on show again, with its settings. @param {Trial} trial */
export function reopen(trial) {
  makeWay();
  const [data, fonts] = trial.data.split("/");
  link.set(
    /** @type {import("./settings.js").Patch} */ ({
      ...asPatch(trial.run.settings),
      data,
      fonts: Number(fonts),
    }),
  );
  startedFrom = ingredients();
  current.value = trial;
  phase.value = "ended";
}
