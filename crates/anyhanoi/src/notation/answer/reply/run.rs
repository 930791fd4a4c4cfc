//! Moves of one shape that simply follow each other.

use super::frame::Mark;
use super::gap::Gap;
use super::packed::Packed;
use crate::notation::answer::Pattern;
use crate::notation::answer::scan::{After, Marker, Place, Sighting};

pub(super) struct Run {
    /// What stands before it.
    pub(super) gap: Gap,
    pub(super) first: Sighting,
    pub(super) last: Sighting,
    pub(super) moves: Packed,
    pub(super) offset: u64,
    pub(super) mark: Mark,
    pub(super) inferred: Option<Pattern>,
    /// How many lines its second move is below its first.
    pub(super) spacing: u64,
    /// Whether it has taken the place of a heading or a preview of its first move.
    pub(super) has_heading: bool,
}

/// A move that only says the one before it again.
#[derive(Clone, Copy)]
pub(super) enum Restatement {
    Needless,
    /// The one before was a heading or a preview of this.
    Better,
}

impl Run {
    pub(super) fn is_lone(&self) -> bool {
        self.moves.len() == 1
    }

    pub(super) fn lines_to(&self, line: u64) -> u64 {
        line - self.moves.lines().1
    }

    /// Whether a move on `line` is farther below than its own moves are apart.
    pub(super) fn is_far_from(&self, line: u64) -> bool {
        !self.is_lone() && self.lines_to(line) > 1 && self.lines_to(line) != self.spacing
    }

    /// Whether it would have the same shape with this move, and go on counting if it counts.
    pub(super) fn goes_on_with(&self, found: &Sighting) -> bool {
        let counts_anew = found.label.zip(self.last.label).is_some_and(|(this, last)| {
            this.number <= 1 && this.number < last.number && this.marker != Marker::Loose
        });
        found.is_shaped_like(&self.last)
            && found.bullet == self.last.bullet
            && (found.place == Place::Sentence) == (self.last.place == Place::Sentence)
            && !counts_anew
    }

    /// Whether a move on `line` opens a paragraph about this close-set run: `A to C is the key`.
    pub(super) fn has_afterword(&self, found: &Sighting, line: u64) -> bool {
        found.after == After::Words
            && found.label.is_none()
            && self.last.after != After::Words
            && self.spacing <= 1
            && self.is_far_from(line)
    }

    /// Whether a move on `line` says its last one again. The same move in the same shape never does,
    /// since that is an illegal move.
    pub(super) fn is_restated_by(&self, found: &Sighting, line: u64) -> Option<Restatement> {
        let (last, lines) = (&self.last, self.lines_to(line));
        let is_respelled = found.spelled.restates(last.spelled);
        // `Step 2: A -> C` above `4. A -> C`.
        let is_under_heading = self.is_lone()
            && !self.has_heading
            && lines > 0
            && found.spelled.written.agrees_with(last.spelled.written)
            && (found.opening() != last.opening()
                || last.after == After::Colon && found.after != After::Colon);
        let is_near = lines <= 1 || lines == 2 && self.is_lone();
        let is_better = self.is_lone()
            && found.place != Place::Sentence
            && (last.place == Place::Sentence || !is_respelled);
        (is_near && (is_respelled || is_under_heading)).then_some(if is_better {
            Restatement::Better
        } else {
            Restatement::Needless
        })
    }
}
