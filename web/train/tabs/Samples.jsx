/** The user's own samples: cut from a picture or drawn, and checked before training. */

import { computed } from "@preact/signals";
import { Download, Play, Plus, Trash2, Undo2, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import {
  ArrayFigure,
  Button,
  blank,
  DrawingPad,
  download,
  FilePicker,
  Message,
  notify,
  Panel,
  Step,
  TextField,
  useCall,
} from "../../kit/index.js";
import { pictureOf, TEXTS } from "../pictures.js";
import {
  addDrawing,
  addPicture,
  changeGroup,
  keepOnly,
  trainOnTray,
  tray,
  trayBefore,
  undoDrop,
} from "../samples.js";
import { current } from "../trainer.js";
import { t } from "../words.js";

const SHEET = "sample-characters";
const PAD = 64; // cells a side
const samplesOnShow = computed(() => current.value?.samples ?? []);

/** @param {{group: import("../samples.js").Group}} props */
function GroupOfSamples({ group }) {
  const { id, file, samples, text, matched } = group;
  const asked = text.trim() && !matched ? { text, count: samples.length } : null;
  const labels = useCall("training.labels_for", asked);
  const ready = asked && !labels.busy && !labels.error;
  useEffect(() => {
    if (!ready) return;
    const labelled = samples.map(({ ink }, place) => ({ ink, label: labels.value[place] }));
    changeGroup(id, { samples: labelled, matched: true });
  }, [ready, id, samples, labels.value]);

  /** @param {number} place @param {string} typed */
  function relabel(place, typed) {
    const label = [...typed.normalize("NFKC").trim().toUpperCase()].at(-1) ?? "";
    changeGroup(id, { samples: samples.with(place, { ...samples[place], label }) });
  }

  return (
    <Panel
      title={`${file ?? t("drawn")} · ${samples.length}`}
      actions={
        <Button quiet icon={Trash2} onClick={() => keepOnly(group, [])}>
          {t("removeGroup")}
        </Button>
      }
    >
      {file !== null && (
        <TextField
          label={t("theirText")}
          value={text}
          maxLength={4000}
          onChange={(text) => changeGroup(id, { text, matched: false })}
        />
      )}
      <Message tone="warn" error={labels.error}>
        {labels.error
          ? t("fixCount")
          : file !== null && !matched && !asked
            ? t("guessedLabels")
            : null}
      </Message>
      <div class="train-samples">
        {samples.map(({ ink, label }, place) => (
          <div key={ink} class="train-sample">
            <div>
              <ArrayFigure array={ink} height={44} label={t("sampleNumber", { n: place + 1 })} />
            </div>
            <input
              type="text"
              value={label}
              aria-label={t("labelOf", { n: place + 1 })}
              aria-invalid={!label}
              onFocus={(event) => event.currentTarget.select()}
              onChange={(event) => relabel(place, event.currentTarget.value)}
            />
            <Button
              quiet
              icon={X}
              label={t("dropSample", { n: place + 1 })}
              onClick={() => keepOnly(group, samples.toSpliced(place, 1))}
            />
          </div>
        ))}
      </div>
    </Panel>
  );
}

function Draw() {
  const [drawing, setDrawing] = useState(() => blank(PAD, PAD));
  const [label, setLabel] = useState("");
  const add = () => addDrawing(drawing, label).then(() => setDrawing(blank(PAD, PAD)), notify);
  return (
    <Panel id="train-draw" title={t("drawTitle")}>
      <DrawingPad label={t("drawTitle")} value={drawing} onChange={setDrawing} height={170} />
      <div class="train-pairs">
        <TextField label={t("itsLabel")} value={label} onChange={setLabel} />
        <Button icon={Plus} disabled={!label.trim()} onClick={add}>
          {t("addDrawing")}
        </Button>
      </div>
    </Panel>
  );
}

/** @param {File[]} files */
async function addFiles(files) {
  for (const file of files) await addPicture(file, file.name).catch(notify);
}

export function Samples() {
  const count = tray.value.reduce((sum, group) => sum + group.samples.length, 0);
  const unsettled = tray.value.some((group) => group.text.trim() && !group.matched);
  const trySheet = () => addPicture(pictureOf(SHEET), `${SHEET}.png`, TEXTS[SHEET]);
  function train() {
    trainOnTray();
    document.getElementById("train-transport")?.scrollIntoView();
  }
  return (
    <div class="train-sidebar" id="train-samples">
      <div class="stack">
        <Panel title={t("fromPicture")}>
          <p class="muted">{t("fromPictureNote")}</p>
          <FilePicker accept="image/*" multiple onFiles={addFiles}>
            {t("choosePicture")}
          </FilePicker>
          <div class="row">
            <Button onClick={() => trySheet().catch(notify)}>{t("trySheet")}</Button>
            <Button
              quiet
              icon={Download}
              label={t("saveSheet")}
              onClick={() => download(`${SHEET}.png`, pictureOf(SHEET))}
            />
          </div>
        </Panel>
        <Draw />
      </div>
      <div class="stack">
        <div class="row">
          <Button primary icon={Play} disabled={count === 0 || unsettled} onClick={train}>
            {t("trainOnThese", { n: count })}
          </Button>
          <Button icon={Undo2} disabled={!trayBefore.value} onClick={undoDrop}>
            {t("undoDrop")}
          </Button>
        </div>
        {tray.value.map((group) => (
          <GroupOfSamples key={group.id} group={group} />
        ))}
        <Step title={t("onShow")} sentence={t("onShowSentence")} code="glassplate.text.cutting:cut">
          <div class="train-samples">
            {samplesOnShow.value.map(({ ink, label }, place) => (
              <div key={place} class="train-sample">
                <div>
                  <ArrayFigure array={ink} height={44} label={t("sampleFigure", { sign: label })} />
                </div>
                <span>{label}</span>
              </div>
            ))}
          </div>
        </Step>
      </div>
    </div>
  );
}
