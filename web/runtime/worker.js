/** The worker: takes the page's calls in turn and gives each a slice of Python's time. */

import { boot } from "./boot.js";
import { Picture } from "./picture.js";
import { decode } from "./wire.js";

const SLICE_SECONDS = 0.03;

/**
 * @typedef {object} Task
 * @property {boolean} paused
 * @property {number} steps single steps that are owed while it is paused
 * @property {any} [job] Python's `Job`, once the pictures have arrived
 */

/** @type {Map<number, Task>} In the order of their next turns. */
const tasks = new Map();
/** @type {Map<number, {picture: Promise<Picture>, fill: (picture: Picture) => void}>} */
const pictures = new Map();
/** @type {Map<string, (text: string) => void>} */
const awaitedAssets = new Map();

const python = boot(
  (name) => new Promise((resolve) => awaitedAssets.set(name, resolve)),
  (stage) => postMessage({ kind: "stage", stage }),
);

// Each turn is an event of its own, so that the page's messages get in between.
const turns = new MessageChannel();
let turnIsDue = false;
function schedule() {
  if (!turnIsDue) turns.port2.postMessage(null);
  turnIsDue = true;
}

turns.port1.onmessage = () => {
  turnIsDue = false;
  const due = [...tasks].find(([, task]) => task.job && (!task.paused || task.steps > 0));
  if (!due) return;
  const [id, task] = due;
  task.steps = Math.max(0, task.steps - 1);
  const outcome = task.job.advance(task.paused ? 0 : SLICE_SECONDS);
  /** @type {[string, Uint8Array<ArrayBuffer>[]]} */
  const [text, attachments] = outcome.toJs({ create_pyproxies: false });
  outcome.destroy();
  const reply = decode(text, attachments);
  postMessage({ id, ...reply }, { transfer: attachments.map((bytes) => bytes.buffer) });
  if (reply.kind === "progress") {
    tasks.delete(id);
    tasks.set(id, task);
  } else {
    end(id);
  }
  schedule();
};

/** A picture's place, whether it or the call that needs it comes first. @param {number} id */
function slotOf(id) {
  /** @type {(picture: Picture) => void} */
  let fill = () => {};
  /** @type {Promise<Picture>} */
  const picture = new Promise((resolve) => {
    fill = resolve;
  });
  const slot = pictures.get(id) ?? { picture, fill };
  pictures.set(id, slot);
  return slot;
}

/** @param {{id: number, text: string, attachments: (Uint8Array | number)[], paused: boolean}} call */
async function begin({ id, text, attachments, paused }) {
  /** @type {Task} */
  const task = { paused, steps: 0 };
  tasks.set(id, task);
  const arrived = await Promise.all(
    attachments.map((item) => (typeof item === "number" ? slotOf(item).picture : item)),
  );
  const { pyodide, Job } = await python;
  if (tasks.get(id) !== task) return;
  const list = pyodide.toPy(arrived);
  task.job = Job(text, list);
  list.destroy();
  schedule();
}

/** @param {number} id */
function end(id) {
  tasks.get(id)?.job?.destroy();
  tasks.delete(id);
}

/** @param {number} id */
function forget(id) {
  pictures.get(id)?.picture.then(({ bitmap }) => bitmap.close());
  pictures.delete(id);
}

self.onmessage = ({ data }) => {
  const task = tasks.get(data.id);
  if (data.kind === "asset") awaitedAssets.get(data.name)?.(data.text);
  else if (data.kind === "call") begin(data);
  else if (data.kind === "picture") slotOf(data.id).fill(new Picture(data.bitmap));
  else if (data.kind === "forget") forget(data.id);
  else if (data.kind === "stop") end(data.id);
  else if (task) {
    task.paused = data.kind !== "resume";
    task.steps = data.kind === "step" ? task.steps + 1 : 0;
    schedule();
  }
};

// Whatever goes wrong here leaves Python in doubt. The page hears of errors, and starts afresh.
self.onunhandledrejection = (event) => {
  event.preventDefault();
  reportError(event.reason);
};
