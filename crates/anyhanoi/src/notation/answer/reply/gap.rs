//! What stands between two moves of a reply.

use crate::notation::answer::Ending;
use crate::notation::answer::scan::Cues;

#[derive(Clone, Default)]
pub(super) struct Gap {
    /// Whether it has prose, a heading or a fence, and not just positions, comments and blank lines.
    pub(super) has_prose: bool,
    /// Whether the moves are farther apart than those above them are.
    pub(super) is_wide: bool,
    /// What any of its words say.
    said: Cues,
    /// What its last line of prose says.
    pub(super) cues: Cues,
    pub(super) rupture: Option<Rupture>,
    /// Whether a line of prose or a fence comes after the rupture.
    pub(super) has_prose_after_rupture: bool,
    /// Whether the list above it has a bracket, a fence or a tag that is never closed.
    pub(super) leaves_open: bool,
}

/// A garbled move or an elision.
#[derive(Clone)]
pub(super) struct Rupture {
    /// The garbled text, quoted.
    pub(super) garbled: Option<String>,
    pub(super) line: u64,
    /// If not, it is one only where the next moves do not play on from the last.
    pub(super) is_certain: bool,
    /// Whether it breaks off moves within a sentence, and so no list around that sentence.
    pub(super) is_in_sentence: bool,
}

impl Gap {
    /// Whether the moves on either side simply follow each other.
    pub(super) fn is_empty(&self) -> bool {
        !self.has_prose && !self.is_wide && !self.says_again() && self.rupture.is_none()
    }

    /// Whether its words say that the list begins again, or that it was wrong.
    pub(super) fn says_again(&self) -> bool {
        self.said.intersects(Cues::AGAIN | Cues::WRONG)
    }

    /// Whether they say no more than that it was wrong.
    pub(super) fn only_retracts(&self) -> bool {
        self.said & (Cues::AGAIN | Cues::WRONG) == Cues::WRONG
    }

    pub(super) fn has_certain_rupture(&self) -> bool {
        self.rupture.as_ref().is_some_and(|rupture| rupture.is_certain)
    }

    /// The fault that its garbled move is, if it has one.
    pub(super) fn garbled(&self) -> Option<Ending> {
        let Rupture { garbled, line, .. } = self.rupture.as_ref()?;
        Some(Ending::NoMove { line: *line, text: garbled.clone()? })
    }

    pub(super) fn hear(&mut self, cues: Cues) {
        self.said |= cues;
    }

    pub(super) fn add_prose(&mut self, cues: Cues) {
        (self.has_prose, self.cues) = (true, cues);
        self.hear(cues);
        self.has_prose_after_rupture |= self.rupture.is_some();
    }

    /// Keeps the first rupture that is certain, or else the first.
    pub(super) fn add_rupture(&mut self, rupture: Rupture) {
        if self.rupture.as_ref().is_none_or(|first| rupture.is_certain && !first.is_certain) {
            self.rupture = Some(rupture);
        }
        self.has_prose_after_rupture = false;
    }

    /// Takes in the `next` gap, across moves that belong to another list.
    pub(super) fn widen(&mut self, next: &Self) {
        if next.has_prose {
            self.add_prose(next.cues);
        }
        self.is_wide |= next.is_wide;
        self.hear(next.said);
        self.leaves_open |= next.leaves_open;
        if let Some(rupture) = next.rupture.as_ref().filter(|rupture| !rupture.is_in_sentence) {
            self.add_rupture(rupture.clone());
            self.has_prose_after_rupture = next.has_prose_after_rupture;
        }
    }
}
