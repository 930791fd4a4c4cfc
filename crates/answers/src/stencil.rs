//! The quick way through a long list, whose lines differ only in a byte for each part of the move.
//!
//! A stencil knows nothing of spellings. It is cut from a line that was read the slow way, in which
//! each part was a digit or a letter that stood for itself.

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
    /// Shows which parts there are, and whether its pegs are letters.
    model: Move,
}

impl Stencil {
    /// The shape of this line, unless some byte in a hole means another disk or peg than it seems to.
    /// Any other digit before its last hole is a step counter's.
    pub(crate) fn new(line: Specimen) -> Option<Self> {
        let (length, model) = (line.text.len(), line.written);
        (length <= WIDEST).then_some(())?;
        let (mut least, mut spans) = ([0; WIDEST], [u8::MAX; WIDEST]);
        let last = line.holes.into_iter().max().flatten()?;
        for (place, &byte) in line.text.iter().enumerate() {
            let is_counter = byte.is_ascii_digit() && place < last;
            (least[place], spans[place]) = if is_counter { (b'0', 9) } else { (byte, 0) };
        }
        let pegs = [None, model.source, Some(model.target)];
        for (hole, peg) in line.holes.into_iter().zip(pegs) {
            let Some(hole) = hole else { continue };
            (least[hole], spans[hole]) = match (line.text[hole], peg) {
                (b'0'..=b'9', None | Some(Peg::Number(_))) => (b'0', 9),
                (b'A'..=b'H', Some(Peg::Letter(_))) => (b'A', 7),
                (b'a'..=b'h', Some(Peg::Letter(_))) => (b'a', 7),
                _ => return None,
            };
        }
        let holes = line.holes.map(|hole| hole.unwrap_or(length - 1));
        let is_literal = like(model, holes.map(|hole| line.text[hole] - least[hole])) == model;
        let is_whole_line = line.text.ends_with(b"\n");
        is_literal.then_some(Self { length, is_whole_line, least, spans, holes, model })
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
        let (mut block, mut length) = ([self.model; BLOCK], 0);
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
        let (zeros, mut rest) = (holes.map(|hole| least[hole]), text);
        for _ in 0..most {
            let Some(bytes) = rest.first_chunk::<WIDTH>() else { break };
            let strays = |at: usize| bytes[at].wrapping_sub(least[at]) > spans[at];
            if (0..WIDTH).fold(false, |any, at| any | strays(at)) {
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
            let value = |part: usize| bytes[holes[part]].wrapping_sub(zeros[part]);
            take(like(self.model, [value(0), value(1), value(2)]), text.len() - rest.len());
            rest = &rest[length..];
        }
        text.len() - rest.len()
    }
}

/// A move with the parts of the `model`, and these values for them.
#[inline(always)]
fn like(model: Move, [disk, source, target]: [u8; 3]) -> Move {
    let peg = |model, value| match model {
        Peg::Letter(_) => Peg::Letter(value),
        _ => Peg::Number(value),
    };
    Move {
        disk: model.disk.map(|_| Disk::new(disk)),
        source: model.source.map(|model| peg(model, source)),
        target: peg(model.target, target),
    }
}
