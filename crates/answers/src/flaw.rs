//! What can be wrong with an answer's text, as opposed to its moves.

use bstr::ByteSlice;

use crate::Place;

/// What is wrong with the text after the last move that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// What sort of flaw it is.
    pub kind: FlawKind,
    /// Where it is, if any one place is to blame.
    pub place: Option<Place>,
    /// The flaw in words. Any text that it quotes is escaped.
    pub message: String,
}

/// What sort of flaw a text has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlawKind {
    /// Text stands where a move should, or no moves were found.
    Unreadable,
    /// The pegs have names that were not given.
    PegNames,
    /// The disks have names that were not given.
    DiskNames,
    /// The stated count is not the number of moves.
    Miscounted,
    /// The list goes on past an elision, or breaks off inside a move. So the moves that were read
    /// are only its beginning, wherever they lead.
    Unfinished,
}

/// Why names, a pattern or a JSON value cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(pub(crate) String);

impl Flaw {
    /// Blames text that stands where a move should. O(1).
    pub fn no_move(text: &[u8], place: Place) -> Self {
        let message = format!("{} is not a move", quoted(text.trim_ascii()));
        Self::at(place, FlawKind::Unreadable, message)
    }

    /// Says that a reply has no answer. O(1).
    pub fn no_moves() -> Self {
        Self { kind: FlawKind::Unreadable, place: None, message: "the reply holds no moves".into() }
    }

    /// Blames a stated count, unless that is the number of `moves`. O(1).
    pub fn miscount(stated: u64, moves: u64, place: Place) -> Option<Self> {
        let count = if stated == u64::MAX { "impossible".into() } else { stated.to_string() };
        let message = format!("the stated count is {count}, but the moves number {moves}");
        (stated != moves).then(|| Self::at(place, FlawKind::Miscounted, message))
    }

    pub(crate) fn at(place: Place, kind: FlawKind, message: impl Into<String>) -> Self {
        Self { kind, place: Some(place), message: message.into() }
    }
}

/// A user's text for a message: quoted, cut short, and with control characters escaped. O(1).
pub fn quoted(text: &[u8]) -> String {
    const SHOWN: usize = 40;
    let mut characters = text.chars();
    let mut shown: String = characters.by_ref().take(SHOWN).collect();
    shown.extend(characters.next().map(|_| '…'));
    format!("{shown:?}")
}
