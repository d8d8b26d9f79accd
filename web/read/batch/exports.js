/** A batch as files, in the forms that `glassplate read --csv` and `--json` use. */

import { download, downloadCsv, pathOf } from "../../kit/index.js";

/** @import {Row} from "./queue.js" */

const COLUMNS = ["file", "text", "confidence", "kind", "corners", "error"];

/** A line a plate. A file without one still gets a line. @param {Row} row @returns {import("../../kit/csv.js").Cell[][]} */
function lines({ file, plates = [], error }) {
  if (plates.length === 0) return [[pathOf(file), "", "", "", "", error?.message]];
  return plates.map(({ text, confidence, kind, corners }) => {
    const points = corners.map(([x, y]) => `(${Math.round(x)}, ${Math.round(y)})`).join(" ");
    return [pathOf(file), text, Number(confidence.toFixed(4)), kind, points, ""];
  });
}

/** @param {Row[]} rows */
export const saveCsv = (rows) => downloadCsv("plates.csv", [COLUMNS, ...rows.flatMap(lines)]);

/** @param {Row[]} rows */
export function saveJson(rows) {
  const records = rows.map(({ file, plates, error }) =>
    JSON.stringify({ file: pathOf(file), plates, error: error?.message }),
  );
  download("plates.json", `[\n${records.join(",\n")}\n]\n`);
}
