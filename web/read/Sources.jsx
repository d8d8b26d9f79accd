/** The ways in: samples, files, a folder and the camera. */

import { Camera } from "lucide-preact";
import { Button, FilePicker, Panel, Toggle } from "../kit/index.js";
import { networkInUse } from "../train/network-in-use.js";
import { enqueue } from "./batch/queue.js";
import { SAMPLE_NAMES, SAMPLES } from "./samples.js";
import { cameraIsOn, link, openFile, showPicture, turnTo } from "./state.js";
import { t } from "./words.js";

/** One picture is studied, and several make a batch. @param {File[]} files */
export const receive = (files) => (files.length === 1 ? openFile(files[0]) : enqueue(files));

export function Sources() {
  const live = cameraIsOn.value;
  return (
    <Panel id="read-sources">
      <div class="read-inputs">
        <FilePicker primary multiple accept="image/*" onFiles={receive}>
          {t("choosePhotos")}
        </FilePicker>
        <FilePicker folder onFiles={enqueue}>
          {t("chooseFolder")}
        </FilePicker>
        <Button icon={Camera} pressed={live} onClick={() => turnTo(live ? "picture" : "camera")}>
          {t("camera")}
        </Button>
      </div>
      <fieldset class="read-samples" id="read-samples">
        <legend class="field-label">{t("orDrop")}</legend>
        {SAMPLE_NAMES.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={!live && link.value.sample === name}
            onClick={() => showPicture(name)}
          >
            <img src={SAMPLES[name]} alt="" decoding="async" />
            {t(`sample-${name}`)}
          </button>
        ))}
      </fieldset>
      <Toggle
        label={t("thorough")}
        value={link.value.thorough && !networkInUse.value}
        disabled={Boolean(networkInUse.value)}
        onChange={(thorough) => link.set({ thorough })}
      />
    </Panel>
  );
}
