//! Works out a program's wording from the shape that its lines share.
//!
//! Lines are cut into atoms. Where lines differ only in atoms that are values, those atoms are the
//! disk, the source and the target, in that order, after any step counter.

use bstr::ByteSlice;

use super::context::Context;
use super::{Marker, Place, Token};
use crate::notation::answer::Pattern;
use crate::notation::answer::spelling::{Cursor, DISK_NOUNS, Piece, Spelled};
use crate::puzzle::{PegName, WrittenMove};

/// Any two moves may share a disk or a peg, which then looks like part of the wording.
const FEWEST_LINES: usize = 3;
/// So may a few more, on many pegs.
const ENOUGH_LINES: usize = 8;
const MOST_LINES: usize = 32;
/// Between two of its moves, a program may draw this many lines.
const LONGEST_INTERLUDE: usize = 12;
const LONGEST_LINE: usize = 200;
/// How much text to sample.
pub(super) const SAMPLE: usize = 4096;

#[derive(Clone, Copy)]
struct Atom<'a> {
    text: &'a [u8],
    value: Option<Value>,
    follows_blank: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Value {
    Number(i64),
    /// A letter, or a peg's name.
    Peg(PegName),
    DiskName,
}

/// Lines that share a wording.
pub(super) struct Sample<'a> {
    lines: Vec<Vec<Atom<'a>>>,
    /// How much of the text they span.
    pub(super) length: usize,
    first_line: Cursor<'a>,
}

/// The values that one atom takes, line by line.
struct Column {
    place: usize,
    values: Vec<Value>,
}

/// Whether the line at `cursor` has as many values as a move, so that a pattern could read it.
pub(crate) fn looks_like_a_move(cursor: Cursor) -> bool {
    let (mut line, mut values) = (cursor.on(cursor.look(Cursor::line)), 0);
    let is_short = line.rest().len() <= LONGEST_LINE;
    while is_short
        && values < 2
        && let Some(atom) = atom(&mut line)
    {
        values += usize::from(atom.value.is_some());
    }
    values == 2
}

/// What the known spellings make of a line that a pattern might read better.
pub(super) struct Known {
    written: Option<WrittenMove>,
    /// Whether they read it well enough, so that a pattern can add only the disk.
    suffices: bool,
}

impl Known {
    /// Reads the line at `cursor`. `None` if it is no case for a pattern at all.
    pub(super) fn survey(mut context: Context, mut cursor: Cursor, is_reply: bool) -> Option<Self> {
        let (mut found, mut has_prose, mut has_number) = (None, false, false);
        while !cursor.at_line_end() {
            let start = cursor;
            match context.read(&mut cursor) {
                Token::Move(sighting) if found.is_none() => found = Some(sighting),
                // `Move 2 disks from A to B` is a plan.
                Token::Word(_) if is_reply && start.look(|it| it.any_word(&["disks", "discs"])) => {
                    return None;
                }
                Token::Word(_) => {
                    has_prose = true;
                    has_number |=
                        found.is_none() && cursor.since(start).iter().any(u8::is_ascii_digit);
                }
                Token::Label(label) => has_number |= label.marker == Marker::Loose,
                Token::Parenthesis | Token::Comment if found.is_some() => break,
                Token::Filler | Token::Parenthesis | Token::Heading | Token::Tag(_) => {}
                Token::Comment if start.peek() == b'#' && !cursor.blanks() => has_prose = true,
                Token::Open | Token::Close | Token::Number(_) | Token::Ellipsis => has_prose = true,
                Token::Position(_) if found.is_some() => break,
                _ => return None,
            }
            cursor.blanks();
        }
        let Some(sighting) = found else { return Some(Self { written: None, suffices: false }) };
        let written = sighting.spelled.written;
        let suffices = is_reply || !has_prose && sighting.place != Place::Led;
        let may_gain_disk = written.disk().is_none() && has_number;
        (!suffices || may_gain_disk).then_some(Self { written: Some(written), suffices })
    }

    /// Whether a pattern that reads the line as this move is the better reading.
    pub(super) fn yields_to(&self, inferred: WrittenMove) -> bool {
        self.written.is_none_or(|known| known.agrees_with(inferred))
            && (!self.suffices || inferred.disk().is_some())
    }
}

