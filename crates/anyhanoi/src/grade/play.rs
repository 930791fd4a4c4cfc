//! Takes one list of moves a batch at a time, and settles how its pegs are numbered.

use anyhanoi_answers::{self as answers, Place, Steps};

use super::replay::Replay;
use super::written::Placer;
use super::{Flaw, Naming, Report, Task, implied_first_peg, numbers_a_peg};
use crate::puzzle::FirstPeg;
use crate::solve::SolveError;

/// Why moves got no report.
pub(crate) enum PlayError {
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
    /// As it was given, or else as the first use of peg 0, or of peg P among P pegs, shows.
    first_peg: Option<FirstPeg>,
    /// The first move that numbered a peg while that was unknown.
    first_numbered: Option<Place>,
    /// Two, from 0 and from 1, while the numbering is in doubt.
    replays: Vec<Replay<'a>>,
    /// A trace cannot follow both numberings, so its moves wait here until one is known.
    waiting: Steps<'static>,
}

impl From<SolveError> for PlayError {
    fn from(error: SolveError) -> Self {
        Self::Solve(error)
    }
}

impl<'a> Play<'a> {
    /// O(n).
    pub(crate) fn new(task: &'a Task<'a>, first_peg: Option<FirstPeg>) -> Self {
        Self {
            task,
            first_peg,
            first_numbered: None,
            replays: vec![Replay::new(task)],
            waiting: Steps::default(),
        }
    }

    /// Plays the next moves. Each call costs a distance, so give [`Task::batch_size`] at a time.
    pub(crate) fn batch(&mut self, steps: &Steps) -> Result<(), SolveError> {
        self.study(steps);
        if self.task.tracer.is_none() || self.waiting.moves.is_empty() && !self.lacks_numbering() {
            return self.replay(&steps.moves, &|index| steps.place(index));
        }
        steps
            .moves
            .iter()
            .zip(steps.places())
            .for_each(|(&it, place)| self.waiting.push(it, place));
        let waiting = if self.lacks_numbering() {
            Steps::default()
        } else {
            std::mem::take(&mut self.waiting)
        };
        self.replay(&waiting.moves, &|index| waiting.place(index))
    }

    /// Plays a whole list, until the rest could change nothing.
    pub(crate) fn all(&mut self, steps: &Steps) -> Result<(), SolveError> {
        self.study(steps);
        let size = self.task.batch_size();
        for (first, batch) in (0..).step_by(size).zip(steps.moves.chunks(size)) {
            if self.is_over() || self.lacks_numbering() {
                break;
            }
            self.replay(batch, &|index| steps.place(first + index))?;
        }
        Ok(())
    }

    /// Learns what these moves show of the numbering.
    fn study(&mut self, steps: &Steps) {
        let mut moves = steps.moves.iter().copied();
        if self.first_peg.is_some() || steps.are_lettered || !moves.clone().any(numbers_a_peg) {
            return;
        }
        let numbered = || Some(steps.place(moves.clone().position(numbers_a_peg)?));
        self.first_numbered = self.first_numbered.or_else(numbered);
        let pegs = self.task.puzzle.rules().pegs().len();
        self.first_peg = moves.find_map(|it| implied_first_peg(it, pegs));
    }

    /// Whether a move has been refused, so that reading on would change nothing.
    pub(crate) fn is_over(&self) -> bool {
        !self.lacks_numbering() && self.replays[0].has_faulted()
    }

    /// Whether the moves played so far are known to begin no shortest route.
    pub(crate) fn has_strayed(&self) -> bool {
        self.replays[0].has_strayed()
    }

    /// The report on the moves, after which the answer's text may have a `flaw`.
    pub(crate) fn finish(mut self, flaw: Option<Flaw>) -> Result<Report, PlayError> {
        if let (Some(place), None) = (self.first_numbered, self.first_peg) {
            return Replay::new(self.task).finish(Some(Flaw::unknown_numbering(place)));
        }
        let inferred_first_peg = self.first_numbered.and(self.first_peg);
        Ok(Report { inferred_first_peg, ..self.replays.swap_remove(0).finish(flaw)? })
    }

    fn lacks_numbering(&self) -> bool {
        self.first_numbered.is_some() && self.first_peg.is_none()
    }

    fn replay(&mut self, moves: &[answers::Move], place: Placer) -> Result<(), SolveError> {
        match (self.first_peg, self.replays.len()) {
            // Until a peg is numbered, one replay stands for both numberings.
            (None, 1) if self.lacks_numbering() => self.replays.push(self.replays[0].clone()),
            (Some(first_peg), 2) => drop(self.replays.swap_remove(1 - first_peg as usize)),
            _ => {}
        }
        for (replay, supposed) in self.replays.iter_mut().zip([FirstPeg::Zero, FirstPeg::One]) {
            let naming = Naming::new(self.first_peg.unwrap_or(supposed));
            replay.play(moves, place, naming.with_roles(self.task.puzzle))?;
        }
        Ok(())
    }
}
