//! Finds the first wasted move with few distances.
//!
//! What the moves have cost plus the distance left never falls. So one distance clears a whole stretch of moves, a
//! bisection finds the waste in a stretch that fails, and after it nothing more need be measured.

use anyhanoi_answers as answers;

use super::Naming;
use super::fault::line_and_column;
use super::task::{Remaining, Tally, Task};
use super::written::Placer;
use super::{TracedMove, Waste};
use crate::puzzle::{Board, Count};
use crate::solve::SolveError;

const LEGAL: &str = "a stretch holds only legal moves";

/// What is known of the moves so far.
#[derive(Clone)]
pub(super) enum Finding {
    NoWaste,
    Waste(Waste),
    /// A search was past its limit, for this reason.
    Unknown(String),
}

/// Legal moves that have just been played.
pub(super) struct Stretch<'a> {
    pub(super) task: &'a Task<'a>,
    /// The pegs before them, and the moves that led there.
    pub(super) origin: Board,
    pub(super) earlier: Tally,
    pub(super) moves: &'a [answers::Move],
    pub(super) place: Placer<'a>,
    pub(super) naming: Naming,
}

impl Stretch<'_> {
    /// Brings `finding` up to date, given what remains after these moves, and traces them.
    pub(super) fn review(
        self,
        remaining: &Remaining,
        finding: &mut Finding,
    ) -> Result<(), SolveError> {
        let played = self.tally(self.earlier, self.moves);
        match (self.is_on_course(remaining, played), &finding) {
            (_, Finding::Waste(_)) | (Ok(false), Finding::Unknown(_)) => {}
            (Ok(true), _) => *finding = Finding::NoWaste,
            (Ok(false), Finding::NoWaste) => *finding = self.bisect()?,
            (Err(reason), _) => *finding = Finding::Unknown(reason),
        }
        self.trace(finding)
    }

    fn tally(&self, earlier: Tally, moves: &[answers::Move]) -> Tally {
        earlier.after(self.task.puzzle, moves)
    }

    /// Whether `played` moves that leave so much are free of waste, or why that is unknown.
    fn is_on_course(&self, remaining: &Remaining, played: Tally) -> Result<bool, String> {
        match (remaining, self.task.distance()) {
            (_, Err(error)) => Err(error.to_string()),
            (Remaining::Unknown(reason), _) => Err(reason.clone()),
            (Remaining::Unreachable, _) => Ok(false),
            (Remaining::Exactly(left), Ok(whole)) => Ok(left + &played.spent() <= whole.length),
        }
    }

    /// Finds the waste in a stretch that starts on course and ends off it.
    fn bisect(&self) -> Result<Finding, SolveError> {
        let (mut sound, mut wasteful) = (0, self.moves.len());
        let (mut before, mut earlier) = (self.origin.clone(), self.earlier);
        while wasteful - sound > 1 {
            let middle = sound.midpoint(wasteful);
            let played = self.tally(earlier, &self.moves[sound..middle]);
            let mut board = before.clone();
            self.naming.play_all(&mut board, &self.moves[sound..middle]);
            let on_course = match self.budget_after(played) {
                Some(_) => {
                    let remaining = self.task.remaining(&board.position(), played.moves)?;
                    self.is_on_course(&remaining, played)
                }
                None => Ok(false),
            };
            match on_course {
                Ok(true) => (sound, before, earlier) = (middle, board, played),
                Ok(false) => wasteful = middle,
                Err(reason) => return Ok(Finding::Unknown(reason)),
            }
        }
        let [line, column] = line_and_column(Some((self.place)(sound)));
        Ok(Finding::Waste(Waste {
            number: earlier.moves + 1,
            line,
            column,
            before: before.position(),
            step: self.naming.play(&mut before, self.moves[sound]).expect(LEGAL),
        }))
    }

    /// What a shortest route has left after `played` moves, if it goes so far.
    fn budget_after(&self, played: Tally) -> Option<Count> {
        self.task.distance().ok()?.length.checked_sub(&played.spent())
    }

    fn trace(mut self, finding: &Finding) -> Result<(), SolveError> {
        let Some(tracer) = self.task.tracer else { return Ok(()) };
        let sound = match finding {
            Finding::NoWaste => u64::MAX,
            Finding::Waste(waste) => waste.number - 1,
            Finding::Unknown(_) => 0,
        };
        if sound < self.earlier.moves + self.moves.len() as u64 {
            self.task.expect_many_distances()?;
        }
        let mut played = self.earlier;
        for step in self.moves {
            played = self.tally(played, std::slice::from_ref(step));
            let number = played.moves;
            let step = self.naming.play(&mut self.origin, *step).expect(LEGAL);
            let remaining = if number <= sound {
                self.budget_after(played)
            } else {
                self.task.remaining(&self.origin.position(), number)?.count()
            };
            tracer(TracedMove { number, step, remaining });
        }
        Ok(())
    }
}
