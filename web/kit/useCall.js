/** A component's standing question to Python. */

import { useEffect, useRef, useState } from "preact/hooks";
import { isAbort } from "../runtime/problem.js";
import { call, edits } from "../runtime/python.js";

/** Equal in content, except that files and typed arrays must be the very same. @returns {boolean} */
function same(/** @type {any} */ a, /** @type {any} */ b) {
  if (Object.is(a, b)) return true;
  if (![Object, Array].includes(a?.constructor) || a.constructor !== b?.constructor) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => same(a[key], b[key]));
}

/**
 * Calls `name` whenever the arguments or the code change, and ignores answers to older questions.
 * While it is `busy` or has an `error`, `value` is the last good answer and `args` its arguments.
 * @template {object} Args
 * @param {string} name @param {Args | null | undefined} args nothing is asked without them
 * @returns {{value: any, args: Args | undefined, error: unknown, progress: any, busy: boolean}}
 */
export function useCall(name, args, { pristine = false } = {}) {
  const asked = { name, args, edits: pristine ? undefined : edits.value };
  const latest = useRef(asked);
  if (!same(asked, latest.current)) latest.current = asked;
  const question = latest.current;

  /** @typedef {{question?: object, value?: any, error?: unknown}} News */
  const [good, setGood] = useState(/** @type {{value?: any, args?: Args}} */ ({}));
  const [outcome, setOutcome] = useState(/** @type {News} */ ({}));
  const [progress, setProgress] = useState(/** @type {News} */ ({}));

  useEffect(() => {
    const { name, args } = question;
    if (!args) return;
    const controller = new AbortController();
    const onProgress = (/** @type {unknown} */ value) => setProgress({ question, value });
    call(name, args, { signal: controller.signal, onProgress, pristine }).then(
      (value) => {
        if (question !== latest.current) return;
        setGood({ value, args });
        setOutcome({ question });
      },
      (error) => isAbort(error) || setOutcome({ question, error }),
    );
    return () => controller.abort();
  }, [question, pristine]);

  return {
    value: good.value,
    args: good.args,
    error: outcome.question === question ? outcome.error : undefined,
    progress: progress.question === question ? progress.value : undefined,
    busy: Boolean(args) && outcome.question !== question,
  };
}
