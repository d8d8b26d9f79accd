import { useEffect, useRef, useState } from "preact/hooks";
import { edits, useCall } from "../kit/index.js";

const OUR_CODE = /^glassplate\.(hopfield|letters|bp)\./;

/**
 * A call that takes seconds. It begins when the element with this id is first seen, and `latest`
 * is all that it has found so far, even after its arguments are taken away to stop it.
 * @template {object} Args @param {string} id @param {string} name @param {Args | null} args
 */
export function useLongCall(id, name, args) {
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver((changes) => {
      if (changes.some((change) => change.isIntersecting)) setSeen(true);
    });
    watcher.observe(/** @type {Element} */ (document.getElementById(id)));
    return () => watcher.disconnect();
  }, [id]);

  const pristine = !Object.keys(edits.value).some((edited) => OUR_CODE.test(edited));
  const { value, progress, busy, error } = useCall(name, seen ? args : null, { pristine });
  const kept = useRef({ latest: value, args });
  if (args) kept.current = { latest: busy || error ? progress : value, args };
  return { ...kept.current, busy, error };
}
