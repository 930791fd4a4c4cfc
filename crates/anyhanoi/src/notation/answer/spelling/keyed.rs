//! Moves whose parts have keys, in any order: JSON objects, tool calls and XML.

use bstr::ByteSlice;

use super::{Cursor, Form, Setting, Spelled, is_word_byte, phrase, values};
use crate::puzzle::{PegName, WrittenMove};

const QUOTES: &[u8] = b"\"'\\";
/// Longer than `destination_tower_id`.
const LONGEST_KEY: usize = 24;

/// The part of a move that a key, or a table's heading, stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Disk,
    Source,
    Target,
    Step,
}

impl Part {
    /// Reads `from`, `From peg`, `source_rod`, `toPeg`, `disk_id` and the like.
    pub(super) fn of(key: &[u8]) -> Option<Self> {
        const NOUNS: [&str; 9] =
            ["peg", "rod", "pole", "tower", "stack", "id", "number", "index", "moved"];
        let mut letters = [0; LONGEST_KEY];
        let mut length = 0;
        for byte in key.iter().filter(|byte| byte.is_ascii_alphanumeric()) {
            *letters.get_mut(length)? = byte.to_ascii_lowercase();
            length += 1;
        }
        let mut stem = &letters[..length];
        for noun in NOUNS.iter().rev().map(|noun| noun.as_bytes()) {
            stem = stem.strip_suffix(noun).or(stem.strip_prefix(noun)).unwrap_or(stem);
        }
        match stem {
            b"disk" | b"disc" => Some(Self::Disk),
            b"from" | b"source" | b"src" | b"origin" => Some(Self::Source),
            b"to" | b"target" | b"destination" | b"dest" | b"dst" => Some(Self::Target),
            b"step" | b"move" | b"turn" => Some(Self::Step),
            _ => None,
        }
    }
}

/// Whether an object with this key is meant as a move.
pub(crate) fn is_move_key(key: &str) -> bool {
    Part::of(key.as_bytes()).is_some()
}

#[derive(Default)]
struct Parts {
    disk: Option<i64>,
    source: Option<PegName>,
    target: Option<PegName>,
    step: Option<u64>,
}

impl Parts {
    /// Reads the value of a part. A part that comes twice belongs to another move.
    fn read(&mut self, part: Part, cursor: &mut Cursor) -> Option<()> {
        let is_new = match part {
            Part::Disk => {
                let disk = phrase::named_disk(cursor).or_else(|| cursor.disk())?;
                self.disk.replace(disk).is_none()
            }
            Part::Source => self.source.replace(cursor.peg()?).is_none(),
            Part::Target => self.target.replace(cursor.peg()?).is_none(),
            Part::Step => {
                self.step = cursor.number().map(|step| step as u64);
                true
            }
        };
        is_new.then_some(())
    }

    fn has(&self, part: Part) -> bool {
        match part {
            Part::Disk => self.disk.is_some(),
            Part::Source => self.source.is_some(),
            Part::Target => self.target.is_some(),
            Part::Step => true,
        }
    }

    fn finish(self, form: Form) -> Option<Spelled> {
        let written = WrittenMove::new(self.disk, self.source?, self.target?);
        Some(Spelled { written, form, step: self.step })
    }
}

/// `{"from": "A", "to": "C", "disk": 1}`, or a tool call that holds one such object, perhaps as a
/// string. Other keys are passed over.
pub(super) fn object(cursor: &mut Cursor) -> Option<Spelled> {
    let (mut parts, mut depth, mut form) = (Parts::default(), 0, Form::Keyed);
    loop {
        let key = cursor.take_while(is_word_byte);
        if !key.is_empty() {
            cursor.pass(QUOTES);
            cursor.blanks();
            if cursor.one_of(b":") {
                member(key, cursor, &mut parts)?;
            }
            continue;
        }
        match cursor.take(1) {
            b"{" if depth > 0 => (depth, form) = (depth + 1, Form::Call),
            b"{" => depth = 1,
            b"}" if depth == 1 => return parts.finish(form),
            b"}" => depth -= 1,
            [] | b"<" => return None,
            _ => {}
        }
    }
}

