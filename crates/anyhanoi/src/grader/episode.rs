//! A puzzle that is played one move at a time, with a judgement of each.

use std::fmt;
use std::sync::Arc;

use anyhanoi_answers::{Place, Steps};

use super::text::numbering;
use super::trail::false_claim;
use super::{GradeError, Grader};
use crate::grade::{Fault, Flaw, Known, Naming, Play, Report, Task, WrittenMove, numbers_a_peg};
use crate::puzzle::{Board, Count, Move, Peg, Position, Puzzle, Rules};
use crate::solve::{Engine, SolveError};

/// A game in progress, from [`Grader::episode`].
///
/// A step costs O(n) on three standard pegs, and a distance under other rules on three. On more
/// pegs, the episode begins by building a table of every position, after which a step is O(n) too.
/// Where that table would take over a second or so (past 14 disks on four pegs), each step is a
/// search, until those have cost as much as the table. With costs, or a goal that is a set, there is
/// no table, and each step costs a distance.
///
/// ```
/// use anyhanoi::{Grader, Peg, Puzzle, Verdict};
///
/// let mut episode = Grader::default().episode(&Puzzle::from_words("AA", "CC")?)?;
/// let step = episode.step("I will play [A C]")?;
/// assert_eq!((step.optimal, step.remaining), (Some(false), Some(3.into())));
///
/// episode.undo()?;
/// for (source, target) in [(Peg::A, Peg::B), (Peg::A, Peg::C), (Peg::B, Peg::C)] {
///     episode.step((source, target))?;
/// }
/// assert_eq!(episode.report()?.verdict, Verdict::Optimal);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Episode {
    grader: Grader,
    puzzle: Puzzle,
    known: Arc<Known>,
    /// The same goal from the current position.
    rest: Puzzle,
    board: Board,
    moves: Vec<Move>,
    remaining: Option<Count>,
    /// What remained before each move, where finding that again could take a search.
    earlier: Vec<Option<Count>>,
    illegal_moves: u64,
    first_illegal: Option<u64>,
}

/// One move as a player gives it: a [`Move`], two pegs, two or three numbers, or text. Making one is
/// O(1).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Turn<'a> {
    /// A move that is already a value.
    Move(WrittenMove),
    /// Free text in UTF-8 that gives one move. It may go on to claim the position that the move
    /// leads to, as in `move = [1, 0, 2]` and then `next_state = [[3, 2], [], [1]]`.
    Text(&'a [u8]),
}

/// What became of a [`Turn`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The move that was played, or the fault for which nothing was.
    pub played: Result<Move, Fault>,
    /// Whether it brought the goal one closer, or as much closer as it cost, unless that is past
    /// the search's limit.
    pub optimal: Option<bool>,
    /// The distance to the goal now, unless there is no route or it is past the search's limit.
    pub remaining: Option<Count>,
    /// Whether the disks are now at the goal.
    pub solved: bool,
}

impl Grader {
    /// Begins an episode that reads moves as this grader does. [`Episode`] gives the cost.
    pub fn episode(&self, puzzle: &Puzzle) -> Result<Episode, GradeError> {
        self.reader(puzzle)?;
        let task = self.task(puzzle);
        task.expect_many_distances()?;
        Ok(Episode {
            remaining: task.remaining(puzzle.start(), 0)?.count(),
            known: task.known,
            grader: self.clone(),
            puzzle: puzzle.clone(),
            rest: puzzle.clone(),
            board: Board::new(puzzle.start(), puzzle.rules()),
            moves: Vec::new(),
            earlier: Vec::new(),
            illegal_moves: 0,
            first_illegal: None,
        })
    }

    /// The legal move that a turn means in a position, or else its fault. It finds no distance, so
    /// it is linear in the disks and the text.
    pub fn legal_move<'a>(
        &self,
        position: &Position,
        rules: Rules,
        turn: impl Into<Turn<'a>>,
    ) -> Result<Result<Move, Fault>, GradeError> {
        let here = Puzzle::new(position.clone(), position.clone(), rules);
        let here = here.map_err(|error| GradeError::Parse(error.into()))?;
        let played = self.clone().play(&here, &mut Board::new(position, rules), turn.into())?;
        Ok(played.map_err(|flaw| flaw.after(0)))
    }

    /// Plays a turn of a puzzle on the `board`, and keeps a numbering that it gives away.
    #[inline]
    fn play(
        &mut self,
        puzzle: &Puzzle,
        board: &mut Board,
        turn: Turn,
    ) -> Result<Result<Move, Flaw>, GradeError> {
        let reader = self.reader(puzzle)?;
        let (written, place, claim) = match turn {
            Turn::Move(written) => (reader.rename(written.0), Place::default(), None),
            Turn::Text(text) => match reader.turn(text) {
                Ok(turn) => turn,
                Err(flaw) => return Ok(Err(flaw.into())),
            },
        };
        let Some(first_peg) = numbering(puzzle, self.first_peg, &[written]) else {
            return Ok(Err(Flaw::unknown_numbering(place)));
        };
        let mut naming = Naming::new(first_peg);
        if !naming.knows_roles_of(written) {
            naming = naming.with_roles(puzzle);
        }
        let Some(played) = naming.play(board, written) else {
            return Ok(Err(Flaw::of(written, place, board, puzzle.rules(), naming)));
        };
        if let Some(jump) = claim.and_then(|claim| false_claim(&claim, &board.position())) {
            board.undo(played);
            return Ok(Err(jump));
        }
        if numbers_a_peg(written) {
            self.first_peg = Some(first_peg);
        }
        Ok(Ok(played))
    }
}

