use std::io;

use crate::grade::PlayError;
use crate::notation::ParseError;
use crate::solve::SolveError;

/// Why an answer got no report. A wrong answer is not an error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GradeError {
    /// The answer reaches the goal, but the shortest length is past the search's limit.
    #[error("the answer reaches the goal in {moves} moves but cannot be compared: {cause}")]
    Incomparable {
        /// The answer's length.
        moves: u64,
        /// What stopped the search.
        cause: SolveError,
    },
    /// A search was cancelled, or a contest's puzzle has no known shortest length.
    #[error(transparent)]
    Solve(#[from] SolveError),
    /// A submission is not a puzzle with an answer, or some of its pegs or disks have no name.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// The reader failed.
    #[error("cannot read the answer: {0}")]
    Read(#[from] io::Error),
}

impl From<PlayError> for GradeError {
    fn from(error: PlayError) -> Self {
        match error {
            PlayError::Incomparable { moves, cause } => Self::Incomparable { moves, cause },
            PlayError::Solve(error) => Self::Solve(error),
        }
    }
}