/// Reads the value after `key`, as far as it is a part of a move or plain text.
fn member(key: &[u8], cursor: &mut Cursor, parts: &mut Parts) -> Option<()> {
    cursor.blanks();
    let quote = cursor.take_while(|byte| QUOTES.contains(&byte));
    let is_list = cursor.peek() == b'[';
    match Part::of(key) {
        Some(part) => parts.read(part, cursor),
        // The list's own objects are its moves, even if it has just one.
        None if is_list && key.eq_ignore_ascii_case(b"moves") => None,
        None if quote.len() == 1 && cursor.peek() != b'{' => {
            cursor.take_while(|byte| byte != quote[0] && byte != b'{');
            Some(())
        }
        None => Some(()),
    }
}

/// `move_disk(1, "A", "C")` or `move(source="A", target="C")`.
pub(super) fn call(cursor: &mut Cursor) -> Option<Spelled> {
    let name = cursor.take_while(is_word_byte);
    if cursor.peek() != b'(' || !name.to_ascii_lowercase().contains_str("move") {
        return None;
    }
    let spelled =
        cursor.attempt(|cursor| values::bracketed(cursor, Setting::Prose)).or_else(|| {
            cursor.one_of(b"(");
            let spelled = cursor.attempt(object).or_else(|| arguments(cursor))?;
            cursor.pass(b"\"', ");
            cursor.one_of(b")").then_some(spelled)
        })?;
    Some(Spelled { form: Form::Call, ..spelled })
}

/// `from=A to=C`, or `source: A` and `target: C` on lines of their own.
pub(super) fn arguments(cursor: &mut Cursor) -> Option<Spelled> {
    let says_from = cursor.look(|cursor| cursor.text("from"));
    let spelled = keyed_values(cursor, |cursor| {
        let key = cursor.take_while(is_word_byte);
        cursor.markup_around(b"=:").then_some(key)
    })?;
    let is_plain = says_from || spelled.written.disk().is_some();
    Some(Spelled { form: if is_plain { Form::Keyed } else { Form::Roles }, ..spelled })
}

/// `<from>A</from><to>C</to>`, or `<parameter name="from">A</parameter>` and so on.
pub(super) fn element(cursor: &mut Cursor) -> Option<Spelled> {
    keyed_values(cursor, |cursor| {
        cursor.attempt(|cursor| {
            cursor
                .text("</")
                .then(|| cursor.take_while(|byte| is_word_byte(byte) || byte == b':'))?;
            cursor.one_of(b">").then(|| cursor.pass(b" \t\r\n"))
        });
        let tag =
            cursor.one_of(b"<").then(|| cursor.take_while(|byte| !b"<>\n".contains(&byte)))?;
        cursor.one_of(b">").then(|| cursor.pass(b" \t\r\n"))?;
        tag.rsplit(|&byte| !is_word_byte(byte)).find(|word| !word.is_empty())
    })
}

/// Reads parts for as long as `key` finds a new one's key. A disk's key may come first, or last on
/// the same line or the next.
fn keyed_values<'a>(
    cursor: &mut Cursor<'a>,
    key: impl Fn(&mut Cursor<'a>) -> Option<&'a [u8]>,
) -> Option<Spelled> {
    let mut parts = Parts::default();
    let mut next_part = |cursor: &mut Cursor<'a>| {
        cursor.pass(b"\"'*`,; \t");
        let _ = cursor.text("\r\n") || cursor.one_of(b"\n");
        cursor.blanks();
        let part = Part::of(key(cursor)?).filter(|&part| !parts.has(part))?;
        parts.read(part, cursor)
    };
    while cursor.attempt(&mut next_part).is_some() {}
    parts.finish(Form::Keyed)
}
