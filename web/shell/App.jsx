/** The frame around the views. */

import { useSignalEffect } from "@preact/signals";
import { Grid3x3, ImageDown, Network, ScanLine } from "lucide-preact";
import { useErrorBoundary, useRef } from "preact/hooks";
import { dragging } from "../kit/drop.js";
import { Button, edits, language, Message } from "../kit/index.js";
import { Active } from "../kit/layout.jsx";
import { currentView } from "../kit/link.js";
import { View as Memory } from "../memory/index.jsx";
import { View as Read } from "../read/index.jsx";
import { working } from "../runtime/python.js";
import { View as Train } from "../train/index.jsx";
import { Footer } from "./Footer.jsx";
import { Header } from "./Header.jsx";
import { Notices, resetEdits } from "./Notices.jsx";
import { t } from "./words.js";

const VIEWS = /** @type {const} */ ([
  { name: "read", icon: ScanLine, View: Read },
  { name: "train", icon: Network, View: Train },
  { name: "memory", icon: Grid3x3, View: Memory },
]);

/** @param {{loaded?: boolean}} props whether stored work is here; the first view stores none */
export function App({ loaded }) {
  const visited = useRef(new Set()).current.add(currentView.value);
  useSignalEffect(() => {
    const view = VIEWS.find(({ name }) => name === currentView.value) ?? VIEWS[0];
    document.title = `${t(view.name)} · glassplate`;
    document.documentElement.lang = language.value === "zh" ? "zh-Hans" : "en";
  });
  useSignalEffect(() => void document.body.toggleAttribute("data-working", working.value));

  return (
    <>
      <Header views={VIEWS} />
      <main tabIndex={-1}>
        {VIEWS.map(
          ({ name, View }) =>
            (loaded || name === "read") &&
            visited.has(name) && (
              <div
                key={name}
                class="view stack"
                data-view={name}
                hidden={name !== currentView.value}
              >
                <Active.Provider value={name === currentView.value}>
                  <Guarded View={View} />
                </Active.Provider>
              </div>
            ),
        )}
      </main>
      <Footer />
      <Notices />
      <DropHint />
    </>
  );
}

/** Edited code can return anything at all, and a view that trips on it must leave a way back. */
function Guarded(/** @type {{View: import("preact").FunctionComponent}} */ { View }) {
  const [error, retry] = useErrorBoundary((error) => {
    if (Object.keys(edits.peek()).length === 0) reportError(error);
  });
  if (!error) return <View />;
  const recover = () => {
    resetEdits();
    retry();
  };
  const edited = Object.keys(edits.value).length > 0;
  return (
    <Message
      error={error}
      actions={<Button onClick={recover}>{t(edited ? "resetEdits" : "retry")}</Button>}
    >
      {t("viewFailed")}
    </Message>
  );
}

const DropHint = () =>
  dragging.value && (
    <div class="drop-hint">
      <ImageDown aria-hidden="true" />
      {t("dropHere")}
    </div>
  );
