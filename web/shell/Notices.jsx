/** What the page has to say wherever the user is. It floats, so nothing else moves. */

import { useSignalEffect } from "@preact/signals";
import { RotateCcw, Square } from "lucide-preact";
import { Toasts } from "../kit/feedback.jsx";
import { Button, edits, Message, notify, python } from "../kit/index.js";
import { storageFailed } from "../kit/storage.js";
import { editOutput, stalled, stopEditedCode } from "../runtime/python.js";
import { t } from "./words.js";

/** Run the package's own code again. What was typed stays in the editors. */
export function resetEdits() {
  edits.value = {};
  editOutput.value = { printed: "", traceback: "" };
}

export function Notices() {
  useSignalEffect(() => {
    if (storageFailed.value) queueMicrotask(() => notify(t("storageFailed"), "warn"));
  });
  return (
    <div class="notices">
      <Toasts />
      <Message error={python.value.failure} />
      <EditNotice />
    </div>
  );
}

function EditNotice() {
  const names = Object.keys(edits.value).map((name) => name.split(":")[1]);
  if (stalled.value) {
    const stop = (
      <Button primary icon={Square} onClick={stopEditedCode}>
        {t("stopCode")}
      </Button>
    );
    return (
      <Message tone="warn" actions={stop}>
        {t("stalled")}
      </Message>
    );
  }
  const reset = (
    <Button icon={RotateCcw} onClick={resetEdits}>
      {t("resetEdits")}
    </Button>
  );
  return (
    <Message tone="warn" actions={reset}>
      {names.length > 0 && t("edits", { names: names.join(", ") })}
    </Message>
  );
}
