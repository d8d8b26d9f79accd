/** What pylib/glassplate/bridge/{reading,classic_steps,neural_steps}.py give this view. */

import type { NdArray } from "../kit/ndarray.js";

export type Point = [number, number];
export type Box = [left: number, top: number, right: number, bottom: number];

export interface Plate {
  text: string;
  confidence: number;
  kind: "blue" | "yellow" | "green" | "white" | "black" | "latin";
  corners: Point[];
  character_confidences: number[];
  rows: number;
  head: number;
}

/** A picture being studied. A sample has no `blob` for its first few milliseconds. */
export interface Photo {
  name: string;
  size: Point;
  src: string | Blob;
  blob: Blob;
}

export interface Trail<Lost> {
  corners: NdArray;
  origin: "own" | "answer" | "none";
  lost_at: Lost | null;
  close_up: { box: Box; pixels: NdArray };
}

export interface ClassicTrail
  extends Trail<"maps" | "candidates" | "straighten" | "segment" | "classify"> {
  knife: "comb" | "blanks" | null;
}

export interface ClassicSearch {
  edges: NdArray;
  colours: NdArray;
  candidates: { corners: NdArray; rejected: string | null }[];
  plates: Plate[];
  trails: ClassicTrail[];
}

export interface Character {
  verdict: { grid: NdArray; activations: NdArray[]; decoded: string; likelihoods: NdArray };
  allowed: string;
  likeliest: string;
  share: number;
  text: string;
  corrected: boolean;
}

export interface Cut {
  straight: NdArray;
  comb: object | null;
  binary: { light_ink: boolean; threshold: number; raw: NdArray; ink: NdArray };
  segments: { projection: NdArray; cuts: [number, number][]; boxes: Box[] };
}

export interface Code {
  bits: NdArray;
  place_values: NdArray;
  number: number;
}

export interface ClassicPlate {
  reading: { cut: Cut; characters: Character[]; plate: Plate };
  places: NdArray[];
  alphabet: string;
  codes: Code[] | null;
}

export interface Unit {
  weights: NdArray;
  products: NdArray;
  total: number;
  bias: number;
  sum: number;
  activation: "logistic" | "tanh" | "linear" | "positive-linear" | "gaussian" | "triangular";
  output: number;
}

export interface NeuralTrail extends Trail<"find" | "not-a-plate" | "unreadable" | "duplicate"> {
  rows: number;
  guess: NdArray | null;
  plateness: number | null;
}

export interface NeuralSearch {
  scales: { pixels: NdArray; heat: NdArray; guesses: { corners: NdArray; heat: number }[] }[];
  cell: Point;
  quarters: number;
  trails: NeuralTrail[];
}

export interface NeuralPlate {
  strip: NdArray;
  layers: { channels: number; maps: NdArray }[];
  symbols: string;
  probabilities: NdArray;
  path: string;
  spans: [number, number][];
  places: NdArray[];
  texts: [string, number][];
  looks: number;
  plate: Plate | null;
}

/** What every step is told about its place in the sequence. */
export interface Turn {
  id: string;
  number: number;
  current: boolean;
  dim: boolean;
  busy: boolean;
  blank?: string;
}