impl<'a> Sample<'a> {
    /// The line at `cursor`, and the lines below that differ from it only in their values.
    pub(super) fn take(mut cursor: Cursor<'a>) -> Self {
        let (first_line, mut lines, mut length, mut interlude) = (cursor, Vec::new(), 0, 0);
        while lines.len() < MOST_LINES && interlude <= LONGEST_INTERLUDE {
            let line = cursor.line();
            let is_cut = !cursor.pass(b"\r\n") && cursor.since(first_line).len() >= SAMPLE;
            if line.is_empty() || is_cut {
                break;
            }
            let model = lines.first().map(|model: &Vec<Atom>| &model[..]);
            match atoms(cursor.on(line), model) {
                Some(atoms) => {
                    (length, interlude) = (cursor.since(first_line).len(), 0);
                    lines.push(atoms);
                }
                None => interlude += 1,
            }
        }
        Self { lines, length, first_line }
    }

    /// The wording, if the lines are enough to tell it. In a `reply` they must also look like a
    /// route, since prose has lines that share a shape too.
    pub(super) fn pattern(&self, is_reply: bool) -> Option<Pattern> {
        let model = self.lines.first().filter(|_| self.is_several())?;
        let (constants, varying): (Vec<_>, Vec<_>) =
            (0..model.len()).filter_map(|place| self.column(place)).partition(Column::is_constant);
        let is_counter = |(index, column): &(usize, &Column)| match index {
            0 => varying.len() > 2 && column.mostly_rises() || column.counts(),
            _ => column.counts(),
        };
        let (counters, parts): (Vec<_>, Vec<_>) = varying.iter().enumerate().partition(is_counter);
        let [counters, parts]: [Vec<_>; 2] = [counters, parts]
            .map(|columns| columns.into_iter().map(|(_, column)| column).collect());
        let (disk, source, target) = match parts[..] {
            [source, target] => (None, source, target),
            [disk, source, target] if !disk.is_of_pegs() => (Some(disk), source, target),
            [source, disk, target] if !disk.is_of_pegs() => (Some(disk), source, target),
            [source, target, disk] if !disk.is_of_pegs() => (Some(disk), source, target),
            _ => return None,
        };
        let is_number = |column: &Column| matches!(column.values[0], Value::Number(_));
        // Two numbers may be a disk and its target, if so far the source has not varied.
        let may_hide_a_peg = disk.is_none()
            && is_number(source)
            && self.lines.len() < ENOUGH_LINES
            && constants
                .iter()
                .any(|it| is_number(it) && (source.place..target.place).contains(&it.place));
        // In `2. Move disk 1 from Source to Spare`, the pegs are words that nobody has named.
        let is_no_peg = |column: &Column| match model[..column.place].last() {
            Some(before) => self.first_line.on(before.text).any_word(&DISK_NOUNS) && disk.is_none(),
            None => column.steps(1) == column.values.len() - 1,
        };
        if may_hide_a_peg
            || is_no_peg(source)
            || is_no_peg(target)
            || !source.pairs_with(target)
            || is_reply && self.is_inventory(parts[0])
        {
            return None;
        }
        let piece = |(place, atom): (usize, &Atom)| match () {
            () if place == source.place => Piece::Source,
            () if place == target.place => Piece::Target,
            () if disk.is_some_and(|disk| disk.place == place) => Piece::Disk,
            () => match counters.iter().position(|counter| counter.place == place) {
                Some(0) if counters[0].mostly_rises() => Piece::Step,
                Some(_) => Piece::Any,
                None => Piece::Text(atom.text.to_vec()),
            },
        };
        let spaced =
            |it: (usize, &Atom)| [it.1.follows_blank.then_some(Piece::Blank), Some(piece(it))];
        Some(Pattern::new(model.iter().enumerate().flat_map(spaced).flatten()))
    }

    pub(super) fn is_several(&self) -> bool {
        self.lines.len() >= FEWEST_LINES
    }

