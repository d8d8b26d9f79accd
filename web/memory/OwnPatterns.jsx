import { Download, Plus, Trash2, Undo2, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { ArrayFigure, Button, FilePicker, Step, TextField, Toggle } from "../kit/index.js";
import { addPatterns, loadPatterns, savePatterns } from "./files.js";
import { Glyph } from "./Pixels.jsx";
import { identity, link, ownPatterns } from "./state.js";
import { t } from "./words.js";

/** @typedef {import("./results.js").Pattern} Pattern */

const MAX_NAME = 24;

/** The user's patterns, of both grids. @param {import("./useSetup.js").Setup} setup */
export function OwnPatterns({ cue, grid }) {
  const [name, setName] = useState("");
  const [removed, setRemoved] = useState(/** @type {Pattern[]} */ ([]));
  const patterns = ownPatterns.value;
  const unnamed = `#${patterns.length + 1}`;

  /** @param {SubmitEvent} event */
  function add(event) {
    event.preventDefault();
    addPatterns("memory.add_pattern", { name: name.trim() || unnamed, cue, grid });
    setName("");
  }
  /** @param {Pattern[]} unwanted */
  function remove(unwanted) {
    setRemoved(unwanted);
    ownPatterns.value = patterns.filter((pattern) => !unwanted.includes(pattern));
    link.set({ own: -1 });
  }
  function restore() {
    const kept = new Set(patterns.map(identity));
    ownPatterns.value = [...patterns, ...removed.filter((gone) => !kept.has(identity(gone)))];
    setRemoved([]);
  }

  const none = patterns.length === 0;
  return (
    <Step
      id="memory-own"
      title={t("own")}
      code="glassplate.letters.patterns:from_file"
      sentence={t("ownMeans")}
    >
      <form class="memory-add not-in-picture" onSubmit={add}>
        <ArrayFigure array={cue?.image} size={grid} scale="ink" label={t("cue")} height={64} />
        <TextField
          label={t("patternName")}
          placeholder={unnamed}
          maxLength={MAX_NAME}
          value={name}
          onChange={setName}
        />
        <Button {...{ type: "submit" }} primary icon={Plus} disabled={!cue}>
          {t("addPattern")}
        </Button>
      </form>
      <ul class="memory-own">
        {none && <li class="muted">{t("noOwn")}</li>}
        {patterns.map((pattern, place) => (
          <li key={place} class="memory-own-pattern">
            <Glyph pattern={pattern} />
            <span>{pattern.name}</span>
            <small class="muted">
              {pattern.rows[0].length}×{pattern.rows.length}
            </small>
            <Button
              quiet
              icon={X}
              label={t("remove", { name: pattern.name })}
              onClick={() => remove([pattern])}
            />
          </li>
        ))}
      </ul>
      <div class="row not-in-picture">
        <FilePicker accept=".json,.txt" onFiles={([file]) => loadPatterns(file)}>
          {t("load")}
        </FilePicker>
        <Button icon={Download} disabled={none} onClick={savePatterns}>
          {t("save")}
        </Button>
        <Button
          icon={Trash2}
          label={t("removeAll")}
          disabled={none}
          onClick={() => remove(patterns)}
        />
        <Button icon={Undo2} label={t("restore")} disabled={!removed.length} onClick={restore} />
        <Toggle label={t("mine")} value={link.value.mine} onChange={(mine) => link.set({ mine })} />
      </div>
    </Step>
  );
}
