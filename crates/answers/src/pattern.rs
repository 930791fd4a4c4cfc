//! A move's wording in any language, as text with slots.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::line::{Cursor, Form, Kind, Spelled, lex};
use crate::{Invalid, Options, quoted};

const LONGEST_PATTERN: usize = 500;
const EXAMPLE: &str = r#"a pattern looks like "Mover {disk} de {from} a {to}""#;

/// The wording of a move, such as `Mover {disk} de {from} a {to}`.
///
/// It has `{to}`, and `{from}` or `{disk}` or both. `{any}` stands for a word or a number. White
/// space, emphasis and the case of ASCII letters make no difference. Parsing is linear in the text,
/// which may have 500 bytes, and a clone is O(1).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(Arc<(String, Vec<Piece>)>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Piece {
    Disk,
    Source,
    Target,
    Any,
    Token(Kind, Vec<u8>),
}

impl Pattern {
    pub(crate) fn read(&self, cursor: &mut Cursor) -> Option<Spelled> {
        let (pieces, reader) = (&self.0.1, cursor.reader);
        let (mut disk, mut source, mut target) = (None, None, None);
        let is_slot = |piece: &&Piece| matches!(piece, Piece::Disk | Piece::Source | Piece::Target);
        // `AC` and `102` are one token each, and fill a slot with each character.
        let mut packed: &[u8] = &[];
        for (index, piece) in pieces.iter().enumerate() {
            let slots = pieces[index..].iter().take_while(is_slot).count();
            if packed.is_empty()
                && slots > 1
                && cursor.text(0).len() == slots
                && matches!(cursor.kind(0), Kind::Pair(..) | Kind::Number(_))
            {
                packed = cursor.text(0);
                cursor.next();
            }
            let (symbol, token) = (packed.split_off_first().copied(), cursor.token(-1));
            let mut peg = || {
                symbol
                    .map(|it| (reader.peg_of(it), token))
                    .or_else(|| cursor.bare_peg().or_else(|| cursor.peg()))
            };
            match piece {
                Piece::Source => source = Some(peg()?),
                Piece::Target => target = Some(peg()?),
                Piece::Disk => {
                    disk = Some(
                        symbol
                            .map(|it| (reader.disk_of(it), token))
                            .or_else(|| cursor.bare_disk().or_else(|| cursor.disk()))?,
                    )
                }
                Piece::Token(..) => piece.is_next(cursor).then(|| cursor.at += 1)?,
                Piece::Any => pass_any(cursor, pieces.get(index + 1))?,
            }
            if pieces.get(index + 1).is_some_and(|next| !next.is_next(cursor)) {
                cursor.aside();
            }
        }
        Some(Spelled::new(Form::Named, disk, source, target?))
    }
}

impl Piece {
    /// Whether this is a token, and comes next.
    fn is_next(&self, cursor: &Cursor) -> bool {
        match self {
            Self::Token(kind, text) if kind.is_word() || *kind == Kind::Symbol => {
                text.eq_ignore_ascii_case(cursor.text(0))
            }
            Self::Token(kind, _) => *kind == cursor.kind(0),
            _ => false,
        }
    }
}

/// Passes a token, and a few more that touch it, up to the `next` piece.
fn pass_any(cursor: &mut Cursor, next: Option<&Piece>) -> Option<()> {
    (cursor.next().kind != Kind::End).then_some(())?;
    for _ in 0..8 {
        let goes_on = next.is_none_or(|it| matches!(it, Piece::Token(..)) && !it.is_next(cursor));
        cursor.at += usize::from(goes_on && cursor.token(-1).touches(cursor.token(0)));
    }
    Some(())
}

impl FromStr for Pattern {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let error = |what: &str| Err(Invalid(format!("the pattern {what}; {EXAMPLE}")));
        if text.len() > LONGEST_PATTERN {
            return error(&format!("is longer than {LONGEST_PATTERN} bytes"));
        }
        let (mut pieces, mut rest) = (Vec::new(), text);
        while !rest.is_empty() {
            let ((words, slot, after), mut tokens) = (split_at_slot(rest), Vec::new());
            lex(words.as_bytes(), 0..words.len(), &Options::default(), &mut tokens);
            // `#{disk}` has no token for its sign, since `#1` has none.
            tokens.pop_if(|last| last.kind == Kind::Comment && words.ends_with('#'));
            pieces.extend(
                tokens.iter().map(|it| Piece::Token(it.kind, words.as_bytes()[it.span()].into())),
            );
            let piece = match &*slot.to_ascii_lowercase() {
                "" => break,
                "{disk}" => Piece::Disk,
                "{from}" => Piece::Source,
                "{to}" => Piece::Target,
                "{any}" => Piece::Any,
                _ => {
                    let (slot, all) = (quoted(slot.as_bytes()), "{disk}, {from}, {to} and {any}");
                    return Err(Invalid(format!("{slot} is no slot; the slots are {all}")));
                }
            };
            if piece != Piece::Any && pieces.contains(&piece) {
                return error(&format!("has {slot} more than once"));
            }
            pieces.push(piece);
            rest = after;
        }
        match [Piece::Target, Piece::Source, Piece::Disk].map(|slot| pieces.contains(&slot)) {
            [false, ..] => error("has no {to}"),
            [_, false, false] => error("has neither {from} nor {disk}"),
            _ => Ok(Self(Arc::new((text.trim().to_owned(), pieces)))),
        }
    }
}

/// The text before the first `{name}`, that slot, and the rest. Any other brace is text, as in a
/// pattern for JSON.
fn split_at_slot(text: &str) -> (&str, &str, &str) {
    let slot = text.match_indices('{').find_map(|(start, _)| {
        let end =
            start + 1 + text[start + 1..].find(|it: char| !it.is_alphanumeric() && it != '_')?;
        text[end..].starts_with('}').then_some(start..end + 1)
    });
    slot.map_or((text, "", ""), |it| (&text[..it.start], &text[it.clone()], &text[it.end..]))
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.0)
    }
}
