//! A move's wording in any language, as text with slots.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use bstr::ByteSlice;

use super::{Cursor, Form, Spelled, is_word_byte};
use crate::notation::answer::fold::fold;
use crate::notation::error::quoted;
use crate::notation::{ErrorKind, ParseError};
use crate::puzzle::{PegName, WrittenMove};

const LONGEST_PATTERN: usize = 500;
const EXAMPLE: &str = "a pattern looks like \"Mover {disk} de {from} a {to}\"";

/// The wording of a move, such as `Mover {disk} de {from} a {to}`.
///
/// `{disk}` is optional, and `{any}` passes over a word or a number. The amount of white space and
/// the case of ASCII letters make no difference. Parsing is linear in the text, which may have 500
/// bytes, and a clone is O(1).
///
/// ```
/// use anyhanoi::notation::AnswerFormat;
/// use anyhanoi::{Grader, Puzzle, Verdict};
///
/// let grader = Grader::default().pattern("Nach {to} von {from}".parse()?);
/// let (puzzle, answer) = (Puzzle::from_words("A", "C")?, "Nach C von A");
/// let report = grader.grade(&puzzle, AnswerFormat::Listing, answer.as_bytes())?;
/// assert_eq!(report.verdict, Verdict::Optimal);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(Arc<[Piece]>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    /// Folded text with no blanks in it.
    Text(Vec<u8>),
    Blank,
    Disk,
    Source,
    Target,
    Any,
    /// A step counter. It displays as `{any}`, which reads the same moves.
    Step,
}

impl Pattern {
    pub(in crate::notation::answer) fn new(pieces: impl IntoIterator<Item = Piece>) -> Self {
        let mut pieces: Vec<_> = pieces.into_iter().skip_while(|it| *it == Piece::Blank).collect();
        while pieces.pop_if(|last| *last == Piece::Blank).is_some() {}
        Self(pieces.into())
    }

    pub(in crate::notation::answer) fn read(&self, cursor: &mut Cursor) -> Option<Spelled> {
        let (start, mut disk, mut source, mut target, mut step) = (*cursor, None, None, None, None);
        for (index, piece) in self.0.iter().enumerate() {
            let next = self.0.get(index + 1);
            let is_inside_word = is_word_byte(cursor.peek())
                && cursor.since(start).last().is_some_and(|&byte| is_word_byte(byte));
            // Programs pad their numbers.
            let is_spaced = index > 0 && cursor.blanks();
            match piece {
                Piece::Blank => (is_spaced || !is_inside_word).then_some(())?,
                Piece::Text(text) => literal(cursor, text).then_some(())?,
                Piece::Disk => disk = Some(disk_in_word(cursor, next)?),
                Piece::Source => source = Some(peg_in_word(cursor, next)?),
                Piece::Target => target = Some(peg_in_word(cursor, next)?),
                Piece::Step => step = Some(whole_digits(cursor, next)? as u64),
                Piece::Any => anything(cursor, next)?,
            }
        }
        let ends_a_word = cursor.since(start).last().is_some_and(|&byte| is_word_byte(byte));
        let written = WrittenMove::new(disk, source?, target?);
        (!ends_a_word || cursor.at_word_end()).then_some(Spelled {
            written,
            form: Form::Pattern,
            step,
        })
    }
}

fn literal(cursor: &mut Cursor, text: &[u8]) -> bool {
    let found = cursor.rest().get(..text.len()).is_some_and(|head| head.eq_ignore_ascii_case(text));
    cursor.take(if found { text.len() } else { 0 });
    found
}

/// Digits, which a word may follow. Where another slot follows at once, just one.
fn whole_digits(cursor: &mut Cursor, next: Option<&Piece>) -> Option<i64> {
    match next {
        None | Some(Piece::Text(_) | Piece::Blank) => cursor.number().or_else(|| cursor.digits()),
        Some(_) => {
            let digit = cursor.take(1);
            cursor.on(digit).digits()
        }
    }
}

