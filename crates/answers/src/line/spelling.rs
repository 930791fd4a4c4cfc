//! The ways to write one move: as values, or as a phrase. [Keys](super::keys) are the third.

use super::cursor::{Cursor, Named};
use super::kind::Kind::*;
use super::token::Token;
use crate::{Disk, Move, Peg};

#[derive(Clone, Copy)]
pub(crate) struct Spelled {
    pub(crate) written: Move,
    pub(crate) form: Form,
    /// The tokens of the disk, the source and the target, or [`Token::END`].
    pub(crate) parts: [Token; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// `[1, 0, 2]`, `1,0,2`.
    Triple,
    /// `(0, 2)`, `A C`, `1C`.
    Couple,
    /// `AC`, which with two disks could be a position.
    Letters,
    /// `A -> C`, `A to C`.
    Pegs,
    /// `Move disk 1 from A to C`, and anything else with a verb or a disk.
    Phrase,
    /// `from=A to=C`, a table's columns, or a pattern's slots.
    Named,
}

impl Spelled {
    pub(crate) fn new(
        form: Form,
        disk: Option<Named<Disk>>,
        source: Option<Named<Peg>>,
        target: Named<Peg>,
    ) -> Self {
        let parts =
            [disk.map_or(Token::END, |it| it.1), source.map_or(Token::END, |it| it.1), target.1];
        let (disk, source) = (disk.map(|it| it.0), source.map(|it| it.0));
        Self { written: Move { disk, source, target: target.0 }, form, parts }
    }
}

/// The two parts of `from A to C`, and where each starts. The first may be no peg but a disk.
struct Ends<'a> {
    starts: [Cursor<'a>; 2],
    source: Option<Named<Peg>>,
    target: Named<Peg>,
}

impl<'a> Cursor<'a> {
    /// A move where one is expected.
    pub(crate) fn any_move(&mut self) -> Option<Spelled> {
        self.attempt(Self::values).or_else(|| self.worded_move())
    }

    /// A text that is nothing but a move. Here `AC` is never a position, nor `12` a count.
    pub(crate) fn only_move(mut self) -> Option<Move> {
        if let (Number(_), &[source, target], 1) = (self.kind(0), self.text(0), self.tokens.len()) {
            let [source, target] = [source, target].map(|digit| self.reader.peg_of(digit));
            return Some(Move { disk: None, source: Some(source), target });
        }
        self.any_move().filter(|_| self.rest().is_empty()).map(|found| found.written)
    }

    /// Any move but bare values.
    pub(super) fn worded_move(&mut self) -> Option<Spelled> {
        match self.kind(0) {
            Open(_) => self.attempt(Self::tuple).or_else(|| self.attempt(Self::keyed)),
            _ => self
                .attempt(Self::keyed)
                .or_else(|| self.attempt(Self::phrase))
                .or_else(|| self.attempt(Self::call)),
        }
    }

    /// A move inside a sentence, where much else looks like one.
    pub(super) fn mentioned_move(&mut self) -> Option<Spelled> {
        let (start, disks, pegs) = (*self, self.reader.disks as u32, self.reader.pegs as u8);
        let found = self.worded_move()?;
        let Move { disk, source, target } = found.written;
        let exists = |peg| matches!(peg, Peg::Letter(index) | Peg::Number(index) if index <= pegs);
        let is_sound = found.written.pegs().all(exists)
            && source != Some(target)
            && disk.is_none_or(|disk| (1..=disks).contains(&disk.number()));
        let has_capitals = self.text[found.parts[2].span()][0].is_ascii_uppercase();
        let has_arrow = self.tokens[start.at..self.at].iter().any(|token| token.kind == Arrow);
        let is_move = match (found.form, start.kind(0)) {
            (Form::Phrase, _) => disk != Some(Disk::UNKNOWN),
            // `hanoi(3, 0, 2)` is a call, and `[1, 2]` cites two sources.
            (_, Open(_)) if start.token(-1).touches(start.token(0)) && start.kind(-1) == Word => {
                false
            }
            (Form::Couple, first) => is_sound && (has_capitals || first != Open(b'[')),
            // `from A to C` is said of the whole tower.
            (Form::Pegs, Letter(_)) if has_capitals => {
                is_sound && ![From, Arrow].contains(&start.kind(-1))
            }
            (Form::Pegs, _) => is_sound && has_arrow && start.kind(-1) != Arrow,
            _ => is_sound,
        };
        is_move.then_some(found)
    }

