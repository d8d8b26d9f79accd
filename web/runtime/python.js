/** The page's line to Python. The worker holds nothing of value, so it can be replaced at will. */

import { signal } from "@preact/signals";
import { sendAssets } from "./assets.js";
import { picturesIn } from "./pictures.js";
import { Problem } from "./problem.js";
import { encode } from "./wire.js";

/** How much of a usual start is over when each stage begins. */
const STAGES = { unpacking: 0.05, python: 0.2, numpy: 0.55, reader: 0.85, ready: 1 };
const EDIT_PATIENCE = 3; // seconds of silence from edited code before the page offers to stop it
const PATIENCE = 20; // seconds of silence from the package's own code that mean a dead worker
const MAX_DEATHS = 2; // of workers under one call, or in a row while starting
// The source follows as a message, since the address is copied into every stack frame.
const WORKER_URL = "data:text/javascript,onmessage=({data})=>new Function(data)()";

/**
 * @typedef {Record<string, string>} Edits a student's sources, by function name
 * @typedef {object} CallOptions
 * @property {AbortSignal} [signal]
 * @property {(progress: any) => void} [onProgress] gets the last value yielded in each slice
 * @property {boolean} [paused] wait for `step` or `resume`
 * @property {boolean} [pristine] run the package's own code, whatever has been edited
 * @property {Edits} [edits] run these instead of the edits in force
 * @typedef {object} Pending
 * @property {ReturnType<typeof encode>} request
 * @property {boolean} edited
 * @property {boolean} paused
 * @property {boolean} begun whether it has reported progress
 * @property {number} deaths
 * @property {(progress: any) => void} [onProgress]
 * @property {(value: any) => void} resolve
 * @property {(error: unknown) => void} reject
 */

/** @param {keyof typeof STAGES} stage @param {Problem} [failure] */
const statusAt = (stage, failure) => ({
  stage,
  failure,
  fraction: STAGES[stage],
  ready: stage === "ready",
});

export const python = signal(statusAt("unpacking"));
/** Whether Python has work that is not paused. */
export const working = signal(false);
/** Whether edited code has run for a suspiciously long time. */
export const stalled = signal(false);
export const edits = signal(/** @type {Edits} */ ({}));
/** What edited code has printed or raised since the edits last changed. */
export const editOutput = signal({ printed: "", traceback: "" });

/** @type {Map<number, Pending>} */
const pending = new Map();
/** @type {Worker} */
let worker;
/** @type {ReturnType<typeof picturesIn>} */
let pictures;
let lastId = 0;
let silentSeconds = 0;
let failedStarts = 0;
let mayBeLooping = false; // edited code was told to stop, and the worker has said nothing since

const gaveUp = () => Boolean(python.peek().failure) && !python.peek().ready;
const running = () => [...pending.values()].filter((call) => !call.paused);

/**
 * Begin a call to a function in pylib/glassplate/bridge, such as "reading.read".
 * @param {string} name @param {object} [args] @param {CallOptions} [options]
 */
export function start(name, args = {}, options = {}) {
  const { signal: abort, onProgress, paused = false, pristine } = options;
  const id = ++lastId;
  const inForce = options.edits ?? (pristine ? {} : edits.peek());
  const tell = (/** @type {"pause" | "resume" | "step"} */ kind) => () => {
    const call = pending.get(id);
    if (call) call.paused = kind !== "resume";
    worker.postMessage({ id, kind });
    working.value = running().length > 0;
  };
  /** Stop the work. Its result rejects with an AbortError. */
  const stop = () => abandon(id, new DOMException("Stopped", "AbortError"));
  /** @type {Promise<any>} */
  const result = new Promise((resolve, reject) => {
    abort?.throwIfAborted();
    if (gaveUp()) throw python.peek().failure;
    const request = encode({ name, arguments: args, edits: inForce });
    const edited = Object.keys(inForce).length > 0;
    send(id, { request, edited, paused, begun: false, deaths: 0, onProgress, resolve, reject });
    abort?.addEventListener("abort", stop);
  }).finally(() => abort?.removeEventListener("abort", stop));
  return { result, stop, pause: tell("pause"), resume: tell("resume"), step: tell("step") };
}

