/** Everything that a view is made from. */

export { isAbort, Problem } from "../runtime/problem.js";
export { call, edits, python, start } from "../runtime/python.js";
export { ArrayFigure, Legend } from "./ArrayFigure.jsx";
export { Bars } from "./Bars.jsx";
export { Button, FilePicker } from "./buttons.jsx";
export { NumberField, Segmented, Select, Slider, TextField, Toggle } from "./controls.jsx";
export { csv } from "./csv.js";
export { blank, DrawingPad } from "./DrawingPad.jsx";
export { pathOf, useDrop } from "./drop.js";
export { ARROWS, Figure, PhotoFigure, pointIn, useUrl } from "./Figure.jsx";
export { Formula } from "./Formula.jsx";
export { Badge, Message, notify, Progress, Stat } from "./feedback.jsx";
export { blobOf, download, downloadCsv } from "./files.js";
export { flag, integer, number, oneOf, text } from "./fragment.js";
export { LineChart } from "./LineChart.jsx";
export { fixed, language, percent, translator } from "./language.js";
export { Disclosure, Panel, Section, Steps, useActive, Workbench } from "./layout.jsx";
export { linkState, showView } from "./link.js";
export { at, clamp, ndarray, reshape } from "./ndarray.js";
export { Player, usePlayer } from "./Player.jsx";
export { Step } from "./Step.jsx";
export { stored } from "./storage.js";
export { reducedMotion } from "./theme.js";
export { useCall } from "./useCall.js";
export { ViewHeader } from "./ViewHeader.jsx";

/** @typedef {import("./ndarray.js").NdArray} NdArray */
