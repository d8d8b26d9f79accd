/** The top of a view: what it is, a tour of it, and experiments to try. */

import { Compass, FlaskConical, X } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "./buttons.jsx";
import { useActive } from "./layout.jsx";
import { reducedMotion } from "./theme.js";
import { t } from "./words.js";

/**
 * @typedef {{target: string, text: string, before?: () => unknown}} Stop `target` is a selector,
 *   and `before` can bring it into being
 * @typedef {{title: string, text: string, run: () => unknown, target?: string}} Experiment `text`
 *   says what to look for, and `target` where
 */

/** @param {{title: string, lead: string, tour?: Stop[], experiments?: Experiment[]}} props */
export function ViewHeader({ title, lead, tour = [], experiments = [] }) {
  const [touring, setTouring] = useState(false);
  const [tried, setTried] = useState(-1);
  const active = useActive();
  const experiment = experiments[tried];

  /** @param {number} place */
  function tryOut(place) {
    setTouring(false);
    setTried(place);
    experiments[place].run();
  }
  function startTour() {
    setTried(-1);
    setTouring(!touring);
  }

  return (
    <div class="view-header">
      <h1>{title}</h1>
      <p class="lead">{lead}</p>
      <div class="lessons row">
        {tour.length > 0 && (
          <Button icon={Compass} pressed={touring} onClick={startTour}>
            {t("tour")}
          </Button>
        )}
        {experiments.map(({ title }, place) => (
          <Button
            key={place}
            icon={FlaskConical}
            pressed={place === tried}
            onClick={() => tryOut(place)}
          >
            {title}
          </Button>
        ))}
      </div>
      {active && touring && <Tour stops={tour} onEnd={() => setTouring(false)} />}
      {active && experiment && (
        <Guide title={experiment.title} target={experiment.target} onEnd={() => setTried(-1)}>
          <p>{experiment.text}</p>
        </Guide>
      )}
    </div>
  );
}

/** @param {{stops: Stop[], onEnd: () => void}} props */
function Tour({ stops, onEnd }) {
  const [place, setPlace] = useState(0);
  const { target, text, before } = stops[place];
  const last = place === stops.length - 1;
  useEffect(() => void before?.(), [place]);
  return (
    <Guide title={`${t("tour")} · ${place + 1} / ${stops.length}`} target={target} onEnd={onEnd}>
      <p aria-live="polite">{text}</p>
      <div class="row">
        <Button disabled={place === 0} onClick={() => setPlace(place - 1)}>
          {t("back")}
        </Button>
        <Button primary onClick={last ? onEnd : () => setPlace(place + 1)}>
          {t(last ? "done" : "next")}
        </Button>
      </div>
    </Guide>
  );
}

/**
 * A card that stays in sight while it points at a part of the page.
 * @param {{title: string, target?: string, onEnd: () => void,
 *   children: import("preact").ComponentChildren}} props
 */
function Guide({ title, target, onEnd, children }) {
  const card = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => {
    const opener = /** @type {HTMLElement | null} */ (document.activeElement);
    card.current?.focus({ preventScroll: true });
    return () => opener?.focus({ preventScroll: true });
  }, []);
  useEffect(() => {
    /** @type {Element | null | undefined} */
    let element;
    const frame = requestAnimationFrame(() => {
      element = target ? card.current?.closest(".view")?.querySelector(target) : null;
      element?.setAttribute("data-guided", "");
      element?.scrollIntoView({
        block: "start",
        behavior: reducedMotion.peek() ? "auto" : "smooth",
      });
    });
    return () => {
      cancelAnimationFrame(frame);
      element?.removeAttribute("data-guided");
    };
  }, [target]);

  return (
    <div
      ref={card}
      class="guide stack"
      role="dialog"
      aria-label={title}
      tabIndex={-1}
      onKeyDown={({ key }) => key === "Escape" && onEnd()}
    >
      <div class="heading">
        <b>{title}</b>
        <Button quiet icon={X} label={t("close")} onClick={onEnd} />
      </div>
      {children}
    </div>
  );
}