    /// `[1, 0, 2]`, `("A", "C")`.
    fn tuple(&mut self) -> Option<Spelled> {
        matches!(self.next().kind, Open(_)).then_some(())?;
        let found = self.values()?;
        self.eat(&[Comma(b','), Comma(b';')]);
        matches!(self.next().kind, Close(_)).then_some(found)
    }

    /// `move(1, "A", "C")`, `move A C`, `move_disk(source=A, target=C)`.
    fn call(&mut self) -> Option<Spelled> {
        self.eat(&[Verb]).then(|| self.eat(&[DiskNoun]))?;
        [Self::tuple, Self::values, Self::keyed].into_iter().find_map(|it| self.attempt(it))
    }

    /// Values with no word after them: `1,0,2`, `A C`, `1C`, `AC`, `1:AC`.
    fn values(&mut self) -> Option<Spelled> {
        let found = self.attempt(Self::letters).or_else(|| self.separate_values())?;
        let is_followed =
            self.kind(0).is_word() && self.kind(0) != Link && !self.at_word_position();
        (!is_followed && !self.at_chain()).then_some(found)
    }

    fn letters(&mut self) -> Option<Spelled> {
        let disk = self.attempt(|cursor| {
            let disk = cursor.bare_disk()?;
            cursor.eat(&[Colon]);
            // With a space, the number is a step's.
            cursor.token(-1).touches(cursor.token(0)).then_some(disk)
        });
        let token = self.next();
        let Pair(source, target) = token.kind else { return None };
        let [source, target] = [source, target].map(|it| (self.reader.peg_of(b'A' + it), token));
        let form = if disk.is_some() { Form::Triple } else { Form::Letters };
        Some(Spelled::new(form, disk, Some(source), target))
    }

    /// Two or three values with the same thing between them.
    fn separate_values(&mut self) -> Option<Spelled> {
        let (mut values, mut length) = ([self.value()?; 4], 1);
        // `1-3` is a move, and `8 - 1` a sum.
        let is_hyphen = self.kind(0) == Dash && self.token(0).touches(self.token(1));
        let separator = Some(self.kind(0)).filter(|kind| is_hyphen || matches!(kind, Comma(_)));
        let next_value = |cursor: &mut Self| {
            // A spreadsheet may have empty columns.
            cursor.skip(separator.as_slice());
            separator.is_none_or(|it| cursor.kind(-1) == it).then(|| cursor.value())?
        };
        while length < 4
            && let Some(next) = self.attempt(next_value)
        {
            (values[length], length) = (next, length + 1);
        }
        let [mut first, mut second, mut third, _] = values;
        let peg = |at: &mut Self| at.bare_peg().or_else(|| at.peg());
        Some(match length {
            // In `1 | A C`, the cell goes on.
            _ if self.kind(0).is_value() && !self.at_word_position() => return None,
            _ if self.kind(0) == Comma(b',') && matches!(separator, Some(Comma(b'|' | b'\t'))) => {
                return None;
            }
            3 => {
                let disk = first
                    .disk()
                    .filter(|it| it.0 != Disk::UNKNOWN || self.reader.options.has_names())?;
                Spelled::new(Form::Triple, Some(disk), Some(peg(&mut second)?), peg(&mut third)?)
            }
            2 if first.begins_with_disk(second) => {
                Spelled::new(Form::Couple, Some(first.disk()?), None, peg(&mut second)?)
            }
            2 => Spelled::new(Form::Couple, None, Some(peg(&mut first)?), peg(&mut second)?),
            _ => return None,
        })
    }

    /// Passes a disk or a peg with any aside before the next, and gives the place where it began.
    fn value(&mut self) -> Option<Self> {
        let start = *self;
        match self.kind(0) {
            Number(_) | Letter(_) | Name => self.at += 1,
            Filler => return None,
            _ => self.peg().map(drop).or_else(|| self.described_disk().map(drop))?,
        }
        self.attempt(|it| {
            it.aside().filter(|_| matches!(it.kind(0), Comma(_)) && it.kind(1) != End)
        });
        Some(start)
    }

    /// Whether the first of a move's only two parts is its disk, and not its source.
    fn begins_with_disk(mut self, second: Self) -> bool {
        match (self.kind(0), second.kind(0)) {
            (Number(_), Number(_)) | (Letter(_), Letter(_)) => false,
            _ if self.at_disk_name() => true,
            (Number(_), _) | (Letter(_), Number(_)) => {
                self.peg().is_some_and(|it| it.0 == Peg::Unknown)
                    || self.reader.options.peg_names.is_none()
            }
            _ => self.peg().is_none(),
        }
    }

