//! The quick ways through long lists, which skip the tokens and the grammar.

use super::keys::{Part, Table};
use super::{Class, Form, Found, Kind, Line, Lines, Spelled, Token, Voice};
use crate::stencil::{Specimen, Stencil};
use crate::text::line_at;
use crate::{Disk, Move, Peg};

impl Lines<'_> {
    /// Learns the last line, if it is one move with a byte for each part. Says whether it is.
    pub(crate) fn learn(&mut self, text: &[u8], line: &Line) -> bool {
        let ([found], true) = (&self.held.moves[..], self.is_one_move(text, line)) else {
            return false;
        };
        let [disk, source, target] = found.spelled.parts;
        // `AC` is one token.
        let packed = usize::from(source == target);
        let hole =
            |token: Token| (token != Token::END).then(|| token.span().start - line.span.start);
        let holes = [hole(disk), hole(source), hole(target).map(|hole| hole + packed)];
        // In a table, the cells after the move's last part say nothing of it.
        let last = holes.into_iter().max().flatten().map_or(0, |hole| line.span.start + hole);
        let is_delimiter = |it: &Table| {
            it.has(Part::Target)
                && text.get(last + 1).map(|&it| Kind::Comma(it)) == Some(it.delimiter)
        };
        let end = if self.table.as_ref().is_some_and(is_delimiter) { last + 2 } else { line.next };
        let specimen =
            Specimen { text: &text[line.span.start..end], holes, written: found.spelled.written };
        let are_bytes = disk.span().len() <= 1
            && source.span().len() <= 1 + packed
            && target.span().len() == 1 + packed;
        let is_plain =
            are_bytes && text[line.next - 1] == b'\n' && !self.reader.options.has_names();
        let stencil = is_plain.then(|| Stencil::new(specimen)).flatten();
        stencil.map(|stencil| self.stencil = Some(stencil)).is_some()
    }

    /// Whether the last line is one whole line that plainly gives one move, and says no more.
    pub(crate) fn is_one_move(&self, text: &[u8], line: &Line) -> bool {
        matches!(self.held.moves[..], [Found { voice: Voice::Plain, opens_list: false, .. }])
            && line.stop.is_none()
            && line.names + line.numbers < 2
            && self.held.claims.is_empty()
            && !line.layout.has_hash
            && line.next > line.span.end
            && line_at(text, line.span.start, self.longest()).1 == line.next
    }

    /// Gives `take` the moves of the lines below the last one that are like it, and returns where to
    /// read on. The final such line is left unread, so that its layout and its number are seen.
    #[inline]
    pub(crate) fn repeat(
        &mut self,
        text: &[u8],
        line: &Line,
        mut take: impl FnMut(Move, usize),
    ) -> usize {
        let mut last = None;
        if self.learn(text, line)
            && let Some(stencil) = &self.stencil
        {
            let indent = self.held.moves[0].start - line.span.start;
            stencil.read(&text[line.next..], usize::MAX, |written, at| {
                if let Some((written, at)) = last.replace((written, line.next + at)) {
                    take(written, at + indent);
                }
            });
        }
        last.map_or(line.next, |(_, at)| at)
    }

    /// Reads a run of `[1, 0, 2]` or `(1, 0, 2)`, of which most long replies are made, as one line. The final
    /// triple is left unread, with whatever follows it.
    pub(super) fn read_triples(&mut self, text: &[u8], line: &mut Line) -> bool {
        if self.reader.options.has_names() || self.pattern.is_some() || self.table.is_some() {
            return false;
        }
        let (text, opens_list) = (
            &text[..text.len().min(line.span.start + self.longest())],
            matches!(text[line.body.start..], [b'[', b'[' | b'(', ..]),
        );
        let (mut at, mut last) = (line.body.start + usize::from(opens_list), None::<Found>);
        while let Some((written, length)) = triple(&text[at..], self.reader.pegs) {
            self.held.moves.extend(last);
            let spelled = Spelled { written, form: Form::Triple, parts: [Token::END; 3] };
            last = Some(Found {
                spelled,
                start: at,
                voice: Voice::Plain,
                opens_list: opens_list && last.is_none(),
                is_next_item: last.is_some(),
            });
            at += length;
        }
        // So few could be a position's stacks.
        let Some(last) = last.filter(|_| self.held.moves.len() > self.reader.pegs) else {
            self.held.moves.clear();
            return false;
        };
        let end = text[..last.start].trim_ascii_end().len();
        (line.class, line.span.end, line.next) =
            (Class::Moves, end, line_at(text, end, last.start - end).1);
        line.body.end = line.body.start
            + text[line.body.start..].iter().take_while(|it| !b"])".contains(it)).count()
            + 1;
        self.held.is_among_triples = true;
        true
    }
}

/// A triple, and its length with the comma and the spaces or line break after it.
#[inline]
fn triple(text: &[u8], pegs: usize) -> Option<(Move, usize)> {
    let (disk, rest) = match *text {
        [b'[' | b'(', ones @ b'0'..=b'9', b',', ref rest @ ..] => (ones - b'0', rest),
        [b'[' | b'(', tens @ b'0'..=b'9', ones @ b'0'..=b'9', b',', ref rest @ ..] => {
            (10 * (tens - b'0') + (ones - b'0'), rest)
        }
        _ => return None,
    };
    let (&[source, b',', target, b']' | b')', ref rest @ ..]
    | &[b' ', source, b',', b' ', target, b']' | b')', ref rest @ ..]) = rest
    else {
        return None;
    };
    let [source, target] = [source, target].map(|digit| digit.wrapping_sub(b'0'));
    let gap = match rest {
        [b',', b'[' | b'(', ..] => 1,
        [b',', b' ', b'[' | b'(', ..] => 2,
        [b',', spaces @ ..] => 1 + spaces.iter().take_while(|it| it.is_ascii_whitespace()).count(),
        _ => return None,
    };
    let written = Move {
        disk: Some(Disk::new(disk)),
        source: Some(Peg::Number(source)),
        target: Peg::Number(target),
    };
    (usize::from(source.max(target)) <= pegs).then_some((written, text.len() - rest.len() + gap))
}
