//! Goes along a line's tokens once, and notes each move with how plainly it is put forward.

use super::cursor::Cursor;
use super::kind::Kind::{self, *};
use super::spelling::{Form, Spelled};
use super::{Class, Found, Held, Line, Stop, Voice};
use crate::{Pattern, Peg};

/// The words before a colon are a label, as in `Next move:`, if they are this few.
const LONGEST_LABEL: usize = 4;

pub(super) struct Scan<'a> {
    pub(super) cursor: Cursor<'a>,
    pub(super) pattern: Option<&'a Pattern>,
    /// Under a header, only that can say which bare values are a move.
    pub(super) is_in_table: bool,
    pub(super) line: &'a mut Line,
    pub(super) held: &'a mut Held,
}

/// What the tokens so far say of the next.
#[derive(Clone, Copy, Default)]
struct Context<'a> {
    voice: Voice,
    /// Whether they are a remark on a move, in parentheses or after a dash.
    is_remark: bool,
    /// The last move, if no comma or full stop has come since, so that the next may restate it.
    joined: Option<Spelled>,
    /// The index of the token after the last move.
    end_of_move: Option<usize>,
    label: &'a [super::Token],
}

impl<'a> Scan<'a> {
    pub(super) fn run(mut self) {
        self.pass_numbering();
        let opening = self.cursor;
        let stray = self.read_on(Context::default());
        if !self.held.moves.is_empty() {
            let broken = stray.map(|start| Stop::Broken(start..self.line.span.end));
            self.line.stop = self.line.stop.take().or(broken);
        }
        match self.held.moves.first() {
            Some(first) if first.voice <= Voice::Led => self.line.class = Class::Moves,
            _ if self.held.position.is_some() => self.line.class = Class::Position,
            _ if opening.kind(0) == Comment => self.line.class = Class::Comment,
            _ if self.cursor.tokens.iter().any(|token| token.kind <= Word) => {
                self.class_prose(opening)
            }
            _ => {}
        }
    }

    fn offset(&self) -> usize {
        self.cursor.token(0).span().start.min(self.line.span.end)
    }

    /// Passes a heading's mark, a bullet and a step number. One `#` begins a comment.
    fn pass_numbering(&mut self) {
        let cursor = &mut self.cursor;
        cursor.at += usize::from(cursor.text(0).starts_with(b"##"));
        self.line.layout.has_bullet |= cursor.eat(&[Dash]);
        let (mut ahead, mut here) = (*cursor, *cursor);
        ahead.eat(&[Comma(b'|')]);
        // In `1 | A | C` or `1: [3, 2]`, the number is no step's.
        if let Some(number) = step_number(&mut ahead)
            && (here.kind(1) == Period
                || here.any_move().is_none() && here.position(false).is_none())
        {
            (self.line.number, *cursor) = (Some(number), ahead);
        }
        self.line.body.start = self.offset();
    }

    /// Reads to the end, and gives the place of any value that stands where a move should.
    fn read_on(&mut self, mut context: Context<'a>) -> Option<usize> {
        let (mut stray, is_enclosed) = (None, matches!(self.cursor.kind(0), Open(_) | Comment));
        while self.cursor.kind(0) != End {
            let (before, kind, start) = (self.cursor.kind(-1), self.cursor.kind(0), self.offset());
            let is_plain = context.voice <= Voice::Led;
            if kind == Comment {
                let mut rest = self.cursor.rest().iter();
                let is_elision = rest.clone().nth(1).is_some_and(|it| it.kind == Ellipsis)
                    || is_enclosed && rest.any(|it| matches!(it.kind, Ellipsis | Omitted));
                self.elide(is_elision);
                break;
            }
            if self.read_position(&mut context) || self.read_move(&mut context) {
                continue;
            }
            if is_plain
                && (self.cursor.attempt(step_number).is_some() || self.read_label(&mut context))
            {
                continue;
            }
            let may_be_aside =
                context.joined.is_some() || !self.cursor.kind(1).is_value() || before == Period;
            if is_plain
                && may_be_aside
                && !self.held.moves.is_empty()
                && let Some(inside) = self.cursor.aside()
            {
                let after = std::mem::replace(&mut self.cursor, inside);
                self.elide(inside.kind(0) == Ellipsis);
                self.read_on(Context { voice: Voice::Aside, is_remark: true, ..context });
                self.cursor = after;
                continue;
            }
            self.elide(self.at_elision(is_plain || is_enclosed));
            if !context.is_remark || stray.is_some() {
                self.count_value();
            }
            if is_plain && kind.is_value() && !self.cursor.kind(1).is_word() {
                let item = self.cursor.token(-isize::from(matches!(before, Open(_))));
                (stray, context.is_remark) = (Some(item.span().start.min(start)), true);
            }
            context.pass(before, kind, self.held.moves.is_empty());
            self.cursor.next();
        }
        stray
    }

