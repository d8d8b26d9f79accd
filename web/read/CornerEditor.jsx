/** A close-up of the plate, with four corners to drag or to move with the arrow keys. */

import { Undo2 } from "lucide-preact";
import { ARROWS, ArrayFigure, Button, clamp, pointIn } from "../kit/index.js";
import { Characters, Frame, InPicture, Outline, sizeOf, UNBOUNDED } from "./overlays.jsx";
import { dragCorners, draggedCorners, link, pairs } from "./state.js";
import { t } from "./words.js";

/** @import {NdArray} from "../kit/index.js" @import {Trail} from "./results.js" */

const KEY_STEP = 1 / 200; // of the close-up's width; five times as far with Shift
const OVERHANG = 0.04; // of its width: a tightly cropped plate's corners lie outside the picture
const NAMES = /** @type {const} */ (["topLeft", "topRight", "bottomRight", "bottomLeft"]);

/** Where the later steps take the plate to be. @param {Trail<unknown>} trail */
export const cornersOf = (trail) => draggedCorners() ?? pairs(trail.corners.data);

/** Whether those steps have anything to read. @param {Trail<unknown>} trail */
export const leadsOn = (trail) => trail.origin !== "none" || Boolean(draggedCorners());

/**
 * @param {{trail?: Trail<unknown>, places?: NdArray[], guess?: NdArray | null, shape: number,
 *   lost?: boolean}} props
 */
export function CornerEditor({ trail, places, guess, shape, lost }) {
  if (!trail) return <Frame shape={shape} />;
  const { box, pixels } = trail.close_up;
  const [size, corners] = [sizeOf(pixels), cornersOf(trail)];
  const width = box[2] - box[0];

  /** @param {number} index @param {number[]} to */
  function move(index, to) {
    const [x, y] = to.map((at, axis) =>
      clamp(at, box[axis] - OVERHANG * width, box[axis + 2] + OVERHANG * width),
    );
    dragCorners(corners.with(index, [x, y]));
  }
  /** @param {number} index @returns {import("preact").SVGAttributes<SVGGElement>} */
  const handle = (index) => ({
    role: "application", // so that a screen reader passes the arrow keys on
    onPointerDown: ({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId),
    onPointerMove(event) {
      if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
      const point = pointIn(event.currentTarget, event);
      move(
        index,
        point.map((at, axis) => box[axis] + (at * (box[axis + 2] - box[axis])) / size[axis]),
      );
    },
    onKeyDown(event) {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      const step = Math.max(0.1, width * KEY_STEP) * (event.shiftKey ? 5 : 1);
      move(
        index,
        corners[index].map((at, axis) => at + step * ARROWS[event.key][axis]),
      );
    },
  });

  return (
    <Frame shape={shape} size={size} lost={lost}>
      <ArrayFigure array={pixels} smooth label={t("closeUp")} height={UNBOUNDED}>
        <InPicture box={box} size={size}>
          {guess && <Outline corners={guess} look="tried" />}
          <Outline corners={corners} look="chosen" />
          <Characters places={places} />
          {corners.map((corner, index) => (
            <g
              key={index}
              class="read-handle"
              tabindex={0}
              aria-label={t("moveCorner", { corner: t(NAMES[index]) })}
              {...handle(index)}
            >
              {/* Dots made of round line ends keep their size on the screen at any scale. */}
              {["reach", "rim", "core"].map((part) => (
                <path key={part} class={part} d={`M${corner}h.001`} />
              ))}
            </g>
          ))}
        </InPicture>
      </ArrayFigure>
    </Frame>
  );
}

export const ResetCorners = () => (
  <Button icon={Undo2} disabled={!draggedCorners()} onClick={() => link.set({ corners: "" })}>
    {t("resetCorners")}
  </Button>
);
