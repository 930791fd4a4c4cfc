//! One list of a reply, and how strong its claim to be the answer is.

use std::ops::RangeInclusive;

use super::packed::{Packed, Unpacked};
use crate::notation::answer::{Ending, Pattern};
use crate::puzzle::MoveOnLine;

#[derive(Clone)]
pub(crate) struct List {
    pub(super) moves: Packed,
    /// How many bytes come before its first move, and before its last run.
    pub(crate) offset: u64,
    pub(super) latest: u64,
    /// Which `moves =` or `<answer>` it stands in, from 1; 0 for none.
    pub(super) mark: u64,
    pub(super) standing: Standing,
    pub(super) slight: Option<Slight>,
    /// How many moves came after a garbled line or an elision had ended it.
    pub(super) tail: u64,
    pub(crate) ending: Option<Ending>,
    pub(crate) is_cut_off: bool,
    /// The wording that was inferred for its moves.
    pub(crate) inferred: Option<Pattern>,
}

/// From the weakest claim to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    /// `moves = []`, which is an answer only to a puzzle that starts solved.
    Empty,
    FewPositions,
    LoneMove,
    Positions,
    Moves,
}

/// Why moves may be no more than talk about another list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slight {
    /// Each stands in a sentence of its own.
    Scattered,
    /// They follow `for example` or the like.
    Sample,
}

impl List {
    pub(super) fn new(offset: u64, mark: u64, standing: Standing) -> Self {
        Self {
            moves: Packed::default(),
            offset,
            latest: offset,
            mark,
            standing,
            slight: None,
            tail: 0,
            ending: None,
            is_cut_off: false,
            inferred: None,
        }
    }

    pub(crate) fn moves(&self) -> Unpacked<'_> {
        self.moves.iter()
    }

    pub(crate) fn len(&self) -> u64 {
        self.moves.len() as u64
    }

    /// The lines of its first and its last move.
    pub(crate) fn lines(&self) -> Option<RangeInclusive<u64>> {
        let (first, last) = self.moves.lines();
        (self.len() > 0).then_some(first..=last)
    }

    pub(super) fn is(&self, other: &Self) -> bool {
        (self.offset, self.standing) == (other.offset, other.standing)
    }

    pub(super) fn is_of_positions(&self) -> bool {
        matches!(self.standing, Standing::FewPositions | Standing::Positions)
    }

    /// How many moves the text spells out for it, with its tail.
    pub(super) fn moves_written(&self) -> u64 {
        if self.is_of_positions() { 0 } else { self.len() + self.tail }
    }

    /// Whether this is the answer rather than `other`. How either plays has no part in it.
    pub(super) fn outranks(&self, other: &Self) -> bool {
        match self.mark.cmp(&other.mark).is_eq() {
            false => self.mark > other.mark,
            true if self.latest >= other.latest => self.replaces(other),
            true => !other.replaces(self),
        }
    }

    /// This list as part of a text that has so many bytes and lines before the part that was read.
    pub(super) fn shifted(mut self, bytes: u64, lines: u64) -> Self {
        let moves = std::mem::take(&mut self.moves);
        self.moves.extend(moves.iter().map(|step| MoveOnLine { line: step.line + lines, ..step }));
        if let Some(Ending::NoMove { line, .. }) = &mut self.ending {
            *line += lines;
        }
        Self { offset: self.offset + bytes, ..self }
    }

    fn replaces(&self, earlier: &Self) -> bool {
        let is_as_strong = self.standing >= earlier.standing;
        match (self.slight, earlier.slight) {
            _ if self.is_of_positions() || earlier.standing < Standing::Positions => is_as_strong,
            (Some(Slight::Sample), _) => is_as_strong && self.len() >= earlier.len(),
            (Some(Slight::Scattered), _) => is_as_strong && 2 * self.len() > earlier.len(),
            (None, Some(_)) => is_as_strong || 2 * self.len() >= earlier.len(),
            (None, None) => is_as_strong,
        }
    }
}
