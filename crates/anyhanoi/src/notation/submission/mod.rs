//! JSON puzzles that carry an answer.

mod reader;

pub use reader::SubmissionReader;

use super::json::Record;
use super::{Answer, Names, ParseError, ReadOptions};
use crate::puzzle::{FirstPeg, Puzzle};

/// The text of one JSON puzzle with an `answer`, in any shape that [`Answer::from_json`] reads.
///
/// It is parsed only when graded, so that a caller's threads can share that work too.
#[derive(Clone, Debug)]
pub struct Submission {
    line: u64,
    text: Result<Vec<u8>, ParseError>,
}

/// What a submission says.
pub(crate) struct Submitted {
    pub(crate) puzzle: Puzzle,
    pub(crate) answer: Answer,
    pub(crate) first_peg: Option<FirstPeg>,
    pub(crate) peg_names: Option<Names>,
    pub(crate) disk_names: Option<Names>,
}

impl Submission {
    pub(crate) fn line(&self) -> u64 {
        self.line
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.text.as_ref().map_or(0, Vec::len) as u64
    }

    /// Its `id`, if it has one that was reached, and the rest.
    pub(crate) fn read(
        &self,
        options: &ReadOptions,
    ) -> (Option<String>, Result<Submitted, ParseError>) {
        let mut id = None;
        let read = |record: &Record| {
            let entry = record.entry(options)?;
            id = entry.id;
            Ok(Submitted {
                puzzle: entry.puzzle,
                first_peg: record.first_peg()?.or(options.first_peg),
                peg_names: record.peg_names()?,
                disk_names: record.disk_names()?,
                answer: record.answer()?,
            })
        };
        let submitted = match &self.text {
            Ok(text) => Record::read(text, read).map_err(|error| error.within(self.line, 1)),
            Err(error) => Err(error.clone()),
        };
        (id, submitted)
    }
}
