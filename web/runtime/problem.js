/** Something to tell the user: a code with details, as in pylib/glassplate/problem.py. */

import { inWords } from "../kit/language.js";

export class Problem extends Error {
  name = "Problem";

  /**
   * @param {string} code a key in pylib/glassplate/messages
   * @param {Record<string, string | number>} [details]
   * @param {string} [traceback] Python's, when the cause is a fault and not the input
   */
  constructor(code, details = {}, traceback = undefined) {
    super();
    this.code = code;
    this.details = details;
    this.traceback = traceback;
  }

  /** In the page's present language. */
  get message() {
    return this.code in MESSAGES ? inWords(MESSAGES[this.code], this.details) : this.code;
  }
}

/** Whether a call failed only because its answer was no longer wanted. @param {unknown} error */
export const isAbort = (error) => error instanceof DOMException && error.name === "AbortError";
