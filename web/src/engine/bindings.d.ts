// What the build supplies. crates/wasm documents each function.

declare module "anyhanoi-wasm" {
  type Answer = import("./types").Answer;
  type Checked = import("./types").Checked;
  type Frame = import("./types").Frame;
  type Outline = import("./types").Outline;
  type Pasted = import("./types").Pasted;
  type Puzzle = import("./types").Puzzle;
  type Standings = import("./types").Standings;
  type Step = import("./types").Step;

  export default function init(from: { module_or_path: WebAssembly.Module }): Promise<unknown>;

  export function check(puzzle: Puzzle): Puzzle;
  export function mostDisks(): number;
  export function allowedMoves(puzzle: Puzzle): string[];
  export function read(text: string, pegs: number, rules: string): Pasted;
  export function toP1242(puzzle: Puzzle): string;
  export function random(
    disks: number,
    pegs: number,
    rules: string,
    trap: boolean,
    seed: number,
  ): Puzzle;
  export function play(puzzle: Puzzle, moves: Step[]): Standings;
  export function hint(puzzle: Puzzle, moves: Step[]): Step | undefined;
  export function grade(puzzle: Puzzle, answer: Answer, maySearch: boolean): Checked;
  export function allowSearches(): void;
  export function needsSearch(puzzle: Puzzle): boolean;
  export function search(puzzle: Puzzle): Frame[];
  export function searchableDisks(puzzle: Puzzle): number | undefined;
  export function outlines(puzzle: Puzzle): [Outline, ...Outline[]];
  export function frameAt(puzzle: Puzzle, name: Outline["name"], played: bigint): Frame;
  export function readCount(text: string): bigint | undefined;
  export function diskColors(disk: number): [fill: string, text: string];

  export class PositionMap {
    static of(puzzle: Puzzle): PositionMap | undefined;
    svg(): string;
    disks(): number;
    locate(word: string): Float64Array | undefined;
  }
}

/** The compiled engine, gzipped and in Base64. */
declare const PACKED_ENGINE: string;

/** `worker.ts`, bundled. */
declare const WORKER_SCRIPT: string;
