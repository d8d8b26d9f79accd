/** The running Python: shown, edited, run and reset. */

import { CodeJar } from "codejar";
import { Play, RotateCcw, Square } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { parse, render } from "sugar-high/core";
import * as pythonSyntax from "sugar-high/lang/python";
import { call, editOutput, edits, stalled, stopEditedCode } from "../runtime/python.js";
import { Button } from "./buttons.jsx";
import { Segmented } from "./controls.jsx";
import { Badge, Message } from "./feedback.jsx";
import { stored } from "./storage.js";
import { useCall } from "./useCall.js";
import { t } from "./words.js";

/** What has been typed, by function. A reload keeps it, and runs none of it unasked. */
const drafts = stored("drafts", /** @type {import("../runtime/python.js").Edits} */ ({}));

/** @param {Record<string, string>} sources @param {string} name @param {string} [text] */
function withSource({ ...sources }, name, text) {
  if (text === undefined) delete sources[name];
  else sources[name] = text;
  return sources;
}

/** Put a function's new source in force, or its own if there is none. @param {string} name @param {string} [text] */
async function run(name, text) {
  const next = withSource(edits.value, name, text);
  editOutput.value = { printed: "", traceback: "" };
  // A failure needs no handling here: its traceback arrives in editOutput.
  const [check] = await Promise.allSettled([text && call("edits.check", {}, { edits: next })]);
  if (check.status === "fulfilled") edits.value = next;
}

/** @param {{functions: string[]}} props */
export function CodePanel({ functions }) {
  const [chosen, choose] = useState(functions[0]);
  const name = functions.includes(chosen) ? chosen : functions[0];
  const options = functions.map((value) => ({
    value,
    label: value.split(":")[1] + (value in edits.value ? " •" : ""),
  }));
  return (
    <div class="code-panel stack">
      {functions.length > 1 && (
        <Segmented
          hideLabel
          label={t("function")}
          value={name}
          options={options}
          onChange={choose}
        />
      )}
      <FunctionSource key={name} name={name} />
    </div>
  );
}

/** @param {{name: string}} props */
function FunctionSource({ name }) {
  const { value: original, error } = useCall("edits.source", { name }, { pristine: true });
  if (!original) return error ? <Message error={error} /> : <p class="muted">{t("loadingCode")}</p>;

  const text = drafts.value[name] ?? original;
  const { printed, traceback } = editOutput.value;
  const changed = (/** @type {string} */ source) => (source === original ? undefined : source);
  const type = (/** @type {string} */ source) => {
    drafts.value = withSource(drafts.value, name, changed(source));
  };
  const reset = () => {
    if (stalled.value) stopEditedCode();
    type(original);
    run(name);
  };
  const runDraft = () => run(name, drafts.value[name]);

  return (
    <>
      <div class="code-file">
        <span>{name.split(":")[0].replaceAll(".", "/")}.py</span>
        {text !== (edits.value[name] ?? original) && <Badge>{t("notRun")}</Badge>}
      </div>
      <Editor label={t("editor", { name })} text={text} onChange={type} onRun={runDraft} />
      <div class="row">
        {stalled.value ? (
          <Button primary icon={Square} onClick={stopEditedCode}>
            {t("stop")}
          </Button>
        ) : (
          <Button primary icon={Play} onClick={runDraft}>
            {t("run")}
          </Button>
        )}
        <Button
          icon={RotateCcw}
          disabled={text === original && !(name in edits.value)}
          onClick={reset}
        >
          {t("reset")}
        </Button>
        <span class="code-hint muted">{t("editorHint")}</span>
      </div>
      {printed && <Output label={t("printed")} text={printed} />}
      {traceback && <Output label={t("traceback")} text={traceback} failed />}
    </>
  );
}

/** @param {{label: string, text: string, failed?: boolean}} props */
const Output = ({ label, text, failed }) => (
  <div class={failed ? "code-output bad" : "code-output"} role={failed ? "alert" : "status"}>
    <b>{label}</b>
    <pre>{text}</pre>
  </div>
);

/** @param {HTMLElement} element */
function highlight(element) {
  element.innerHTML = render(parse(element.textContent ?? "", pythonSyntax)); // which escapes it
}

/** @param {{label: string, text: string, onChange: (text: string) => void, onRun: () => void}} props */
function Editor(props) {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const jar = useRef(/** @type {CodeJar | null} */ (null));
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const editor = /** @type {HTMLElement} */ (element.current);
    // Added first, because CodeJar leaves alone a key whose default has been prevented.
    editor.addEventListener("keydown", (event) => {
      if (event.key === "Escape") editor.nextElementSibling?.querySelector("button")?.focus();
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      latest.current.onRun();
    });
    // Line breaks from an input method would otherwise become elements, and vanish from the text.
    editor.addEventListener("beforeinput", (event) => {
      const text = event.inputType === "insertParagraph" ? "\n" : event.data;
      if (!event.cancelable || !text?.includes("\n")) return;
      event.preventDefault();
      const markup = Object.assign(document.createElement("pre"), { textContent: text }).innerHTML;
      document.execCommand("insertHTML", false, markup);
    });
    editor.addEventListener("input", () => latest.current.onChange(editor.textContent ?? ""));
    const options = { tab: "    ", indentOn: /[:([{]$/, addClosing: false };
    jar.current = CodeJar(editor, highlight, options);
    editor.style.whiteSpace = "pre"; // wrapping would hide the indentation
    jar.current.onUpdate((text) => latest.current.onChange(text));
    return () => jar.current?.destroy();
  }, []);
  useEffect(() => {
    if (jar.current?.toString() !== props.text) jar.current?.updateCode(props.text, false);
  }, [props.text]);

  return (
    // biome-ignore lint/a11y/useSemanticElements: a textarea cannot colour its text
    <div
      ref={element}
      class="editor"
      role="textbox"
      tabIndex={0}
      aria-multiline
      aria-label={props.label}
    />
  );
}
