//! Moves that are two or three values, with no words.

use super::{Cursor, Form, Setting, Spelled};
use crate::puzzle::{PegName, WrittenMove};

/// `[1, 0, 2]`, `(1, "A", "C")`, `[A C]`, on one line or several.
#[inline]
pub(super) fn bracketed(cursor: &mut Cursor, setting: Setting) -> Option<Spelled> {
    let (start, closer) = (*cursor, if cursor.peek() == b'[' { b"]" } else { b")" });
    cursor.one_of(b"[(");
    padding(cursor);
    let (mut values, mut has_arrow) = (Values::starting(cursor)?, false);
    loop {
        padding(cursor);
        values.has_comma |= cursor.one_of(b",;");
        has_arrow |= cursor.arrow();
        padding(cursor);
        if cursor.one_of(closer) {
            // `(0 -> 1 -> 2)` describes a cycle.
            let is_chain = has_arrow && values.len == 3 && !values.has_comma;
            let is_code = setting != Setting::Alone && has_variables(cursor.since(start));
            return values.finish().filter(|_| !is_chain && !is_code);
        }
        values.push(cursor.peg()?)?;
    }
}

/// `1,0,2` anywhere, `A C` after a clause, and `1 3` or `1, 0, 2` only on their own.
pub(super) fn unbracketed(cursor: &mut Cursor, setting: Setting) -> Option<Spelled> {
    match setting {
        Setting::Alone => cursor.attempt(tight_triple).or_else(|| bare(cursor)),
        Setting::Clause => cursor.attempt(tight_triple).or_else(|| {
            let start = *cursor;
            bare(cursor).filter(|_| matches!(cursor.since(start), [b'A'..=b'H', b' ', b'A'..=b'H']))
        }),
        Setting::Prose => tight_triple(cursor),
        Setting::OpenBracket => None,
    }
}

/// `02`, `AC`, `A-C` or `1:AC`, with no word after it. Most of these could as well be a number or a
/// word, so the caller decides by what stands around them.
pub(crate) fn compact(cursor: &mut Cursor) -> Option<Spelled> {
    let disk = cursor.attempt(|cursor| cursor.disk().filter(|_| cursor.one_of(b":")));
    let symbol = |cursor: &mut Cursor| {
        let symbol = cursor.take(1);
        let peg = cursor.on(symbol).bare_peg()?;
        let pegs = cursor.terms.pegs() as i8;
        matches!(peg, PegName::Letter(0..8) | PegName::Stranger(_))
            .then_some(peg)
            .or_else(|| matches!(peg, PegName::Number(number) if number <= pegs).then_some(peg))
    };
    let (start, source) = (*cursor, symbol(cursor)?);
    cursor.one_of(b"->");
    let target = symbol(cursor)?;
    let [first, .., last] = *cursor.since(start) else { return None };
    let is_one_kind = first.is_ascii_digit() == last.is_ascii_digit()
        && first.is_ascii_lowercase() == last.is_ascii_lowercase();
    (is_one_kind && cursor.at_word_end())
        .then(|| Spelled::new(WrittenMove::new(disk, source, target), Form::Compact))
}

fn padding(cursor: &mut Cursor) {
    cursor.take_while(|byte| matches!(byte, b' ' | b'\t' | b'\n' | b'\r' | b'"' | b'\''));
    // LaTeX's thin spaces, and the quotes within a JSON string.
    while cursor.peek() == b'\\' && ["\\,", "\\;", "\\ ", "\\\""].iter().any(|it| cursor.text(it)) {
        cursor.blanks();
    }
}

/// Tells the `[1, a, b]` and `(n, k)` of a program from `[1, "a", "b"]` and `[a b]`.
fn has_variables(values: &[u8]) -> bool {
    let mut words = values.split(|byte| !byte.is_ascii_alphanumeric());
    words.any(|word| matches!(word, [b'a'..=b'z']))
        && values.contains(&b',')
        && !values.iter().any(|byte| matches!(byte, b'"' | b'\''))
}

