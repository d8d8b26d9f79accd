/** Signals that outlast a reload. Where storage is blocked or full, they last until then. */

import { signal } from "@preact/signals";
import { createStore, get, set } from "idb-keyval";

const NAME = "glassplate"; // every page on file:// shares one origin's storage
const PATIENCE = 400; // milliseconds for which a view waits on a slow disk

const store = createStore(NAME, "values");
const otherTabs = new BroadcastChannel(NAME);
/** @type {Promise<void>[]} */
const loads = [];

/** Whether some of the user's work could not be stored. */
export const storageFailed = signal(false);

/**
 * A signal that is stored whenever it is assigned. Each version has a place of its own, so an
 * older and a newer copy of the page never overwrite each other's work.
 * @template T @param {string} name @param {T} initial
 */
export function stored(name, initial, { version = 1 } = {}) {
  const key = `${name}@${version}`;
  const state = signal(initial);
  let saved = initial;

  async function load() {
    const before = saved;
    const value = await get(key, store);
    if (value === undefined || saved !== before) return;
    saved = value;
    state.value = value;
  }
  async function save(/** @type {T} */ value) {
    saved = value;
    await set(key, value, store);
    otherTabs.postMessage(key);
  }

  loads.push(load());
  otherTabs.addEventListener("message", ({ data }) => data === key && load());
  state.subscribe((value) => {
    if (value === saved) return;
    save(value).catch(() => {
      storageFailed.value = true;
    });
  });
  return state;
}

export const storageLoaded = () =>
  Promise.race([Promise.allSettled(loads), new Promise((done) => setTimeout(done, PATIENCE))]);
