use std::fmt;

use super::search;
use super::three_pegs::restricted;
use crate::puzzle::{MAX_DISKS, Peg, Puzzle, Rules};

/// The method that solves a puzzle. It displays as a phrase for a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Three standard pegs: the shorter of two candidate routes. O(n) for n disks.
    Formula,
    /// Three pegs under other rules: a recurrence over towers. O(n²/64), for up to 50,000 disks.
    Recurrence,
    /// Tower to tower on more standard pegs. O(n). Proved shortest on four pegs (Bousch 2014),
    /// and only presumed so on five or more.
    FrameStewart,
    /// Everything else: a search from both ends. Exponential in n, unless the goal is near.
    Search,
}

impl Puzzle {
    /// The engine that solves this puzzle. O(n).
    pub fn engine(&self) -> Engine {
        let rules = self.rules();
        if rules.is_classic() {
            return Engine::Formula;
        }
        if rules.pegs().len() == 3 {
            return Engine::Recurrence;
        }
        let (start, goal) = self.moving_disks();
        let is_tower = |pegs: &[Peg]| pegs.is_sorted_by(|a, b| a == b);
        let between_towers = !start.is_empty() && is_tower(start) && is_tower(goal);
        // Where it is unproven, Frame–Stewart stands in only for the classic whole-tower puzzle.
        let acceptable = rules.pegs().len() == 4 || start.len() == self.disks();
        if rules.is_standard() && between_towers && acceptable {
            Engine::FrameStewart
        } else {
            Engine::Search
        }
    }
}

/// The most misplaced disks that can be solved under `rules`, between two towers or otherwise.
pub(crate) fn most_misplaced_disks(rules: Rules, between_towers: bool) -> usize {
    match (rules.pegs().len(), rules.is_standard()) {
        (3, true) => MAX_DISKS,
        (3, false) => restricted::MAX_MOVING_DISKS,
        (_, true) if between_towers => MAX_DISKS,
        _ => search::most_disks(rules),
    }
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Formula => "three-peg formula",
            Self::Recurrence => "recurrence over towers",
            Self::FrameStewart => "Frame-Stewart",
            Self::Search => "two-way search",
        })
    }
}
