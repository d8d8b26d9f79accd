/** The picture, with the answer's plates outlined on it. */

import { PhotoFigure } from "../kit/index.js";
import { choosePlate } from "./Answer.jsx";
import { Frame, Outline, UNBOUNDED } from "./overlays.jsx";
import { link, photo, photoIsMissing } from "./state.js";
import { t } from "./words.js";

/** @typedef {{plates?: import("./results.js").Plate[], chosen: number}} Found */

/** @param {Found} props */
export function PhotoStage({ plates, chosen }) {
  const { name, size, src } = photo.value;
  const own = link.value.sample === "own" && !photoIsMissing.value;
  return (
    <figure class="read-stage panel" id="read-photo">
      <Frame size={size}>
        <PhotoFigure src={src} size={size} label={name} height={UNBOUNDED}>
          <PlateOutlines plates={plates} chosen={chosen} />
        </PhotoFigure>
      </Frame>
      <figcaption class="muted">
        <span>{own ? name : t("sampleCaption", { name })}</span>
        <span class="numeric">{size.join(" × ")}</span>
      </figcaption>
    </figure>
  );
}

/** The buttons above the answer do the same from the keyboard. @param {Found} props */
export const PlateOutlines = ({ plates = [], chosen }) =>
  plates.map((plate, index) => (
    <g key={index} class="read-choice" onPointerUp={() => index === chosen || choosePlate(index)}>
      <Outline corners={plate.corners} look={index === chosen ? "chosen" : "other"} />
    </g>
  ));
