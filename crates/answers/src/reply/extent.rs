//! How far a mark goes. Each function gives the span of its content, and whether it is closed.

use std::ops::Range;

use bstr::ByteSlice;

use super::cues::Cue;
use crate::line::{Class, Lines};

/// A long list is skimmed in strides of so many bytes.
const STRIDE: usize = 32;

type Extent = (Range<usize>, bool);

fn up_to(text: &[u8], start: usize, length: Option<usize>) -> Extent {
    (start..length.map_or(text.len(), |length| start + length), length.is_some())
}

/// An `<answer>` that is never closed ends at the next one.
pub(super) fn of_tag(text: &[u8], start: usize) -> Extent {
    let rest = &text[start..];
    let is_at = |at: usize, tag: &str| {
        rest[at..].get(..tag.len()).is_some_and(|it| it.eq_ignore_ascii_case(tag.as_bytes()))
    };
    let mut tags = memchr::memchr_iter(b'<', rest);
    up_to(text, start, tags.find(|&at| is_at(at, "</answer") || is_at(at, "<answer>")))
}

/// A string, something in braces, or a word such as `null`. The closing quote or brace is left out.
pub(super) fn of_value(text: &[u8], start: usize) -> Extent {
    let (rest, mut depth, mut is_escaped) = (&text[start..], 0, true);
    let length = match rest[0] {
        b'{' => rest.iter().position(|&byte| {
            depth += i64::from(byte == b'{') - i64::from(byte == b'}');
            depth == 0
        }),
        b'"' => rest.iter().position(|&byte| {
            let is_end = byte == b'"' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            is_end
        }),
        _ => rest.find_byteset(",}\n"),
    };
    let (span, is_closed) = up_to(text, start, length);
    // A box's own brace is no part of what it holds.
    (span.start + usize::from(text[..start].ends_with(b"boxed"))..span.end, is_closed)
}

/// A list ends with its bracket, unless more items follow that. One that is never closed ends at a
/// fence, or at a sentence below a blank line.
pub(super) fn of_list(text: &[u8], start: usize) -> Extent {
    let (mut depth, mut at) = (0, start);
    while let [byte, rest @ ..] = &text[at..] {
        if at.is_multiple_of(STRIDE)
            && let Some(opened) =
                text[at..].first_chunk().and_then(items).filter(|it| depth + it > 0)
        {
            (at, depth) = (at + STRIDE, depth + opened);
            continue;
        }
        match (byte, rest) {
            (b'[', _) => depth += 1,
            (b']', _) if depth <= 1 && !is_item_next(rest) => return (start..at + 1, true),
            (b']', _) => depth = (depth - 1).max(0),
            (b'#', _) | (b'/', [b'/', ..]) => at += rest.find_byte(b'\n').unwrap_or(rest.len()),
            (b'`', [b'`', b'`', ..]) => break,
            (b'\n', [b'\n', b'A'..=b'Z' | b'*', ..] | [b'\r', b'\n', b'A'..=b'Z' | b'*', ..]) => {
                break;
            }
            _ => {}
        }
        at += 1;
    }
    (start..at, false)
}

/// Whether what follows a list's closing bracket goes on with the list, as after one too many.
fn is_item_next(text: &[u8]) -> bool {
    let text = text.trim_start_with(|it| " +]".contains(it));
    let text = text.strip_prefix(b",").map_or(text, <[u8]>::trim_ascii_start);
    matches!(
        text,
        [b'[' | b'(', b'[' | b'(' | b'"' | b'\'', ..]
            | [b'[' | b'(', _, b',', ..]
            | [b'[' | b'(', _, _, b',', ..]
    )
}

/// How many brackets these bytes open, less those they close, if they are only numbered items with
/// commas between them. This vectorises.
fn items(bytes: &[u8; STRIDE + 1]) -> Option<i64> {
    let (mut are_items, mut opened) = (true, 0i8);
    for (&byte, &next) in bytes.iter().zip(&bytes[1..]) {
        let (opens, closes, is_blank) =
            (byte == b'[', byte == b']', (byte == b' ') | (byte == b'\n') & (next != b'\n'));
        are_items &= byte.is_ascii_digit()
            | matches!(byte, b',' | b'(' | b')')
            | is_blank
            | opens
            | closes & (next == b',');
        opened += i8::from(opens) - i8::from(closes);
    }
    are_items.then_some(opened.into())
}

/// The list that follows `Answer:`, if any. One without brackets or a fence ends at its last
/// step before a new paragraph of prose.
pub(super) fn of_label(lines: &mut Lines, text: &[u8], start: usize) -> Extent {
    let (mut at, mut end, mut is_paragraph, mut fence) = (start, start, false, None);
    while at < text.len() {
        let line = lines.read(text, at);
        let opening = text[line.span.clone()].trim_start_with(|it| " \t*`$".contains(it));
        let bracket = line.span.end - opening.len();
        let is_item = lines.held.moves.first().is_some_and(|found| found.start == bracket);
        let is_part = line.number.is_some()
            || line.layout.indent > 0
            || Cue::of(opening) == Some(Cue::Onward);
        match line.class {
            Class::Fence if end == start && fence.is_none() => fence = Some(line.next),
            Class::Position if end == start => break,
            _ if end == start && opening.starts_with(b"[") && !is_item => {
                return of_list(text, bracket);
            }
            Class::Blank | Class::Comment if line.stop.is_none() => {}
            _ if let Some(start) = fence => return up_to(text, start, text[start..].find("```")),
            Class::Moves => end = line.span.end,
            Class::Prose if end == start || is_paragraph && !is_part => break,
            _ if line.stop.is_some() || !lines.held.claims.is_empty() => end = line.span.end,
            _ if line.is_like_a_step() && lines.held.moves.is_empty() => end = line.span.end,
            _ => {}
        }
        (at, is_paragraph) = (lines.repeat(text, &line, |_, _| {}), line.class == Class::Blank);
    }
    (start..end, true)
}
