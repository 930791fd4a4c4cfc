//! Where grading gets its distances, on one thread or on many within one memory limit.

use std::sync::{Arc, PoisonError, RwLock};

use crate::puzzle::{Count, Move, Position, Puzzle};
use crate::solve::{Distance, Engine, Guide, SolveError, Solver, way_between_towers};

/// A search that needs more than this is long enough to use every core by itself.
const LARGEST_SHARE: u64 = 64 << 20;

#[derive(Clone, Debug, Default)]
pub(crate) struct Distances {
    pub(crate) solver: Solver,
    sharing: Option<Arc<Sharing>>,
}

/// Small searches run side by side. One that outgrows its share runs again, alone.
#[derive(Debug)]
struct Sharing {
    small: Solver,
    /// Read by each small search, and written by the one that has all the memory.
    ///
    /// It is held only during a search, and a search waits for nothing but threads of its own. So
    /// a holder never depends on other work, whatever pool of threads the caller grades on.
    memory: RwLock<()>,
}

impl Distances {
    pub(crate) fn new(solver: Solver) -> Self {
        Self { solver, sharing: None }
    }

    /// Makes this and its clones keep to the solver's memory together, on so many threads.
    pub(crate) fn shared_by(self, threads: usize) -> Self {
        let share = self.solver.limits.memory.unwrap_or(u64::MAX) / threads.max(1) as u64;
        let small = self.solver.clone().threads(1).memory(share.min(LARGEST_SHARE));
        Self { sharing: Some(Arc::new(Sharing { small, memory: RwLock::new(()) })), ..self }
    }

    /// The `guide` must be the one for this puzzle's goal.
    pub(super) fn of(&self, puzzle: &Puzzle, guide: &mut Guide) -> Result<Distance, SolveError> {
        let Some(sharing) = self.sharing.as_ref().filter(|_| puzzle.engine().is_exponential())
        else {
            return guide.distance(&self.solver, puzzle);
        };
        let share = sharing.memory.read().unwrap_or_else(PoisonError::into_inner);
        let distance = guide.distance(&sharing.small, puzzle);
        drop(share);
        if !matches!(distance, Err(SolveError::OutOfMemory { .. })) {
            return distance;
        }
        let _all = sharing.memory.write().unwrap_or_else(PoisonError::into_inner);
        guide.distance(&self.solver, puzzle)
    }

    /// An optimal move from where `played` moves led, and the distance from there, if that is on
    /// the way from tower to tower. It needs no search, so it holds at sizes where none could.
    pub(crate) fn between_towers(
        &self,
        puzzle: &Puzzle,
        at: &Position,
        played: u64,
    ) -> Option<(Move, Count)> {
        let route =
            (puzzle.engine() == Engine::FrameStewart).then(|| self.solver.solve(puzzle))?.ok()?;
        if route.position_at(&played.into()).as_ref() != Some(at) {
            let way_on = puzzle.is_plain().then(|| way_between_towers(puzzle, at, played))?;
            return way_on.map(|(step, left)| (step, left.into()));
        }
        // All moves cost the same here.
        let spent = u128::from(played) * u128::from(puzzle.costs().dearest(puzzle.rules()));
        Some((route.move_at(&played.into())?, route.cost().checked_sub(&Count(spent.into()))?))
    }
}
