import type { VNode } from "preact";

import type { Outcome } from "../engine/solve";
import { useText } from "../text/language";
import { breakable, digits } from "../text/numbers";
import type { Game } from "./useGame";

export function Score({ game, outcome }: { game: Game; outcome: Outcome }): VNode {
  const text = useText();
  const { turns } = game;
  const wasted = turns.filter(({ optimal }) => optimal === false).length;
  const left = distance(game);
  const presumed = outcome.status === "solved" && !outcome.best.proven;
  return (
    <dl class="score">
      <div>
        <dt>{presumed ? text.leftPresumed : text.left}</dt>
        <dd class={left.length > 12 ? "long" : undefined}>{breakable(left)}</dd>
      </div>
      <div>
        <dt>{text.played}</dt>
        <dd>{turns.length}</dd>
      </div>
      <div class={wasted > 0 ? "bad" : undefined}>
        <dt>{text.wasted}</dt>
        <dd>{wasted}</dd>
      </div>
    </dl>
  );
}

function distance({ now: { remaining, lost }, thinking }: Game): string {
  if (remaining !== undefined) return digits(remaining);
  if (lost) return "∞";
  return thinking ? "…" : "?";
}
