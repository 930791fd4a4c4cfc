//! Takes one list of moves a batch at a time, and settles how its pegs are numbered.

use super::replay::Replay;
use super::{Flaw, Report, Task};
use crate::puzzle::{FirstPeg, MoveOnLine};
use crate::solve::SolveError;

/// What is known of the number that answers give to peg A.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Numbering {
    #[default]
    Unknown,
    /// The answer's first use of peg 0, or of peg P among P pegs, decides.
    Inferred,
    From(FirstPeg),
}

/// Why moves got no report.
pub(crate) enum PlayError {
    FirstPegUnknown,
    /// The moves reach the goal, but the shortest length is past the search's limit.
    Incomparable {
        moves: u64,
        cause: SolveError,
    },
    Solve(SolveError),
}

/// A list of moves on its way to a report.
pub(crate) struct Play<'a> {
    task: &'a Task<'a>,
    numbering: Numbering,
    first_peg: Option<FirstPeg>,
    /// Whether a peg was numbered while `first_peg` was unknown.
    needed_first_peg: bool,
    /// Two, from 0 and from 1, while the numbering is in doubt.
    replays: Vec<Replay<'a>>,
    /// A trace cannot follow both numberings, so its moves wait here until one is known.
    waiting: Vec<MoveOnLine>,
}

impl Numbering {
    pub(crate) fn first_peg(self) -> Option<FirstPeg> {
        if let Self::From(first_peg) = self { Some(first_peg) } else { None }
    }
}

impl From<SolveError> for PlayError {
    fn from(error: SolveError) -> Self {
        Self::Solve(error)
    }
}

impl<'a> Play<'a> {
    /// O(n).
    pub(crate) fn new(task: &'a Task<'a>, numbering: Numbering) -> Self {
        Self {
            task,
            numbering,
            first_peg: numbering.first_peg(),
            needed_first_peg: false,
            replays: vec![Replay::new(task)],
            waiting: Vec::new(),
        }
    }

    /// Plays the next moves. Each call costs a distance, so give [`Task::batch_size`] at a time.
    pub(crate) fn batch(&mut self, moves: &[MoveOnLine]) -> Result<(), SolveError> {
        self.study(moves);
        if self.task.tracer.is_none() || self.waiting.is_empty() && !self.lacks_numbering() {
            return self.replay(moves);
        }
        self.waiting.extend_from_slice(moves);
        self.replay_waiting()
    }

    /// Plays moves until they end, or until the rest could change nothing.
    pub(crate) fn all(
        &mut self,
        mut moves: impl Iterator<Item = MoveOnLine>,
    ) -> Result<(), SolveError> {
        let (mut batch, size) = (Vec::new(), self.task.batch_size());
        loop {
            batch.extend(moves.by_ref().take(size));
            self.batch(&batch)?;
            if batch.len() < size || self.is_over() {
                return Ok(());
            }
            batch.clear();
        }
    }

    /// Learns what these moves show of the numbering, without playing them.
    pub(crate) fn study(&mut self, moves: &[MoveOnLine]) {
        let numbers_a_peg = |any, step: &MoveOnLine| any | step.written.numbers_a_peg();
        if self.first_peg.is_some() || !moves.iter().fold(false, numbers_a_peg) {
            return;
        }
        self.needed_first_peg = true;
        if self.numbering == Numbering::Inferred {
            let pegs = self.task.puzzle.rules().pegs().len();
            self.first_peg = moves.iter().find_map(|step| step.written.implied_first_peg(pegs));
        }
    }

    /// Whether an illegal move has been found, or an error, so that reading on would change nothing.
    pub(crate) fn is_over(&self) -> bool {
        match self.lacks_numbering() {
            true => self.numbering == Numbering::Unknown,
            false => self.replays[0].has_faulted(),
        }
    }

    /// Whether the moves played so far are known to begin no shortest route.
    pub(crate) fn has_strayed(&self) -> bool {
        self.replays[0].has_strayed()
    }

    /// Whether only a move still to come can show how the pegs so far were numbered.
    pub(crate) fn awaits_numbering(&self) -> bool {
        self.lacks_numbering() && self.numbering == Numbering::Inferred
    }

    /// The report on the moves, after which the answer's text may have a `flaw`.
    pub(crate) fn finish(mut self, flaw: Option<Flaw>) -> Result<Report, PlayError> {
        if self.lacks_numbering() {
            return Err(PlayError::FirstPegUnknown);
        }
        self.replay_waiting()?;
        let report = self.replays.swap_remove(0).finish(flaw)?;
        let inferred_first_peg = self.first_peg.filter(|_| self.needed_first_peg);
        Ok(Report { inferred_first_peg, ..report })
    }

    fn lacks_numbering(&self) -> bool {
        self.needed_first_peg && self.first_peg.is_none()
    }

    fn replay_waiting(&mut self) -> Result<(), SolveError> {
        if self.lacks_numbering() {
            return Ok(());
        }
        let waiting = std::mem::take(&mut self.waiting);
        self.replay(&waiting)
    }

    fn replay(&mut self, moves: &[MoveOnLine]) -> Result<(), SolveError> {
        match (self.first_peg, self.replays.len()) {
            (None, _) if self.needed_first_peg && self.numbering == Numbering::Unknown => {
                return Ok(());
            }
            // Until a peg is numbered, one replay stands for both numberings.
            (None, 1) if self.needed_first_peg => self.replays.push(self.replays[0].clone()),
            (Some(first_peg), 2) => drop(self.replays.swap_remove(1 - first_peg as usize)),
            _ => {}
        }
        for (replay, supposed) in self.replays.iter_mut().zip([FirstPeg::Zero, FirstPeg::One]) {
            replay.play(moves, self.first_peg.unwrap_or(supposed))?;
        }
        Ok(())
    }
}
