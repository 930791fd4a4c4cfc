import type { VNode } from "preact";

import type { Outcome, Route, Solution } from "../engine/solve";
import type { Text } from "../text/en";
import { useText } from "../text/language";
import { breakable } from "../text/numbers";

/** What the engine makes of the puzzle, in a sentence or two. */
export function Verdict({ outcome }: { outcome: Outcome }): VNode {
  const [headline, note = ""] = describe(outcome, useText());
  return (
    <p class={`verdict ${outcome.status}`} role="status">
      <strong class={headline.length > 50 ? "long" : undefined}>{breakable(headline)}</strong>{" "}
      <span>{breakable(note)}</span>
    </p>
  );
}

/** The largest misplaced disk, which a candidate route is named for. */
export function pivot({ stages }: Route): number {
  return stages.find(({ kind }) => kind === "move")?.disk ?? 0;
}

export function describe(outcome: Outcome, text: Text): [headline: string, note?: string] {
  const advice = outcome.searchable ? text.searchable(outcome.searchable) : "";
  switch (outcome.status) {
    case "searching": {
      const bound = outcome.lowerBound > 0 ? text.lowerBound(outcome.lowerBound) : "";
      return [text.searching, `${bound} ${advice}`];
    }
    case "failed":
      return [text.failure(outcome.failure), advice];
    case "solved": {
      const { length, proven } = outcome.best;
      if (length === 0n) return [text.atGoal];
      if (!proven) return [text.presumedIs(length), text.presumedNote];
      return [text.shortestIs(length), compare(outcome, text)];
    }
  }
}

function compare({ routes: [once, twice] }: Solution, text: Text): string | undefined {
  if (!once || !twice) return undefined;
  if (!once.proven) return text.trapNote(pivot(once), once.length);
  return twice.proven ? text.tieNote(pivot(once)) : text.plainNote(pivot(once));
}
