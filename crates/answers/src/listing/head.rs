//! What stands above a listing's first move: titles, a prompt and a count.

use std::ops::Range;

use super::count::stated_count;
use crate::inference::infer;
use crate::line::{Class, Line, Lines, Stop, Voice};
use crate::{Pattern, Reader};

/// Without this limit, endless prose would be taken for titles for ever.
pub(super) const LONGEST_HEAD: usize = 1 << 16;

/// How a listing begins.
#[derive(Default)]
pub(super) struct Head {
    /// Where its first move or position is, and its table's header if it has one.
    pub(super) start: usize,
    pub(super) header: Option<usize>,
    pub(super) has_positions: bool,
    pub(super) pattern: Option<Pattern>,
    /// A number that stands alone above the moves, and its offset.
    pub(super) count: Option<(u64, usize)>,
    /// A line that is no title, since it is a garbled move or no moves follow.
    pub(super) unread: Option<Range<usize>>,
}

impl Head {
    /// `text` is the whole listing, or more than [`LONGEST_HEAD`] of it.
    pub(super) fn of(reader: Reader, text: &[u8], pattern: Option<Pattern>) -> Self {
        let (mut lines, mut titles) = (Lines::new(reader, pattern.as_ref()), Vec::new());
        let (mut head, mut at, mut prompted, mut route) =
            (Self { pattern, ..Self::default() }, 0, None, None);
        while at < text.len().min(LONGEST_HEAD) {
            let line = lines.read(text, at);
            at = line.next;
            match (line.class, &lines.held.moves[..]) {
                (Class::Moves, [first, ..]) => {
                    // A program's first move follows its prompt, if the input is not shown.
                    let prompted = prompted.filter(|&(_, form, next)| {
                        (form, next) == (first.spelled.form, line.span.start)
                    });
                    let above = titles.last().filter(|it| prompted.is_none() && !head.is_count(it));
                    if let Some(Stop::Broken(span)) =
                        above.and_then(|it| lines.stop_at(text, it, None, Some(&line)))
                    {
                        head.unread = Some(span);
                    }
                    return Self { start: prompted.map_or(line.span.start, |it| it.0), ..head };
                }
                (Class::Header, _) => head.header = Some(line.span.start),
                (Class::Position, _)
                    if lines.held.position.as_ref().is_some_and(|it| it.0.is_some() && !it.1) =>
                {
                    route.get_or_insert(line.span.start);
                }
                (Class::Prose, moves) => {
                    let only =
                        moves.first().filter(|it| it.voice == Voice::Told && moves.len() == 1);
                    prompted = only.map(|it| (it.start, it.spelled.form, line.next));
                    let cursor = lines.cursor(text);
                    if let Some(count) =
                        stated_count(cursor).filter(|_| cursor.rest().len() == 1 && route.is_none())
                    {
                        head.count = Some((count, line.body.start));
                    }
                    titles.push(line);
                }
                _ => {}
            }
        }
        if head.pattern.is_none()
            && let Some(pattern) = infer(reader, text, &titles)
        {
            return Self::of(reader, text, Some(pattern));
        }
        let steps = titles.iter().filter(|title| title.is_like_a_step());
        if let Some(start) = route.filter(|_| steps.clone().count() < 3) {
            return Self { start, has_positions: true, ..head };
        }

        let first = steps.chain(&titles).next().filter(|it| titles.len() > 1 || !head.is_count(it));
        let unread = first.map(|title| title.span.clone()).or((at < text.len()).then_some(at..at));
        Self { start: at, unread, ..head }
    }

    fn is_count(&self, line: &Line) -> bool {
        self.count.is_some_and(|(_, start)| start == line.body.start)
    }
}
