//! The parts of a reply in which a model thinks aloud.

use std::borrow::Cow;
use std::ops::Range;

use memchr::{memchr_iter, memmem};

/// What opens a thought and what closes it, in today's open models. Letter case makes no difference.
const TAGS: [(&str, &str); 6] = [
    ("<think>", "</think>"),
    ("<thinking>", "</thinking>"),
    ("<thought>", "</thought>"),
    ("<seed:think>", "</seed:think>"),
    ("<|START_THINKING|>", "<|END_THINKING|>"),
    ("<|channel|>analysis", "<|channel|>final<|message|>"),
];
const OTHER_MARKS: [(&str, &str); 2] = [("[THINK]", "[/THINK]"), ("◁think▷", "◁/think▷")];
/// What is left of gpt-oss's channels once their special tokens are stripped.
const STRIPPED: (&str, &str) = ("analysis", "assistantfinal");

pub(super) struct Thoughts {
    /// Each with its marks, in order.
    pub(super) spans: Vec<Range<usize>>,
    /// Whether the last one is never closed.
    pub(super) is_open: bool,
}

impl Thoughts {
    /// Linear in the text.
    pub(super) fn of(text: &[u8]) -> Self {
        let (mut spans, mut open) = (Vec::new(), None);
        for (mark, opens) in marks(text) {
            match open.take() {
                start if opens => open = start.or(Some(mark.start)),
                Some(start) => spans.push(start..mark.end),
                // Some chat templates put the opening mark in the prompt.
                None => spans = Vec::from_iter(Some(0..mark.end)),
            }
        }
        spans.extend(open.map(|start| start..text.len()));
        Self { spans, is_open: open.is_some() }
    }

    /// The text with line breaks in place of its thoughts, and where the rest begins.
    pub(super) fn leave_out<'a>(&self, text: &'a [u8]) -> (Cow<'a, [u8]>, usize) {
        match &self.spans[..] {
            [] => (text.into(), 0),
            [only] if text[..only.start].trim_ascii().is_empty() => (text.into(), only.end),
            spans => {
                let mut visible = text.to_vec();
                spans.iter().for_each(|span| visible[span.clone()].fill(b'\n'));
                (visible.into(), 0)
            }
        }
    }
}

/// Each mark in order, and whether it opens a thought.
fn marks(text: &[u8]) -> Vec<(Range<usize>, bool)> {
    let both = |(opener, closer): (&'static str, &'static str)| [(opener, true), (closer, false)];
    let mut marks = Vec::new();
    for at in memchr_iter(b'<', text) {
        let is_here = |mark: &str| {
            text[at..].get(..mark.len()).is_some_and(|it| it.eq_ignore_ascii_case(mark.as_bytes()))
        };
        let found = TAGS.into_iter().flat_map(both).find(|(mark, _)| is_here(mark));
        marks.extend(found.map(|(mark, opens)| (at..at + mark.len(), opens)));
    }
    for (opener, closer) in OTHER_MARKS {
        let ending = &opener.as_bytes()[opener.len() - 6..];
        for end in memmem::find_iter(text, ending).map(|at| at + ending.len()) {
            let found = both((opener, closer))
                .into_iter()
                .find(|it| text[..end].ends_with(it.0.as_bytes()));
            marks.extend(found.map(|(mark, opens)| (end - mark.len()..end, opens)));
        }
    }
    marks.extend(memmem::find_iter(text, STRIPPED.1).map(|at| (at..at + STRIPPED.1.len(), false)));
    // With no token between them, the channel's name runs into the thought's first word.
    let thought = text.trim_ascii_start().strip_prefix(STRIPPED.0.as_bytes());
    if thought.and_then(<[u8]>::first).is_some_and(|byte| !b" :,.\r\n".contains(byte)) {
        marks.push((0..STRIPPED.0.len(), true));
    }
    marks.sort_by_key(|(mark, _)| mark.start);
    marks
}