/** @param {string} name @param {object} [args] @param {CallOptions} [options] */
export const call = (name, args, options) => start(name, args, options).result;

/** @param {number} id @param {Pending} call */
function send(id, call) {
  const { text, attachments } = call.request;
  worker.postMessage({ id, kind: "call", text, attachments, paused: call.paused });
  for (const picture of call.request.pictures) {
    pictures.borrow(picture).catch((error) => abandon(id, error));
  }
  pending.set(id, call);
  working.value = running().length > 0;
}

/** @param {number} id */
function settle(id) {
  const call = pending.get(id);
  pending.delete(id);
  call?.request.pictures.forEach(pictures.release);
  working.value = running().length > 0;
  return call;
}

/** @param {number} id @param {unknown} reason */
function abandon(id, reason) {
  mayBeLooping ||= Boolean(pending.get(id)?.edited);
  worker.postMessage({ id, kind: "stop" });
  settle(id)?.reject(reason);
}

function heardFrom() {
  silentSeconds = 0;
  mayBeLooping = false;
  stalled.value = false;
}

/** @param {MessageEvent} event */
function receive({ data: { id, kind, value, stage, code, details, printed, traceback } }) {
  heardFrom();
  if (kind === "stage") python.value = statusAt(stage);
  const call = pending.get(id);
  if (!call) return;
  if (call.edited && (printed || traceback)) {
    const before = editOutput.peek();
    editOutput.value = {
      printed: printed || before.printed,
      traceback: traceback || before.traceback,
    };
  }
  call.begun = true;
  if (kind === "progress") call.onProgress?.(value);
  else if (kind === "result") settle(id)?.resolve(value);
  else settle(id)?.reject(new Problem(code, details, traceback));
}

/** Start a worker. Resolves once Python and the default reader are loaded in it or its successor. */
function launch() {
  worker = new Worker(WORKER_URL, { type: "module" });
  worker.postMessage(WORKER_SOURCE);
  worker.onmessage = receive;
  worker.onerror = (event) => {
    event.preventDefault();
    replaceWorker(event.message);
  };
  pictures = picturesIn(worker);
  sendAssets(worker, () => giveUp(new Problem("page-cut-short")));
  python.value = statusAt("unpacking");
  const loaded = call("reading.warm_up", {}, { pristine: true });
  /** @param {Problem} [failure] of the reader alone: the other views can still work */
  const finish = (failure) => {
    if (!gaveUp()) python.value = statusAt("ready", failure);
    failedStarts = 0;
  };
  loaded.then(() => finish(), finish);
  return loaded;
}

/** Calls that can simply be made again go to the new worker; the rest fail. */
function replaceWorker(cause = "") {
  worker.terminate();
  heardFrom();
  if (!python.peek().ready && ++failedStarts >= MAX_DEATHS) {
    return giveUp(new Problem("python-no-start", { error: cause }));
  }
  const orphans = [...pending];
  pending.clear();
  launch();
  for (const [id, call] of orphans) {
    if (call.edited || call.begun || ++call.deaths >= MAX_DEATHS) {
      call.reject(new Problem("python-restarted"));
    } else {
      send(id, call);
    }
  }
}

/** @param {Problem} failure */
function giveUp(failure) {
  worker.onmessage = null; // or news of its next stage would hide the failure
  worker.terminate();
  python.value = statusAt("unpacking", failure);
  for (const id of [...pending.keys()]) abandon(id, failure);
}

/** Interrupt edited code that will not end. There is no other way than to end the worker. */
export function stopEditedCode() {
  replaceWorker();
  edits.value = {};
}

function watch() {
  // Ticks are counted rather than clocks compared, because a laptop may have slept in between.
  const calls = running();
  silentSeconds = calls.length > 0 && python.peek().ready ? silentSeconds + 1 : 0;
  if (Object.keys(edits.peek()).length > 0 || calls.some((call) => call.edited)) {
    stalled.value = silentSeconds >= EDIT_PATIENCE;
  } else if (silentSeconds >= (mayBeLooping ? EDIT_PATIENCE : PATIENCE)) {
    replaceWorker();
  }
}

export function startPython() {
  setInterval(watch, 1000);
  return launch();
}
