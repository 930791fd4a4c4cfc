//! The quick ways through a long listing, which says the same few things again and again.

use rustc_hash::FxHashMap;

use crate::line::{Line, Lines};
use crate::stencil::WIDEST;
use crate::text::{Window, line_at};
use crate::{Move, Place, Position, Reader, Steps};

const MOST_REMEMBERED: usize = 1 << 12;

#[derive(Default)]
pub(super) struct Shortcuts {
    /// Where the move begins in the lines that the stencil covers.
    column: u64,
    /// Lines that no stencil covers, such as those with `left` or disk 10, and their moves and columns.
    /// Both are those of step 0, if the lines have a step number at the offset `counter`.
    remembered: FxHashMap<Box<[u8]>, (Move, u64)>,
    counter: Option<usize>,
}

impl Shortcuts {
    /// Reads lines like those that were learned, until `steps` number `wanted`.
    pub(super) fn read(
        &self,
        lines: &Lines,
        window: &mut Window,
        steps: &mut Steps,
        wanted: usize,
    ) {
        let Place { line, column: 1 } = window.place(window.at) else { return };
        let (text, mut at, mut place) = (window.rest(), 0, Place { line, column: self.column });
        let mut key = Vec::new();
        while steps.moves.len() < wanted {
            if let Some(stencil) = &lines.stencil {
                at += stencil.read_steps(&text[at..], &mut place, steps, wanted);
            }
            let (_, next) = line_at(text, at, WIDEST);
            let (key, digits) = self.key(&text[at..next], &mut key);
            let Some(&(written, column)) = self.remembered.get(key).filter(|_| next < text.len())
            else {
                break;
            };
            steps.push(written, Place { column: column + digits, ..place });
            (place.line, at) = (place.line + 1, next);
        }
        window.skip_to(at, Place { column: 1, ..place });
    }

    /// Learns the line that was just read, whose move begins at `column`.
    pub(super) fn learn(&mut self, lines: &mut Lines, text: &[u8], line: &Line, column: u64) {
        // The end of a long line, or of a prompt, is not like a whole one.
        let is_whole = column <= line.span.len() as u64 && line.span.len() < WIDEST;
        if is_whole && lines.learn(text, line) {
            self.column = column;
        } else if is_whole
            && self.remembered.len() < MOST_REMEMBERED
            && lines.is_one_move(text, line)
        {
            let (own, lead) =
                (&text[line.span.start..line.next], &text[line.span.start..line.body.start]);
            let counter = line.number.and(lead.iter().position(u8::is_ascii_digit));
            if std::mem::replace(&mut self.counter, counter) != counter {
                self.remembered.clear();
            }
            let mut key = Vec::new();
            let (key, digits) = self.key(own, &mut key);
            self.remembered
                .insert(key.into(), (lines.held.moves[0].spelled.written, column - digits));
        }
    }

    /// A line with a `0` for its step number, and how many digits that saves.
    #[inline]
    fn key<'a>(&self, line: &'a [u8], buffer: &'a mut Vec<u8>) -> (&'a [u8], u64) {
        let Some((lead, rest)) = self.counter.and_then(|at| line.split_at_checked(at)) else {
            return (line, 0);
        };
        let digits @ 1.. = rest.iter().take_while(|it| it.is_ascii_digit()).count() else {
            return (line, 0);
        };
        buffer.clear();
        [lead, b"0", &rest[digits..]].into_iter().for_each(|part| buffer.extend_from_slice(part));
        (buffer, digits as u64 - 1)
    }
}

/// Reads a line that is nothing but a position's word, in capitals.
pub(super) fn word(window: &mut Window, reader: Reader, position: &mut Position) -> bool {
    let (letters, end) = window.rest().split_at_checked(reader.disks).unwrap_or_default();
    let ([b'\n', ..] | [b'\r', b'\n', ..]) = end else { return false };
    let length = letters.len() + if end[0] == b'\r' { 2 } else { 1 };
    let is_peg = |letter: &u8| letter.wrapping_sub(b'A') < reader.pegs as u8;
    let is_word = letters.iter().fold(reader.disks > 2, |all, letter| all & is_peg(letter));
    if is_word {
        position.pegs.clear();
        position.pegs.extend(letters.iter().rev().map(|letter| letter - b'A'));
        position.place = window.place(window.at);
        window.skip_to(length, Place { line: position.place.line + 1, column: 1 });
    }
    is_word
}
