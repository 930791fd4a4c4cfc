//! What an answer's text is made of, and how to read the parts that are not moves or positions.

use super::Cues;
use super::markup::{comment, fence, latex, tag};
use crate::notation::answer::spelling::{
    Cursor, Drawn, Form, Setting, Spelled, any_move, is_word_byte, next_link,
};

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Token {
    Move(Sighting),
    Position(Shown),
    Label(Label),
    /// A number with nothing after it on its line.
    Number(u64),
    /// `moves =` or `"moves":`.
    Assignment,
    /// The brackets of a list of moves.
    Open,
    Close,
    /// An opening parenthesis that begins no move.
    Parenthesis,
    Ellipsis,
    /// The start or the end of a block of code.
    Fence,
    /// The mark that makes the rest of a line a comment, or a heading where no code is.
    Comment,
    /// A comment that ends by itself.
    Remark(Cues),
    /// `###`, or the `#` of `#12`.
    Heading,
    /// A table's first line.
    Header,
    /// LaTeX's `\boxed`.
    Boxed,
    Tag(Tag),
    /// A word of prose, or any other text that means nothing here.
    Word(Cues),
    /// Punctuation and bullets. The scanner passes over it.
    Filler,
    LineEnd,
    End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tag {
    ThinkStart,
    ThinkEnd,
    AnswerStart,
    AnswerEnd,
    Other,
}

/// A move, with what stands around it on its line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sighting {
    pub(crate) spelled: Spelled,
    pub(crate) place: Place,
    pub(crate) label: Option<Label>,
    pub(crate) is_heading: bool,
    /// The punctuation that its line opens with, or 0.
    pub(crate) bullet: u8,
    /// A hash of the prose that leads up to the move, or 0 if there is none.
    pub(crate) lead: u32,
    /// What the words of its sentence say, up to the move.
    pub(crate) cues: Cues,
    /// Whether it stands in a box, or straight after `Answer:` or the like.
    pub(crate) is_announced: bool,
    pub(crate) after: After,
}

/// Where a move stands.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Place {
    /// After nothing but list markers and other such moves.
    #[default]
    Margin,
    /// At the start of a sentence, or after a word such as `then`.
    Led,
    /// Within a sentence.
    Sentence,
}

/// What comes straight after a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum After {
    LineEnd,
    /// Words that make the move the subject of a sentence: `A -> C is the key step`.
    Words,
    /// A colon that ends the line, which makes that a heading.
    Colon,
    Other,
}

/// A position, with what stands before it on its line.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Shown {
    pub(crate) drawn: Drawn,
    /// What its caption says.
    pub(crate) cues: Cues,
    pub(crate) is_in_prose: bool,
}

/// A step's number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Label {
    pub(crate) number: u64,
    pub(crate) marker: Marker,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Marker {
    /// `12.`, `12)`.
    Dot,
    /// `Step 12`.
    Step,
    /// `12:`, `12 |`, `Move 12:`, where the number might also be a disk's.
    Loose,
    /// A column or a key of the move itself.
    Own,
}

impl Sighting {
    pub(crate) fn marker(&self) -> Option<Marker> {
        self.label.map(|label| label.marker)
    }

    /// How its line opens.
    pub(crate) fn opening(&self) -> (u8, Option<Marker>) {
        (self.bullet, self.marker())
    }

    /// Whether both are spelled and numbered in the same way.
    pub(crate) fn is_shaped_like(&self, other: &Self) -> bool {
        self.spelled.is_akin_to(other.spelled)
            && (self.marker(), self.is_heading) == (other.marker(), other.is_heading)
    }

    /// Whether this is more likely no move, unless others stand beside it: a sentence's `[1, 2]`
    /// cites sources, and its `(0, 1, 2)` names the pegs.
    pub(crate) fn is_doubtful(&self) -> bool {
        let Spelled { written, form, .. } = self.spelled;
        matches!(form, Form::BySize | Form::Roles)
            || self.lead != 0 && (form == Form::CommaPair || written.disk() == Some(0))
    }
}

/// Reads one token, at least a byte long, from text that begins with no move and no position.
pub(super) fn other_token(cursor: &mut Cursor, setting: Setting) -> Token {
    let is_alone = matches!(setting, Setting::Alone | Setting::OpenBracket);
    let special = cursor.attempt(|cursor| match cursor.peek() {
        b'0'..=b'9' if is_alone => label_or_count(cursor),
        b'0'..=b'9' if setting == Setting::Clause => {
            let is_before_move = |cursor: &mut Cursor| any_move(cursor, Setting::Prose).is_some();
            label_or_count(cursor).filter(|_| cursor.look(is_before_move))
        }
        b'a' | b'A' | b'm' | b'M' | b's' | b'S' | b't' | b'T' => (cursor.attempt(assignment))
            .or_else(|| cursor.attempt(worded_label).filter(|_| is_alone))
            .or_else(|| move_key(cursor).filter(|_| is_alone)),
        b'[' => cursor.one_of(b"[").then_some(Token::Open),
        b'(' => cursor.one_of(b"(").then_some(Token::Parenthesis),
        b'-' if matches!(cursor.rest(), [_, b'0'..=b'9', ..]) => Some(prose(cursor)),
        b'-' | b'=' => cursor.arrow().then_some(Token::Filler),
        b']' => cursor.one_of(b"]").then_some(Token::Close),
        b'.' => (cursor.take_while(|byte| byte == b'.').len() > 1).then_some(Token::Ellipsis),
        b'\\' => latex(cursor),
        b'#' | b'/' => comment(cursor),
        b'`' | b'~' => fence(cursor),
        b'<' if cursor.text("<-") => Some(Token::Word(Cues::empty())),
        b'<' => cursor.attempt(tag).map(Token::Tag).or_else(|| comment(cursor)),
        _ => None,
    });
    special.unwrap_or_else(|| match cursor.one_of(b",;.:-+*_=>|&$~`'\"\\){}\t\x0b\x0c\x1a") {
        true => Token::Filler,
        false => prose(cursor),
    })
}

