import type { VNode } from "preact";

import type { Route, Solution } from "../engine/solve";
import { pivot } from "../shell/Verdict";
import type { Text } from "../text/en";
import { useText } from "../text/language";
import { breakable, digits } from "../text/numbers";

interface Props {
  solution: Solution;
  /** The routes on the boards, and how far they have come. */
  shown: Route[];
  played: bigint;
  onPick: (route: Route, played: bigint) => void;
}

/** Why the shortest route is shortest: both candidates, stage by stage. */
export function Candidates(props: Props): VNode {
  const text = useText();
  const { best, routes } = props.solution;
  const [once, twice] = routes;
  return (
    <section class="card detail">
      {once && twice && !once.proven && (
        <p class="lesson">{breakable(whyDetourWins(once, twice, text))}</p>
      )}
      <div class="candidates">
        {routes.map((route) => (
          <Candidate key={route.name} route={route} {...props} />
        ))}
      </div>
      <p class="note">{text.why(pivot(best))}</p>
    </section>
  );
}

/** The detour costs more in its middle, and less at its two ends. */
function whyDetourWins(once: Route, twice: Route, text: Text): string {
  const atEnds = ({ stages }: Route): bigint =>
    stages
      .filter(({ kind }) => kind === "gather" || kind === "scatter")
      .reduce((sum, { length }) => sum + length, 0n);
  const saved = atEnds(once) - atEnds(twice);
  return text.whyDetourWins(pivot(twice), saved, saved - (once.length - twice.length));
}

function Candidate({ route, solution, shown, played, onPick }: Props & { route: Route }): VNode {
  const text = useText();
  const excess = route.length - solution.best.length;
  let end = 0n;
  const stages = route.stages
    .filter(({ length }) => length > 0n)
    .map((stage) => ({ stage, from: end, to: (end += stage.length) }));
  return (
    <article class={`candidate ${route.name}`} aria-label={text.routes[route.name]}>
      <h2>
        <span>{text.routes[route.name]}</span>{" "}
        <span class="total">{breakable(text.moves(route.length))}</span>
        <span class={route.proven ? "badge good" : "badge"}>
          {route.proven ? text.shortest : breakable(text.longerBy(excess))}
        </span>
      </h2>
      <p>{text.routeIdea[route.name === "once" ? "once" : "twice"](pivot(route))}</p>
      <ol class="rows">
        {stages.map(({ stage, from, to }) => (
          <li key={String(from)}>
            <button
              class={stage.kind}
              aria-current={shown.includes(route) && from <= played && played < to}
              onClick={() => onPick(route, from)}
            >
              <span>{text.stage(stage)}</span>{" "}
              <span class="count">{breakable(digits(stage.length))}</span>
            </button>
          </li>
        ))}
      </ol>
    </article>
  );
}
