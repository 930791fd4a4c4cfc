// The values that crates/wasm takes and gives.

import type { Failure } from "./failure";

/** A peg's letter. */
export type Peg = string;

/** A position: one peg letter for each disk, largest disk first. */
export type Word = string;

export interface Puzzle {
  start: Word;
  goal: Word;
  pegs: number;
  /** A name such as `cyclic`, or a list such as `AB,BC`. */
  rules: string;
}

export interface Step {
  disk: number;
  source: Peg;
  target: Peg;
}

/** A position on a route, and the move that leaves it. */
export interface Frame {
  position: Word;
  next?: Step;
}

/** `disk` is the disk that moves, or the largest of those that do. */
export type Stage = { disk: number; length: bigint } & (
  | { kind: "gather"; target: Peg }
  | { kind: "move" | "transfer"; source: Peg; target: Peg }
  | { kind: "scatter"; source: Peg }
);

/** `once` and `twice` count the moves of the largest misplaced disk. `once` is the greedy route. */
export type RouteName = "shortest" | "once" | "twice";

export interface Outline {
  name: RouteName;
  length: bigint;
  /** Whether the route is proved shortest. */
  proven: boolean;
  stages: Stage[];
}

/** A position in a game, and what is known of the way from there to the goal. */
export interface Standing {
  position: Word;
  remaining?: bigint;
  /** Whether the move that led here brought the goal one closer. */
  optimal?: boolean;
  /** Whether the goal is known to be out of reach. */
  lost: boolean;
}

/** A standing for the start, and one after each move. */
export type Standings = [Standing, ...Standing[]];

/** A puzzle out of pasted text. */
export interface Pasted {
  puzzle: Puzzle;
  /** What the text means by itself, where the pegs or rules that were kept make that another. */
  alone?: Puzzle;
}

export type AnswerFormat = "listing" | "reply";

/** An answer's text, and how to read it. An empty setting is left to the grader. */
export interface Answer {
  text: string;
  format: string;
  firstPeg: string;
  pegNames: string;
  diskNames: string;
  pattern: string;
}

/** An answer's legal moves, and either the report or the failure for which there is none. */
export interface Checked {
  format: AnswerFormat;
  frames: Frame[];
  report?: Findings;
  failure?: Failure;
}

/** The library's `Report`. */
export interface Findings {
  verdict: "optimal" | "suboptimal" | "miscounted" | "incomplete" | "illegal" | "unreadable";
  distance?: bigint;
  proven: boolean;
  remaining?: bigint;
  waste?: Finding & { step: Step };
  fault?: Finding & { cause: Failure };
  /** Whether every move is known to bring the goal closer. */
  wasteless: boolean;
  lines?: [first: number, last: number];
  passedOver: number;
  cutOff: boolean;
  inferredFirstPeg?: number;
  inferredPattern?: string;
}

/** The first waste, or the fault. */
export interface Finding {
  /** The number of the move, from 1. */
  number: number;
  line?: number;
  /** That line or, if it is long, the part from the move on. */
  excerpt?: string;
  step?: Step;
}
