//! The ways to write one move or one position. Each is a function of the text under a [`Cursor`].

mod cursor;
mod keyed;
mod pattern;
mod phrase;
mod position;
mod table;
mod values;

pub(super) use cursor::{Cursor, is_word_byte, saturating_number};
pub(super) use keyed::is_move_key;
pub use pattern::Pattern;
pub(super) use pattern::Piece;
pub(super) use phrase::{DISK_NOUNS, next_link};
pub(super) use position::{Drawn, any_position, may_be_stacks, word};
pub(super) use table::Columns;
pub(super) use values::compact;

use crate::puzzle::WrittenMove;

/// A move, and the way it was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Spelled {
    pub(super) written: WrittenMove,
    pub(super) form: Form,
    /// The step's number, where the spelling has a place for it.
    pub(super) step: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// `move 1 from A to B`.
    Command,
    /// `disk 1: A -> B`, `A -> C`.
    Statement,
    /// `disk 1 was moved from A to B`.
    Narration,
    /// `move the largest disk from A to C`, which is as often a plan as a move.
    BySize,
    /// `[1, 0, 2]`, `1,0,2`, `[A C]`, `1 3`.
    Values,
    /// `[0, 2]`, `0,2`: also what a triple looks like with a number missing.
    CommaPair,
    /// `02`, `1:AC`.
    Compact,
    /// `{"from": "A", "to": "C"}`, `from=A to=C`.
    Keyed,
    /// `source: A, target: C`, which as often states the puzzle.
    Roles,
    /// `move("A", "C")`, or keys within a tool call's JSON.
    Call,
    /// A row of a table.
    Row,
    /// A [`Pattern`] that was given or inferred.
    Pattern,
}

/// What stands before a move on its line, which decides how plain the move may be.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Setting {
    /// Nothing but list markers, words such as `then`, and other moves.
    #[default]
    Alone,
    /// A bracket that opens no whole move, so that values here are the stump of one.
    OpenBracket,
    /// Prose that has just ended in a colon or a full stop.
    Clause,
    Prose,
}

impl Spelled {
    pub(super) fn new(written: WrittenMove, form: Form) -> Self {
        Self { written, form, step: None }
    }

    /// Whether both could belong to one list whose writer varies the verb.
    pub(super) fn is_akin_to(self, other: Self) -> bool {
        self.written.disk().is_some() == other.written.disk().is_some()
            && (self.form == other.form || self.is_in_words() && other.is_in_words())
    }

    pub(super) fn is_spelled_like(self, other: Self) -> bool {
        self.form == other.form && self.is_akin_to(other)
    }

    /// Whether this says the `last` move again in another way, as `A -> C: move 1 from A to C`
    /// does. No move can be played twice running, so nothing legal is lost.
    pub(super) fn restates(self, last: Self) -> bool {
        self.written.agrees_with(last.written) && !self.is_spelled_like(last)
    }

    fn is_in_words(self) -> bool {
        matches!(self.form, Form::Command | Form::Statement | Form::Narration | Form::BySize)
    }
}

/// Reads a move in any spelling that needs no knowledge of the lines around it.
#[inline]
pub(super) fn any_move(cursor: &mut Cursor, setting: Setting) -> Option<Spelled> {
    match cursor.peek() {
        b'[' | b'(' => cursor.attempt(|cursor| values::bracketed(cursor, setting)),
        b'{' => cursor.attempt(keyed::object),
        b'<' => cursor.attempt(keyed::element),
        byte if is_word_byte(byte) || byte == b'-' || !byte.is_ascii() => (cursor
            .attempt(keyed::call))
        .or_else(|| cursor.attempt(keyed::arguments))
        .or_else(|| cursor.attempt(|cursor| phrase::phrase(cursor, setting)))
        .or_else(|| cursor.attempt(|cursor| values::unbracketed(cursor, setting))),
        _ => None,
    }
}
