/** The camera's picture, in the place of the photo. */

import { Snowflake } from "lucide-preact";
import { Button, Figure } from "../kit/index.js";
import { Frame, UNBOUNDED } from "./overlays.jsx";
import { PlateOutlines } from "./PhotoStage.jsx";
import { t } from "./words.js";

/** @param {{camera: ReturnType<typeof import("./useCamera.js").useCamera>, chosen: number}} props */
export function CameraStage({ camera, chosen }) {
  const size = camera.size ?? [3, 2];
  return (
    <figure class="read-stage panel" id="read-camera">
      <Frame size={size}>
        <Figure
          size={size}
          label={t("camera")}
          height={UNBOUNDED}
          picture={<video ref={camera.video} muted playsInline />}
        >
          <PlateOutlines plates={camera.plates} chosen={chosen} />
        </Figure>
        <span class="read-freeze">
          <Button primary icon={Snowflake} disabled={!camera.size} onClick={camera.freeze}>
            {t("freeze")}
          </Button>
        </span>
      </Frame>
      <figcaption class="muted">
        <span>{t(camera.size ? "cameraLive" : "cameraWaiting")}</span>
        <span class="numeric">{camera.size?.join(" × ")}</span>
      </figcaption>
    </figure>
  );
}
