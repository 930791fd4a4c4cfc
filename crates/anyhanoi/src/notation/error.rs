use std::{fmt, io};

use anyhanoi_answers::Invalid;

use super::{Mistake, Place};
use crate::puzzle::PuzzleError;

/// What sort of fault a [`ParseError`] reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is not in the format.
    Malformed,
    /// The text is empty, or ends too soon.
    CutOff,
    /// The text is well formed but describes no puzzle, as when a disk is listed twice.
    Invalid,
    /// The text has several readings, and an option must choose one.
    Ambiguous,
    /// The text is past a size limit.
    TooLarge,
    /// The bytes could not be read.
    Io(io::ErrorKind),
}

/// A change that would let a text be read, for a front end to put in its own users' terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// Set `disk_order` and `first_peg` in the [`ReadOptions`](super::ReadOptions).
    DiskOrderAndFirstPeg,
    /// Give a text that holds one puzzle.
    OnePuzzle,
    /// Name the column in the `columns` of the [`ReadOptions`](super::ReadOptions).
    Column,
    /// Name the columns that tell a log's answers apart, in their `group`.
    Group,
}

/// Why text could not be read, where, and what to change. Its accessors are O(1).
///
/// It displays on one line: `line 3, column 5: disk 3 is listed twice in the start; …`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    help: Option<String>,
    may_be_another_format: bool,
    mistake: Option<Mistake>,
    remedy: Option<Remedy>,
    place: Option<Place>,
}

impl ParseError {
    /// The sort of fault.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What is wrong, as values, for the usual mistakes in P1242 text and JSON.
    pub fn mistake(&self) -> Option<&Mistake> {
        self.0.mistake.as_ref()
    }

    /// What to change, where the message does not say.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// Whether the text was tried as P1242 only because it is neither JSON nor CSV. Another judge's
    /// input looks much the same, so a front end may want to list the formats that it reads.
    pub fn may_be_another_format(&self) -> bool {
        self.0.may_be_another_format
    }

    /// The change that [`ParseError::help`] describes, where that is a choice of the caller's.
    pub fn remedy(&self) -> Option<Remedy> {
        self.0.remedy
    }

    /// Where the fault is, if it has a place.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            kind,
            message: message.into(),
            help: None,
            may_be_another_format: false,
            mistake: None,
            remedy: None,
            place: None,
        }))
    }

    pub(crate) fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    pub(super) fn with_mistake(mut self, mistake: Mistake) -> Self {
        self.0.mistake = Some(mistake);
        self
    }

    /// An error with no place is of an empty or unreadable input, which no other format would mend.
    pub(super) fn doubting_the_format(mut self) -> Self {
        self.0.may_be_another_format = self.0.place.is_some();
        self
    }

    pub(crate) fn with_remedy(mut self, remedy: Remedy) -> Self {
        self.0.remedy = Some(remedy);
        self.with_help(match remedy {
            Remedy::DiskOrderAndFirstPeg => {
                "say which disk comes first, and which number peg A has"
            }
            Remedy::OnePuzzle => "give just one",
            Remedy::Column => "rename the column, or say which one stands for that key",
            Remedy::Group => "say which columns tell one answer's rows from the next's",
        })
    }

    /// Adds a likely cause, if the text has turned out to be in some other encoding.
    pub(crate) fn blaming_encoding(self, is_not_utf8: bool) -> Self {
        const ADVICE: &str = "the text is not UTF-8: save it as UTF-8";
        match self.help().filter(|_| is_not_utf8) {
            Some(help) => {
                let help = format!("{ADVICE}; failing that, {help}");
                self.with_help(help)
            }
            None if is_not_utf8 => self.with_help(ADVICE),
            None => self,
        }
    }

    pub(crate) fn at(mut self, place: Place) -> Self {
        self.0.place = Some(place);
        self
    }

    /// Places an error from a part of a text in the whole, given where the part begins.
    pub(crate) fn within(mut self, line: u64, column: u64) -> Self {
        if let Some(place) = &mut self.0.place {
            place.shift(line, column);
        }
        self
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.place() {
            write!(f, "line {}, column {}: ", place.line, place.column)?;
        }
        f.write_str(self.message())?;
        self.help().map_or(Ok(()), |help| write!(f, "; {help}"))
    }
}

impl std::error::Error for ParseError {}

impl From<io::Error> for ParseError {
    fn from(error: io::Error) -> Self {
        Self::new(ErrorKind::Io(error.kind()), error.to_string())
    }
}

impl From<PuzzleError> for ParseError {
    fn from(error: PuzzleError) -> Self {
        let too_large = matches!(error, PuzzleError::TooManyDisks { .. });
        let kind = if too_large { ErrorKind::TooLarge } else { ErrorKind::Invalid };
        Self::new(kind, error.to_string()).with_mistake(Mistake::Puzzle(error))
    }
}

impl From<Invalid> for ParseError {
    fn from(error: Invalid) -> Self {
        Self::new(ErrorKind::Invalid, error.to_string())
    }
}
