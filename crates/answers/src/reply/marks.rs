//! Finds the marks with which a reply says "this is my answer", and reads what each one holds.

use std::cell::LazyCell;
use std::ops::Range;

use bstr::{BString, ByteSlice};
use memchr::{memchr2_iter, memchr3_iter};

use super::draft::Draft;
use super::extent;
use super::marked::Content;
use crate::Reader;
use crate::line::Kind::*;
use crate::line::{Lines, Token};

/// Enough for `moves: list[list[int]] = \left[`.
const LONGEST_OPENING: usize = 48;
const LONGEST_ECHO: usize = 200;

/// A list that is marked as an answer.
pub(super) struct Marked {
    pub(super) draft: Draft,
    /// All of its text, with the mark.
    pub(super) span: Range<usize>,
    /// How many moves that holds, played or not.
    pub(super) mentions: usize,
}

/// What may be a mark: where it begins, and where what it holds does.
struct Mark {
    sort: Sort,
    start: usize,
    content: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sort {
    /// `<answer>`.
    Tag,
    /// `moves = [`, or a JSON array.
    List,
    /// Any other JSON value.
    Json,
    /// `Answer:`, which is a mark only where moves or a bracketed list follow.
    Label,
    /// `\boxed{`, likewise.
    Boxed,
}

/// Every mark in `text[start..]` that is not inside another. A turn may also mark its move with
/// `move =` or `Action:`. Linear in the text.
pub(super) fn find(reader: Reader, text: &[u8], start: usize, is_turn: bool) -> Vec<Marked> {
    let (mut lines, mut found, mut tried) = (Lines::new(reader, None), Vec::new(), start);
    let has_program = LazyCell::new(|| {
        ["append(", "extend(", "push", "moves +=", "def "]
            .iter()
            .any(|code| text[start..].contains_str(code))
    });
    let marks = candidates(&mut lines, text, start, is_turn);
    for (index, mark) in marks.iter().enumerate() {
        // A list that is never closed ends at the next one, and a label's at any mark.
        let ends_it = |next: &&Mark| {
            next.start >= mark.content && (mark.sort == Sort::Label || next.sort <= Sort::List)
        };
        let next = || marks[index + 1..].iter().find(ends_it).map_or(text.len(), |next| next.start);
        let (span, is_closed) = match mark.sort {
            _ if mark.start < tried => continue,
            Sort::Tag => extent::of_tag(text, mark.content),
            Sort::List => extent::of_list(&text[..next()], mark.content),
            Sort::Label => extent::of_label(&mut lines, &text[..next()], mark.content),
            Sort::Json | Sort::Boxed => extent::of_value(text, mark.content),
        };
        let (content, (draft, mentions)) =
            (&text[span.clone()], read(reader, text, span.clone(), is_closed));
        let has_variables =
            content.iter().any(u8::is_ascii_lowercase) && content.find_byteset("\"'").is_none();
        let is_mark = match mark.sort {
            Sort::List if draft.is_empty() || has_variables && draft.moves.len() == 1 => {
                !*has_program
            }
            Sort::Label | Sort::Boxed => {
                mentions > 0 || content.trim_start_with(|it| "{ ".contains(it)).starts_with(b"[")
            }
            _ => true,
        };
        tried = span.end;
        if is_mark && !is_echo(&mut lines, text, span.clone()) {
            found.push(Marked { draft, span: mark.start..span.end, mentions });
        }
    }
    found
}

fn read(reader: Reader, text: &[u8], span: Range<usize>, is_closed: bool) -> (Draft, usize) {
    let read = |text, start| Content { text, start, is_closed, allows_prose: true }.read(reader);
    let Some(string) = text[span.clone()]
        .strip_prefix(b"\"")
        .filter(|_| text[..span.start].trim_ascii_end().ends_with(b"\":"))
    else {
        return read(&text[..span.end], span.start);
    };
    let (draft, mentions) = read(&unescape(string), 0);
    (Draft { origin: span.start + 1, ..draft }, mentions)
}

fn candidates(lines: &mut Lines, text: &[u8], start: usize, is_turn: bool) -> Vec<Mark> {
    let mut marks = Vec::new();
    // A mark is a word and then one of these signs, perhaps with markup between them.
    let signs = memchr3_iter(b':', b'=', b'>', &text[start..]).chain(memchr2_iter(
        b'{',
        0xef,
        &text[start..],
    ));
    for before in signs.map(|at| &text[start..start + at]) {
        let gap =
            before.iter().rev().take(8).take_while(|byte| b" \t*`\"'$}&".contains(byte)).count();
        let end = before.len() - gap;
        let length = before[..end]
            .iter()
            .rev()
            .take(8)
            .take_while(|byte| byte.is_ascii_alphanumeric())
            .count();
        let is = |name: &&str| before[end - length..end].eq_ignore_ascii_case(name.as_bytes());
        if ["answer", "moves", "boxed"].iter().any(is)
            || is_turn && ["move", "action"].iter().any(is)
        {
            marks.extend(mark(lines, text, start + end - length..start + end));
        }
    }
    marks.sort_by_key(|mark| mark.start);
    marks
}

/// The mark that a word such as `answer` or `moves` makes.
fn mark(lines: &mut Lines, text: &[u8], word: Range<usize>) -> Option<Mark> {
    let (before, after) =
        (&text[..word.start], &text[word.end..text.len().min(word.end + LONGEST_OPENING)]);
    let is = |name: &str| text[word.clone()].eq_ignore_ascii_case(name.as_bytes());
    let mark = |sort, content| Some(Mark { sort, start: word.start.saturating_sub(1), content });
    match (before.last(), after) {
        (_, [b'{', ..]) if is("boxed") => return mark(Sort::Boxed, word.end),
        (Some(b'<'), [b'>', rest @ ..]) if is("answer") => {
            let rest = rest.strip_prefix(b"</answer>").unwrap_or(rest);
            let is_mention = rest.trim_start_with(|it| "`'\" ".contains(it)).starts_with(b"tag");
            return mark(Sort::Tag, word.end + 1).filter(|_| !is_mention);
        }
        _ => {}
    }
    let mut cursor = lines.lex(text, word.end..word.end + after.len());
    cursor.skip(&[Close(b'}')]);
    let value = cursor.eat(&[Colon]).then(|| cursor.token(-1).span().end)?;
    if before.ends_with(b"\"") && after.starts_with(b"\"") && (is("answer") || is("moves")) {
        let value = text.len() - text[value..].trim_ascii_start().len();
        // A number is the count, and not the moves.
        return match text.get(value)? {
            b'0'..=b'9' => None,
            b'[' => mark(Sort::List, value),
            _ => mark(Sort::Json, value),
        };
    }
    if is("moves") {
        // Python may give the list's type first.
        let has_type = cursor.text(0).eq_ignore_ascii_case(b"list");
        cursor.at += cursor
            .rest()
            .iter()
            .position(|it| it.kind == Colon)
            .filter(|_| has_type)
            .map_or(0, |at| at + 1);
        let is_list =
            cursor.text(-1) == b"=" && cursor.kind(0) == Open(b'[') && !before.ends_with(b"_");
        return mark(Sort::List, cursor.token(0).span().start).filter(|_| is_list);
    }
    let is_other =
        before.trim_ascii_end().last().is_some_and(|it| it.is_ascii_alphabetic() || *it == b'_')
            && !before.ends_with(b"\n");
    mark(Sort::Label, value).filter(|_| is("answer") || !is("boxed") && !is_other)
}

/// A JSON string's text with its escapes undone, and each of its lines padded to its old length, so
/// that an offset in one is an offset in the other.
fn unescape(string: &[u8]) -> Vec<u8> {
    let unescape_line = |line: &[u8]| {
        let decoded = serde_json::from_slice::<BString>(&[b"\"", line, b"\""].concat());
        let mut text = decoded.map_or_else(|_| line.to_vec(), Vec::from);
        text.resize(line.len(), b' ');
        text
    };
    bstr::join(" \n", string.split_str("\\n").map(unescape_line))
}

/// Whether a mark only shows the asked format, as `[[disk, from, to], ...]` does.
fn is_echo(lines: &mut Lines, text: &[u8], content: Range<usize>) -> bool {
    let has_names = lines.reader.options.has_names();
    let tokens =
        lines.lex(text, content.start..content.end.min(content.start + LONGEST_ECHO)).rest();
    let is_placeholder = |token: &Token| match token.kind {
        Word => ["your", "answer", "here"]
            .iter()
            .any(|it| text[token.span()].eq_ignore_ascii_case(it.as_bytes())),
        // N, X, Y and Z.
        Letter(index) => !has_names && (index == 13 || index >= 23),
        kind => {
            matches!(kind, Verb | DiskNoun | PegNoun | From | To | Filler | Link) || kind > Word
        }
    };
    let is_filled = tokens.iter().any(|it| it.kind <= Word || it.kind == Ellipsis);
    content.len() <= LONGEST_ECHO && is_filled && tokens.iter().all(is_placeholder)
}
