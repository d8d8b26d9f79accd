import { Code, ImageDown, Sigma } from "lucide-preact";
import { useId, useRef, useState } from "preact/hooks";
import { edits } from "../runtime/python.js";
import { Button, classes } from "./buttons.jsx";
import { CodePanel } from "./CodePanel.jsx";
import { Formula } from "./Formula.jsx";
import { Badge, notify } from "./feedback.jsx";
import { saveAsPicture } from "./files.js";
import { t } from "./words.js";

/**
 * A figure with one plain sentence. Its formula, its Python and a copy to keep are a click away.
 * Elements of the class `not-in-picture` are left out of the copy.
 * @param {object} props
 * @param {string} props.title
 * @param {string} [props.id]
 * @param {number | string} [props.number]
 * @param {import("preact").ComponentChildren} [props.sentence]
 * @param {string | string[]} [props.formula] TeX, a line each
 * @param {string | string[]} [props.code] what made the figure, as "package.module:function"
 * @param {boolean} [props.wide] take a whole row
 * @param {boolean} [props.current] the step that is being played
 * @param {boolean} [props.dim] not reached yet
 * @param {string} [props.blank] why its figure stays empty
 * @param {boolean} [props.busy] its figure is about to be replaced
 * @param {import("preact").ComponentChildren} [props.actions] controls beneath the figure
 * @param {import("preact").ComponentChildren} [props.children]
 */
export function Step(props) {
  const { id, number, title, sentence, formula, code = [], wide, current, dim, busy } = props;
  const [showFormula, setShowFormula] = useState(false);
  const [showCode, setShowCode] = useState(false);
  const figure = useRef(/** @type {HTMLDivElement | null} */ (null));
  const heading = useId();
  const functions = [code].flat();
  const coding = showCode && functions.length > 0;
  const save = () => figure.current && saveAsPicture(title, figure.current).catch(notify);

  return (
    <article
      id={id}
      class={classes("step", { wide: wide || coding, coding, current, dim, busy })}
      aria-labelledby={heading}
      aria-current={current ? "step" : undefined}
    >
      <div class="step-head">
        {number !== undefined && <span class="step-number">{number}</span>}
        <h3 id={heading}>{title}</h3>
        {functions.some((name) => name in edits.value) && <Badge tone="warn">{t("edited")}</Badge>}
        <div class="step-tools">
          {formula && (
            <Button
              quiet
              icon={Sigma}
              label={t("formula")}
              expanded={showFormula}
              onClick={() => setShowFormula(!showFormula)}
            />
          )}
          {functions.length > 0 && (
            <Button quiet icon={Code} expanded={showCode} onClick={() => setShowCode(!showCode)}>
              {t("code")}
            </Button>
          )}
          <Button quiet icon={ImageDown} label={t("savePicture")} onClick={save} />
        </div>
      </div>
      <div class="step-main">
        <div class="step-figure stack" ref={figure}>
          {props.children}
          {props.blank && <p class="step-blank">{props.blank}</p>}
        </div>
        {props.actions && <div class="step-actions row">{props.actions}</div>}
        {sentence && <p class="step-sentence">{sentence}</p>}
        {showFormula && formula && (
          <div class="step-formula">
            {[formula].flat().map((tex) => (
              <Formula key={tex} tex={tex} block />
            ))}
          </div>
        )}
      </div>
      {coding && <CodePanel functions={functions} />}
    </article>
  );
}
