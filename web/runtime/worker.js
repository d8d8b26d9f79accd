/** The worker: takes the page's calls in turn and gives each a slice of Python's time. */

import { boot } from "./boot.js";
import { borrow, Refusal, release } from "./pictures.js";
import { decode } from "./wire.js";

const SLICE_SECONDS = 0.03;

/**
 * @typedef {ReturnType<typeof import("./wire.js").encode>} Encoded
 * @typedef {object} Task
 * @property {import("./wire.js").PictureAttachment[]} pictures
 * @property {boolean} paused
 * @property {number} steps single steps that are owed while it is paused
 * @property {any} [job] Python's `Job`, once the pictures are decoded
 */

/** @type {Map<number, Task>} In the order of their next turns. */
const tasks = new Map();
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

/** @param {number} id @param {Encoded} request @param {boolean} paused */
async function begin(id, { text, attachments }, paused) {
  /** @type {Task} */
  const task = { pictures: attachments.filter((item) => "source" in item), paused, steps: 0 };
  tasks.set(id, task);
  try {
    const opened = await Promise.all(
      attachments.map((item) => ("source" in item ? borrow(item) : item)),
    );
    const { pyodide, Job } = await python;
    if (!tasks.has(id)) return;
    const list = pyodide.toPy(opened);
    task.job = Job(text, list);
    list.destroy();
    schedule();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    postMessage({ id, kind: "problem", code: error.code, details: error.details });
    end(id);
  }
}

/** @param {number} id */
function end(id) {
  const task = tasks.get(id);
  tasks.delete(id);
  task?.job?.destroy();
  task?.pictures.forEach(release);
}

self.onmessage = ({ data }) => {
  const task = tasks.get(data.id);
  if (data.kind === "asset") awaitedAssets.get(data.name)?.(data.text);
  else if (data.kind === "call") begin(data.id, data.request, data.paused);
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
