/** The view and its settings live in the address, so that a link hands them on and Back works. */

import { batch, signal } from "@preact/signals";
import { notify } from "./feedback.jsx";
import { defaults, format, parse } from "./fragment.js";
import { t } from "./words.js";

const DRAG_PAUSE = 600; // milliseconds; changes to one slider closer than this are one step back
const WRITE_DELAY = 150; // milliseconds; browsers refuse a page that rewrites its address faster

/** @type {Map<string, import("./fragment.js").Fields>} */
const fieldsOf = new Map([
  ["read", {}],
  ["train", {}],
  ["memory", {}],
]);
const valuesOf = Object.fromEntries(
  [...fieldsOf.keys()].map((view) => [view, signal(/** @type {Record<string, unknown>} */ ({}))]),
);
let drag = { name: "", time: 0, timer: 0 };

export const currentView = signal("read");

/** The fragment that opens a view as it now stands. @param {string} view */
export const fragmentOf = (view) => format(view, fieldsOf.get(view) ?? {}, valuesOf[view].value);

/**
 * Declare, at the top of a module, settings of a view that belong in its link.
 * @template {import("./fragment.js").Fields} F @param {string} view @param {F} fields
 */
export function linkState(view, fields) {
  /** @typedef {{[Name in keyof F]: F[Name]["initial"]}} Values */
  const values = valuesOf[view];
  fieldsOf.set(view, { ...fieldsOf.get(view), ...fields });
  values.value = { ...values.peek(), ...defaults(fields) };

  /** @param {Partial<Values>} patch */
  function set(patch) {
    const before = values.peek();
    const changed = Object.keys(patch).filter((name) => patch[name] !== before[name]);
    if (changed.length === 0) return;
    values.value = { ...before, ...patch };
    const dragged = changed.length === 1 && fields[changed[0]]?.continuous;
    if (view === currentView.peek()) record(dragged ? changed[0] : "");
  }
  return {
    get value() {
      return /** @type {Values} */ (values.value);
    },
    set,
    reset: (/** @type {Partial<Values>} */ patch = {}) => set({ ...defaults(fields), ...patch }),
  };
}

/** @param {string} view */
export function showView(view) {
  if (view === currentView.peek()) return;
  currentView.value = view;
  record("");
}

/** Add the present state to the history. @param {string} name the setting being dragged, if any */
function record(name) {
  const fragment = fragmentOf(currentView.peek());
  const time = performance.now();
  if (name && name === drag.name && time - drag.time < DRAG_PAUSE) {
    clearTimeout(drag.timer);
    const timer = window.setTimeout(() => history.replaceState(null, "", fragment), WRITE_DELAY);
    drag = { name, time, timer };
  } else {
    clearTimeout(drag.timer);
    history.pushState(null, "", fragment);
    drag = { name, time, timer: 0 };
  }
}

export function followLinks() {
  function follow() {
    clearTimeout(drag.timer);
    drag.name = "";
    const { view, values, damaged } = parse(location.hash, fieldsOf);
    batch(() => {
      valuesOf[view].value = values;
      currentView.value = view;
    });
    if (damaged) notify(t("damagedLink"), "warn");
  }
  addEventListener("hashchange", follow);
  follow();
}
