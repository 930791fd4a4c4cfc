import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import { Board } from "../board/Board";
import { Goal } from "../board/Goal";
import { type Outcome, trackOf } from "../engine/solve";
import type { Checked, Puzzle } from "../engine/types";
import { toFragment } from "../link";
import { MapCard, type Traveller } from "../map/MapCard";
import { Verdict } from "../shell/Verdict";
import { useText } from "../text/language";
import { frameOf, Lane } from "../watch/Lane";
import { MoveList } from "../watch/MoveList";
import { Transport, uncoverStage } from "../watch/Transport";
import { usePlayback } from "../watch/usePlayback";
import { AnswerBox } from "./AnswerBox";
import { Mark, Objections, objections, Reading, Refused } from "./Report";
import type { AnswerSheet } from "./useAnswer";

interface Props {
  puzzle: Puzzle;
  outcome: Outcome;
}

export function Check({ puzzle, outcome, sheet }: Props & { sheet: AnswerSheet }): VNode {
  const text = useText();
  const { marking, busy } = sheet;
  const { value: checked, failure } = marking?.result ?? {};

  function status(): VNode {
    if (failure) return <Refused words={text.failure(failure)} />;
    if (!busy || outcome.status === "searching") return <Verdict outcome={outcome} />;
    return (
      <p class="verdict searching" role="status">
        <strong>{text.checking}</strong>
      </p>
    );
  }

  return (
    <>
      <AnswerBox sheet={sheet} />
      {marking && checked ? (
        <Replay {...{ puzzle, outcome, checked, busy }} source={marking.text} />
      ) : (
        <>
          <section class="card stage">
            <div class="stage-head">
              {status()}
              <Goal puzzle={puzzle} />
            </div>
            <Board label={text.start} puzzle={puzzle} position={puzzle.start} />
          </section>
          <MapCard puzzle={puzzle} />
        </>
      )}
    </>
  );
}

interface ReplayProps extends Props {
  checked: Checked;
  source: string;
  busy: boolean;
}

/** The answer's moves beside a shortest route. It opens where the answer first goes wrong. */
function Replay({ puzzle, outcome, checked, source, busy }: ReplayProps): VNode {
  const text = useText();
  const { frames, report } = checked;
  const positions = useMemo(() => frames.map(({ position }) => position), [frames]);
  const found = useMemo(() => objections(report, text), [report, text]);
  const track = trackOf(frames);
  const opening = BigInt((found[0]?.number ?? 1) - 1);
  const name = `${toFragment(puzzle)} answer ${opening}/${track.length}`;
  const playback = usePlayback(name, track.length, opening);
  const { played, pace } = playback;
  const objection = found.find(({ number }) => BigInt(number - 1) === played);
  const best = outcome.status === "solved" ? outcome.best : undefined;
  const travellers: Traveller[] = [
    ...(best ? [{ name: best.name, ...frameOf(best, playback) }] : []),
    { name: "player", ...frameOf(track, playback) },
  ];

  function show(played: bigint): void {
    playback.jump(played);
    uncoverStage();
  }

  return (
    <>
      <section class="card stage" aria-busy={busy}>
        <div class="stage-head">
          <Mark checked={checked} />
          <Goal puzzle={puzzle} />
        </div>
        <Reading checked={checked} />
        <Objections {...{ found, source, played }} onPick={show} />
        <div class="lanes racing">
          <Lane {...{ puzzle, track, playback, objection }} tint="player" label={text.theAnswer} />
          {best && (
            <Lane
              {...{ puzzle, playback }}
              track={best}
              tint={best.name}
              label={best.proven ? text.aShortestRoute : text.bestKnownRoute}
            />
          )}
        </div>
      </section>
      <MapCard
        {...{ puzzle, pace, travellers }}
        routes={best && [best]}
        walk={{ label: text.theAnswer, positions }}
        flags={found.map(({ name, number }) => ({ name, ...track.frameAt(BigInt(number - 1)) }))}
        fallback={<MoveList track={track} playback={playback} />}
      />
      {track.length > 0n && <Transport playback={playback} />}
    </>
  );
}
