/** Read a plate: the answer, and beneath it the way there. */

import "./style.css";
import { useCall, useDrop, ViewHeader } from "../kit/index.js";
import { Answer } from "./Answer.jsx";
import { Batch } from "./batch/Batch.jsx";
import { CameraStage } from "./Camera.jsx";
import { experiments, tour } from "./lessons.js";
import { Method } from "./Method.jsx";
import { PhotoStage } from "./PhotoStage.jsx";
import { receive, Sources } from "./Sources.jsx";
import { answerer, cameraIsOn, link, photo } from "./state.js";
import { useCamera } from "./useCamera.js";
import { t } from "./words.js";

export function View() {
  useDrop(receive);
  const picture = photo.value.blob;
  const { name, settings } = answerer();
  const answer = useCall(name, { picture, ...settings }, { pristine: true });
  const camera = useCamera();
  const live = cameraIsOn.value;

  /** @type {import("./results.js").Plate[] | undefined} */
  const still = !answer.busy && !answer.error ? answer.value : undefined;
  const plates = live ? camera.plates : still;
  const chosen = link.value.plate < (plates?.length ?? 0) ? link.value.plate : 0;

  return (
    <>
      <ViewHeader title={t("title")} lead={t("lead")} tour={tour()} experiments={experiments()} />
      <div class="read-top" id="read-top">
        <Answer plates={plates} chosen={chosen} error={live ? undefined : answer.error} />
        {live ? (
          <CameraStage camera={camera} chosen={chosen} />
        ) : (
          <PhotoStage plates={plates} chosen={chosen} />
        )}
        <Sources />
      </div>
      <Batch />
      <Method plates={live ? undefined : still} chosen={chosen} />
    </>
  );
}