    /// `Move disk 1 from Peg 1 to Peg 3`, and what is left of it down to `A -> C`.
    fn phrase(&mut self) -> Option<Spelled> {
        let has_verb = self.eat(&[Verb]);
        let moved = self.attempt(|cursor| cursor.moved_disk(has_verb));
        if moved.is_some() {
            self.aside();
            self.skip(&[
                Colon,
                Comma(b','),
                Comma(b'|'),
                Comma(b'\t'),
                Dash,
                Is,
                Link,
                Verb,
                Filler,
            ]);
            self.at += usize::from((self.kind(0), self.kind(1)) == (Word, From));
        }
        let form = if has_verb || moved.is_some() { Form::Phrase } else { Form::Pegs };
        let mut disk = moved.flatten();
        let (source, target) = match self.attempt(|it| it.source_and_target(has_verb)) {
            Some(Ends { starts: [mut first, second], target, .. })
                if moved.is_none() && first.kind(-1) != From && first.begins_with_disk(second) =>
            {
                disk = Some(first.bare_disk()?);
                (None, target)
            }
            Some(Ends { source, target, .. }) => (Some(source?), target),
            None if form == Form::Pegs => return None,
            None => {
                let target = self.towards(has_verb).then(|| self.target())??;
                let source = |cursor: &mut Self| {
                    cursor.aside();
                    cursor.eat(&[From]).then(|| cursor.peg())?
                };
                (self.attempt(source), target)
            }
        };
        self.attempt(|cursor| cursor.eat(&[Via]).then(|| cursor.peg())?);
        let disk = disk.or_else(|| self.gloss(Self::described_disk));
        let is_whole = source.is_some() || disk.is_some();
        (is_whole && !self.at_chain()).then(|| Spelled::new(form, disk, source, target))
    }

    /// The disk that a phrase begins with. `Some(None)` is `the top disk` or `1 disk`.
    fn moved_disk(&mut self, has_verb: bool) -> Option<Option<Named<Disk>>> {
        // `middle to left` is about two pegs.
        let is_peg = self.kind(0) == Middle && matches!(self.kind(1), To | Arrow);
        let bare = |cursor: &mut Self| {
            let disk = cursor.bare_disk().filter(|_| has_verb)?;
            cursor.aside();
            (cursor.kind(0) == From).then_some(disk)
        };
        if !is_peg && let Some(disk) = self.described_disk().or_else(|| self.attempt(bare)) {
            return Some(Some(disk));
        }
        self.skip(&[Filler, Number(1)]);
        let adjective = self.eat(&[Word]).then(|| (Disk::UNKNOWN, self.token(-1)));
        (has_verb && self.eat(&[DiskNoun])).then_some(adjective)
    }

    fn source_and_target(&mut self, has_verb: bool) -> Option<Ends<'a>> {
        let _ = self.eat(&[From]) || has_verb && self.eat(&[On]);
        let (first, source) = (*self, self.peg());
        source.map(drop).or_else(|| self.at_disk_name().then(|| self.at += 1))?;
        self.aside();
        let second = self.towards(has_verb).then_some(*self)?;
        Some(Ends { starts: [first, second], source, target: self.target()? })
    }

    /// A peg, or the disk that is on top of it, or both: `top of disk 2 on C`.
    fn target(&mut self) -> Option<Named<Peg>> {
        self.peg().or_else(|| {
            let (disk, token) = self.described_disk()?;
            let named = self.attempt(|cursor| cursor.eat(&[On]).then(|| cursor.peg())?);
            named.or_else(|| Some((Peg::Under(disk.number().try_into().ok()?), token)))
        })
    }

    /// Passes `->`, `back to` or `and put it on`.
    fn towards(&mut self, has_verb: bool) -> bool {
        self.skip(&[Comma(b','), Comma(b'|'), Comma(b'\t'), Link, Verb, Filler]);
        self.eat(&[Arrow, To]) || has_verb && self.eat(&[On])
    }

    /// Whether an arrow and a peg come next, as in the cycle `0 -> 1 -> 2`.
    fn at_chain(&self) -> bool {
        let mut ahead = *self;
        ahead.eat(&[Arrow])
            && ahead.peg().is_some()
            && !matches!(ahead.kind(0), Colon | Open(b'[') | Number(_))
    }
}
