// What the wasm module can be asked, and the messages between a pool and its hosts.

import type * as wasm from "../generated/bindings.js";
import type { Refusal } from "./error.js";
import type { ProveResults } from "./prove.js";
import type { WordResults } from "./words.js";

export type * from "../generated/bindings.js";

/** `Figure` is `wasm.Count` where the moves may be huge: a string of digits past 2^53 − 1. */
export type Behaviour<Figure = number> =
  | Exclude<wasm.Periodicity<Figure>, { status: "unknown" }>
  | (Extract<wasm.Periodicity<Figure>, { status: "unknown" }> & { seems?: Rise })
  | Arithmetic
  | { status: "aperiodic"; formula?: string; reason: string };

export type HugeBehaviour = Behaviour<wasm.Count>;

type Rise = wasm.Cycle<number> & { saltus: number };
type Arithmetic = { status: "arithmetic" } & Rise;

export type Row = (wasm.Periodicity<number> | Arithmetic) & {
  set: number[];
  /** The game in the notation, where it is not the subtraction game of `set`. */
  game?: string;
  variables?: Record<string, number>;
};

/** Lists within lists, one for each number of a position: `[y][x]` is that of (x,y). */
export type Grid<Cell> = (Cell[] | Grid<Cell>)[];

export type GridOutcomes = {
  game: string;
  outcomes: Grid<"P" | "N">;
  p_positions: number[][];
  spelling?: wasm.Spelling;
};

/** A family, its axes, the values of its sliders, and any claim to put to its sets. */
export type MapSource = wasm.MapSource & { claim?: string };

/** The result of each operation, once any task that it returns has run to its end. */
export interface Results extends ProveResults, WordResults {
  describe: wasm.Description;
  octalCodes: string[];
  heap: string;
  wholeNumber: string;
  variableValues: [name: string, digits: string][];
  mex: wasm.Mex;
  period: HugeBehaviour & { game: string; proof?: string };
  blocks: wasm.HeapStretch[][];
  proofWindow: { start: wasm.Count; end: wasm.Count } | null;
  furtherBudget: number | null;
  position: wasm.WrittenPosition;
  solve: wasm.Solution;
  replies: wasm.Solution;
  outcomes: { game: string; losses: Uint8Array };
  resized: string;
  withoutPart: string;
  sumMatch: wasm.Standing;
  boardMatch: wasm.Standing & {
    path: number[][];
    p_positions: number[][];
    reach: Uint8Array;
    normal_wins?: wasm.Play[];
  };
  ruleMatch: wasm.Standing & {
    path: wasm.Count[][];
    options: wasm.Count[][];
    normal_wins?: wasm.Play[];
  };
  describeRule: wasm.RuleDescription;
  namedRules: [title: string, rule: string][];
  hasGrid: boolean;
  grid: Grid<number> | GridOutcomes;
  gridLayer: { nimbers: Uint32Array; side: number; order: wasm.Order };
  gridStep: wasm.GridStep;
  gridSpelling: wasm.Spelling | null;
  count: wasm.PositionCount;
  countWithin: wasm.PositionCount;
  worksheet: wasm.Worksheet;
  sheetRedrawn: string;
  sheetRestored: string;
  sheetReplaced: string;
  pPositions: wasm.Pattern | null;
  expansion: wasm.Pattern | null;
  step: wasm.Step;
  verdict: wasm.HeapVerdict;
  nimbers: Uint32Array;
  describeFamily: wasm.FamilyDescription;
  describeClaim: wasm.ClaimDescription;
  theorems: wasm.KnownLaw[];
  fit: wasm.Fit;
  work: {
    tally: wasm.Tally;
    columns: Record<string, Uint32Array>;
    listed: string[][];
    isPastEnd: boolean;
  };
  merge: wasm.Tally;
  layout: wasm.Layout;
  outlineFamily: wasm.Outline;
  isList: boolean;
  csvLines: string;
  listCsvLines: string;
  glimpses: (wasm.Glimpse | null)[];
  checkIsText: boolean;
  readList: wasm.List;
  paint: { image: Pick<ImageData, "data" | "width" | "height">; legend: wasm.Legend };
}

export type Operation = keyof Results;
export type Arguments<Name extends Operation> = Parameters<(typeof wasm)[Name]>;

export type Request =
  | { type: "start"; module: WebAssembly.Module }
  | { type: "call"; id: number; name: Operation; args: unknown[] }
  | { type: "cancel"; id: number };

export type Reply =
  | { type: "ready" }
  | { type: "progress"; id: number; done: number }
  | { type: "result"; id: number; value: unknown; spent: number }
  | { type: "refusal"; id: number; refusal: Refusal }
  | { type: "crash"; id: number; message: string };
