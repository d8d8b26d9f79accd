/** The frames that a view's content sits in. */

import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";

/**
 * @typedef {import("preact").ComponentChildren} Children
 * @typedef {{id?: string, title?: Children, actions?: Children, children?: Children}} Frame
 */

export const Active = createContext(true);

/** Whether this component's view is the one showing. The others stay alive, hidden. */
export const useActive = () => useContext(Active);

/** Settings beside the work, or above it on a narrow screen. @param {Frame & {controls: Children}} props */
export const Workbench = ({ id, controls, children }) => (
  <div class="workbench" id={id}>
    <div class="workbench-controls stack">{controls}</div>
    <div class="workbench-work stack">{children}</div>
  </div>
);

/** @param {Frame} props */
export const Panel = ({ id, title, actions, children }) => (
  <div class="panel stack" id={id}>
    {(title || actions) && (
      <div class="heading">
        {title && <h2 class="panel-title">{title}</h2>}
        {actions && <div class="row">{actions}</div>}
      </div>
    )}
    {children}
  </div>
);

/** @param {Frame & {lead?: Children}} props */
export const Section = ({ id, title, lead, actions, children }) => (
  <section class="section stack" id={id}>
    <div class="heading">
      <div>
        <h2>{title}</h2>
        {lead && <p class="lead">{lead}</p>}
      </div>
      {actions && <div class="row">{actions}</div>}
    </div>
    {children}
  </section>
);

/** As many columns of steps as fit, up to `columns`. @param {Frame & {columns?: number}} props */
export const Steps = ({ id, columns = 3, children }) => (
  <div class="steps" id={id} style={{ "--columns": columns }}>
    {children}
  </div>
);

/** Detail on demand. It is not made until it is opened. @param {Frame & {summary: Children, open?: boolean}} props */
export function Disclosure({ id, summary, open = false, children }) {
  const [shown, setShown] = useState(open);
  return (
    <details id={id} open={shown} onToggle={(event) => setShown(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {shown && <div class="stack">{children}</div>}
    </details>
  );
}
