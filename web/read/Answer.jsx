/** The one answer: the text drawn as a plate, and how sure the reader is. */

import { Undo2 } from "lucide-preact";
import { Badge, Button, Message, Panel, percent, python, Segmented } from "../kit/index.js";
import { networkInUse } from "../train/network-in-use.js";
import { PlateFace } from "./PlateFace.jsx";
import {
  cameraIsOn,
  isDoubtful,
  link,
  litAmong,
  opening,
  photoIsMissing,
  UNTOUCHED,
  unreadIn,
} from "./state.js";
import { t } from "./words.js";

/** @import {Plate} from "./results.js" */

/** @param {number} plate */
export const choosePlate = (plate) => link.set({ plate, ...UNTOUCHED });

/** @param {{plates?: Plate[], chosen: number, error: unknown}} props */
export function Answer({ plates, chosen, error }) {
  const plate = opening.value ? undefined : plates?.[chosen];
  const status = plate ? `${plate.text}, ${share(plate.confidence)}` : error ? "" : absence(plates);
  return (
    <Panel id="read-answer">
      <div class="read-answer-head">
        <h2 class="panel-title">{t("answer")}</h2>
        {plates && plates.length > 1 && (
          <Segmented
            hideLabel
            label={t("whichPlate")}
            value={chosen}
            options={plates.map(({ text }, value) => ({ value, label: text }))}
            onChange={choosePlate}
          />
        )}
      </div>
      <div class="read-answer-plate">
        {plate && <PlateFace plate={plate} pointable />}
        <p role="status" class={plate || error ? "visually-hidden" : "read-absence"}>
          {status}
        </p>
        <Message error={error} />
      </div>
      <div class="read-confidence">{plate && <Confidence plate={plate} />}</div>
      {photoIsMissing.value && <Message>{t("photoMissing")}</Message>}
      {networkInUse.value && <OwnNetwork name={networkInUse.value.name} />}
    </Panel>
  );
}

/** Why there is no plate to show. @param {Plate[]} [plates] */
function absence(plates) {
  if (!python.value.ready) return t("starting", { done: percent(python.value.fraction) });
  if (cameraIsOn.value) return t("showAPlate");
  return plates && !opening.value ? t("noPlate") : t("reading");
}

/** @param {{plate: Plate}} props */
function Confidence({ plate }) {
  const lit = litAmong(plate.text.length);
  return (
    <>
      <Sureness plate={plate} />
      <span>{t(`kind-${plate.kind}`)}</span>
      <span class="numeric">
        {t(plate.text[lit] === "?" ? "characterUnknown" : "characterConfidence", {
          sign: plate.text[lit],
          share: share(plate.character_confidences[lit]),
        })}
      </span>
    </>
  );
}

/** Rounded down, since no reading is certain. @param {number} confidence */
export const share = (confidence) =>
  percent(Math.min(0.999, Math.floor(confidence * 1000) / 1000), 1);

/** @param {{plate: Plate}} props */
export function Sureness({ plate }) {
  const details = { share: share(plate.confidence), count: unreadIn(plate) };
  const doubt = details.count ? "incomplete" : "doubtful";
  return isDoubtful(plate) ? (
    <Badge tone="warn">{t(doubt, details)}</Badge>
  ) : (
    <Badge tone="good">{t("confident", details)}</Badge>
  );
}

/** @param {{name: string}} props */
const OwnNetwork = ({ name }) => (
  <Message tone="warn">
    <p>{t("ownNetwork", { name })}</p>
    <Button
      icon={Undo2}
      onClick={() => {
        networkInUse.value = null;
      }}
    >
      {t("useBuiltIn")}
    </Button>
  </Message>
);
