"""A reward for reinforcement learning."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from . import _core
from ._core import Puzzle
from ._errors import InputError


def reward(
    completions: Sequence[Any], start: Sequence[Any], goal: Sequence[Any], **columns: Any
) -> list[float]:
    """Scores a batch of completions from 0 to 1, as TRL's `reward_funcs` do.

    Half of a score is the share of the distance that the legal moves cover. A completion that
    reaches the goal earns the other half in proportion to distance / moves, so only a shortest
    route gets 1. One that cannot be read gets 0; only a bad column raises an error. The batch is
    graded on all cores.

    Args:
        completions: Each is text, or a list of chat messages.
        start: Each completion's start, as `Puzzle` takes it.
        goal: Likewise.
        **columns: `pegs`, `rules`, `costs`, `first_peg`, `peg_names` and `disk_names` are used if
            given, as a list with a value for each completion or as one int or str for all. Without
            `first_peg`, a completion's use of peg 0 or of the highest number decides.

    >>> reward(["A -> C", "A -> B, B -> C", "No idea."], start=["A"] * 3, goal=["C"] * 3)
    [1.0, 0.75, 0.0]
    """
    if isinstance(completions, str | bytes):
        raise TypeError("completions must be a list, and not one text")

    def column(name: str, values: object) -> list[Any]:
        if isinstance(values, str) or not isinstance(values, Iterable):
            return [values] * len(completions)
        if len(listed := list(values)) != len(completions):
            raise InputError(f"{name} has {len(listed)} values for {len(completions)} completions")
        return listed

    columns |= {"start": start, "goal": goal}
    layouts = [column(key, columns.get(key)) for key in ("start", "goal", "pegs", "rules", "costs")]
    readings = [column(key, columns.get(key)) for key in ("first_peg", "peg_names", "disk_names")]
    puzzles = list(map(Puzzle, *layouts))
    answers = [[it] if isinstance(it, Mapping) else it for it in completions]

    alike: defaultdict[tuple[Any, ...], list[int]] = defaultdict(list)
    for index, reading in enumerate(zip(*readings, strict=True)):
        alike[tuple(tuple(it) if isinstance(it, list) else it for it in reading)].append(index)
    rewards = [0.0] * len(puzzles)
    for (first_peg, peg_names, disk_names), indices in alike.items():
        pairs = [(puzzles[index], answers[index]) for index in indices]
        scores = _core.score_many(pairs, first_peg, peg_names, disk_names)
        for index, (score, outcome) in zip(indices, scores, strict=True):
            rewards[index] = score
            if isinstance(outcome, InputError) and (peg_names or disk_names):
                # This raises if the names are at fault, and not the completion.
                puzzles[index].grade("", peg_names=peg_names, disk_names=disk_names)
    return rewards
