//! Follows a line's words and marks, to say where each of its moves stands.

use super::{After, Cues, Label, Marker, Place, Sighting, Token};
use crate::notation::answer::spelling::{Cursor, Form, Setting, Spelled, any_move, is_word_byte};

/// What has been read on a line, since its start or its last move.
#[derive(Clone, Copy, Default)]
pub(super) struct Line {
    pub(super) is_begun: bool,
    pub(super) has_move: bool,
    bullet: u8,
    is_heading: bool,
    is_boxed: bool,
    is_in_parentheses: bool,
    pub(super) setting: Setting,
    pub(super) place: Place,
    pub(super) label: Option<Label>,
    /// A hash of the prose so far, or 0 if there is none.
    pub(super) lead: u32,
    /// What the current sentence says, and what its last word does.
    pub(super) cues: Cues,
    pub(super) last_word: Cues,
}

impl Line {
    /// Takes the first byte of a token. Returns whether that is the line's first.
    pub(super) fn begin(&mut self, byte: u8) -> bool {
        if !self.is_begun && b"#*-+>".contains(&byte) {
            self.bullet = byte;
        }
        !std::mem::replace(&mut self.is_begun, true)
    }

    /// Takes a token that is no move, given its `text` and what comes `after`.
    pub(super) fn follow(&mut self, token: &Token, text: &[u8], after: Cursor) {
        match *token {
            Token::Word(cues) => self.add_word(text, cues, after),
            Token::Label(label) => self.label = self.label.or(Some(label)),
            Token::Heading | Token::Comment => self.is_heading = true,
            Token::Open => self.setting = Setting::OpenBracket,
            Token::Parenthesis if self.setting == Setting::Alone => {
                (self.setting, self.is_in_parentheses) = (Setting::OpenBracket, true);
            }
            Token::Parenthesis => self.is_in_parentheses = true,
            Token::Filler if text == b")" => self.close_parenthesis(),
            Token::Filler if self.place == Place::Sentence => self.punctuate(text, after),
            // What came before these has no bearing on what follows.
            Token::Boxed | Token::Assignment | Token::Tag(_) | Token::Fence => {
                let Self { is_begun, has_move, bullet, label, .. } = *self;
                let is_boxed = *token == Token::Boxed;
                *self = Self { is_begun, has_move, bullet, label, is_boxed, ..Self::default() };
            }
            _ => self.close_bracket(),
        }
    }

    /// Takes a move, given the `rest` of the text.
    pub(super) fn sight(&mut self, spelled: Spelled, rest: Cursor) -> Sighting {
        let Self { bullet, is_heading, is_boxed, lead, mut cues, last_word, setting, .. } = *self;
        let own = spelled.step.map(|number| Label { number, marker: Marker::Own });
        let (label, after) = (own.or(self.label), what_follows(rest));
        if self.is_in_parentheses && lead != 0 {
            cues |= Cues::ASIDE;
        }
        let is_title = is_heading || after == After::Colon || spelled.form == Form::Narration;
        let is_talked_about = cues.contains(Cues::ASIDE)
            || is_title && label.is_none()
            || self.place == Place::Led && after == After::Words;
        let place = if is_talked_about && !is_boxed { Place::Sentence } else { self.place };
        let said = if setting == Setting::Clause { cues } else { last_word };
        let is_announced = is_boxed || said.contains(Cues::AGAIN) && after != After::Words;
        (self.has_move, self.place, self.label, self.lead) = (true, place, None, 0);
        if lead == 0 {
            self.close_bracket();
        }
        Sighting { spelled, place, label, is_heading, bullet, lead, cues, is_announced, after }
    }

    pub(super) fn close_parenthesis(&mut self) {
        self.is_in_parentheses = false;
        self.close_bracket();
    }

    fn close_bracket(&mut self) {
        if self.setting == Setting::OpenBracket {
            self.setting = Setting::Alone;
        }
    }

    fn add_word(&mut self, text: &[u8], cues: Cues, after: Cursor) {
        (self.last_word, self.cues) = (cues, self.cues | cues);
        // Within a sentence, only `then` begins a clause of its own.
        let may_link = self.place != Place::Sentence || text.eq_ignore_ascii_case(b"then");
        if cues.contains(Cues::LINK) && may_link && !after.at_line_end() {
            self.place = Place::Led;
            return;
        }
        (self.place, self.setting) = (Place::Sentence, Setting::Prose);
        // Single letters and numbers vary within one wording.
        let letters = text.iter().filter(|byte| text.len() > 1 && !byte.is_ascii_digit());
        let mix = |hash: u32, byte: &u8| hash.wrapping_mul(31).wrapping_add((*byte).into());
        self.lead = letters.fold(self.lead, mix) | 1 << 31;
    }

    fn punctuate(&mut self, mark: &[u8], after: Cursor) {
        match mark {
            b"." if !is_word_byte(after.peek()) => {
                (self.place, self.setting) = (Place::Led, Setting::Clause);
                (self.cues, self.last_word) = (Cues::empty(), Cues::empty());
            }
            b":" | b"=" => self.setting = Setting::Clause,
            _ => {}
        }
    }
}

fn what_follows(mut rest: Cursor) -> After {
    let has_blank = rest.peek() == b' ';
    rest.markup();
    let goes_on = ["and", "then", "followed", "to", "so", "as", "which", "because", "since", "for"];
    if has_blank && rest.peek().is_ascii_lowercase() && !rest.any_word(&goes_on) {
        return if rest.look(next_move).is_some() { After::Other } else { After::Words };
    }
    rest.one_of(b")");
    let is_colon = rest.markup_around(b":");
    rest.markup_around(b".,;");
    match (rest.at_line_end(), is_colon) {
        (true, true) => After::Colon,
        (true, false) => After::LineEnd,
        (false, _) => After::Other,
    }
}

/// The move that comes next, after any separator.
pub(super) fn next_move(cursor: &mut Cursor) -> Option<Spelled> {
    cursor.markup_around(b",;");
    any_move(cursor, Setting::Alone)
}
