//! The quick way through a long list, whose lines differ only in a byte for each part of the move.
//!
//! A stencil knows nothing of spellings. It learns what each byte means from lines that were read
//! the slow way.

use crate::text::line_at;
use crate::{Disk, Move, Peg, Place, Steps};

/// The longest line that a stencil covers.
pub(crate) const WIDEST: usize = 128;
/// How many moves are read before they are stored.
const BLOCK: usize = 64;

/// A line, and where in it the move's parts are.
#[derive(Clone, Copy)]
pub(crate) struct Specimen<'a> {
    /// With its line feed. Of a table's row, it may be just the cells that matter.
    pub(crate) text: &'a [u8],
    /// The places of the disk, the source and the target.
    pub(crate) holes: [Option<usize>; 3],
    pub(crate) written: Move,
}

pub(crate) struct Stencil {
    length: usize,
    is_whole_line: bool,
    /// The least byte at each place, and how far above that the greatest is.
    least: [u8; WIDEST],
    spans: [u8; WIDEST],
    /// A part that is left out has the last byte for its hole, which never changes.
    holes: [usize; 3],
    /// What each byte has been seen to mean in each hole.
    meanings: [Move; 256],
    /// For each hole, the bytes that have not been seen there.
    unseen: [[bool; 256]; 3],
}

impl Stencil {
    /// The shape of this line. Any other digit before its last hole is a step counter's.
    pub(crate) fn new(line: Specimen) -> Box<Self> {
        let (mut least, mut spans) = ([0; WIDEST], [u8::MAX; WIDEST]);
        let last = line.holes.into_iter().max().flatten().unwrap_or(0);
        for (place, &byte) in line.text.iter().enumerate() {
            (least[place], spans[place]) = match byte {
                _ if line.holes.contains(&Some(place)) => (0, 127),
                b'0'..=b'9' if place < last => (b'0', 9),
                _ => (byte, 0),
            };
        }
        let (length, is_whole_line, holes) =
            (line.text.len(), line.text.ends_with(b"\n"), line.all_holes());
        let (meanings, unseen) = ([line.written; 256], [[true; 256]; 3]);
        let mut stencil =
            Box::new(Self { length, is_whole_line, least, spans, holes, meanings, unseen });
        stencil.learn(line);
        stencil
    }

    /// Learns the bytes in a line's holes, if it has this shape.
    pub(crate) fn learn(&mut self, line: Specimen) -> bool {
        let fits =
            |(place, byte): (usize, &u8)| byte.wrapping_sub(self.least[place]) <= self.spans[place];
        let is_alike = line.text.len() == self.length
            && line.all_holes() == self.holes
            && line.text.iter().enumerate().all(fits);
        if is_alike {
            let bytes @ [disk, source, target] =
                self.holes.map(|hole| usize::from(line.text[hole]));
            self.meanings[disk].disk = line.written.disk;
            self.meanings[source].source = line.written.source;
            self.meanings[target].target = line.written.target;
            (0..3).for_each(|part| self.unseen[part][bytes[part]] = false);
        }
        is_alike
    }

    /// Where a digit or a capital of this line stands for itself, takes it that the others do too.
    pub(crate) fn generalise(&mut self, line: Specimen) {
        let [disk, source, target] = self.holes.map(|hole| line.text[hole]);
        for byte in (b'0'..=b'9').chain(b'A'..=b'H') {
            let is_kin = |other: u8| other.is_ascii_digit() == byte.is_ascii_digit();
            let are_literal = [
                byte.is_ascii_digit() && literal(disk).disk == line.written.disk,
                is_kin(source) && literal(source).source == line.written.source,
                is_kin(target) && literal(target).target == line.written.target,
            ];
            self.meanings[usize::from(byte)] = literal(byte);
            (0..3).for_each(|part| self.unseen[part][usize::from(byte)] = !are_literal[part]);
        }
        self.learn(line);
    }

    /// Reads up to `most` lines for as long as they fit, and gives `take` each one's move and
    /// offset. Returns how many bytes they took.
    #[inline(always)]
    pub(crate) fn read(&self, text: &[u8], most: usize, take: impl FnMut(Move, usize)) -> usize {
        match (self.length, self.is_whole_line) {
            (..=16, true) => self.read_lines::<16, true>(text, most, take),
            (..=32, true) => self.read_lines::<32, true>(text, most, take),
            (..=64, true) => self.read_lines::<64, true>(text, most, take),
            (_, true) => self.read_lines::<WIDEST, true>(text, most, take),
            (..=16, false) => self.read_lines::<16, false>(text, most, take),
            (_, false) => self.read_lines::<WIDEST, false>(text, most, take),
        }
    }

    /// Reads lines whose first move is at `place` until `steps` number `wanted`, and moves the place on.
    pub(crate) fn read_steps(
        &self,
        text: &[u8],
        place: &mut Place,
        steps: &mut Steps,
        wanted: usize,
    ) -> usize {
        steps.begin_run(*place);
        // A loop that might grow a vector keeps nothing in registers.
        let (mut block, mut length) = ([self.meanings[0]; BLOCK], 0);
        loop {
            let (most, mut count) = (wanted.saturating_sub(steps.moves.len()).min(BLOCK), 0);
            length += self.read(&text[length..], most, |written, _| {
                block[count % BLOCK] = written;
                count += 1;
            });
            steps.moves.extend_from_slice(&block[..count]);
            place.line += count as u64;
            if count < BLOCK {
                return length;
            }
        }
    }

    /// `WIDTH` bytes are compared at once, which vectorises.
    #[inline(always)]
    fn read_lines<const WIDTH: usize, const IS_WHOLE: bool>(
        &self,
        text: &[u8],
        most: usize,
        mut take: impl FnMut(Move, usize),
    ) -> usize {
        let first = |bytes: &[u8]| std::array::from_fn::<u8, WIDTH, _>(|at| bytes[at]);
        let (least, spans, holes) =
            (first(&self.least), first(&self.spans), self.holes.map(|hole| hole % WIDTH));
        let mut rest = text;
        for _ in 0..most {
            let Some(bytes) = rest.first_chunk::<WIDTH>() else { break };
            let strays = |at: usize| bytes[at].wrapping_sub(least[at]) > spans[at];
            let [disk, source, target] = holes.map(|hole| usize::from(bytes[hole]));
            let is_unseen = self.unseen[0][disk] | self.unseen[1][source] | self.unseen[2][target];
            if is_unseen || (0..WIDTH).fold(false, |any, at| any | strays(at)) {
                break;
            }
            let length = if IS_WHOLE {
                self.length.min(WIDTH)
            } else {
                line_at(rest, self.length, 4 * WIDEST).1
            };
            if !IS_WHOLE && rest[length - 1] != b'\n' {
                break;
            }
            let (disk, source) = (self.meanings[disk].disk, self.meanings[source].source);
            take(Move { disk, source, ..self.meanings[target] }, text.len() - rest.len());
            rest = &rest[length..];
        }
        text.len() - rest.len()
    }
}

/// What a digit or a capital is as each part of a move.
fn literal(byte: u8) -> Move {
    let digit = byte.wrapping_sub(b'0');
    let peg = if digit < 10 { Peg::Number(digit) } else { Peg::Letter(byte.wrapping_sub(b'A')) };
    Move { disk: Some(Disk::new(digit)), source: Some(peg), target: peg }
}

impl Specimen<'_> {
    fn all_holes(&self) -> [usize; 3] {
        self.holes.map(|hole| hole.unwrap_or(self.text.len() - 1))
    }
}
