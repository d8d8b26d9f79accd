/** The camera: its frames go to Python one at a time, as fast as they are read. */

import { useEffect, useRef, useState } from "preact/hooks";
import { call, isAbort, notify, useActive } from "../kit/index.js";
import { answerer, cameraIsOn, openFile } from "./state.js";
import { t } from "./words.js";

/** @import {Plate, Point} from "./results.js" */

const WANTED = { video: { facingMode: "environment", width: { ideal: 1280 } } };
const FROZEN_QUALITY = 0.95;
/** @type {Record<string, Parameters<typeof t>[0]>} By the name of the browser's error. */
const EXCUSES = {
  NotAllowedError: "cameraRefused",
  SecurityError: "cameraRefused",
  NotFoundError: "cameraMissing",
  NotReadableError: "cameraBusy",
};

export function useCamera() {
  const video = useRef(/** @type {HTMLVideoElement | null} */ (null));
  const [seen, setSeen] = useState(/** @type {{plates?: Plate[], size?: Point}} */ ({}));
  const [on, active] = [cameraIsOn.value, useActive()];

  useEffect(() => {
    if (!active) cameraIsOn.value = false;
    if (!on || !active || !video.current) return;
    const session = new AbortController();
    watch(video.current, session.signal, setSeen).catch((error) => {
      if (session.signal.aborted || isAbort(error)) return;
      cameraIsOn.value = false;
      notify(error.name in EXCUSES ? t(EXCUSES[error.name]) : error, "bad");
    });
    return () => {
      session.abort();
      setSeen({});
    };
  }, [on, active]);

  return { video, ...seen, freeze: () => video.current && freeze(video.current) };
}

/**
 * @param {HTMLVideoElement} video @param {AbortSignal} signal
 * @param {(seen: {plates: Plate[], size: Point}) => void} show
 */
async function watch(video, signal, show) {
  if (!navigator.mediaDevices) throw new Error(t("cameraInsecure"));
  const stream = await navigator.mediaDevices.getUserMedia(WANTED);
  try {
    signal.throwIfAborted();
    video.srcObject = stream;
    await video.play();
    const options = { signal, pristine: true };
    let tracks = [];
    while (stream.active) {
      const picture = await createImageBitmap(video);
      const size = /** @type {Point} */ ([picture.width, picture.height]);
      const { name, settings } = answerer();
      const plates = await call(name, { picture, ...settings }, options).finally(() =>
        picture.close(),
      );
      const steady = await call("reading.steady", { tracks, plates }, options);
      tracks = steady.tracks;
      show({ plates: steady.plates, size });
      await new Promise(requestAnimationFrame); // which waits for as long as the tab is hidden
    }
    throw new Error(t("cameraLost"));
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}

/** Make the present frame the picture that is studied. @param {HTMLVideoElement} video */
async function freeze(video) {
  const canvas = new OffscreenCanvas(video.videoWidth, video.videoHeight);
  canvas.getContext("2d")?.drawImage(video, 0, 0);
  const frame = await canvas.convertToBlob({ type: "image/jpeg", quality: FROZEN_QUALITY });
  await openFile(new File([frame], t("frozenFrame"), { type: frame.type }));
}
