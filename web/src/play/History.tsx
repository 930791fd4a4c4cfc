import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { useText } from "../text/language";
import { breakable } from "../text/numbers";
import type { Game } from "./useGame";

/** Every move played, with the distance that it left. Wasted ones are marked. */
export function History({ game: { turns, thinking } }: { game: Game }): VNode {
  const text = useText();
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [turns.length]);

  return (
    <section class="card detail" aria-label={text.yourMoves}>
      <h2>{text.yourMoves}</h2>
      {turns.length === 0 && <p class="note">{text.noMoves}</p>}
      <ol class="history" ref={list}>
        {turns.map(({ step, remaining, optimal }, index) => (
          <li key={index} class={optimal === false ? "wasted" : undefined}>
            <b>
              {step.disk}: {step.source} → {step.target}
            </b>{" "}
            {remaining === undefined ? thinking && "…" : breakable(text.distanceLeft(remaining))}
            {optimal === false && <em> {text.wasted}</em>}
          </li>
        ))}
      </ol>
      <p class="note for-keyboards">{text.keyTip}</p>
    </section>
  );
}
