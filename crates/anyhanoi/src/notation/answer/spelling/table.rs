//! CSV and Markdown tables, whose header says which columns hold the move.

use bstr::ByteSlice;

use super::keyed::Part;
use super::{Cursor, Form, Setting, Spelled, any_move, phrase};
use crate::puzzle::WrittenMove;

/// In words: `State after the move`.
const LONGEST_HEADING: usize = 4;
/// In bytes.
const LONGEST_HEADER: usize = 400;

#[derive(Clone, Copy)]
pub(crate) struct Columns {
    separator: u8,
    step: Option<usize>,
    disk: Option<usize>,
    pegs: Pegs,
}

#[derive(Clone, Copy)]
enum Pegs {
    Apart {
        source: usize,
        target: usize,
    },
    /// In one cell, such as `A -> C`.
    Together(usize),
}

impl Columns {
    /// Reads a header such as `step,disk,from_peg,to_peg` or `| # | Disk | Move | State |`.
    pub(crate) fn from_header(line: &[u8]) -> Option<Self> {
        if line.len() > LONGEST_HEADER {
            return None;
        }
        let separator = *b"|\t;,".iter().find(|separator| line.contains(separator))?;
        let cells = || line.split(move |&byte| byte == separator);
        // Not the sentence `Each move is [disk, from, to]`, which may have an answer beside it.
        if line.find_byteset(b"[]{}=:").is_some()
            || cells().any(|cell| words(cell).count() > LONGEST_HEADING)
        {
            return None;
        }
        let find = |part| cells().position(|cell| heading(cell) == Some(part));
        let pegs = match (find(Part::Source), find(Part::Target)) {
            (Some(source), Some(target)) => Pegs::Apart { source, target },
            _ if separator == b'|' => {
                Pegs::Together(cells().enumerate().filter(|it| holds_moves(it.1)).last()?.0)
            }
            _ => return None,
        };
        let step = find(Part::Step).or_else(|| cells().position(|cell| cell.trim_ascii() == b"#"));
        Some(Self { separator, step, disk: find(Part::Disk), pegs })
    }

    pub(crate) fn names_disks(self) -> bool {
        self.disk.is_some()
    }

    /// Reads a whole row, if it holds a move.
    pub(crate) fn row<'a>(self, cursor: &mut Cursor<'a>) -> Option<Spelled> {
        let line = cursor.line();
        let cell = |column| {
            let cell = line.split(|&byte| byte == self.separator).nth(column)?;
            Some(cursor.on(cell.split(|&byte| byte == b'#').next()?))
        };
        let written = match self.pegs {
            Pegs::Apart { source, target } => {
                let peg = |column| whole(cell(column)?, Cursor::peg);
                WrittenMove::new(None, peg(source)?, peg(target)?)
            }
            Pegs::Together(column) => {
                whole(cell(column)?, |cursor| any_move(cursor, Setting::Alone))?.written
            }
        };
        let disk = match (written.disk(), self.disk) {
            (None, Some(column)) => {
                Some(whole(cell(column)?, |c| phrase::named_disk(c).or_else(|| c.disk()))?)
            }
            (disk, _) => disk.map(i64::from),
        };
        let step = self.step.and_then(|column| whole(cell(column)?, Cursor::number));
        let [source, target] = written.names();
        let written = WrittenMove::new(disk, source, target);
        Some(Spelled { written, form: Form::Row, step: step.map(|step| step as u64) })
    }
}

/// What a cell of a header stands for, alone or with a word such as `peg` or `id`.
fn heading(cell: &[u8]) -> Option<Part> {
    let is_plain = words(cell).count() <= 2 && words(cell).all(|word| word.len() > 1);
    let mut parts = words(cell).filter_map(Part::of).filter(|&part| part != Part::Step);
    match (parts.next(), parts.next()) {
        (Some(part), None) if is_plain => Some(part),
        _ => Part::of(cell),
    }
}

/// `Move`, `Action`, `From -> To`.
fn holds_moves(cell: &[u8]) -> bool {
    let name: Vec<u8> = words(cell).flatten().map(u8::to_ascii_lowercase).collect();
    matches!(&name[..], b"move" | b"action" | b"fromto") && !cell.contains(&b'#')
}

fn words(cell: &[u8]) -> impl Iterator<Item = &[u8]> {
    cell.split(|byte| !byte.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

/// Reads a value that fills its cell.
fn whole<'a, T>(
    mut cell: Cursor<'a>,
    value: impl FnOnce(&mut Cursor<'a>) -> Option<T>,
) -> Option<T> {
    cell.markup();
    let value = value(&mut cell)?;
    cell.markup_around(b".");
    cell.at_line_end().then_some(value)
}
