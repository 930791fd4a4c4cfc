import type { VNode } from "preact";

import type { Track } from "../engine/solve";
import { useText } from "../text/language";
import { breakable, digits } from "../text/numbers";
import { clamp, type Playback } from "./usePlayback";

const PAGE = 12n;

/** The page of a route's moves that holds the next one. */
export function MoveList({ track, playback }: { track: Track; playback: Playback }): VNode {
  const text = useText();
  const first = (clamp(playback.played, track.length - 1n) / PAGE) * PAGE;
  const count = Number(clamp(PAGE, track.length - first));
  const indices = Array.from({ length: count }, (_, row) => first + BigInt(row));
  return (
    <section class="card side" aria-label={text.moveList}>
      <h2>{text.moveList}</h2>
      <ol class="rows">
        {indices.map((index, row) => {
          const { next } = track.frameAt(index);
          return (
            <li key={row}>
              <button aria-current={index === playback.played} onClick={() => playback.seek(index)}>
                <span class="place">{breakable(digits(index + 1n))}</span>{" "}
                <span>{next && text.step(next)}</span>
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
