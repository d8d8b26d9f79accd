/** The line above the steps, which says what became of the plate in them. */

import { edits, Message } from "../kit/index.js";
import { networkInUse } from "../train/network-in-use.js";
import { leadsOn } from "./CornerEditor.jsx";
import { AUTOMATIC, cameraIsOn, draggedCorners, link } from "./state.js";
import { t } from "./words.js";

/** @import {Plate, Trail} from "./results.js" */

/**
 * @typedef {object} Outcome
 * @property {Trail<unknown>} [trail]
 * @property {string} [lost] which step lost the plate, and why
 * @property {Plate | null} [plate] as the steps read it
 * @property {Plate} [answer]
 */

/** How these steps ended, beside the answer. @param {Outcome & {error: unknown}} props */
export function Verdict({ error, ...outcome }) {
  const { lost, plate, answer } = outcome;
  const said = sentences(outcome).filter(Boolean).join(" ");
  const tone = answer && plate?.text === answer.text && !lost ? "good" : "warn";
  const waiting = t(cameraIsOn.value ? "freezeForSteps" : "working");
  return (
    <div class="read-verdict" id="read-verdict">
      {error ? (
        <Message error={error} />
      ) : (
        <Message tone={said ? tone : "info"}>{said || waiting}</Message>
      )}
    </div>
  );
}

/** Each sentence that the verdict may have, or false. @param {Outcome} outcome */
function sentences({ trail, lost, plate, answer }) {
  if (!trail || (plate === undefined && leadsOn(trail))) return [];
  const dragged = Boolean(draggedCorners());
  const adjusted = dragged || link.value.threshold !== AUTOMATIC;
  const edited = Object.keys(edits.value).length > 0;
  const text = answer || dragged || !lost ? plate?.text : undefined;
  const agrees = text === answer?.text;
  return [
    !(adjusted && trail.origin === "own") && lost,
    trail.origin === "answer" && !dragged && t("goesOn"),
    text && t(answer ? (agrees ? "agrees" : "disagrees") : "onlyHere", { text }),
    text && !agrees && !networkInUse.value && t("trustAnswer"),
    !text && !answer && t("dragOntoPlate"),
    (adjusted || edited) && t("changedHere"),
  ];
}
