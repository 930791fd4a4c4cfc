//! Where a text's lines end, where its bytes stand, and how a stream is held.

use std::io::{self, Read};

use bstr::ByteSlice;
use memchr::{memchr_iter, memchr2_iter, memchr3_iter, memrchr};

use crate::Place;

/// The end of the line that begins at `start`, and the start of the next. A line of more than
/// `longest` bytes is taken in pieces, which end between two moves if they can.
pub(crate) fn line_at(text: &[u8], start: usize, longest: usize) -> (usize, usize) {
    let piece = &text[start..text.len().min(start + longest)];
    // Word processors end lines with U+2028 and U+2029, whose first byte this is.
    for end in memchr3_iter(b'\n', b'\r', 0xe2, piece) {
        if let length @ 1.. = line_break(&text[start + end..]) {
            return (start + end, start + end + length);
        }
    }
    let cut = |gap: &str| Some(piece.rfind(gap)? + gap.len()).filter(|&cut| cut > longest / 2);
    let gaps = ["],", "),", "},", ". ", ";", ",", " "];
    let end = start
        + gaps.into_iter().filter(|_| piece.len() == longest).find_map(cut).unwrap_or(piece.len());
    (end, end + line_break(&text[end..]))
}

#[inline]
fn line_break(text: &[u8]) -> usize {
    match text {
        [b'\r', b'\n', ..] => 2,
        [b'\r' | b'\n', ..] => 1,
        [0xe2, 0x80, 0xa8 | 0xa9, ..] => 3,
        _ => 0,
    }
}

/// Turns offsets into places, in time linear in the text if they come in order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Locator {
    offset: usize,
    place: Place,
}

impl Default for Locator {
    fn default() -> Self {
        Self { offset: 0, place: Place { line: 1, column: 1 } }
    }
}

impl Locator {
    pub(crate) fn locate(&mut self, text: &[u8], offset: usize) -> Place {
        if offset < self.offset {
            *self = Self::default();
        }
        let passed = &text[self.offset..offset];
        let mut start = memrchr(b'\n', passed).map(|end| end + 1);
        self.place.line += start.map_or(0, |_| memchr_iter(b'\n', passed).count() as u64);
        for at in memchr2_iter(b'\r', 0xe2, passed) {
            if let length @ (1 | 3) = line_break(&text[self.offset + at..]) {
                (self.place.line, start) = (self.place.line + 1, start.max(Some(at + length)));
            }
        }
        let on_line = passed.get(start.unwrap_or(0)..).unwrap_or_default();
        let characters = on_line.iter().filter(|&&byte| byte & 0xc0 != 0x80).count() as u64;
        (self.offset, self.place.column) =
            (offset, characters + start.map_or(self.place.column, |_| 1));
        self.place
    }
}

/// The part of a stream that is at hand.
pub(crate) struct Window<'a> {
    source: &'a mut dyn Read,
    buffer: Vec<u8>,
    /// The bytes before `at` have been used, and those from `end` on are not yet read.
    pub(crate) at: usize,
    end: usize,
    /// Where the buffer begins, and the last place that was asked for.
    origin: Locator,
    locator: Locator,
    /// A terminal reports its end only once.
    has_ended: bool,
}

impl<'a> Window<'a> {
    const LARGEST_READ: usize = 128 << 10;

    pub(crate) fn new(source: &'a mut dyn Read) -> Self {
        Self {
            source,
            buffer: Vec::new(),
            at: 0,
            end: 0,
            origin: Locator::default(),
            locator: Locator::default(),
            has_ended: false,
        }
    }

    pub(crate) fn text(&self) -> &[u8] {
        &self.buffer[..self.end]
    }

    pub(crate) fn rest(&self) -> &[u8] {
        &self.buffer[self.at..self.end]
    }

    /// Reads until `wanted` unused bytes are at hand, or all that there are. Offsets may change.
    pub(crate) fn fill(&mut self, wanted: usize) -> io::Result<()> {
        while self.end - self.at < wanted && !self.has_ended {
            if self.end == self.buffer.len() {
                self.make_room(wanted)?;
            }
            match self.source.read(&mut self.buffer[self.end..]) {
                Ok(bytes) => (self.end, self.has_ended) = (self.end + bytes, bytes == 0),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    fn make_room(&mut self, wanted: usize) -> io::Result<()> {
        self.place(self.at);
        self.buffer.copy_within(self.at..self.end, 0);
        (self.end, self.locator.offset) = (self.end - self.at, 0);
        (self.at, self.origin) = (0, self.locator);
        let size = (2 * self.buffer.len()).clamp(4 << 10, Self::LARGEST_READ + 2 * wanted);
        self.buffer.try_reserve(size.saturating_sub(self.buffer.len()))?;
        self.buffer.resize(size.max(self.buffer.len()), 0);
        Ok(())
    }

    /// The place of an offset. It is quick if offsets come in order.
    pub(crate) fn place(&mut self, offset: usize) -> Place {
        if offset < self.locator.offset {
            self.locator = self.origin;
        }
        self.locator.locate(&self.buffer[..self.end], offset)
    }

    /// Uses so many bytes, after which the text is known to be at `place`.
    pub(crate) fn skip_to(&mut self, bytes: usize, place: Place) {
        self.at += bytes;
        self.locator = Locator { offset: self.at, place };
    }
}
