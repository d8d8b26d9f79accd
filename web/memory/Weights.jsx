/** The weight matrix. Pointing at a cell shows the two pixels that it joins. */

import { useState } from "preact/hooks";
import { ArrayFigure, fixed, Legend, Step } from "../kit/index.js";
import { MATHS } from "./maths.js";
import { cellOf, Glyph, Pixels, pixelName } from "./Pixels.jsx";
import { link } from "./state.js";
import { t } from "./words.js";

/** @typedef {import("./results.js").Recalled} Recalled */

/** Where the colours end: short of the few largest weights, which would leave the rest pale. */
export function reachOf(/** @type {import("../kit/index.js").NdArray} */ { data }) {
  let [squares, largest] = [0, 0];
  for (const weight of data) {
    squares += weight ** 2;
    largest = Math.max(largest, Math.abs(weight));
  }
  return Number(Math.min(largest, 2.5 * Math.sqrt(squares / data.length)).toPrecision(2)) || 1;
}

/** @param {{recalled?: Recalled, busy: boolean}} props */
export function Weights({ recalled, busy }) {
  const { rule } = link.value;
  return (
    <Step
      id="memory-weights"
      title={t("weights")}
      busy={busy}
      formula={MATHS[rule].learning}
      code={MATHS[rule].learningCode}
      sentence={`${t(`about-${rule}`)} ${t("pointAtWeight")}`}
    >
      {recalled && <Matrix {...recalled} />}
    </Step>
  );
}

/** @param {Recalled} recalled */
function Matrix({ weights, clean, grid, rule, stored }) {
  const [rows, columns] = weights.shape;
  const [pointed, setPointed] = useState([0.6 * columns, 0.3 * rows].map(Math.floor));
  const [from, to] = [Math.min(pointed[0], columns - 1), Math.min(pointed[1], rows - 1)];
  const reach = reachOf(weights);
  const joined = rule === "modern" ? [to] : [to, from];
  return (
    <>
      <div class="memory-matrix">
        <ArrayFigure
          array={weights}
          label={t("weights")}
          scale="signed"
          range={[-reach, reach]}
          height={250 * rows}
          picked={[from, to]}
          onPick={setPointed}
          onHover={(cell) => cell && setPointed(cell)}
        >
          <path class="memory-hairs" d={`M0 ${to + 0.5}H${columns}M${from + 0.5} 0V${rows}`} />
        </ArrayFigure>
      </div>
      <Legend scale="signed" range={[-reach, reach]} />
      <div class="memory-pair">
        <Pixels values={clean} grid={grid} range={[-1, 5]} label={t("twoPixels")} height={80}>
          {joined.map((unit, place) => {
            const [x, y] = cellOf(unit, grid);
            return <rect key={place} class="memory-joined" {...{ x, y }} width="1" height="1" />;
          })}
        </Pixels>
        {rule === "modern" && <Glyph pattern={stored[from]} />}
        <p class="numeric">
          <b>w = {fixed(weights.data[to * columns + from], 3)}</b>
          <br />
          {pixelName(to, grid)}
          <br />
          {rule === "modern" ? stored[from].name : pixelName(from, grid)}
        </p>
      </div>
    </>
  );
}