/// `12.`, `12)`, `12:` or a bare `12` before a move; or `12` at the end of its line.
fn label_or_count(cursor: &mut Cursor) -> Option<Token> {
    let number = cursor.number()? as u64;
    cursor.markup();
    let marker = if b".)".contains(&cursor.peek()) { Marker::Dot } else { Marker::Loose };
    let is_marked = cursor.one_of(b".):|");
    if cursor.peek() == b'.' {
        return None;
    }
    cursor.blanks();
    // Spreadsheets pad a short row with separators.
    let mut after = *cursor;
    after.pass(b",; \t");
    if after.at_line_end() {
        return Some(Token::Number(number));
    }
    let mut after = *cursor;
    after.markup_around(b"-");
    (is_marked || any_move(&mut after, Setting::Prose).is_some())
        .then_some(Token::Label(Label { number, marker }))
}

/// `Step 12`, `Move #12:`.
fn worded_label(cursor: &mut Cursor) -> Option<Token> {
    let mut ahead = *cursor;
    let is_step = ahead.any_word(&["step", "turn"]);
    (is_step || ahead.word("move")).then(|| ahead.one_of(b"#"))?;
    let number = ahead.number()? as u64;
    ahead.markup();
    let is_marked = ahead.one_of(b":.)") || ahead.text("- ");
    let marker = if is_step { Marker::Step } else { Marker::Loose };
    (is_marked || is_step).then(|| *cursor = ahead)?;
    Some(Token::Label(Label { number, marker }))
}

/// The `move =` or `Action:` before one move.
fn move_key(cursor: &mut Cursor) -> Option<Token> {
    let is_key = cursor.text("move") || cursor.text("action");
    (is_key && cursor.markup_around(b":=")).then_some(Token::Filler)
}

fn assignment(cursor: &mut Cursor) -> Option<Token> {
    if !cursor.text("moves") {
        return None;
    }
    // Without quotes, `moves:` is far more often the end of a sentence.
    let is_key = matches!(cursor.peek(), b'"' | b'\'');
    cursor.markup_around(b"}");
    cursor.attempt(type_hint);
    let is_assigned = cursor.one_of(b"=") || cursor.text(":=") || is_key && cursor.one_of(b":");
    // `moves = 255` counts them.
    cursor.pass(b" *$");
    let is_count =
        cursor.peek().is_ascii_digit() && cursor.look(|it| any_move(it, Setting::Alone)).is_none();
    (is_assigned && !is_count && cursor.peek() != b'=').then_some(Token::Assignment)
}

/// The `: list[list[int]]` before an `=`.
fn type_hint(cursor: &mut Cursor) -> Option<()> {
    cursor.one_of(b":").then(|| cursor.blanks())?;
    cursor
        .text("list")
        .then(|| cursor.take_while(|b| b.is_ascii_alphabetic() || b"[], ".contains(&b)))?;
    (cursor.peek() == b'=').then_some(())
}

/// Takes a whole word, so that no move is found inside `n-1`, `7,6,5,4` or `hanoi(3, 0, 2)`.
fn prose(cursor: &mut Cursor) -> Token {
    let word = cursor.take_while(is_word_byte);
    if word.is_empty() {
        if cursor.take_while(|byte| !byte.is_ascii()).is_empty() {
            cursor.take(1);
        }
        return Token::Word(Cues::empty());
    }
    let cues = Cues::of_word(word, *cursor);
    // These full stops end no sentence.
    let _ = cursor.text(".g.") || cursor.text(".e.");
    while matches!(cursor.rest(), [b'-' | b'^' | b',' | b'.', b'0'..=b'9', ..]) {
        cursor.take(1);
        cursor.take_while(is_word_byte);
    }
    // The links of `0 -> 1 -> 2 -> 0` are no moves, the last one included.
    while cursor.attempt(next_link).is_some() {}
    cursor.attempt(|cursor| {
        cursor.one_of(b"([").then(|| cursor.take_while(is_word_byte))?;
        cursor.one_of(b"]");
        Some(())
    });
    Token::Word(cues)
}
