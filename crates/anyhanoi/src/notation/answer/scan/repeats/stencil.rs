//! The text that a list's strides share, with a hole of one byte for the disk and for each peg.
//!
//! The holes are found by elimination: a hole is the one place that has held its part's digit or
//! letter in every stride so far. A few strides settle that.

use super::Stride;
use crate::notation::answer::Terms;
use crate::puzzle::{PegName, WrittenMove};

/// A place is a bit of a `u128`.
pub(super) const LONGEST: usize = 128;
/// Strides that show no stencil after so many have names or numbers of several bytes.
const MOST_SAMPLES: usize = 16;

/// Strides that have been compared so far.
#[derive(Default)]
pub(super) struct Samples {
    count: usize,
    model: Vec<u8>,
    /// The places at which the strides have differed from the model.
    varying: u128,
    /// The places that have always held the disk, the source and the target.
    candidates: [u128; 3],
}

pub(super) struct Stencil {
    pub(super) length: usize,
    /// The least byte at each place, and how far above that the greatest is.
    least: [u8; LONGEST],
    spans: [u8; LONGEST],
    /// The places of the disk, the source and the target. Without a disk, any fixed place stands in.
    holes: [usize; 3],
    /// What the least bytes say.
    first: Stride,
}

impl Samples {
    pub(super) fn forget(&mut self) {
        self.count = 0;
        self.model.clear();
    }

    pub(super) fn are_hopeless(&self) -> bool {
        self.count >= MOST_SAMPLES
    }

    /// Takes one more stride, and gives the stencil once that is certain.
    pub(super) fn add(&mut self, text: &[u8], stride: Stride, terms: Terms) -> Option<Stencil> {
        if text.len() > LONGEST || terms.has_names() {
            self.count = MOST_SAMPLES;
            return None;
        }
        // A list with several moves to a line has a longer stride at each line's end.
        if text.len() > self.model.len() && self.varying != 0 && !self.model.is_empty() {
            self.count += 1;
            return None;
        }
        if text.len() != self.model.len() {
            text.clone_into(&mut self.model);
            (self.varying, self.candidates) = (0, [u128::MAX; 3]);
        }
        self.count += 1;
        let written = stride.written;
        let [source, target] = written.names().map(peg_symbol);
        let symbols = [disk_symbol(written), source, target];
        for (place, (byte, model)) in text.iter().zip(&self.model).enumerate() {
            self.varying |= u128::from(byte != model) << place;
        }
        for (places, symbol) in self.candidates.iter_mut().zip(symbols) {
            let holds = |&place: &usize| Some(text[place].to_ascii_uppercase()) == symbol;
            *places &= (0..text.len()).filter(holds).fold(0, |all, place| all | 1 << place);
        }
        self.stencil(stride, terms.pegs() as u8)
    }

    /// The stencil, if each part has one place and nothing else varies.
    fn stencil(&self, sample: Stride, pegs: u8) -> Option<Stencil> {
        let has_disk = sample.written.disk().is_some();
        let places = self.candidates.map(|places| places & self.varying);
        let parts = &places[usize::from(!has_disk)..];
        let all = parts.iter().fold(0, |all, places| all | places);
        let is_certain = all == self.varying
            && all.count_ones() as usize == parts.len()
            && parts.iter().all(|places| places.count_ones() == 1);
        let (length, mut holes) = (self.model.len(), places.map(|it| it.trailing_zeros() as usize));
        if !has_disk {
            holes[0] = (!all).trailing_zeros() as usize;
        }
        if !is_certain || holes[0] >= length {
            return None;
        }
        let (mut least, mut spans) = ([0; LONGEST], [u8::MAX; LONGEST]);
        least[..length].copy_from_slice(&self.model);
        spans[..length].fill(0);
        if has_disk {
            (least[holes[0]], spans[holes[0]]) = (b'1', 8);
        }
        // A peg that the puzzle lacks is left to the scanner, for which it may be no move at all.
        let [source, target] = [holes[1], holes[2]].map(|place| {
            let name;
            (least[place], spans[place], name) = match least[place] {
                b'0'..=b'9' => (b'0', pegs, PegName::Number(0)),
                b'a'..=b'z' => (b'a', pegs - 1, PegName::Letter(0)),
                _ => (b'A', pegs - 1, PegName::Letter(0)),
            };
            name
        });
        let first =
            Stride { written: WrittenMove::new(has_disk.then_some(1), source, target), ..sample };
        Some(Stencil { length, least, spans, holes, first })
    }
}

impl Stencil {
    /// The stride that `text` begins with. `WIDTH` is a power of two that is no less than the length.
    #[inline(always)]
    pub(super) fn read<const WIDTH: usize>(&self, text: &[u8]) -> Option<Stride> {
        let text: &[u8; WIDTH] = text.first_chunk()?;
        let above = |place: usize| text[place % WIDTH].wrapping_sub(self.least[place % WIDTH]);
        let stray = |place: usize| above(place).saturating_sub(self.spans[place]);
        let fits = (0..WIDTH).fold(0, |strays, place| strays | stray(place)) == 0;
        let [disk, source, target] = self.holes;
        let written = || self.first.written.plus([above(disk), above(source), above(target)]);
        fits.then(|| Stride { written: written(), ..self.first })
    }
}

fn disk_symbol(written: WrittenMove) -> Option<u8> {
    written.disk().filter(|disk| (1..=9).contains(disk)).map(|disk| b'0' + disk as u8)
}

fn peg_symbol(name: PegName) -> Option<u8> {
    match name {
        PegName::Letter(index) => Some(b'A' + index),
        PegName::Number(number @ 0..=9) => Some(b'0' + number as u8),
        _ => None,
    }
}
