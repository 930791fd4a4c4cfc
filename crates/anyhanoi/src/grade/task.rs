//! What every attempt at one puzzle shares: the settings, and the distances to the goal.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use anyhanoi_answers as answers;

use super::{Distances, TracedMove, WrittenMove};
use crate::puzzle::{Count, Position, Puzzle};
use crate::solve::{Distance, Engine, Guide, SolveError};

/// No search finishes between towers that have more than 2 to this power of positions.
const SEARCHABLE_BITS: f64 = 44.0;

pub(crate) struct Task<'a> {
    distances: &'a Distances,
    pub(crate) puzzle: &'a Puzzle,
    pub(super) tracer: Option<&'a dyn Fn(TracedMove)>,
    /// Whether the details of a wrong answer are worth searching for.
    explains: bool,
    /// Whether an illegal move is counted and passed over, and does not end the answer.
    pub(super) skips_illegal: bool,
    pub(crate) known: Arc<Known>,
}

/// What has been learned of a puzzle's distances.
#[derive(Default)]
pub(crate) struct Known {
    distance: OnceLock<Result<Distance, SolveError>>,
    /// A search that ran out of memory. The next one would take as long to do the same.
    exhausted: OnceLock<SolveError>,
    guide: Mutex<Guide>,
}

/// What some legal moves from the start come to.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub(crate) moves: u64,
    pub(crate) cost: u128,
}

impl Tally {
    /// With these legal moves more. Where moves have costs, each must give both its pegs as letters.
    #[inline]
    pub(super) fn after(self, puzzle: &Puzzle, moves: &[answers::Move]) -> Self {
        let cost_of = |&written: &answers::Move| {
            let [source, target] = WrittenMove(written).pegs().map(|peg| peg.expect("a letter"));
            u128::from(puzzle.costs().of(source, target))
        };
        let cost = match puzzle.costs().are_unit() {
            true => moves.len() as u128,
            false => moves.iter().map(cost_of).sum(),
        };
        Self { moves: self.moves + moves.len() as u64, cost: self.cost + cost }
    }

    pub(super) fn spent(self) -> Count {
        Count(self.cost.into())
    }
}

/// How far a position is from the goal.
#[derive(Clone)]
pub(crate) enum Remaining {
    Exactly(Count),
    Unreachable,
    /// Past the search's limit, for this reason.
    Unknown(String),
}

impl Remaining {
    pub(crate) fn is_unreachable(&self) -> bool {
        matches!(self, Self::Unreachable)
    }

    pub(crate) fn count(self) -> Option<Count> {
        match self {
            Self::Exactly(count) => Some(count),
            Self::Unreachable | Self::Unknown(_) => None,
        }
    }
}

impl<'a> Task<'a> {
    pub(crate) fn new(distances: &'a Distances, puzzle: &'a Puzzle) -> Self {
        Self::knowing(distances, puzzle, Arc::default())
    }

    /// A task that goes on from what an earlier one on the same puzzle has learned.
    pub(crate) fn knowing(distances: &'a Distances, puzzle: &'a Puzzle, known: Arc<Known>) -> Self {
        Self { distances, puzzle, tracer: None, explains: true, skips_illegal: false, known }
    }

    pub(crate) fn skipping_illegal(self, skips_illegal: bool) -> Self {
        Self { skips_illegal, ..self }
    }

    pub(crate) fn traced(self, tracer: &'a dyn Fn(TracedMove)) -> Self {
        Self { tracer: Some(tracer), ..self }
    }

    /// Searches for nothing but the puzzle's own distance, which is all that a verdict needs.
    pub(crate) fn verdict_only(self) -> Self {
        Self { explains: false, ..self }
    }

    /// How many moves to play between one distance and the next.
    pub(crate) fn batch_size(&self) -> usize {
        let rules = self.puzzle.rules();
        let least = match rules.pegs().len() {
            // These stay in the processor's nearest cache.
            3 if rules.is_classic() => 1 << 11,
            3 => 1 << 16,
            // Longer than any route that can be searched, so the answer's end is measured first.
            _ => 1 << 20,
        };
        least.max(self.puzzle.disks())
    }