fn disk_in_word(cursor: &mut Cursor, next: Option<&Piece>) -> Option<i64> {
    let before_letter = cursor.look(|cursor| cursor.digits().and(Some(cursor.peek())));
    let next = next.filter(|_| !before_letter.is_some_and(|byte| byte.is_ascii_alphabetic()));
    cursor.disk_name().or_else(|| Some(cursor.terms.disk(whole_digits(cursor, next)?)))
}

fn peg_in_word(cursor: &mut Cursor, next: Option<&Piece>) -> Option<PegName> {
    cursor.peg_name().or_else(|| {
        let written = match cursor.peek() {
            letter if letter.is_ascii_alphabetic() => PegName::letter(cursor.take(1)[0]),
            _ => PegName::number(whole_digits(cursor, next)?),
        };
        Some(cursor.terms.peg(written))
    })
}

/// Passes a word or a number, up to a blank or to the text that comes next.
fn anything(cursor: &mut Cursor, next: Option<&Piece>) -> Option<()> {
    let word = cursor.look(|cursor| cursor.take_while(|byte| !byte.is_ascii_whitespace()));
    let length = match next {
        _ if word.is_empty() => return None,
        Some(Piece::Text(text)) => (1..word.len())
            .find(|&place| literal(&mut cursor.on(&word[place..]), text))
            .unwrap_or(word.len()),
        None | Some(Piece::Blank) => word.len(),
        Some(_) => word.iter().take_while(|byte| byte.is_ascii_digit()).count().max(1),
    };
    cursor.take(length);
    Some(())
}

impl FromStr for Pattern {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let error = |kind, message: String| ParseError::new(kind, message).with_help(EXAMPLE);
        if text.len() > LONGEST_PATTERN {
            let message = format!("the pattern is longer than {LONGEST_PATTERN} bytes");
            return Err(error(ErrorKind::TooLarge, message));
        }
        let (mut folded, mut pieces) = (Vec::new(), Vec::new());
        fold(text.as_bytes(), &mut folded, |_, _| {});
        let mut rest = &folded[..];
        while let Some(&byte) = rest.first() {
            let slot = slot_name(rest);
            match (slot, pieces.last_mut()) {
                (Some(name), _) => pieces.push(Piece::named(name).ok_or_else(|| {
                    let message = format!("{} is no slot", quoted(&rest[..name.len() + 2]));
                    ParseError::new(ErrorKind::Malformed, message)
                        .with_help("the slots are {disk}, {from}, {to} and {any}")
                })?),
                (None, Some(Piece::Blank)) if byte.is_ascii_whitespace() => {}
                _ if byte.is_ascii_whitespace() => pieces.push(Piece::Blank),
                (None, Some(Piece::Text(text))) => text.push(byte),
                (None, _) => pieces.push(Piece::Text(vec![byte])),
            }
            rest = &rest[slot.map_or(1, |name| name.len() + 2)..];
        }
        for (slot, least) in [(Piece::Source, 1), (Piece::Target, 1), (Piece::Disk, 0)] {
            let message = match pieces.iter().filter(|&piece| *piece == slot).count() {
                count if count < least => format!("the pattern has no {slot}"),
                2.. => format!("the pattern has {slot} more than once"),
                _ => continue,
            };
            return Err(error(ErrorKind::Invalid, message));
        }
        Ok(Self::new(pieces))
    }
}

/// The `name` in a leading `{name}`. Any other brace is text, as in a pattern for JSON.
fn slot_name(text: &[u8]) -> Option<&[u8]> {
    let inside = text.strip_prefix(b"{")?;
    let length = inside.iter().take_while(|&&byte| is_word_byte(byte)).count();
    (inside.get(length) == Some(&b'}')).then(|| &inside[..length])
}

impl Piece {
    fn named(name: &[u8]) -> Option<Self> {
        match &name.to_ascii_lowercase()[..] {
            b"disk" => Some(Self::Disk),
            b"from" => Some(Self::Source),
            b"to" => Some(Self::Target),
            b"any" => Some(Self::Any),
            _ => None,
        }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Text(text) => return text.as_bstr().fmt(f),
            Self::Blank => " ",
            Self::Disk => "{disk}",
            Self::Source => "{from}",
            Self::Target => "{to}",
            Self::Any | Self::Step => "{any}",
        })
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|piece| piece.fmt(f))
    }
}
