//! Every list in a reply, and not just the one that is its answer.

use std::io::Read;

use anyhanoi_answers::{self as answers, List};

use super::text::{numbering, read_reply};
use super::{GradeError, Grader};
use crate::grade::{Naming, Report, WrittenMove, implied_first_peg};
use crate::notation::decode;
use crate::puzzle::{Board, FirstPeg, Puzzle};

/// One list of moves in a reply.
#[derive(Debug)]
#[non_exhaustive]
pub struct Attempt {
    /// How many bytes of the reply, as UTF-8, come before its first move.
    pub offset: u64,
    /// Whether it stands in a thinking block.
    pub thinking: bool,
    /// Whether it is the reply's answer, which [`Grader::grade`] reports on.
    pub chosen: bool,
    /// Its moves, legal or not, with letters for their pegs where the numbering is known. Up to the
    /// first illegal one, each names its disk.
    pub moves: Vec<WrittenMove>,
    /// Its report, or why it has none.
    pub outcome: Result<Report, GradeError>,
}

impl Grader {
    /// Every list of moves in a reply, in order, with those in thinking blocks.
    ///
    /// It holds the whole reply, and each list costs a report.
    ///
    /// ```
    /// use anyhanoi::{Grader, Puzzle};
    ///
    /// let reply = "<think>A -> B?</think> A -> C";
    /// let attempts = Grader::default().attempts(&Puzzle::from_words("A", "C")?, reply.as_bytes())?;
    /// let answer = attempts.iter().find(|attempt| attempt.chosen).unwrap();
    /// assert_eq!((attempts.len(), answer.offset), (2, 23));
    /// assert_eq!(answer.moves[0].to_string(), "move 1 from A to C");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn attempts(&self, puzzle: &Puzzle, reply: impl Read) -> Result<Vec<Attempt>, GradeError> {
        let (task, reader, text) =
            (self.task(puzzle), self.reader(puzzle)?, read_reply(decode(reply))?);
        self.refuse_plan(&text)?;
        let (reply, pegs) = (reader.reply(&text), puzzle.rules().pegs().len());
        let implied =
            |list: &List| list.steps.moves.iter().find_map(|&it| implied_first_peg(it, pegs));
        let of_answer = implied(&reply.answer);
        let mut attempts = Vec::new();
        for answers::Attempt { list, offset, thinking, chosen } in reader.attempts(&text) {
            // A list too short to show its numbering has the answer's.
            let first_peg = self.first_peg.or(of_answer.filter(|_| implied(&list).is_none()));
            let (steps, _) =
                self.steps_of(puzzle, first_peg, List { claims: Vec::new(), ..list.clone() });
            let moves =
                spelled_out(&steps.moves, puzzle, numbering(puzzle, first_peg, &steps.moves));
            let passed_over = if chosen { reply.passed_over } else { 0 };
            let outcome = match self.grade_list(&task, first_peg, list) {
                Err(error @ GradeError::Solve(_)) => return Err(error),
                outcome => outcome.map(|report| Report { passed_over, ..report }),
            };
            attempts.push(Attempt { offset: offset as u64, thinking, chosen, moves, outcome });
        }
        Ok(attempts)
    }
}

/// The moves, with all that is known of each.
fn spelled_out(
    moves: &[answers::Move],
    puzzle: &Puzzle,
    first_peg: Option<FirstPeg>,
) -> Vec<WrittenMove> {
    let naming = first_peg.map(|first_peg| Naming::new(first_peg).with_roles(puzzle));
    let mut board = Some(Board::new(puzzle.start(), puzzle.rules()));
    let spell_out = |&written| {
        let Some(naming) = naming else { return WrittenMove(written) };
        let played = board.as_mut().and_then(|board| naming.play(board, written));
        board.take_if(|_| played.is_none());
        played.map_or_else(|| naming.lettered(written), WrittenMove::from)
    };
    moves.iter().map(spell_out).collect()
}
