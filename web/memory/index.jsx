/** The view "Hopfield memory". */

import { notify, useDrop, ViewHeader } from "../kit/index.js";
import { Experiment } from "./Experiment.jsx";
import { openFile } from "./files.js";
import { experiments, tour } from "./lessons.js";
import { Recall } from "./Recall.jsx";
import { Store } from "./Store.jsx";
import "./style.css";
import { useSetup } from "./useSetup.js";
import { t } from "./words.js";

export function View() {
  const setup = useSetup();
  useDrop((files) => {
    if (files.length > 1) notify(t("oneFile"));
    openFile(files[0]);
  });
  return (
    <>
      <ViewHeader title={t("title")} lead={t("lead")} tour={tour()} experiments={experiments()} />
      <Recall setup={setup} />
      <Store setup={setup} />
      <Experiment />
    </>
  );
}
