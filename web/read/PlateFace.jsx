/** A reading, drawn as the plate that it would be. Its size is its font's. */

import { litAmong, pointsAt } from "./state.js";
import { t } from "./words.js";

/**
 * @param {object} props
 * @param {import("./results.js").Plate} props.plate
 * @param {boolean} [props.inOneRow] however many it has
 * @param {boolean} [props.pointable] whether each character is a button that lights it everywhere
 * @param {string} [props.against] another text; the characters that differ from it are marked
 */
export function PlateFace({ plate, inOneRow, pointable, against }) {
  const signs = [...plate.text];
  const lit = pointable ? litAmong(signs.length) : -1;
  const faces = signs.map((sign, place) => {
    const differs = against !== undefined && against[place] !== sign;
    const face = {
      class: "read-sign",
      "data-wide": sign > "~" || undefined,
      "data-unread": sign === "?" || undefined,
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
  const rows = inOneRow ? 1 : plate.rows;
  const dotAfter = rows === 1 ? plate.head : Math.min(plate.head, 1);
  const dot = plate.kind !== "latin" && plate.head > 0 && <i />;
  const isTractor = plate.kind === "green" && plate.rows === 2;
  return (
    <span
      class="read-plate"
      data-kind={isTractor ? "tractor" : plate.kind}
      data-rows={rows}
      data-text={plate.text}
      style={{ "--count": signs.length }}
    >
      <span>
        {faces.slice(0, dotAfter)}
        {dot}
        {faces.slice(dotAfter, plate.head)}
      </span>
      <span>{faces.slice(plate.head)}</span>
    </span>
  );
}
