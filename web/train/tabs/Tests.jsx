/** The textbook's four tests, and the sweep of hidden units against noise. */

import { signal } from "@preact/signals";
import { ClipboardCheck } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button, call, notify, percent, Stat, Step, Steps } from "../../kit/index.js";
import { shapeOf } from "../history.js";
import { networkInUse } from "../network-in-use.js";
import { pictureOf, TEXTS, URLS } from "../pictures.js";
import { current } from "../trainer.js";
import { named, t } from "../words.js";
import { Sweep } from "./Sweep.jsx";

/**
 * @typedef {import("../pictures.js").PictureName} PictureName
 * @typedef {{reading: string, right: number, out_of: number, untaught: number}} Mark
 */

const PLATES = /** @type {PictureName[]} */ (
  Object.keys(TEXTS).filter((name) => name.startsWith("plate"))
);
/** @type {Record<string, PictureName[]>} */
const TESTS = { digits: ["digits"], letters: ["letters"], chinese: ["chinese"], plates: PLATES };
const PICTURES = Object.values(TESTS).flat();
const PASS = 0.9; // the textbook's requirement

const exam = signal(/** @type {{name: string, marks: Mark[]} | null} */ (null));

/** @param {{test: string, marks: Mark[]}} props */
function TestResult({ test, marks }) {
  const own = TESTS[test].map((name) => marks[PICTURES.indexOf(name)]);
  const total = (/** @type {"right" | "out_of" | "untaught"} */ key) =>
    own.reduce((sum, mark) => sum + mark[key], 0);
  const done = own.every(Boolean);
  const share = done ? total("right") / total("out_of") : 0;
  return (
    <div class="train-test" data-test={test}>
      <Stat
        label={named("test", test)}
        value={done ? percent(share) : "–"}
        tone={done ? (share > PASS ? "good" : "warn") : undefined}
      />
      <div class={test === "plates" ? "train-plates" : ""}>
        {TESTS[test].map((name, place) => (
          <figure key={name}>
            <img src={URLS[name]} alt={TEXTS[name]} />
            <figcaption>
              {own[place] ? own[place].reading || t("nothingRead") : "\u00a0"}
            </figcaption>
          </figure>
        ))}
        {done && total("untaught") > 0 && (
          <p class="muted">{t("untaught", { n: total("untaught") })}</p>
        )}
      </div>
    </div>
  );
}

function Exam() {
  const [busy, setBusy] = useState(false);
  const trial = current.value;
  const inUse = networkInUse.value;

  /** @param {{name: string, classifier: import("../types.js").Classifier}} network */
  async function sit({ name, classifier }) {
    const show = (/** @type {Mark[]} */ marks) => {
      exam.value = { name, marks };
    };
    setBusy(true);
    show([]);
    const questions = PICTURES.map((picture) => ({
      picture: pictureOf(picture),
      text: TEXTS[picture],
      is_plate: PLATES.includes(picture),
    }));
    await call("training.exam", { classifier, questions }, { onProgress: show }).then(show, notify);
    setBusy(false);
  }
  function sitCurrent() {
    if (!trial) return;
    const { classifier } = trial.run;
    sit({ name: `${t("run", { n: trial.number })} · ${shapeOf(classifier)}`, classifier });
  }

  const actions = (
    <>
      <Button
        primary
        icon={ClipboardCheck}
        disabled={busy || !trial || trial.run.outcome === "diverged"}
        onClick={sitCurrent}
      >
        {t("scoreThis")}
      </Button>
      {inUse && (
        <Button disabled={busy} onClick={() => sit(inUse)}>
          {t("scoreInUse")}
        </Button>
      )}
      <span class="muted">{exam.value?.name}</span>
    </>
  );
  return (
    <Step
      id="train-exam"
      title={t("fourTests")}
      sentence={t("fourTestsSentence")}
      code="glassplate.lab.exam:marks"
    >
      <div class="row not-in-picture">{actions}</div>
      {Object.keys(TESTS).map((test) => (
        <TestResult key={test} test={test} marks={exam.value?.marks ?? []} />
      ))}
    </Step>
  );
}

export const Tests = () => (
  <Steps columns={2}>
    <Exam />
    <Sweep />
  </Steps>
);
