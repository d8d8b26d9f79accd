/** A reading, drawn as the plate that it would be. Its size is its font's. */

import { litAmong, pointsAt } from "./state.js";
import { t } from "./words.js";

/**
 * @param {object} props
 * @param {Pick<import("./results.js").Plate, "text" | "kind" | "rows">} props.plate
 * @param {boolean} [props.pointable] whether each character is a button that lights it everywhere
 * @param {string} [props.against] another text; the characters that differ from it are marked
 */
export function PlateFace({ plate, pointable, against }) {
  const signs = [...plate.text];
  const beforeDot = plate.kind === "white" ? 1 : 2;
  const lit = pointable ? litAmong(signs.length) : -1;
  const faces = signs.map((sign, place) => {
    const differs = against !== undefined && against[place] !== sign;
    const face = {
      class: "read-sign",
      "data-wide": sign > "~" || undefined,
      "data-differs": differs || undefined,
      children: <span>{sign}</span>,
    };
    if (!pointable) return <span key={place} {...face} />;
    const label = t(differs ? "characterDiffers" : "character", { place: place + 1, sign });
    return (
      <button
        key={place}
        type="button"
        aria-label={label}
        aria-pressed={place === lit}
        {...face}
        {...pointsAt(place)}
      />
    );
  });
  return (
    <span class="read-plate" data-kind={plate.kind} data-rows={plate.rows} data-text={plate.text}>
      <span>
        {plate.rows === 1 ? faces.slice(0, beforeDot) : faces[0]}
        <i />
        {plate.rows === 1 ? null : faces[1]}
      </span>
      <span>{faces.slice(beforeDot)}</span>
    </span>
  );
}
