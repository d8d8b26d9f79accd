/** The table of a batch, which fills as it is read. */

import { ChevronLeft, ChevronRight, Download, Play, Square, Trash2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Badge, Button, Panel, Progress, pathOf, Toggle, useUrl } from "../../kit/index.js";
import { Sureness } from "../Answer.jsx";
import { PlateFace } from "../PlateFace.jsx";
import { reveal } from "../reveal.js";
import { openFile } from "../state.js";
import { saveCsv, saveJson } from "./exports.js";
import { cancel, clear, done, doubtful, resume, rows, running } from "./queue.js";
import { t } from "./words.js";

/** @import {Row} from "./queue.js" */

const PAGE = 50; // rows in the document at once, however long the batch

export const Batch = () => rows.value.length > 0 && <Table />;

function Table() {
  const [onlyDoubtful, setOnlyDoubtful] = useState(false);
  const [wantedPage, setPage] = useState(0);
  const total = rows.value.length;
  useEffect(() => void reveal("read-batch"), [total]); // whenever files are added

  const read = () => rows.value.slice(0, done.value);
  const listed = onlyDoubtful ? doubtful : rows.value;
  const pages = Math.max(1, Math.ceil(listed.length / PAGE));
  const page = Math.min(wantedPage, pages - 1);
  const actions = (
    <>
      {running.value ? (
        <Button icon={Square} onClick={cancel}>
          {t("cancel")}
        </Button>
      ) : (
        <Button icon={Play} disabled={done.value === total} onClick={resume}>
          {t("resume")}
        </Button>
      )}
      <Button icon={Download} disabled={done.value === 0} onClick={() => saveCsv(read())}>
        CSV
      </Button>
      <Button icon={Download} disabled={done.value === 0} onClick={() => saveJson(read())}>
        JSON
      </Button>
      <Button
        icon={Trash2}
        label={t("clear")}
        onClick={() => confirm(t("confirmClear")) && clear()}
      />
    </>
  );

  return (
    <Panel id="read-batch" title={t("batch")} actions={actions}>
      <Progress label={t("progress", { done: done.value, total })} value={done.value / total} />
      <div class="read-rows" key={`${page} ${onlyDoubtful}`}>
        <table class="table">
          <thead>
            <tr>
              <th scope="col">{t("picture")}</th>
              <th scope="col">{t("result")}</th>
            </tr>
          </thead>
          <tbody>
            {listed.slice(page * PAGE, (page + 1) * PAGE).map((row) => (
              <Line key={row} {...row} />
            ))}
          </tbody>
        </table>
      </div>
      <div class="heading">
        <Toggle
          label={t("onlyDoubtful", { count: doubtful.length })}
          value={onlyDoubtful}
          onChange={setOnlyDoubtful}
        />
        <div class="row muted numeric">
          <Button
            quiet
            icon={ChevronLeft}
            label={t("previous")}
            disabled={page === 0}
            onClick={() => setPage(page - 1)}
          />
          {page + 1} / {pages}
          <Button
            quiet
            icon={ChevronRight}
            label={t("next")}
            disabled={page === pages - 1}
            onClick={() => setPage(page + 1)}
          />
        </div>
      </div>
    </Panel>
  );
}

/** @param {Row} props */
function Line({ file, plates, error }) {
  const thumbnail = useUrl(plates && file); // only of what Python has found to be a picture
  async function study() {
    await openFile(file);
    reveal("read-top");
  }
  return (
    <tr>
      <th scope="row">
        <button type="button" title={t("study")} onClick={study}>
          <span class="read-thumbnail">
            {thumbnail && <img src={thumbnail} alt="" loading="lazy" decoding="async" />}
          </span>
          <span>{pathOf(file)}</span>
        </button>
      </th>
      <td>
        {plates?.map((plate, index) => (
          <div key={index} class="row">
            <PlateFace plate={plate} inOneRow />
            <Sureness plate={plate} />
          </div>
        ))}
        {plates?.length === 0 && <Badge tone="warn">{t("noPlate")}</Badge>}
        {error && <Badge tone="bad">{error.message}</Badge>}
        {!plates && !error && <span class="muted">{t("waiting")}</span>}
      </td>
    </tr>
  );
}
