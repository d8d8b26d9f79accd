/** Saving the network on show, and loading one from files. */

import { Download } from "lucide-preact";
import {
  Button,
  call,
  download,
  FilePicker,
  Message,
  notify,
  Panel,
  Problem,
} from "../../kit/index.js";
import { shapeOf } from "../history.js";
import { networkInUse } from "../network-in-use.js";
import { current } from "../trainer.js";
import { t } from "../words.js";

const MOST_MEGABYTES = 64;
const DIGITREC_FILES = ["win.dat", "whi.dat", "num", "network.json"];

/** @param {File} file */
export const isWeightFile = ({ name }) => /^num$|\.(dat|npz|zip|json)$/i.test(name);

/** Put the network in these files to use. @param {File[]} files */
export async function loadNetwork(files) {
  try {
    const wanted = files.filter(isWeightFile);
    const huge = wanted.find((file) => file.size > MOST_MEGABYTES * 2 ** 20);
    if (huge) throw new Problem("weights-too-large", { name: huge.name, most: MOST_MEGABYTES });
    const entries = wanted.map(async (file) => [
      file.name,
      new Uint8Array(await file.arrayBuffer()),
    ]);
    const contents = Object.fromEntries(await Promise.all(entries));
    const classifier = await call("training.load_network", { contents });
    const file = wanted.length === 1 ? wanted[0].name : "win.dat";
    networkInUse.value = { name: `${file} · ${shapeOf(classifier)}`, classifier };
    notify(t("loaded", { shape: shapeOf(classifier) }), "good");
  } catch (error) {
    notify(error);
  }
}

/** @param {string} [name] one of the files; without it, all of them */
async function save(name) {
  if (!current.value) return;
  const { number, run } = current.value;
  const [files, zip] = await call("training.weight_files", { classifier: run.classifier });
  const stem = `network-${number}-${shapeOf(run.classifier)}`;
  if (name) download(name, files[name]);
  else if ("network.npz" in files) download(`${stem}.npz`, files["network.npz"]);
  else download(`${stem}.zip`, zip);
}

/** Which network gives the answers, with the way back to the built-in one. */
export function InUse() {
  if (!networkInUse.value) return null;
  const back = () => {
    networkInUse.value = null;
  };
  return (
    <Message actions={<Button onClick={back}>{t("useBuiltIn")}</Button>}>
      {t("inUse", { name: networkInUse.value.name })}
    </Message>
  );
}

export function Weights() {
  const run = current.value?.run;
  const disabled = !run || run.outcome === "diverged";
  const fits = (run?.classifier.network.layers.length ?? 2) === 2;
  return (
    <Panel id="train-weights" title={t("weightFiles")}>
      <div class="row">
        <Button primary icon={Download} disabled={disabled} onClick={() => save().catch(notify)}>
          {t("saveNetwork")}
        </Button>
        <FilePicker multiple onFiles={loadNetwork}>
          {t("loadNetwork")}
        </FilePicker>
        {fits &&
          DIGITREC_FILES.map((name) => (
            <Button
              key={name}
              quiet
              icon={Download}
              disabled={disabled}
              onClick={() => save(name).catch(notify)}
            >
              {name}
            </Button>
          ))}
      </div>
      <p class="muted">{t(fits ? "filesNote" : "archiveNote")}</p>
      <InUse />
    </Panel>
  );
}
