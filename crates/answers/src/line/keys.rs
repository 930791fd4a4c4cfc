//! Moves whose parts are named: by keys in any order, or by a table's header.

use super::cursor::{Cursor, Named};
use super::kind::Kind::{self, *};
use super::spelling::{Form, Spelled};
use super::token::Token;
use crate::{Disk, Peg, Role};

/// An object that holds one move has fewer tokens than this, and a column's heading than that.
const LONGEST_OBJECT: usize = 200;
const LONGEST_HEADING: usize = 7;

/// What a key, or a table's column, gives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    Disk,
    Source,
    Target,
    Step,
}

#[derive(Default)]
struct Parts {
    disk: Option<Named<Disk>>,
    source: Option<Named<Peg>>,
    target: Option<Named<Peg>>,
}

impl Parts {
    /// Reads a part's value. A part that comes twice belongs to another move.
    fn read(&mut self, part: Part, cursor: &mut Cursor) -> Option<()> {
        let is_new = match part {
            Part::Disk => self.disk.is_none().then(|| cursor.disk().map(|it| self.disk = Some(it))),
            Part::Source => {
                self.source.is_none().then(|| cursor.peg().map(|it| self.source = Some(it)))
            }
            Part::Target => {
                self.target.is_none().then(|| cursor.peg().map(|it| self.target = Some(it)))
            }
            Part::Step => None,
        };
        is_new.flatten()
    }

    fn finish(self) -> Option<Spelled> {
        let target = self.target.filter(|_| self.disk.is_some() || self.source.is_some())?;
        Some(Spelled::new(Form::Named, self.disk, self.source, target))
    }
}

impl Cursor<'_> {
    /// `From peg`, `disk_id`, `Step #`: a name for a move's part.
    pub(crate) fn heading(&mut self) -> Option<Part> {
        const NOUNS: [Kind; 5] = [PegNoun, Tower, Filler, Verb, StepNoun];
        let is_step = matches!(self.kind(0), Verb | StepNoun);
        self.skip(&NOUNS);
        let part = match self.kind(0) {
            DiskNoun => Part::Disk,
            From | RoleName(Role::Source) => Part::Source,
            To | RoleName(Role::Destination) => Part::Target,
            _ => return is_step.then_some(Part::Step),
        };
        self.next();
        self.skip(&NOUNS);
        Some(part)
    }

    /// `from:`, `"to_peg" =`, `<disk>`.
    pub(super) fn key(&mut self) -> Option<Part> {
        self.attempt(|it| it.heading().filter(|&part| part != Part::Step && it.eat(&[Colon])))
    }

    /// Parts with only commas between them, or an object with one move's parts and anything else.
    pub(super) fn keyed(&mut self) -> Option<Spelled> {
        let is_call = matches!(self.kind(-1), Verb | DiskNoun);
        let is_object = self.eat(&[Open(b'{')]) || is_call && self.eat(&[Open(b'(')]);
        (is_object || self.rest().iter().take(6).any(|token| token.kind == Colon)).then_some(())?;
        // `Source: A, Destination: C` only states the puzzle.
        let is_move =
            is_object || matches!(self.kind(0), From | To) || self.text(0).starts_with(b"<");
        let (mut parts, mut depth) = (Parts::default(), usize::from(is_object));
        for _ in 0..LONGEST_OBJECT {
            let next_part = |cursor: &mut Self| {
                cursor.skip(&[Comma(b','), Comma(b';')]);
                parts.read(cursor.key()?, cursor)
            };
            if self.attempt(next_part).is_some() {
                continue;
            }
            if depth == 0 || self.key().is_some() {
                break;
            }
            match self.next().kind {
                Open(_) => depth += 1,
                Close(_) if depth == 1 => return parts.finish(),
                Close(_) => depth -= 1,
                End => break,
                _ => {}
            }
        }
        (!is_object && (is_move || parts.disk.is_some())).then(|| parts.finish())?
    }

    /// The cells from here on.
    fn cells(self, delimiter: Kind) -> impl Iterator<Item = Self> {
        let cells = self.rest().split(move |token| token.kind == delimiter);
        cells.map(move |tokens| Self { tokens, at: 0, ..self })
    }
}

pub(super) struct Table {
    pub(super) delimiter: Kind,
    columns: Vec<Option<Part>>,
}

impl Table {
    /// The table that this line is the header of. Under any Markdown header, bare values are no move.
    pub(super) fn under(line: Cursor) -> Option<Self> {
        let has = |kind: &Kind| line.rest().iter().any(|token| token.kind == *kind);
        let delimiter = b"|\t;,".map(Comma).into_iter().find(has)?;
        let mut table = Self { delimiter, columns: Vec::new() };
        for cell in line.cells(delimiter) {
            (cell.rest().len() < LONGEST_HEADING && !matches!(cell.kind(0), Number(_) | Open(_)))
                .then_some(())?;
            table.columns.push(cell.alone(Cursor::heading).filter(|&part| !table.has(part)));
        }
        let names_parts =
            table.has(Part::Target) && (table.has(Part::Source) || table.has(Part::Disk));
        (names_parts
            || delimiter == Comma(b'|')
            || delimiter == Comma(b'\t') && table.has(Part::Step))
        .then_some(table)
    }

    pub(super) fn has(&self, part: Part) -> bool {
        self.columns.contains(&Some(part))
    }

    /// Whether a line has a cell for each column, and a lone value for some part of the move.
    pub(super) fn shapes(&self, line: Cursor) -> bool {
        let is_part = |(cell, column): (Cursor, &Option<Part>)| {
            column.is_some() && cell.rest().len() == 1 && cell.kind(0).is_value()
        };
        let cells = || line.cells(self.delimiter);
        cells().count() == self.columns.len() && cells().zip(&self.columns).any(is_part)
    }

    /// A row's move, and its number. Without a column for the target, some cell holds the whole move.
    pub(super) fn row(&self, line: Cursor) -> Option<(Spelled, Token)> {
        let (mut parts, mut whole, mut number) = (Parts::default(), None, Token::END);
        let mut cells = line.cells(self.delimiter);
        for &column in &self.columns {
            let cell = cells.next().unwrap_or(Cursor { tokens: &[], at: 0, ..line });
            if whole.is_none() && !self.has(Part::Target) && { cell }.position(false).is_none() {
                whole = { cell }.any_move();
            }
            match column {
                Some(Part::Step) if cell.rest().len() <= 2 => number = cell.token(0),
                Some(Part::Step) | None => {}
                Some(part) => cell.alone(|cell| parts.read(part, cell))?,
            }
        }
        if let Some(Spelled { written, parts: [disk, source, target], .. }) = whole {
            parts.disk = written.disk.zip(Some(disk)).or(parts.disk);
            (parts.source, parts.target) =
                (written.source.zip(Some(source)), Some((written.target, target)));
        }
        Some((parts.finish()?, number))
    }
}
