//! What a token can be.

use self::Kind::*;
use crate::Role;

/// Values come first, then [words](super::words), then punctuation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub(crate) enum Kind {
    /// One that is negative or too large is `u32::MAX`.
    Number(u32),
    /// A place in the alphabet, from 0.
    Letter(u8),
    /// Two letters that could be pegs, as in `AC`.
    Pair(u8, u8),
    /// One of the user's names, unless that is a number or a letter.
    Name,
    Small,
    Large,
    Smallest,
    Largest,
    Medium,
    Middle,
    Left,
    Right,
    RoleName(Role),
    Ordinal(u8),
    DiskNoun,
    PegNoun,
    /// A peg, or a pile of disks.
    Tower,
    /// May stand anywhere in a move, and adds nothing to it.
    Filler,
    Verb,
    From,
    To,
    On,
    Via,
    Disks,
    /// Leads from one move to the next.
    Link,
    /// Shows that the move after it is talked about, and not made.
    Hedge,
    /// Shows the same of the move before it, too.
    Doubt,
    Is,
    StepNoun,
    Section,
    State,
    Omitted,
    /// Any other word.
    Word,
    Arrow,
    Open(u8),
    Close(u8),
    /// `,`, `;`, `|` or a tab.
    Comma(u8),
    /// `:` or `=`.
    Colon,
    Period,
    Dash,
    Ellipsis,
    /// The rest of the line is a comment.
    Comment,
    Symbol,
    /// Stands in for the token past the last.
    End,
}

impl Kind {
    /// Whether it could be a disk or a peg, with no word to say so.
    pub(crate) fn is_value(self) -> bool {
        self <= Name
    }

    /// Whether it is a word that can stand for a disk or a peg.
    pub(crate) fn describes(self) -> bool {
        Small <= self && self < Ordinal(0)
    }

    pub(crate) fn is_word(self) -> bool {
        Small <= self && self <= Word
    }
}
