//! Cuts a line into tokens, and drops its markup: emphasis, quotes, tags, LaTeX and colour codes.

use std::ops::Range;

use bstr::ByteSlice;

use super::kind::Kind::{self, *};
use super::words::look_up;
use crate::{Options, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Token {
    pub(crate) kind: Kind,
    start: u32,
    end: u32,
}

impl Token {
    pub(crate) const END: Self = Self { kind: End, start: u32::MAX, end: u32::MAX };

    pub(super) fn new(kind: Kind, span: Range<usize>) -> Self {
        Self { kind, start: span.start as u32, end: span.end as u32 }
    }

    pub(crate) fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// Whether nothing, not even a space, stands between this token and the `next`.
    pub(crate) fn touches(self, next: Self) -> bool {
        self.end == next.start
    }
}

/// A token's kind, or none for markup, and its length.
type Lexed = (Option<Kind>, usize);

/// Appends the tokens of `text[span]`, whose offsets must fit in 32 bits.
pub(crate) fn lex(text: &[u8], span: Range<usize>, options: &Options, tokens: &mut Vec<Token>) {
    let (text, mut at, has_names) = (&text[..span.end], span.start, options.has_names());
    // How many of LaTeX's braces are open.
    let mut braces = 0;
    while let rest @ [first, after @ ..] = &text[at..] {
        let previous = || tokens.last().map_or(End, |token| token.kind);
        let (kind, length) = match first {
            b' ' | b'*' | b'`' | b'"' | b'\'' | b'$' | b'_' => (None, 1),
            _ if has_names && let Some(length) = name(rest, options) => (Some(Name), length),
            b'0'..=b'9' => number(rest),
            b'a'..=b'z' | b'A'..=b'Z' => word(rest),
            b'-' if matches!((previous(), after), (Open(_) | Comma(b','), [b'0'..=b'9', ..])) => {
                (Some(Number(u32::MAX)), 1 + number(after).1)
            }
            b'\\' => {
                let (kind, length) = command(rest);
                let opens = rest.get(length) == Some(&b'{') && length > 1;
                braces += usize::from(opens);
                (kind, length + usize::from(opens))
            }
            b'}' if braces > 0 => {
                braces -= 1;
                (None, 1)
            }
            b'<' if let Some((key, length)) = tag(after) => {
                tokens.extend(key.map(|key| Token::new(key, at..at + length)));
                (key.and(Some(Colon)), length)
            }
            0x80.. => beyond_ascii(rest),
            _ => punctuation(rest),
        };
        if let Some(kind) = kind {
            tokens.push(Token::new(kind, at..at + length));
        }
        at += length + usize::from(rest.get(length) == Some(&b' '));
    }
}

fn count(text: &[u8], fits: impl Fn(&u8) -> bool) -> usize {
    text.iter().position(|byte| !fits(byte)).unwrap_or(text.len())
}

fn name(text: &[u8], options: &Options) -> Option<usize> {
    let all = options.peg_names.iter().chain(&options.disk_names);
    let length = all.filter_map(|names| names.opening(text)).max()?;
    let is_letter = length == 1 && text[0].is_ascii_alphabetic();
    (!is_letter && count(text, u8::is_ascii_digit) < length).then_some(length)
}

#[inline]
fn number(text: &[u8]) -> Lexed {
    let (digits, after) = text.split_at(count(text, u8::is_ascii_digit));
    let push =
        |value: u32, digit: &u8| value.saturating_mul(10).saturating_add((digit % 16).into());
    let value = digits.iter().fold(0, push);
    match after {
        // Spreadsheets write 1 as 1.0.
        [b'.', b'0'] | [b'.', b'0', 0..=b'/' | b':'..=255, ..] => {
            (Some(Number(value)), digits.len() + 2)
        }
        [b's', b't', ..] | [b'n' | b'r', b'd', ..] | [b't', b'h', ..] => {
            (Some(Ordinal(value as u8)), digits.len() + 2)
        }
        _ => (Some(Number(value)), digits.len()),
    }
}

#[inline]
fn word(text: &[u8]) -> Lexed {
    let mut length = 0;
    loop {
        // A capital after a small letter begins a word, as in `fromPeg`.
        length += count(&text[length..], u8::is_ascii_uppercase);
        length += count(&text[length..], u8::is_ascii_lowercase);
        length += match &text[length..] {
            [b'\'', b'a'..=b'z', ..] => 1,
            [0xe2, 0x80, 0x99, b'a'..=b'z', ..] => 3,
            rest @ [0x80..=0xff, ..] if rest.chars().next().is_some_and(is_spelled) => {
                bstr::decode_utf8(rest).1
            }
            _ => break,
        };
    }
    let index = |letter: u8| letter.to_ascii_uppercase() - b'A';
    let kind = match text[..length] {
        [b'D' | b'd'] if text.get(1).is_some_and(u8::is_ascii_digit) => DiskNoun,
        [letter] => Letter(index(letter)),
        [one @ b'A'..=b'H', other @ b'A'..=b'H'] | [one @ b'a'..=b'h', other @ b'a'..=b'h'] => {
            Pair(index(one), index(other))
        }
        ref letters => look_up(letters).unwrap_or(Word),
    };
    (Some(kind), length)
}

/// Whether this is a letter of a script that puts spaces between its words.
fn is_spelled(letter: char) -> bool {
    letter < '\u{2000}' && letter.is_alphabetic()
}

#[inline]
fn punctuation(text: &[u8]) -> Lexed {
    let run = |bytes: &[u8]| count(text, |byte| bytes.contains(byte));
    let (kind, length) = match *text {
        [mark @ (b',' | b';' | b'|' | b'\t'), ..] => (Comma(mark), 1),
        [mark @ (b'[' | b'(' | b'{'), ..] => (Open(mark), 1),
        [mark @ (b']' | b')' | b'}'), ..] => (Close(mark), 1),
        [b'-' | b'=' | b'>', ..] if text.get(run(b"-=")) == Some(&b'>') => (Arrow, run(b"-=") + 1),
        [b':' | b'=', ..] => (Colon, run(b":=")),
        [b'-', ..] => (Dash, run(b"-")),
        [b'.', b'.', ..] => (Ellipsis, run(b".")),
        [b'.' | b'!' | b'?', ..] => (Period, 1),
        [b'#', b'0'..=b'9', ..] | [b'&', b' ', ..] => return (None, 1),
        // A spreadsheet's `#REF!` stands for a lost value, and a `#` alone heads a column.
        [b'#', b'A'..=b'Z', b'A'..=b'Z' | b'/', ..] => (Symbol, 1),
        [b'#', b' ', b'|', ..] | [b'#', b'|' | b'\t' | b',' | b';', ..] => (StepNoun, 1),
        [b'/', b'*', ..] if let Some(end) = text[..text.len().min(200)].find("*/") => {
            return (text[..end].contains_str("...").then_some(Ellipsis), end + 2);
        }
        [b'#', ..] | [b'/', b'/' | b'*', ..] => (Comment, run(b"#/")),
        [0x1b, b'[', ref code @ ..] => {
            return (None, text.len().min(3 + count(code, |&it| it < b'@')));
        }
        [0..=0x1f, ..] => return (None, 1),
        _ => (Symbol, 1),
    };
    (Some(kind), length)
}

#[inline(never)]
fn beyond_ascii(text: &[u8]) -> Lexed {
    let (character, length) = bstr::decode_utf8(text);
    let kind = match character.unwrap_or(char::REPLACEMENT_CHARACTER) {
        letter if is_spelled(letter) => return word(text),
        wide @ '！'..='～' => match [(wide as u32 - '！' as u32) as u8 + b'!'] {
            narrow @ [b'0'..=b'9'] => number(&narrow).0,
            narrow @ [b'a'..=b'z' | b'A'..=b'Z'] => word(&narrow).0,
            narrow => punctuation(&narrow).0,
        },
        '→' | '⇒' | '⟶' | '⟹' | '↦' | '➔' | '➜'..='➞' | '➡' => Some(Arrow),
        '…' | '⋯' | '⋮' => Some(Ellipsis),
        '‐'..='―' | '−' | '•' | '◦' | '▪' | '●' | '·' => Some(Dash),
        '。' => Some(Period),
        '、' => Some(Comma(b',')),
        '【' => Some(Open(b'[')),
        '】' => Some(Close(b']')),
        '‘'..='”' | '✓' | '✔' | '✅' => None,
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}' => None,
        blank if blank.is_whitespace() => None,
        // Chinese has no spaces, so a character is a word unless it begins a known one.
        letter if letter.is_alphabetic() => {
            let known = |bytes| Some((Some(look_up(text.get(..bytes)?)?), bytes));
            return known(6).or_else(|| known(9)).unwrap_or((Some(Word), length));
        }
        _ => Some(Symbol),
    };
    (kind, length)
}

