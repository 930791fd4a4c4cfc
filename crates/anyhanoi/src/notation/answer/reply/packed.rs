//! A list's moves in three bytes each, which is no more than their text took.

use std::io;

use crate::notation::answer::MoveStream;
use crate::puzzle::{MoveOnLine, WrittenMove};

/// In place of a move's first byte: it is among the unusual ones.
const UNUSUAL: u8 = u8::MAX;

#[derive(Clone, Default)]
pub(super) struct Packed {
    /// A move's two bytes, and how many lines on it is from the move before.
    codes: Vec<[u8; 3]>,
    /// The moves that fit in no code, with their indices.
    unusual: Vec<(usize, MoveOnLine)>,
    first_line: u64,
    last_line: u64,
}

/// The moves from some index on.
pub(crate) struct Unpacked<'a> {
    packed: &'a Packed,
    index: usize,
    /// The line of the move before.
    line: u64,
}

impl Packed {
    pub(super) fn len(&self) -> usize {
        self.codes.len()
    }

    /// The lines of the first and the last move, or 0 without any.
    pub(super) fn lines(&self) -> (u64, u64) {
        (self.first_line, self.last_line)
    }

    pub(super) fn push(&mut self, step: MoveOnLine) {
        self.push_all(&[step]);
    }

    pub(super) fn push_all(&mut self, moves: &[MoveOnLine]) {
        let (Some(first), known) = (moves.first(), self.codes.len()) else { return };
        if known == 0 {
            (self.first_line, self.last_line) = (first.line, first.line);
        }
        self.codes.resize(known + moves.len(), [UNUSUAL; 3]);
        let mut line = self.last_line;
        for (index, (code, step)) in self.codes[known..].iter_mut().zip(moves).enumerate() {
            let lines_on = step.line - std::mem::replace(&mut line, step.line);
            match (step.written.to_bytes(), u8::try_from(lines_on)) {
                (Some([disk, pegs]), Ok(lines_on)) => *code = [disk, pegs, lines_on],
                _ => self.unusual.push((known + index, *step)),
            }
        }
        self.last_line = line;
    }

    pub(super) fn extend(&mut self, moves: impl IntoIterator<Item = MoveOnLine>) {
        moves.into_iter().for_each(|step| self.push(step));
    }

    /// O(1), or for an unusual move the logarithm of their number.
    pub(super) fn written(&self, index: usize) -> WrittenMove {
        self.decode(index, self.codes[index], 0).written
    }

    pub(super) fn iter(&self) -> Unpacked<'_> {
        Unpacked { packed: self, index: 0, line: self.first_line }
    }

    /// The move that has this index and code, given the line of the move before.
    #[inline(always)]
    fn decode(&self, index: usize, [disk, pegs, lines_on]: [u8; 3], line: u64) -> MoveOnLine {
        if disk == UNUSUAL {
            return self.unusual(index);
        }
        let written = WrittenMove::from_bytes([disk, pegs]);
        MoveOnLine { written, line: line + u64::from(lines_on) }
    }

    #[cold]
    fn unusual(&self, index: usize) -> MoveOnLine {
        self.unusual[self.unusual.partition_point(|&(earlier, _)| earlier < index)].1
    }
}

impl Iterator for Unpacked<'_> {
    type Item = MoveOnLine;

    fn next(&mut self) -> Option<MoveOnLine> {
        let step = self.packed.decode(self.index, *self.packed.codes.get(self.index)?, self.line);
        (self.index, self.line) = (self.index + 1, step.line);
        Some(step)
    }
}

impl MoveStream for Unpacked<'_> {
    fn fill(&mut self, moves: &mut Vec<MoveOnLine>, wanted: usize) -> io::Result<bool> {
        let (packed, first, mut line) = (self.packed, self.index, self.line);
        self.index = packed.len().min(first + wanted);
        moves.extend(packed.codes[first..self.index].iter().enumerate().map(
            move |(index, &code)| {
                let step = packed.decode(first + index, code, line);
                line = step.line;
                step
            },
        ));
        self.line = moves.last().map_or(self.line, |last| last.line);
        Ok(self.index < packed.len())
    }
}