/// `1,0,2`, which is plain enough to be a move in the middle of a sentence.
fn tight_triple(cursor: &mut Cursor) -> Option<Spelled> {
    let disk = cursor.disk()?;
    let mut next_peg = || {
        let peg = cursor.one_of(b",").then(|| ungrouped_peg(cursor))??;
        (!matches!(peg, PegName::Number(..0 | 10..))).then_some(peg)
    };
    let written = WrittenMove::new(Some(disk), next_peg()?, next_peg()?);
    let goes_on = matches!(cursor.rest(), [b',', next, ..] if next.is_ascii_alphanumeric());
    (!goes_on).then(|| Spelled::new(written, Form::Values))
}

/// `1 3`, `A C`, `1, 0, 2`, `"1";"0";"2"`: values with one kind of separator, and no words after.
fn bare(cursor: &mut Cursor) -> Option<Spelled> {
    let mut values = Values::starting(cursor)?;
    let mut kind = None;
    while let Some(peg) = cursor.attempt(|cursor| {
        let separator = separator(cursor);
        (*kind.get_or_insert(separator) == separator).then(|| ungrouped_peg(cursor))?
    }) {
        values.push(peg)?;
    }
    values.has_comma = kind != Some(b' ');
    let mut after = *cursor;
    after.markup();
    let is_whole = after.at_line_end() || after.one_of(b",;.#/|\\<(])}") || after.text("- ");
    is_whole.then(|| values.finish())?
}

/// A peg, but not a group of three digits in `1,048,575`.
fn ungrouped_peg(cursor: &mut Cursor) -> Option<PegName> {
    let digits = cursor.look(|cursor| cursor.take_while(|byte| byte.is_ascii_digit()).len());
    if digits == 3 { None } else { cursor.peg() }
}

/// Passes a comma, a semicolon or blanks, and says which.
fn separator(cursor: &mut Cursor) -> u8 {
    cursor.markup();
    let mark = cursor.peek();
    if cursor.markup_around(b",;") { mark } else { b' ' }
}

/// The two or three values of a move that has no words.
struct Values {
    /// The first value, as a disk and as a peg.
    disk: Option<i64>,
    first: Option<PegName>,
    is_numeral: bool,
    /// The second and the third.
    later: [Option<PegName>; 2],
    len: usize,
    has_comma: bool,
}

impl Values {
    #[inline]
    fn starting(cursor: &mut Cursor) -> Option<Self> {
        let (is_numeral, mut as_disk) = (cursor.peek().is_ascii_digit(), *cursor);
        let (disk, first) = (as_disk.disk(), cursor.peg());
        if first.is_none() {
            *cursor = disk.map(|_| as_disk)?;
        }
        Some(Self { disk, first, is_numeral, later: [None; 2], len: 1, has_comma: false })
    }

    #[inline]
    fn push(&mut self, peg: PegName) -> Option<()> {
        *self.later.get_mut(self.len - 1)? = Some(peg);
        self.len += 1;
        Some(())
    }

    #[inline]
    fn finish(self) -> Option<Spelled> {
        let (disk, source, target) = match self.later {
            [Some(source), Some(target)] => (Some(self.disk?), source, target),
            [target, _] => (None, self.first?, target?),
        };
        let is_comma_pair = disk.is_none() && self.is_numeral && self.has_comma;
        let is_sound = match (source, target) {
            (PegName::Number(one), PegName::Number(other)) => !is_comma_pair || one.max(other) < 10,
            (PegName::Number(_), _) | (_, PegName::Number(_)) => false,
            _ => true,
        };
        let form = if is_comma_pair { Form::CommaPair } else { Form::Values };
        is_sound.then(|| Spelled::new(WrittenMove::new(disk, source, target), form))
    }
}
