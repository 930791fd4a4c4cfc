"""The Inspect AI tasks `anyhanoi/answer` and `anyhanoi/steps`, found by entry point."""

from collections import Counter
from pathlib import Path
from typing import Literal

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageUser
from inspect_ai.scorer import Score, Scorer, Target, grouped, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.solver import generate as ask_model

from . import _core
from ._core import Episode, Puzzle, prompt
from ._errors import InputError
from ._generate import Kind, Shape, generate
from ._report import Report

_SCORES = ("solved", "optimal", "progress")
_METRICS = {
    name: [
        mean(),
        stderr(),
        grouped(mean(), "disks", all=False, name_template="{group_name} disks"),
    ]
    for name in _SCORES
}


@task
def answer(
    disks: int | str = "3..8",
    count: int = 10,
    seed: int = 1,
    pegs: int = 3,
    rules: str = "standard",
    distance: int | str | None = None,
    kind: Kind | None = None,
    start: Shape | None = None,
    goal: Shape | None = None,
    template: str | None = None,
    first_peg: int | None = None,
) -> Task:
    """Asks for a whole shortest route between two random positions.

    In each puzzle the largest disk must move, and none is another with its pegs renamed.

    Args:
        disks: A number of disks, or a range such as 3..8.
        count: How many puzzles of each size.
        seed: Which puzzles.
        pegs: From 3 to 8.
        rules: "standard", "cyclic", "adjacent" or "star".
        distance: The length of a shortest route, or a range such as 10..40.
        kind: "plain", "trap" or "tie".
        start: "tower" or "flat".
        goal: Likewise.
        template: The path of your own wording, as `hanoi prompt --template` takes it.
        first_peg: The number of peg A, if that wording numbers the pegs.
    """
    puzzles = _draw(disks, count, seed, pegs, rules, distance, kind, start, goal)
    samples = _samples(puzzles, "answer", _read(template))
    return Task(dataset=samples, solver=ask_model(), scorer=route(first_peg))


@task
def steps(
    disks: int | str = "3..5",
    count: int = 10,
    seed: int = 1,
    pegs: int = 3,
    rules: str = "standard",
    distance: int | str | None = None,
    kind: Kind | None = None,
    start: Shape | None = None,
    goal: Shape | None = None,
    template: str | None = None,
    first_peg: int | None = None,
    max_turns: int | None = None,
) -> Task:
    """Asks for one move a turn, and shows the pegs after each.

    A move that is illegal or cannot be read costs its turn. The arguments are those of `answer`,
    and `max_turns`, which by default is twice the puzzle's distance and 10 more.
    """
    puzzles = _draw(disks, count, seed, pegs, rules, distance, kind, start, goal)
    wording = _read(template)
    samples = _samples(puzzles, "step", wording)
    return Task(dataset=samples, solver=play(wording, first_peg, max_turns), scorer=game(first_peg))


@solver
def play(template: str | None, first_peg: int | None, max_turns: int | None) -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        puzzle = Puzzle.from_dict(state.metadata)
        episode = Episode(puzzle, first_peg)
        for turns_left in reversed(range(max_turns or 2 * state.metadata["distance"] + 10)):
            state = await generate(state)
            feedback = _take_turn(episode, state.output.completion)
            if not episode.remaining or not turns_left or state.completed:
                break
            question = prompt(Puzzle(episode.position, puzzle.goal), "step", template=template)
            state.messages.append(ChatMessageUser(content=f"{feedback}\n\n{question}"))
        return state

    return solve


@scorer(metrics=_METRICS)
def route(first_peg: int | None) -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        pair = Puzzle.from_dict(state.metadata), state.output.completion
        [(_, outcome)] = _core.score_many([pair], first_peg, None, None)
        if isinstance(outcome, Exception):
            raise outcome
        return _score(outcome)

    return score


@scorer(metrics=_METRICS)
def game(first_peg: int | None) -> Scorer:
    # It replays the messages, so a game that one of Inspect's limits cut short is scored too.
    async def score(state: TaskState, target: Target) -> Score:
        episode = Episode(Puzzle.from_dict(state.metadata), first_peg)
        for message in state.messages:
            if message.role == "assistant":
                _take_turn(episode, message.text)
        return _score(episode.report())

    return score


def _take_turn(episode: Episode, reply: str) -> str:
    """Plays the reply's move, and says what was done. It gives no hint of the distance."""
    try:
        step = episode.step(reply)
    except InputError:
        return "Nothing was moved: name the pegs by their letters."
    return f"Nothing was moved: {step.fault.message}." if step.fault else f"Played: {step.move}."


def _score(report: Report) -> Score:
    is_optimal = report.solved and report.moves == report.distance
    values = float(report.solved), float(is_optimal), report.progress or 0.0
    explanation = f"{report.verdict}: {report.moves} moves played, {report.remaining} to go"
    return Score(
        value=dict(zip(_SCORES, values, strict=True)),
        explanation=f"{explanation}; {report.fault.message}" if report.fault else explanation,
        metadata=report.to_dict(),
    )


def _draw(
    disks: int | str,
    count: int,
    seed: int,
    pegs: int,
    rules: str | list[str],
    distance: int | str | None,
    kind: Kind | None,
    start: Shape | None,
    goal: Shape | None,
) -> list[Puzzle]:
    return generate(
        _span("disks", disks),
        count,
        seed=seed,
        distance=None if distance is None else _span("distance", distance),
        kind=kind,
        start=start,
        goal=goal,
        largest_moves=True,
        no_renamings=True,
        pegs=pegs,
        # Inspect's command line cuts a value such as AB,BC,CA at its commas.
        rules=rules if isinstance(rules, str) else ",".join(rules),
    )


def _span(name: str, value: object) -> tuple[int, int]:
    least, dots, greatest = str(value).partition("..")
    try:
        return int(least), int(greatest if dots else least)
    except ValueError:
        raise InputError(f"{name} must be a number or a range such as 3..8, not {value}") from None


def _read(template: str | None) -> str | None:
    return None if template is None else Path(template).read_text("utf-8-sig")


def _samples(
    puzzles: list[Puzzle], style: Literal["answer", "step"], template: str | None
) -> list[Sample]:
    samples, drawn = [], Counter[int]()
    for puzzle in puzzles:
        drawn[puzzle.disks] += 1
        facts = {"disks": puzzle.disks, "distance": puzzle.distance(), "kind": puzzle.kind}
        sample = Sample(
            id=f"{puzzle.disks}-{drawn[puzzle.disks]}",
            input=prompt(puzzle, style, template=template),
            target=f"{facts['distance']} moves",
            metadata=puzzle.to_dict() | facts,
        )
        samples.append(sample)
    return samples
