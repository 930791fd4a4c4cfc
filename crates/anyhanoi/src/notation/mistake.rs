use crate::puzzle::{Disk, Peg, PuzzleError};

/// What is wrong with a puzzle's text, as values that a front end can word in any language. The
/// error's [`Place`](super::Place) holds the text at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Mistake {
    /// The text was read, but its values make no puzzle.
    Puzzle(PuzzleError),
    /// Something else stands where a whole number should.
    NotANumber,
    /// Text follows the end of the puzzle.
    StrayText,
    /// A position ends without this `disk`.
    MissingDisk { disk: Disk },
    /// A stack lists a number that is not one of the puzzle's `disks`.
    NoSuchDisk { disks: usize },
    /// A stack lists a `disk` that is already on this `peg`.
    RepeatedDisk { disk: Disk, peg: Peg },
    /// A stack's count is more than the disks that are `left` to place.
    CountTooLarge { left: u64 },
    /// An earlier `line` gives a `count` but has so many disks `listed`, which shifts all after it.
    Miscounted { line: u64, count: u64, listed: u64 },
    /// Some disks are listed largest first, and others smallest first.
    MixedOrder,
    /// The text breaks the syntax of JSON.
    BadJson,
    /// An object or a table lacks this `key`.
    MissingKey { key: String },
    /// The value of this `key` has the wrong form.
    BadValue { key: String },
}
