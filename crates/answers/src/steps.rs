//! Moves in order, with their places.

use std::ops::RangeInclusive;

use crate::text::Locator;
use crate::{Move, Place};

/// Moves in order. Few of their places are ever wanted, so each is worked out on demand.
#[derive(Clone, Debug, Default)]
pub struct Steps<'a> {
    /// The moves.
    pub moves: Vec<Move>,
    /// Whether the pegs are known to be written as letters, which spares a search for numbers.
    pub are_lettered: bool,
    /// Where each run of moves on successive lines begins, by its first move's index.
    runs: Vec<(usize, Place)>,
    /// Or else a text, a place in it before the first move, and each move's offset.
    offsets: Option<(&'a [u8], Locator, Vec<usize>)>,
}

impl<'a> Steps<'a> {
    pub(crate) fn in_text(
        text: &'a [u8],
        origin: Locator,
        moves: impl Iterator<Item = (Move, usize)>,
    ) -> Self {
        let (moves, offsets) = moves.unzip();
        Self { moves, offsets: Some((text, origin, offsets)), ..Self::default() }
    }

    /// Adds a move. Those that are added to [`Steps::moves`] alone stand on the lines below it, or
    /// nowhere if none has a place. O(1).
    pub fn push(&mut self, written: Move, place: Place) {
        self.begin_run(place);
        self.moves.push(written);
    }

    pub(crate) fn begin_run(&mut self, place: Place) {
        self.runs.push((self.moves.len(), place));
    }

    /// Takes all the moves away. O(1).
    pub fn clear(&mut self) {
        self.moves.clear();
        self.runs.clear();
        (self.offsets, self.are_lettered) = (None, false);
    }

    /// Where the move of this index begins. At most linear in the text from the first move on.
    pub fn place(&self, index: usize) -> Place {
        if let Some((text, origin, offsets)) = &self.offsets {
            return { *origin }.locate(text, offsets[index]);
        }
        let run = self.runs[..self.runs.partition_point(|run| run.0 <= index)].last();
        run.map_or(Place::default(), |&(first, place)| Place {
            line: place.line + (index - first) as u64,
            ..place
        })
    }

    /// Every move's place, in time linear in the text.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        let mut offsets =
            self.offsets.as_ref().map(|(text, origin, offsets)| (text, *origin, offsets));
        (0..self.moves.len()).map(move |index| match &mut offsets {
            Some((text, locator, offsets)) => locator.locate(text, offsets[index]),
            None => self.place(index),
        })
    }

    /// The lines of the first move and the last. It costs as much as two places.
    pub fn lines(&self) -> Option<RangeInclusive<u64>> {
        let last = self.moves.len().checked_sub(1)?;
        Some(self.place(0).line..=self.place(last).line)
    }
}
