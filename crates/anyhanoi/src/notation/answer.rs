//! The shapes in which an answer comes. [`anyhanoi_answers`] reads their text.

use anyhanoi_answers::Value;
use serde_json::value::RawValue;

use super::json::tidy;
use super::{ErrorKind, ParseError};
use crate::puzzle::Position;

/// What surrounds an answer's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnswerFormat {
    /// A program's output: nothing between the moves but numbering, comments and positions. Titles
    /// may stand above them, and a count and a footer below. A PDDL plan is a listing too.
    Listing,
    /// Free text. Outside its thinking, the answer is the last mark, such as `<answer>` or
    /// `moves = [`, or else the last list.
    Reply,
}

/// An answer that is at hand as a value. [`Grader::grade_answer`](crate::Grader::grade_answer)
/// grades it.
///
/// ```
/// use anyhanoi::notation::Answer;
/// use anyhanoi::{Grader, Puzzle, Verdict};
///
/// let chat = r#"[{"role": "user", "content": "A -> B?"}, {"role": "assistant", "content": "A -> C"}]"#;
/// let report = Grader::default().grade_answer(&Puzzle::from_words("A", "C")?, &Answer::from_json(chat)?)?;
/// assert_eq!(report.verdict, Verdict::Optimal);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Answer(pub(crate) Content);

#[derive(Clone, Debug)]
pub(crate) enum Content {
    Value(Value),
    /// Steps that are all of one sort, each with its line in the file.
    Log(Vec<(u64, LoggedStep)>),
}

#[derive(Clone, Debug)]
pub(crate) enum LoggedStep {
    Position(Position),
    /// The names of the source and the target.
    Move([String; 2]),
}

impl Answer {
    /// Reads a JSON string as a reply, and a JSON list as moves, as chat messages, of which the
    /// last assistant's counts, or as content blocks. Any other shape is an error. Linear in the text.
    pub fn from_json(json: &str) -> Result<Self, ParseError> {
        let no_json = |_| ParseError::new(ErrorKind::Malformed, "the answer is not JSON");
        match serde_json::from_str::<&RawValue>(json) {
            Ok(value) => Self::from_value(value),
            // Python writes `NaN`.
            Err(_) => Self::from_value(serde_json::from_str(&tidy(json)).map_err(no_json)?),
        }
    }

    /// Reads a spreadsheet's cell, where a chat can stand only as text.
    pub(crate) fn from_cell(cell: String) -> Result<Self, ParseError> {
        let opening = cell.chars().filter(|character| !character.is_whitespace()).take(12);
        let opening = String::from_iter(opening).replace('\'', "\"");
        match [r#"[{"role":"#, r#"[{"content":"#].iter().any(|it| opening.starts_with(it)) {
            true => Self::from_json(&cell),
            false => Ok(Self(Content::Value(Value::Reply(cell.into())))),
        }
    }

    pub(crate) fn from_value(value: &RawValue) -> Result<Self, ParseError> {
        Ok(Self(Content::Value(Value::from_json(value)?)))
    }
}
