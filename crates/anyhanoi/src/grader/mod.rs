//! The thin layer that joins the two halves of grading: [`anyhanoi_answers`] turns an
//! answer's text into moves, and [`grade`](crate::grade) plays them.

mod attempts;
mod batch;
mod bitboard;
mod describe;
mod episode;
mod error;
mod json;
mod judge;
mod submission;
mod text;
mod trail;

use std::cell::RefCell;
use std::io::Read;

use anyhanoi_answers::{Options, Reader, Value};
pub use attempts::Attempt;
pub use bitboard::Bitboard;
pub use episode::{Episode, Step, Turn};
pub use error::GradeError;
pub use judge::Ruling;
pub use submission::Graded;

use crate::grade::{Distances, Play, Report, Task, TracedMove, WrittenMove};
use crate::notation::{
    Answer, AnswerFormat, Content, Names, ParseError, Pattern, PddlNames, decode,
};
use crate::puzzle::{FirstPeg, Puzzle};
use crate::solve::Solver;

/// Grades answers: lists of moves, listings, models' replies and contestants' output.
///
/// Grading takes time linear in the answer and memory linear in the number of disks; a reply is
/// held whole besides, and may have 1 GiB. Where distances need a search, it makes two, and about
/// log₂(moves) more to place a first waste.
///
/// ```
/// use anyhanoi::notation::{AnswerFormat, FirstPeg};
/// use anyhanoi::{Grader, Puzzle, Verdict};
///
/// let puzzle = Puzzle::from_words("AA", "CC")?;
/// let grader = Grader::default().first_peg(FirstPeg::Zero);
/// let reply = "Small disk first: moves = [[1, 0, 1], [2, 0, 2]]";
/// let report = grader.grade(&puzzle, AnswerFormat::Reply, reply.as_bytes())?;
/// assert_eq!(report.verdict, Verdict::Incomplete);
/// assert_eq!(report.remaining, Some(1.into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Grader {
    distances: Distances,
    first_peg: Option<FirstPeg>,
    options: Options,
    skips_illegal: bool,
    pddl_names: PddlNames,
}

impl Grader {
    /// A grader whose searches keep to this solver's limits. O(1).
    pub fn new(solver: Solver) -> Self {
        Self { distances: Distances::new(solver), ..Self::default() }
    }

    /// Readies this grader and its clones for use by so many threads at once. Their searches then
    /// keep to the solver's memory limit together, and reports stay the same. O(1).
    #[must_use]
    pub fn shared_by(self, threads: usize) -> Self {
        Self { distances: self.distances.shared_by(threads), ..self }
    }

    /// Says which number answers give to peg A. Otherwise an answer's first use of peg 0, or of peg P
    /// among P pegs, decides, and one that has neither is unreadable. O(1).
    #[must_use]
    pub fn first_peg(self, first_peg: FirstPeg) -> Self {
        Self { first_peg: Some(first_peg), ..self }
    }