    /// What `pattern` makes of the first line.
    pub(super) fn first_move(&self, pattern: &Pattern) -> Option<Spelled> {
        self.first_line.look(|cursor| pattern.read(cursor))
    }

    fn column(&self, place: usize) -> Option<Column> {
        let values = self.lines.iter().map(|line| line[place].value).collect::<Option<_>>()?;
        Some(Column { place, values })
    }

    /// Whether there is a line for each disk, as in `Disk 3 is on peg 0`.
    fn is_inventory(&self, first: &Column) -> bool {
        let largest_first = (1..=self.first_line.terms.puzzle.disks() as i64).rev();
        let opening = first.values.iter().take(largest_first.clone().count());
        opening.len() >= FEWEST_LINES && opening.copied().eq(largest_first.map(Value::Number))
    }
}

impl Column {
    fn is_constant(&self) -> bool {
        self.values.iter().all(|value| *value == self.values[0])
    }

    fn is_of_pegs(&self) -> bool {
        self.values.iter().any(|value| matches!(value, Value::Peg(_)))
    }

    /// How many times the value changes by `step` from one line to the next.
    fn steps(&self, step: i64) -> usize {
        let is_step = |pair: &&[Value]| match **pair {
            [Value::Number(one), Value::Number(next)] => next - one == step,
            _ => false,
        };
        self.values.windows(2).filter(is_step).count()
    }

    /// Step numbers may begin again now and then, or skip the lines that were not sampled.
    fn mostly_rises(&self) -> bool {
        let number =
            |value: &Value| if let Value::Number(number) = value { Some(*number) } else { None };
        2 * self.steps(1) > self.values.len() - 1
            || self.values.iter().map(number).is_sorted_by(|one, next| one < next)
    }

    /// Whether it counts up or down for longer than pegs could.
    fn counts(&self) -> bool {
        self.values.len() > FEWEST_LINES + 1
            && self.steps(1).max(self.steps(-1)) == self.values.len() - 1
    }

    /// Whether these can be the sources and `other` the targets of moves, most of them sound.
    fn pairs_with(&self, other: &Self) -> bool {
        let is_sound = |pair: &(&Value, &Value)| match *pair {
            (Value::Number(one @ 0..=8), Value::Number(two @ 0..=8)) => one != two,
            (Value::Peg(one), Value::Peg(two)) => one != two,
            _ => false,
        };
        2 * self.values.iter().zip(&other.values).filter(is_sound).count() > self.values.len()
    }
}

/// The atoms of a line, up to any remark. With a `model`, they must match its but for their values.
fn atoms<'a>(mut line: Cursor<'a>, model: Option<&[Atom]>) -> Option<Vec<Atom<'a>>> {
    let (mut atoms, mut values) = (Vec::new(), 0);
    let opens_remark =
        |rest: &[u8]| [" (", " # ", " - ", " [[", " //"].iter().any(|it| rest.starts_with_str(it));
    while !(values >= 3 && opens_remark(line.rest()))
        && let Some(atom) = atom(&mut line)
    {
        if let Some(model) = model {
            let like = model.get(atoms.len())?;
            let is_alike = like.value.is_some() && atom.value.is_some();
            (is_alike || like.text.eq_ignore_ascii_case(atom.text)).then_some(())?;
        }
        values += usize::from(atom.value.is_some());
        atoms.push(atom);
    }
    model.is_none_or(|model| model.len() == atoms.len()).then_some(atoms)
}

/// A name, a number, a run of ASCII letters, or any other character.
fn atom<'a>(line: &mut Cursor<'a>) -> Option<Atom<'a>> {
    let (follows_blank, start) = (line.blanks(), *line);
    let value = match *line.rest().first()? {
        b'0'..=b'9' => line.number().or_else(|| line.digits()).map(Value::Number),
        _ if let Some(peg) = line.peg_name() => Some(Value::Peg(peg)),
        _ if line.disk_name().is_some() => Some(Value::DiskName),
        _ => match line.letters() {
            &[letter] => Some(Value::Peg(PegName::letter(letter))),
            [] => {
                line.take(bstr::decode_utf8(line.rest()).1);
                None
            }
            _ => None,
        },
    };
    Some(Atom { text: line.since(start), value, follows_blank })
}