    fn read_label(&mut self, context: &mut Context<'a>) -> bool {
        let rest = self.cursor.rest();
        let Some(length @ 1..) =
            rest.iter().take(LONGEST_LABEL + 1).position(|it| it.kind == Colon)
        else {
            return false;
        };
        let is_plain = |kind: Kind| {
            kind <= Word
                && ![Hedge, Doubt, Disks, Tower, PegNoun, Section, From, To].contains(&kind)
        };
        // `Goal: A -> C` states the puzzle.
        let after = Cursor { at: self.cursor.at + length + 1, ..self.cursor };
        let is_label = rest[0].kind.is_word()
            && rest[..length].iter().all(|token| is_plain(token.kind))
            && (!matches!(rest[length - 1].kind, RoleName(_)) || { after }
                .position(true)
                .is_some());
        if is_label {
            context.label = &rest[..length];
            self.cursor = after;
        }
        is_label
    }

    fn read_position(&mut self, context: &mut Context) -> bool {
        let (start, cursor) = (self.offset(), &mut self.cursor);
        let key = cursor.token(-3).span().start..cursor.token(-2).span().end;
        let is_claim = (cursor.kind(-2), cursor.kind(-1)) == (State, Colon)
            && cursor
                .text
                .get(key.clone())
                .is_some_and(|key| key.eq_ignore_ascii_case(b"next_state"));
        let label = std::mem::take(&mut context.label);
        let has_role = label.iter().any(|token| matches!(token.kind, RoleName(_)));
        let is_announced =
            is_claim || label.last().is_some_and(|it| matches!(it.kind, State | RoleName(_)));
        let may_begin = context.voice <= Voice::Led
            || is_claim
            || (0..3).any(|it| matches!(cursor.kind(it), Open(b'[' | b'{')));
        let shown = may_begin.then(|| cursor.position(is_announced)).flatten();
        if is_claim {
            self.held.claims.push((key.start, shown.clone().flatten()));
        }
        let Some(pegs) = shown else { return false };
        if context.voice <= Voice::Led && self.held.moves.is_empty() {
            (self.held.position, self.line.body.start) = (Some((pegs, has_role)), start);
        }
        true
    }

