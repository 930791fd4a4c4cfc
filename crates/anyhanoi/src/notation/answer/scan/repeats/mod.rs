//! The quick way through a long list in any spelling.
//!
//! A *stride* is the text from the end of one move to the end of the next. However long a list is,
//! its strides are much alike, apart from their step numbers. So the scanner reads the first few,
//! and the rest are known from those: most fit a [`stencil`], and any other is in the [`memo`] once
//! it has been read.

mod memo;
mod stencil;

use memo::Memo;
use stencil::{LONGEST, Samples, Stencil};

use crate::notation::answer::Terms;
use crate::puzzle::{MoveOnLine, WrittenMove};

#[derive(Default)]
pub(super) struct Repeats {
    /// What every stride has before its step number, if they have one.
    head: Option<Vec<u8>>,
    samples: Samples,
    stencil: Option<Box<Stencil>>,
    memo: Memo,
}

/// What a stride says.
#[derive(Clone, Copy)]
pub(super) struct Stride {
    pub(super) written: WrittenMove,
    /// How many line breaks it has before its move, and in all.
    pub(super) lines_before: u32,
    pub(super) lines: u32,
}

impl Repeats {
    pub(super) fn forget(&mut self) {
        self.samples.forget();
        self.stencil = None;
        self.memo.forget();
    }

    /// Takes a stride that the scanner has read, with its step number unless all have the same.
    pub(super) fn learn(&mut self, whole: &[u8], stride: Stride, step: Option<u64>, terms: Terms) {
        let Some((head, text)) = around_step(whole, step) else { return };
        if self.head.as_deref() != head {
            self.forget();
            self.head = head.map(<[u8]>::to_vec);
        }
        match self.stencil.is_some() || self.samples.are_hopeless() {
            true => self.memo.learn(text, stride, whole[0]),
            false => self.stencil = self.samples.add(text, stride, terms).map(Box::new),
        }
    }

    /// Reads from the end of a move on `line`, until `moves` number `wanted`, and counts the lines
    /// on. Returns how many bytes that took, and the last step number among them.
    pub(super) fn read<'a>(
        &self,
        text: &'a [u8],
        line: &mut u64,
        moves: &mut Vec<MoveOnLine>,
        wanted: usize,
    ) -> (usize, &'a [u8]) {
        match self.stencil.as_ref().map_or(0, |stencil| stencil.length) {
            ..=16 => self.read_within::<16>(text, line, moves, wanted),
            17..=32 => self.read_within::<32>(text, line, moves, wanted),
            33..=64 => self.read_within::<64>(text, line, moves, wanted),
            _ => self.read_within::<LONGEST>(text, line, moves, wanted),
        }
    }

    /// With a fixed `WIDTH`, a few vector instructions hold a stride to the stencil.
    #[inline(never)]
    fn read_within<'a, const WIDTH: usize>(
        &self,
        text: &'a [u8],
        line: &mut u64,
        moves: &mut Vec<MoveOnLine>,
        wanted: usize,
    ) -> (usize, &'a [u8]) {
        // The text and its line after the last stride, and from each of the last two strides on.
        let (mut next, mut last, mut before_last) = ((text, *line), (text, *line), text);
        let known = moves.len();
        while moves.len() <= wanted
            && let (rest, at) = next
            && let Some((_, after_step)) = self.step_at(rest)
        {
            let (stride, length) = if let Some(stencil) = &self.stencil
                && let Some(stride) = stencil.read::<WIDTH>(after_step)
            {
                (stride, stencil.length)
            } else if let Some(found) = self.memo.read(after_step) {
                found
            } else {
                break;
            };
            moves.push(MoveOnLine {
                written: stride.written,
                line: at + u64::from(stride.lines_before),
            });
            (before_last, last) = (last.0, next);
            next = (&after_step[length..], at + u64::from(stride.lines));
        }
        // The last is left to the scanner, since `A -> C` may go on as `A -> C -> B`.
        moves.truncate(known.max(moves.len().saturating_sub(1)));
        *line = last.1;
        let step = self.step_at(before_last).filter(|_| moves.len() > known);
        (text.len() - last.0.len(), step.map_or(&[], |(step, _)| step))
    }

    /// The step number of the stride that `text` begins with, and what follows that.
    #[inline(always)]
    fn step_at<'a>(&self, text: &'a [u8]) -> Option<(&'a [u8], &'a [u8])> {
        let Some(head) = &self.head else { return Some(text.split_at(0)) };
        let (opening, rest) = text.split_at_checked(head.len())?;
        opening.iter().zip(head).all(|(one, other)| one == other).then_some(())?;
        let (step, rest) = rest.split_at(count_digits(rest.first_chunk()?));
        // A count that goes back to 1 begins another list.
        matches!(unpadded(step), [_, _, ..] | [b'2'..=b'9']).then_some((step, rest))
    }
}

/// The text before the step number, if there is one, and the text after it. `None` where the digits
/// that are the step number cannot be told from a disk's or a peg's.
fn around_step(stride: &[u8], step: Option<u64>) -> Option<(Option<&[u8]>, &[u8])> {
    let Some(step) = step else { return Some((None, stride)) };
    let mut digits = itoa::Buffer::new();
    let is_step = |run: &&[u8]| unpadded(run) == digits.format(step).as_bytes();
    let mut runs = stride.split(|byte| !byte.is_ascii_digit()).filter(is_step);
    let (Some(run), None) = (runs.next(), runs.next()) else { return None };
    let start = run.as_ptr().addr() - stride.as_ptr().addr();
    Some((Some(&stride[..start]), &stride[start + run.len()..])).filter(|it| !it.1.is_empty())
}

/// How many digits these bytes begin with, found without a loop.
#[inline(always)]
fn count_digits(bytes: &[u8; 16]) -> usize {
    const ONES: u128 = u128::MAX / 0xff;
    let above_zero = u128::from_le_bytes(*bytes) ^ (ONES * u128::from(b'0'));
    // A byte's top bit is set if it is 10 or more. A carry spoils only the bytes after such a one.
    let others = (above_zero.wrapping_add(ONES * 0x76) | above_zero) & (ONES * 0x80);
    others.trailing_zeros() as usize / 8
}

#[inline(always)]
fn unpadded(mut digits: &[u8]) -> &[u8] {
    while let [b'0', rest @ ..] = digits {
        digits = rest;
    }
    digits
}
