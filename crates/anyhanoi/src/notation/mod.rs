//! Text formats: puzzles and answers in, puzzles and routes out.
//!
//! ```
//! use anyhanoi::notation::{ReadOptions, RouteFormat, RouteText, read_puzzle};
//!
//! let puzzle = read_puzzle("1  1 1 0 0  0 0 1 1".as_bytes(), &ReadOptions::default())?;
//! let mut output = Vec::new();
//! RouteText::whole(&puzzle.solve()?, RouteFormat::P1242).write_to(&mut output)?;
//! assert_eq!(output, b"move 1 from A to C\n1\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod count;
mod cses2165;
mod error;
mod json;
mod mistake;
mod numbers;
mod options;
mod p1242;
mod pddl;
mod place;
mod prompt;
mod reader;
mod route_format;
mod route_text;
mod rows;
mod source;
mod submission;
mod uva10795;

use std::io::Read;

pub use answer::{Answer, AnswerFormat};
pub(crate) use answer::{Content, LoggedStep};
pub use anyhanoi_answers::{Invalid, Names, Pattern};
pub use error::{ErrorKind, ParseError, Remedy};
pub use mistake::Mistake;
pub use options::{DiskOrder, ReadOptions};
pub use p1242::to_p1242;
pub use pddl::{NoPddl, PDDL_DOMAIN, PddlNames, to_pddl};
pub(crate) use pddl::{PlanReader, peek_for_plan};
pub use place::Place;
pub use prompt::{Prompt, PromptStyle};
pub use reader::{Entry, PuzzleReader, read_puzzle};
pub use route_format::RouteFormat;
pub use route_text::RouteText;
pub(crate) use submission::{Labels, Submitted};
pub use submission::{Submission, SubmissionReader};
pub(crate) use uva10795::to_uva10795;

// Callers know these by this path. Nothing in this module uses the first two.
pub use crate::grader::{Graded, Ruling};
pub use crate::puzzle::FirstPeg;

/// Turns text with a byte-order mark into plain UTF-8, and passes any other bytes through.
pub(crate) fn decode(reader: impl Read) -> impl Read {
    // A browser has decoded the playground's text, and the decoder's tables would fill a fifth of it.
    #[cfg(not(anyhanoi_playground))]
    let reader = encoding_rs_io::DecodeReaderBytesBuilder::new().strip_bom(true).build(reader);
    reader
}
