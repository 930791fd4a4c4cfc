//! Flags that several commands share. Each group parses to a plain struct, then resolves to
//! something that the library takes.

mod answer;
mod problem;
mod puzzle;
mod reading;
mod route;
mod search;

use anyhanoi::Count;
use anyhanoi::notation::ParseError;

pub(crate) use answer::{AnswerFlags, advice};
pub(crate) use problem::ProblemFlag;
pub(crate) use puzzle::{BadRow, PuzzleFlags};
pub(crate) use reading::{ReadFlags, RuleFlags};
pub(crate) use route::{RouteFlags, Strategy, note_presumed, past_the_end};
pub(crate) use search::SearchFlags;

/// Parses a count such as `1000`, `1e9` or `2^40`.
pub(crate) fn count(text: &str) -> Result<Count, ParseError> {
    text.parse()
}
