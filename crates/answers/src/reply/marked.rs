//! Reads what a mark holds. It is one list, and nothing in it is dropped.

use std::ops::Range;

use super::draft::Draft;
use crate::inference::infer;
use crate::line::{Class, Form, Line, Lines, Stop, Voice, is_count};
use crate::listing::stated_count;
use crate::{Pattern, Reader};

/// The text of one list.
#[derive(Clone, Copy)]
pub(super) struct Content<'a> {
    pub(super) text: &'a [u8],
    pub(super) start: usize,
    pub(super) is_closed: bool,
    /// Whether it may have headings, and prose that names no disk or peg.
    pub(super) allows_prose: bool,
}

impl Content<'_> {
    /// The list, and how many moves the text holds, played or not. Linear in the text.
    pub(super) fn read(self, reader: Reader) -> (Draft, usize) {
        let (draft, mentions, prose) = self.read_with(reader, None);
        if let Some(pattern) = prose.as_ref().and_then(|prose| infer(reader, self.text, prose)) {
            let (draft, mentions, _) = self.read_with(reader, Some(&pattern));
            return (Draft { pattern: Some(pattern), ..draft }, mentions);
        }
        let first = prose.iter().flatten().next().map(|line| Stop::Broken(line.span.clone()));
        let may_be_route = mentions == 0 && draft.stop.is_none();
        match may_be_route.then(|| route(reader, self.text, self.start, false)).flatten() {
            Some(route) => (Draft { is_open: draft.is_open, span: draft.span, ..route }, 0),
            None if draft.is_empty() => {
                (Draft { stop: draft.stop.clone().or(first), ..draft }, mentions)
            }
            None => (draft, mentions),
        }
    }

    /// Also gives the lines of prose, unless some line is a move.
    fn read_with(
        self,
        reader: Reader,
        pattern: Option<&Pattern>,
    ) -> (Draft, usize, Option<Vec<Line>>) {
        let (text, mut lines, mut at) = (self.text, Lines::new(reader, pattern), self.start);
        let mut draft =
            Draft { span: at..text.len(), is_open: !self.is_closed, ..Draft::default() };
        draft.moves.reserve((draft.span.len() / 8).min(1 << 12));
        let (mut mentions, mut model, mut prose) = (0, None::<Line>, Vec::new());
        while at < text.len() {
            let line = lines.read(text, at);
            let is_title = line.is_title() && self.allows_prose;
            for found in lines.held.moves.iter().filter(|_| !is_title) {
                if found.voice == Voice::Aside && draft.stop.is_none() {
                    draft.stop =
                        line.stop.clone().or(Some(Stop::Broken(found.start..line.span.end)));
                }
                draft.goes_on |= draft.stop.is_some();
                draft
                    .moves
                    .extend((!draft.goes_on).then_some((found.spelled.written, found.start)));
                draft.has_other_forms |= found.spelled.form != Form::Letters;
            }
            if draft.stop.is_none() {
                draft.claims.append(&mut lines.held.claims);
                let is_unread = self.is_unread(&lines, &line, model.as_ref());
                draft.stop =
                    line.stop.clone().or(is_unread.then(|| Stop::Broken(line.span.clone())));
                let is_void = is_unread && line.class == Class::Prose;
                while draft.moves.pop_if(|it| is_void && it.1 >= line.span.start).is_some() {}
            }
            mentions += lines.held.moves.len();
            at = lines.repeat(text, &line, |written, start| {
                mentions += 1;
                draft.moves.extend(draft.stop.is_none().then_some((written, start)));
            });
            match line.class {
                Class::Moves => model = Some(line),
                Class::Prose if model.is_none() && prose.len() < 1 << 10 => prose.push(line),
                _ => {}
            }
        }
        if let Some(model) = model.as_ref().filter(|_| !self.is_closed) {
            draft.forgive_cut(&lines, text, model);
        }
        (draft, mentions, model.is_none().then_some(prose))
    }

    /// Whether some of a line may be a move, though it cannot be read.
    fn is_unread(self, lines: &Lines, line: &Line, model: Option<&Line>) -> bool {
        let has_numbers = line.numbers > 1 && stated_count(lines.cursor(self.text)).is_none();
        let is_copy = || {
            !line.is_plan
                && model.is_some_and(|it| {
                    lines.is_near_copy(self.text, line, &self.text[it.body.clone()])
                })
                && !is_count(&self.text[line.span.start..])
        };
        let is_step = line.number.is_some() && !line.body.is_empty();
        match line.class {
            Class::Moves => line.names + line.numbers > 1,
            Class::Prose if !self.allows_prose => true,
            Class::Prose if line.is_heading => !line.is_title() && (line.names > 1 || is_copy()),
            Class::Prose if !lines.held.moves.is_empty() => {
                line.names > 1 || has_numbers || is_copy()
            }
            Class::Prose => line.names > 0 || has_numbers || line.is_plan || is_step || is_copy(),
            _ => false,
        }
    }
}

/// The positions in `text[start..]`. In free text they are a route only if there are three or more,
/// or nothing else, and it begins again where the first one comes back below prose.
pub(super) fn route(reader: Reader, text: &[u8], start: usize, is_free: bool) -> Option<Draft> {
    let (mut lines, mut route, mut at) = (Lines::new(reader, None), Draft::default(), start);
    let mut has_prose = false;
    while at < text.len() {
        let line = lines.read(text, at);
        at = line.next;
        has_prose |= matches!(line.class, Class::Prose | Class::Fence);
        let last = route.positions.last().map(|it| &it.0[..]);
        match lines.held.take_step(last) {
            Some(Some(pegs))
                if route.is_empty() || is_free && has_prose && route.positions[0].0 == pegs =>
            {
                route = Draft {
                    span: line.span,
                    positions: vec![(pegs, line.body.start)],
                    ..Draft::default()
                };
            }
            Some(Some(_)) if route.stop.is_some() => route.goes_on = true,
            Some(Some(pegs)) => route.positions.push((pegs, line.body.start)),
            faulty => {
                route.stop = route.stop.or(line.stop).or(faulty.map(|_| Stop::Broken(line.span)));
                continue;
            }
        }
        (route.span.end, has_prose) = (at, false);
    }
    let is_all = text[start..].trim_ascii().len() <= route.span.len();
    Some(route).filter(|it| !it.is_empty() && (!is_free || it.positions.len() > 2 || is_all))
}

/// How many moves `text[span]` holds. Linear in the text.
pub(super) fn count(reader: Reader, text: &[u8], span: Range<usize>) -> usize {
    let (text, mut lines) = (&text[..span.end], Lines::new(reader, None));
    let (mut at, mut count) = (span.start, 0);
    while at < text.len() {
        let line = lines.read(text, at);
        count += lines.held.moves.len();
        at = lines.repeat(text, &line, |_, _| count += 1);
    }
    count
}