impl Episode {
    /// Plays one move. One that is illegal, cannot be read or makes a false claim moves no disk.
    ///
    /// It fails, and changes nothing, if a search is cancelled.
    #[inline]
    pub fn step<'a>(&mut self, turn: impl Into<Turn<'a>>) -> Result<Step, GradeError> {
        let played = match self.grader.play(&self.puzzle, &mut self.board, turn.into())? {
            Ok(played) => played,
            Err(flaw) => return Ok(self.refuse(flaw)),
        };
        self.rest.advance(played);
        self.moves.push(played);
        let remaining = self.measure().inspect_err(|_| _ = self.take_back())?;
        let cost = Count::from(self.puzzle.costs().of(played.source, played.target));
        let optimal = match (&self.remaining, &remaining) {
            (Some(before), Some(after)) => Some(after + &cost <= *before),
            (Some(before), None) if *before < cost => Some(false),
            _ => self.is_lost().then_some(false),
        };
        let before = std::mem::replace(&mut self.remaining, remaining.clone());
        if self.puzzle.rules().pegs().len() > 3 {
            self.earlier.push(before);
        }
        Ok(Step { played: Ok(played), optimal, solved: self.is_solved(), remaining })
    }

    /// Takes back the last move, even a one-way one, and returns it; `None` at the start. It costs
    /// no more than a step.
    pub fn undo(&mut self) -> Result<Option<Move>, GradeError> {
        let Some(step) = self.take_back() else { return Ok(None) };
        self.remaining = self.earlier.pop().map_or_else(|| self.measure(), Ok)?;
        Ok(Some(step))
    }

    /// The report on the moves that stand. Those that were refused as illegal are counted in
    /// [`Report::illegal_moves`], as under [`Grader::skip_illegal`]. Linear in the moves, besides a
    /// few distances.
    pub fn report(&self) -> Result<Report, GradeError> {
        let task = self.task();
        let mut play = Play::new(&task, None);
        let mut steps = Steps::default();
        steps.moves.extend(self.moves.iter().map(|&step| WrittenMove::from(step).0));
        play.all(&steps)?;
        let Self { illegal_moves, first_illegal, .. } = *self;
        Ok(Report { illegal_moves, first_illegal, ..play.finish(None)? })
    }

    /// The puzzle as it began. O(1).
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Where the disks are now. O(1).
    #[inline]
    pub fn position(&self) -> &Position {
        self.rest.start()
    }

    /// The moves that stand, in order. O(1).
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// As [`Step::remaining`]. O(1).
    #[inline]
    pub fn remaining(&self) -> Option<&Count> {
        self.remaining.as_ref()
    }

    /// Whether the disks are at the goal. O(n).
    #[inline]
    pub fn is_solved(&self) -> bool {
        // Moves that cost nothing may be left to play at a distance of 0.
        self.remaining.as_ref().is_none_or(|it| *it == 0)
            && self.puzzle.goals().contains(self.position())
    }

    /// Whether the top disk of `source` may go to `target` now. O(1).
    #[inline]
    pub fn can_move(&self, source: Peg, target: Peg) -> bool {
        self.board.can_move(source, target)
    }

    /// Whether the goal is known to be out of reach. It starts no search, and otherwise costs as
    /// much as a step.
    pub fn is_lost(&self) -> bool {
        let remaining =
            self.task().verdict_only().remaining(self.position(), self.moves.len() as u64);
        remaining.is_ok_and(|remaining| remaining.is_unreachable())
    }

    /// A move that brings the goal one closer, unless [`Episode::remaining`] is 0 or unknown. It
    /// costs as much as solving the puzzle from here.
    pub fn hint(&self) -> Option<Move> {
        self.remaining.as_ref()?;
        let way_on = self.grader.way_on(&self.puzzle, self.position(), self.moves.len() as u64);
        way_on.map(|(step, _)| step)
    }

    fn task(&self) -> Task<'_> {
        Task::knowing(&self.grader.distances, &self.puzzle, Arc::clone(&self.known))
    }

    #[inline]
    fn measure(&self) -> Result<Option<Count>, SolveError> {
        if self.rest.rules().is_classic() && self.rest.engine() == Engine::Formula {
            return Ok(Some(self.grader.distances.solver.distance(&self.rest)?.length));
        }
        Ok(self.task().remaining(self.position(), self.moves.len() as u64)?.count())
    }

    fn take_back(&mut self) -> Option<Move> {
        let step = self.moves.pop()?;
        self.board.undo(step);
        self.rest.advance(step.reversed());
        Some(step)
    }

    #[cold]
    fn refuse(&mut self, flaw: Flaw) -> Step {
        let fault = flaw.after(self.moves.len() as u64);
        if fault.kind.is_illegal() {
            self.illegal_moves += 1;
            self.first_illegal.get_or_insert(fault.number);
        }
        let (remaining, solved) = (self.remaining.clone(), self.is_solved());
        Step { played: Err(fault), optimal: Some(false), remaining, solved }
    }
}

impl fmt::Debug for Episode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Episode")
            .field("puzzle", &self.puzzle)
            .field("position", self.position())
            .finish_non_exhaustive()
    }
}

impl<T: Into<WrittenMove>> From<T> for Turn<'_> {
    #[inline]
    fn from(step: T) -> Self {
        Self::Move(step.into())
    }
}

impl<'a> From<&'a str> for Turn<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.as_bytes())
    }
}
