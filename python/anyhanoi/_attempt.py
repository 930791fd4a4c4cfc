"""One list of moves among those of a reply."""

from dataclasses import dataclass
from typing import Any

from ._move import Move
from ._report import Report, Verdict


@dataclass(frozen=True, slots=True)
class Attempt:
    """One list of moves in a reply, with its report.

    Attributes:
        offset: How many bytes of the reply, as UTF-8, come before its first move.
        thinking: Whether it stands in a thinking block.
        chosen: Whether it is the reply's answer, which `Puzzle.grade` reports on.
        moves: Its moves, legal or not. From the first illegal one on, a move that names no disk is
            a pair of pegs, and a peg that has no letter from A to H is "?".
        report: How it did.
    """

    offset: int
    thinking: bool
    chosen: bool
    moves: list[Move | tuple[str, str]]
    report: Report

    @property
    def verdict(self) -> Verdict:
        """Its report's verdict."""
        return self.report.verdict

    def to_dict(self) -> dict[str, Any]:
        """Plain values under the keys of `hanoi check --attempts`, where "moves" is a count."""
        place = {"offset": self.offset, "thinking": self.thinking, "chosen": self.chosen}
        return place | self.report.to_dict()

    def __reduce__(self) -> tuple[object, ...]:
        return Attempt, (self.offset, self.thinking, self.chosen, self.moves, self.report)