    /// The puzzle's distance, found when it is first needed.
    pub(crate) fn distance(&self) -> Result<&Distance, &SolveError> {
        self.known
            .distance
            .get_or_init(|| self.distances.of(self.puzzle, &mut self.guide()))
            .as_ref()
    }

    /// Readies a table of distances, where that is cheap. Fails only if cancelled.
    pub(crate) fn expect_many_distances(&self) -> Result<(), SolveError> {
        self.guide().prepare(&self.distances.solver, self.puzzle)
    }

    /// The distance to the goal from where `played` legal moves led. Fails only if cancelled.
    pub(crate) fn remaining(&self, at: &Position, played: u64) -> Result<Remaining, SolveError> {
        let distance = match self.distance() {
            Ok(distance) => &distance.length,
            Err(error) => return self.without_distance(error.clone()),
        };
        if self.puzzle.goals().contains(at) {
            return Ok(Remaining::Exactly(Count::ZERO));
        }
        if at == self.puzzle.start() {
            return Ok(Remaining::Exactly(distance.clone()));
        }
        if let Some(found) = self.guide().look_up(self.puzzle, at) {
            return self.remaining_by(found);
        }
        if let Some((_, left)) = self.distances.between_towers(self.puzzle, at, played) {
            return Ok(Remaining::Exactly(left));
        }
        let at_least = distance.checked_sub(&self.cost_at_most(played));
        let rest = self.puzzle.continued_from(at.clone());
        if let Some(reason) = self.reason_not_to_search(&rest, at_least) {
            return Ok(Remaining::Unknown(reason));
        }
        self.remaining_by(self.distances.of(&rest, &mut self.guide()))
    }

    /// What so many moves cost at most, and exactly if all cost the same.
    fn cost_at_most(&self, moves: u64) -> Count {
        let dearest = self.puzzle.costs().dearest(self.puzzle.rules());
        Count((u128::from(moves) * u128::from(dearest)).into())
    }

    fn guide(&self) -> MutexGuard<'_, Guide> {
        self.known.guide.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn remaining_by(&self, found: Result<Distance, SolveError>) -> Result<Remaining, SolveError> {
        match found {
            Ok(distance) => Ok(Remaining::Exactly(distance.length)),
            Err(error) => self.without_distance(error),
        }
    }

    fn without_distance(&self, error: SolveError) -> Result<Remaining, SolveError> {
        match error {
            SolveError::Cancelled { .. } => Err(error),
            SolveError::Unreachable => Ok(Remaining::Unreachable),
            SolveError::OutOfMemory { .. } => {
                Ok(Remaining::Unknown(self.known.exhausted.get_or_init(|| error).to_string()))
            }
            _ => Ok(Remaining::Unknown(error.to_string())),
        }
    }

    fn reason_not_to_search(&self, rest: &Puzzle, at_least: Option<Count>) -> Option<String> {
        if !rest.engine().is_exponential() {
            return None;
        }
        if !self.explains {
            return Some("the verdict needs no search".into());
        }
        if let Some(error) = self.known.exhausted.get() {
            return Some(error.to_string());
        }
        // A formula gives a tower's distance at sizes where no search can follow the answer.
        if self.puzzle.engine() != Engine::FrameStewart {
            return None;
        }
        let rules = rest.rules();
        let disks = SEARCHABLE_BITS / (rules.pegs().len() as f64).log2();
        let farthest = self.distances.solver.distance(&Puzzle::towers(disks as usize, rules).ok()?);
        let at_least = Count(at_least?.0 / rest.costs().dearest(rules).max(1));
        (at_least > farthest.ok()?.length)
            .then(|| format!("the goal is {} moves away or more", at_least.brief()))
    }
}
