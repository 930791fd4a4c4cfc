//! What the text on a line, other than its moves, means for a list: commentary, a garbled move or an
//! elision.

use crate::notation::answer::likeness::{Likeness, Outline};
use crate::notation::answer::scan::Cues;
use crate::notation::error::quoted;

/// What has been read on a line, since its start or its last move.
#[derive(Default)]
pub(super) struct Remarks {
    pub(super) follows_move: bool,
    pub(super) has_words: bool,
    pub(super) is_heading: bool,
    pub(super) opens_with_bracket: bool,
    pub(super) cues: Cues,
    /// Text that looks like a move, quoted, in case no move turns up within it.
    pub(super) suspect: Option<(Likeness, String)>,
    /// Whether it may be a move that the end of the text has cut short.
    pub(super) is_stump: bool,
}

pub(super) enum Meaning {
    /// A blank line, positions, or a remark on the move before it.
    Nothing,
    Prose,
    Garbled {
        text: String,
        is_certain: bool,
    },
    Elision {
        is_certain: bool,
    },
}

impl Remarks {
    pub(super) fn after_move() -> Self {
        Self { follows_move: true, ..Self::default() }
    }

    /// Compares `text`, which stands where a move could, with the `outline` of the last move.
    pub(super) fn examine(&mut self, text: &[u8], outline: &Outline) {
        // A step's number or a count.
        if text.iter().all(|byte| byte.is_ascii_digit() || b".:)*".contains(byte)) {
            return;
        }
        let other = Outline::of(text);
        self.is_stump = outline.goes_on_from(&other);
        if !self.is_heading && !text.ends_with(b":") && !text.ends_with(b"**") {
            self.suspect = outline.likeness(&other).map(|likeness| (likeness, quoted(text)));
        }
    }

    /// The text, if it differs from a move in only a few letters.
    pub(super) fn close_suspect(&self) -> Option<&String> {
        self.suspect.as_ref().filter(|(likeness, _)| *likeness == Likeness::Close).map(|it| &it.1)
    }

    /// What they mean, once the line has ended. A marked answer is no place for talk about moves.
    pub(super) fn meaning(self, is_marked: bool) -> Meaning {
        let Self { follows_move, has_words, is_heading, opens_with_bracket, cues, .. } = self;
        let is_note = opens_with_bracket && has_words;
        match self.suspect {
            Some((_, text)) if is_marked && !follows_move => {
                Meaning::Garbled { text, is_certain: true }
            }
            Some((likeness, text)) if !cues.contains(Cues::ASIDE) => {
                Meaning::Garbled { text, is_certain: likeness == Likeness::Close && !follows_move }
            }
            _ if cues.may_elide() || is_note && cues.contains(Cues::ONWARD) => {
                Meaning::Elision { is_certain: is_note && cues.contains(Cues::OMITTED) }
            }
            _ if follows_move => Meaning::Nothing,
            _ if has_words || is_heading || !cues.is_empty() && !opens_with_bracket => {
                Meaning::Prose
            }
            _ => Meaning::Nothing,
        }
    }
}
