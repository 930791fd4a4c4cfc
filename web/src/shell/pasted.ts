// Puzzles out of pasted text.

import { read } from "anyhanoi-wasm";

import { attempt, type Result } from "../engine/failure";
import type { Pasted, Puzzle } from "../engine/types";
import { halfWidth } from "../keys";
import { fromFragment } from "../link";

/** Far more than any puzzle that the page can show. */
export const LONGEST_PASTE = 20_000;

/** Reads a link or a puzzle's text. The latter keeps the pegs and rules of the puzzle on show. */
export function readPasted(text: string, { pegs, rules }: Puzzle): Result<Pasted> {
  if (text.length > LONGEST_PASTE) {
    return { failure: { kind: "textTooLong", limit: LONGEST_PASTE } };
  }
  const plain = halfWidth(text);
  const fragment = /^[^\s#]*(#\w+=\S*)$/.exec(plain.trim())?.[1];
  return fragment ? asWhole(fromFragment(fragment)) : attempt(() => read(plain, pegs, rules));
}

/** A puzzle that owes nothing to the one before. */
export function asWhole({ value, failure }: Result<Puzzle>): Result<Pasted> {
  return failure ? { failure } : { value: { puzzle: value } };
}

/** Whether a text is a puzzle, and cannot be moves, as the two words of `AB AC` can. */
export function isSurelyPuzzle(text: string, shown: Puzzle): boolean {
  return /[\d{#]/.test(halfWidth(text)) && !readPasted(text, shown).failure;
}