    fn read_move(&mut self, context: &mut Context) -> bool {
        let (start, before) = (self.offset(), self.cursor);
        let Some(found) = self.next_move(context.voice) else { return false };
        let opens_list = before.kind(-1) == Open(b'[') && matches!(before.kind(0), Open(_));
        let is_of_disks = matches!(
            before.kind(-1 - isize::from(matches!(before.kind(-1), Open(_)))),
            Disks | Tower
        );
        let is_numbered = self.line.number.is_some();
        context.voice = match (context.voice, self.cursor.kind(0)) {
            _ if is_of_disks || self.line.stop.is_some() => Voice::Aside,
            (_, Doubt) => Voice::Aside,
            (_, Is) if !is_numbered => Voice::Aside,
            // A numbered step's move is plain, whatever words lead up to it.
            (Voice::Led | Voice::Told, _) if is_numbered && self.held.moves.is_empty() => {
                Voice::Plain
            }
            (Voice::Told, _) if is_numbered => Voice::Aside,
            (Voice::Told, _) if opens_list => Voice::Plain,
            (voice, _) => voice,
        };
        let is_next_item =
            context.end_of_move.replace(self.cursor.at).is_some_and(|end| end + 1 == before.at)
                && matches!(before.kind(-1), Comma(_));
        let restates =
            |last: Spelled| last.form != found.form && last.written.agrees_with(found.written);
        if !context.joined.replace(found).is_some_and(restates) {
            if self.held.moves.is_empty() && context.voice <= Voice::Led {
                self.line.body.end = self.cursor.token(-1).span().end;
                self.held.is_among_triples = found.form == Form::Triple;
            }
            self.held.moves.push(Found {
                spelled: found,
                start,
                voice: context.voice,
                opens_list,
                is_next_item,
            });
        }
        true
    }

    fn next_move(&mut self, voice: Voice) -> Option<Spelled> {
        let (is_among_triples, is_in_table, cursor) =
            (self.held.is_among_triples, self.is_in_table, &mut self.cursor);
        let by_pattern = self.pattern.and_then(|it| cursor.attempt(|cursor| it.read(cursor)));
        let may_begin = match cursor.kind(0) {
            Filler => voice <= Voice::Led,
            kind => kind <= To || matches!(kind, Open(_)),
        };
        // Among triples, `[0, 2]` is no move, since a number may be missing.
        let is_whole = |found: &Spelled| {
            !is_among_triples
                || found.form != Form::Couple
                || !matches!(found.written.source, Some(Peg::Number(_)))
        };
        by_pattern.or_else(|| {
            cursor.attempt(|cursor| {
                match voice {
                    _ if !may_begin => None,
                    Voice::Told | Voice::Aside if cursor.kind(-1) != Comma(b';') => {
                        cursor.mentioned_move()
                    }
                    _ if is_in_table || matches!(cursor.kind(-1), Open(_)) && is_among_triples => {
                        cursor.worded_move()
                    }
                    _ => cursor.any_move(),
                }
                .filter(is_whole)
            })
        })
    }

    /// Whether the next token says that moves are left out. An ellipsis does so only `among_moves`.
    fn at_elision(&self, among_moves: bool) -> bool {
        let cursor = &self.cursor;
        // `Moving disk 1 from A to C...` leaves nothing out.
        let is_flourish = || {
            cursor.kind(-1).is_value()
                && cursor.token(-1).touches(cursor.token(0))
                && self.held.moves.len() == 1
                && cursor.kind(1) == End
        };
        match (cursor.kind(-1), cursor.kind(0)) {
            (_, Ellipsis) => among_moves && !is_flourish(),
            (_, Omitted) => true,
            (Link, On) => cursor.text(-1) == b"so",
            (Left, Word) => cursor.text(0) == b"out",
            _ => false,
        }
    }

    fn elide(&mut self, is_elision: bool) {
        if is_elision && self.line.stop.is_none() {
            self.line.stop = Some(Stop::Elided(self.offset()));
        }
    }

    /// Counts the next token, if it names a disk or a peg or is some other number.
    fn count_value(&mut self) {
        let [before, kind, after] = [-1, 0, 1].map(|ahead| self.cursor.kind(ahead));
        let is_named = matches!(before, DiskNoun | PegNoun | From | To | Arrow)
            || matches!(after, DiskNoun | PegNoun | Arrow);
        match kind {
            Number(_) if !is_named => self.line.numbers += 1,
            // `a` and `A` may be articles, and `I` or `n` are seldom pegs.
            Letter(0)
                if after == Word
                    && (self.cursor.text(0) == b"a" || matches!(before, End | Period)) => {}
            Letter(8..) if !is_named => {}
            Pair(..) if self.cursor.text(0)[0].is_ascii_lowercase() => {}
            _ => self.line.names += usize::from(kind.is_value() || kind.describes() && is_named),
        }
    }