/// The length of the HTML or XML tag whose `<` comes before `text`, and the part of a move that it
/// opens, as `<from>` and `<parameter name="from">` do.
fn tag(text: &[u8]) -> Option<(Option<Kind>, usize)> {
    let end = text[..text.len().min(80)].find_byteset("<>").filter(|&end| text[end] == b'>')?;
    let inside = &text[..end];
    // `<A, C>` is no tag, and `<move from="A" to="C">` holds its own parts.
    let has_one_name = inside.find_iter("=").count() == usize::from(inside.contains(&b' '));
    (has_one_name && !inside.contains(&b',') || inside.starts_with(b"!--")).then_some(())?;
    let keys = [DiskNoun, From, To, RoleName(Role::Source), RoleName(Role::Destination)];
    let mut words = inside.split(|byte| !byte.is_ascii_alphabetic()).filter_map(look_up);
    let key = words.find(|word| keys.contains(word)).filter(|_| inside[0].is_ascii_alphabetic());
    Some((key, end + 2))
}

/// What a backslash begins: a LaTeX command, or an escape in a string.
fn command(text: &[u8]) -> Lexed {
    let length = 1 + count(&text[1..], u8::is_ascii_alphabetic);
    match (&text[1..length], &text[length..]) {
        (name, _) if name == b"to" || name.ends_with(b"ightarrow") => (Some(Arrow), length),
        (name, _) if name.ends_with(b"dots") => (Some(Ellipsis), length),
        (b"begin" | b"end", rest) => (None, length + count(rest, u8::is_ascii_graphic)),
        (b"", [b'\\', ..]) | ([b'n', ..], _) => (Some(Comma(b';')), 2),
        (b"", [b'[' | b']' | b'(' | b')' | b',' | b';' | b'!', ..]) => (None, 2),
        _ => (None, length),
    }
}
