/** What the page says about the work: messages, progress and headline figures. */

import { signal } from "@preact/signals";
import { CircleAlert, CircleCheck, Info, TriangleAlert, X } from "lucide-preact";
import { isAbort } from "../runtime/problem.js";
import { Button } from "./buttons.jsx";
import { t } from "./words.js";

/**
 * @typedef {"info" | "good" | "warn" | "bad"} Tone
 * @typedef {import("preact").ComponentChildren} Children
 */

const ICONS = { info: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };
const TOAST_SECONDS = { info: 6, good: 4, warn: 15, bad: 15 };
const MAX_TOASTS = 3;

/** @param {unknown} error */
const wordsOf = (error) => (error instanceof Error ? error.message : `${error}`);

/**
 * Shows nothing when it has neither an error nor children.
 * @param {{tone?: Tone, error?: unknown, children?: Children, actions?: Children}} props
 */
export function Message({ error, tone = error ? "bad" : "info", children, actions }) {
  if (isAbort(error) || !(error || children)) return null;
  const Icon = ICONS[tone];
  return (
    <div class={`message ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <Icon aria-hidden="true" />
      <div class="message-text">
        {children} {error ? wordsOf(error) : ""}
      </div>
      {actions}
    </div>
  );
}

const toasts = signal(/** @type {{content: unknown, tone: Tone}[]} */ ([]));

/** @param {object} toast */
function dismiss(toast) {
  toasts.value = toasts.value.filter((other) => other !== toast);
}

/** Say something for a while, without moving anything. @param {unknown} content @param {Tone} [tone] */
export function notify(content, tone = content instanceof Error ? "bad" : "info") {
  if (isAbort(content)) return;
  const toast = { content, tone };
  const others = toasts.peek().filter((other) => wordsOf(other.content) !== wordsOf(content));
  toasts.value = [...others, toast].slice(-MAX_TOASTS);
  setTimeout(() => dismiss(toast), TOAST_SECONDS[tone] * 1000);
}

export const Toasts = () => (
  <>
    {toasts.value.map((toast) => (
      <Message
        key={toast}
        tone={toast.tone}
        actions={<Button quiet icon={X} label={t("close")} onClick={() => dismiss(toast)} />}
      >
        {wordsOf(toast.content)}
      </Message>
    ))}
  </>
);

/** @param {{label: string, value?: number}} props `value` runs from 0 to 1, if it is known */
export const Progress = ({ label, value }) => (
  <label class="progress">
    <span>{label}</span>
    <progress {...(Number.isFinite(value) ? { value } : {})} />
  </label>
);

/** @param {{label: string, value: Children, tone?: Tone}} props */
export const Stat = ({ label, value, tone }) => (
  <div class={`stat ${tone ?? ""}`}>
    <span>{label}</span>
    <b>{value}</b>
  </div>
);

/** @param {{tone?: Tone, children: Children}} props */
export function Badge({ tone, children }) {
  const Icon = tone && tone !== "info" && ICONS[tone];
  return (
    <span class={`badge ${tone ?? ""}`}>
      {Icon && <Icon aria-hidden="true" />}
      {children}
    </span>
  );
}