    fn class_prose(&mut self, opening: Cursor) {
        let (text, line) = (opening.text[self.line.span.clone()].trim_ascii(), &mut *self.line);
        let has = |kind| opening.rest().iter().take(24).any(|token| token.kind == kind);
        let is_pile = |ahead| {
            opening.kind(ahead) == Disks
                || opening.kind(ahead) == Tower && opening.kind(ahead + 1).is_word()
        };
        let verb = (0..2)
            .find(|&ahead| opening.kind(ahead) == Verb && (ahead == 0 || is_link(opening.kind(0))));
        line.class = Class::Prose;
        line.has_verb = verb.is_some();
        line.is_plan = line.has_verb && (1..8).any(is_pile);
        line.is_unread_move =
            line.has_verb && !line.is_plan && has(From) && has(To) && self.held.moves.is_empty();
        line.is_section = line.layout.has_hash || opening.kind(0) == Section;
        line.is_heading = line.is_section
            || opening.tokens.last().is_some_and(|token| token.kind == Colon)
            || text.starts_with(b"**") && text.ends_with(b"**");
        self.held.is_among_triples &= line.names == 0 && line.numbers > 0;
    }
}

impl Context<'_> {
    /// Takes in a token that is no part of a move.
    fn pass(&mut self, before: Kind, kind: Kind, is_before_moves: bool) {
        if matches!(kind, Comma(_) | Period) && self.voice <= Voice::Led {
            self.joined = None;
        }
        self.voice = match (before, kind) {
            _ if self.is_remark => Voice::Aside,
            (_, Dash | Colon | Arrow) if self.joined.is_some() && self.voice <= Voice::Led => {
                self.is_remark = true;
                Voice::Aside
            }
            (_, Hedge | Doubt) | (End | Period, To) | (RoleName(_), Colon) => Voice::Aside,
            (_, Period) | (Comma(_), Link) if self.voice == Voice::Aside => Voice::Told,
            _ if is_link(kind) && is_before_moves => self.voice.max(Voice::Led),
            _ if kind <= Word && !is_link(kind) => self.voice.max(Voice::Told),
            _ => self.voice,
        };
    }
}

/// `Then`, `First`, `I`.
fn is_link(kind: Kind) -> bool {
    matches!(kind, Link | Ordinal(_) | Letter(8))
}

/// `1.`, `(1)`, `1.2`, `Step 1:`, `Move 1 -`, `Paso 1:`. That of a sub-step is `u32::MAX`.
fn step_number(cursor: &mut Cursor) -> Option<u32> {
    let opening = cursor.kind(0);
    // A tuple's first value is no step's number.
    (!matches!((cursor.kind(-1), opening), (Open(b'[' | b'('), Number(_)))).then_some(())?;
    cursor.eat(&[StepNoun, Verb, Word, Open(b'('), Open(b'[')]);
    let Number(mut number) = cursor.next().kind else { return None };
    while let (Period, Number(_)) = (cursor.kind(0), cursor.kind(1))
        && cursor.token(0).touches(cursor.token(1))
    {
        (cursor.at, number) = (cursor.at + 2, u32::MAX);
    }
    let is_number = match opening {
        Open(_) => cursor.eat(&[Close(b')'), Close(b']')]),
        _ if cursor.eat(&[Period, Colon, Dash, Close(b')'), Comma(b'|'), Comma(b'\t')]) => true,
        Number(_) => number == u32::MAX || { *cursor }.worded_move().is_some(),
        // `Step 4 moves the largest disk` talks about a step.
        _ => opening == StepNoun && cursor.text(0) != b"moves",
    };
    is_number.then_some(number)
}