    /// Says what answers call the pegs, from A on. Any other letter or number is then no peg. O(1).
    ///
    /// ```
    /// use anyhanoi::notation::{AnswerFormat, Names};
    /// use anyhanoi::{Grader, Puzzle, Verdict};
    ///
    /// let grader = Grader::default().peg_names("S,H,D".parse()?).disk_names(Names::new(["red"])?);
    /// let (puzzle, answer) = (Puzzle::from_words("A", "C")?, "Move the red disk from S to D");
    /// let report = grader.grade(&puzzle, AnswerFormat::Listing, answer.as_bytes())?;
    /// assert_eq!(report.verdict, Verdict::Optimal);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn peg_names(mut self, names: Names) -> Self {
        self.options.peg_names = Some(names);
        self
    }

    /// Says what answers call the disks, smallest first. Any other number is then no disk. O(1).
    #[must_use]
    pub fn disk_names(mut self, names: Names) -> Self {
        self.options.disk_names = Some(names);
        self
    }

    /// Says how answers word a move. The known spellings are still read where it does not fit. O(1).
    ///
    /// ```
    /// use anyhanoi::notation::AnswerFormat;
    /// use anyhanoi::{Grader, Puzzle, Verdict};
    ///
    /// let grader = Grader::default().pattern("Nach {to} von {from}".parse()?);
    /// let (puzzle, answer) = (Puzzle::from_words("A", "C")?, "Nach C von A");
    /// let report = grader.grade(&puzzle, AnswerFormat::Listing, answer.as_bytes())?;
    /// assert_eq!(report.verdict, Verdict::Optimal);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn pattern(mut self, pattern: Pattern) -> Self {
        self.options.pattern = Some(pattern);
        self
    }

    /// Says what PDDL plans call the disks and pegs, if not `d1` and `peg1`. O(1).
    #[must_use]
    pub fn pddl_names(self, pddl_names: PddlNames) -> Self {
        Self { pddl_names, ..self }
    }

    /// Goes on past illegal moves, as people's tasks do. Each moves no disk and is counted in
    /// [`Report::illegal_moves`], and the verdict is on the other moves. O(1).
    #[must_use]
    pub fn skip_illegal(mut self) -> Self {
        self.skips_illegal = true;
        self
    }

    /// Reads an answer as a stream and grades it, in time linear in its length. A listing is read
    /// only as far as its first fault, in memory that does not depend on its length.
    pub fn grade(
        &self,
        puzzle: &Puzzle,
        format: AnswerFormat,
        answer: impl Read,
    ) -> Result<Report, GradeError> {
        self.grade_text(&self.task(puzzle), format, &mut decode(answer))
    }

    /// Grades an answer, and calls `tracer` with each legal move in turn.
    ///
    /// Each move from the first waste on costs as much as a step of an [`Episode`]. A listing's moves
    /// are held for as long as their numbering is in doubt.
    pub fn trace(
        &self,
        puzzle: &Puzzle,
        format: AnswerFormat,
        answer: impl Read,
        tracer: impl FnMut(TracedMove),
    ) -> Result<Report, GradeError> {
        let tracer = RefCell::new(tracer);
        let tracer = |traced| tracer.borrow_mut()(traced);
        self.grade_text(&self.task(puzzle).traced(&tracer), format, &mut decode(answer))
    }

    /// Grades moves that are already values. O(1) a move; it stops soon after an illegal one.
    ///
    /// ```
    /// use anyhanoi::notation::FirstPeg;
    /// use anyhanoi::{Grader, Puzzle, Verdict};
    ///
    /// let grader = Grader::default().first_peg(FirstPeg::One);
    /// let report = grader.grade_moves(&Puzzle::from_words("A", "C")?, [[1, 1, 2], [1, 2, 3]])?;
    /// assert_eq!(report.verdict, Verdict::Suboptimal);
    /// assert_eq!(report.first_waste.map(|waste| waste.number), Some(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn grade_moves(
        &self,
        puzzle: &Puzzle,
        moves: impl IntoIterator<Item: Into<WrittenMove>>,
    ) -> Result<Report, GradeError> {
        let (task, reader) = (self.task(puzzle), self.reader(puzzle)?);
        let mut moves = moves.into_iter().map(|it| reader.rename(it.into().0));
        let mut play = Play::new(&task, self.first_peg);
        text::play_stream(&task, &mut play, Play::is_over, |steps, wanted| {
            steps.clear();
            steps.moves.extend(moves.by_ref().take(wanted));
            Ok(steps.moves.len() == wanted)
        })?;
        Ok(play.finish(None)?)
    }

    /// Grades an answer that came as JSON, in time linear in its length.
    pub fn grade_answer(&self, puzzle: &Puzzle, answer: &Answer) -> Result<Report, GradeError> {
        match &answer.0 {
            Content::Value(Value::Reply(text)) => self.grade_reply(&self.task(puzzle), text),
            Content::Value(Value::Moves(moves)) => {
                self.grade_moves(puzzle, moves.iter().copied().map(WrittenMove))
            }
            Content::Value(Value::Items(lines)) => {
                let list = self.reader(puzzle)?.items(lines);
                self.grade_list(&self.task(puzzle), self.first_peg, list)
            }
            Content::Log(log) => self.grade_log(puzzle, log),
        }
    }

    fn task<'a>(&'a self, puzzle: &'a Puzzle) -> Task<'a> {
        Task::new(&self.distances, puzzle).skipping_illegal(self.skips_illegal)
    }

    /// A reader that knows the puzzle's size, and no more of it.
    #[inline]
    fn reader(&self, puzzle: &Puzzle) -> Result<Reader<'_>, ParseError> {
        Ok(Reader::new(&self.options, puzzle.disks(), puzzle.rules().pegs().len())?)
    }
}
