//! A sliding view of a stream, so that no line, however long, is ever held whole.

use std::io::{self, Read};

use crate::notation::answer::fold::fold;

/// The most bytes that one move, or any other token but a position, may span.
pub(crate) const LOOKAHEAD: usize = 1024;
/// How many bytes stay at hand after they were read.
pub(super) const HISTORY: usize = 256;

/// The buffer starts small, since most answers are, and grows while reads fill it.
const FIRST_SIZE: usize = 4 * LOOKAHEAD;
const FULL_SIZE: usize = 1 << 17;
/// More than the raw bytes that one folded byte can stand for.
const SHRINKAGE: usize = 8;

pub(crate) struct Window<'a> {
    reader: &'a mut dyn Read,
    buffer: Vec<u8>,
    /// `buffer[start..filled]` is the text ahead.
    start: usize,
    filled: usize,
    /// Where the buffer begins in the stream.
    origin: u64,
    ended: bool,
    is_ascii: bool,
    folded: Folded,
}

/// A folded copy of the text ahead, where that is not all ASCII.
#[derive(Default)]
struct Folded {
    text: Vec<u8>,
    /// Places in `text`, each with the offset in the stream that it stands for: the start, and the
    /// end of each character that changed its length. Empty while there is no copy.
    anchors: Vec<(usize, u64)>,
    /// The offset in the stream at which the copy ends.
    end: u64,
}

impl<'a> Window<'a> {
    pub(crate) fn new(reader: &'a mut dyn Read) -> Self {
        let (buffer, folded) = Default::default();
        Self {
            reader,
            buffer,
            start: 0,
            filled: 0,
            origin: 0,
            ended: false,
            is_ascii: true,
            folded,
        }
    }

    /// How many bytes of the stream lie behind.
    pub(super) fn offset(&self) -> u64 {
        self.origin + self.start as u64
    }

    /// All the bytes at hand, as they are, however few.
    pub(crate) fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.filled]
    }

    /// The bytes from `offset` up to here, if they are no more than [`HISTORY`].
    pub(super) fn since(&self, offset: u64) -> Option<&[u8]> {
        let length = (self.offset() - offset) as usize;
        (length <= HISTORY).then(|| &self.buffer[self.start - length..self.start])
    }

    /// The next `reach` bytes as they are, or all that are left.
    #[inline]
    pub(crate) fn exact(&mut self, reach: usize) -> io::Result<&[u8]> {
        if self.filled - self.start < reach && !self.ended {
            self.refill(reach)?;
        }
        Ok(&self.buffer[self.start..self.filled.min(self.start + reach)])
    }

    #[inline]
    pub(crate) fn pass_exact(&mut self, bytes: usize) {
        self.start += bytes;
    }

    /// The next `reach` bytes, with typographic spaces, arrows and punctuation as ASCII.
    #[inline]
    pub(super) fn ahead(&mut self, reach: usize) -> io::Result<&[u8]> {
        self.exact(reach)?;
        if self.is_ascii {
            return self.exact(reach);
        }
        let place = self.fold_ahead(reach)?;
        let text = &self.folded.text[place..];
        Ok(&text[..text.len().min(reach)])
    }

    /// Passes bytes that [`Window::ahead`] has just shown.
    #[inline]
    pub(super) fn pass(&mut self, bytes: usize) {
        self.start = match self.folded.place_of(self.offset()) {
            Some(place) => (self.folded.offset_of(place + bytes) - self.origin) as usize,
            None => self.start + bytes,
        };
    }

    /// Makes sure that the folded copy goes `reach` bytes beyond here, and says where that is in it.
    fn fold_ahead(&mut self, reach: usize) -> io::Result<usize> {
        // Most text shrinks little, if at all.
        for length in [2 * reach, SHRINKAGE * reach] {
            if let Some(place) = self.place_with(reach) {
                return Ok(place);
            }
            let (length, offset) = (self.exact(length)?.len(), self.offset());
            let Folded { text, anchors, end } = &mut self.folded;
            text.clear();
            anchors.clear();
            anchors.push((0, offset));
            *end = offset + length as u64;
            fold(&self.buffer[self.start..][..length], text, |read, place| {
                anchors.push((place, offset + read as u64));
            });
        }
        Ok(0)
    }

    /// Where here is in the folded copy, if that goes far enough.
    fn place_with(&self, reach: usize) -> Option<usize> {
        let is_whole = self.ended && self.folded.end == self.origin + self.filled as u64;
        // The copy's last character may be incomplete.
        let is_enough = |place: &usize| is_whole || self.folded.text.len() - place >= reach + 4;
        self.folded.place_of(self.offset()).filter(is_enough)
    }

    #[cold]
    fn refill(&mut self, reach: usize) -> io::Result<()> {
        let (dropped, was_full) =
            (self.start.saturating_sub(HISTORY), self.filled == self.buffer.len());
        self.buffer.copy_within(dropped..self.filled, 0);
        (self.start, self.filled) = (self.start - dropped, self.filled - dropped);
        self.origin += dropped as u64;
        if was_full && self.buffer.len() < FULL_SIZE {
            self.buffer.resize((4 * self.buffer.len()).clamp(FIRST_SIZE, FULL_SIZE), 0);
        }
        while self.filled - self.start < reach && !self.ended {
            if self.filled == self.buffer.len() {
                self.buffer.resize(2 * self.filled, 0);
            }
            let count = match self.reader.read(&mut self.buffer[self.filled..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result?,
            };
            self.filled += count;
            self.ended = count == 0;
        }
        self.is_ascii = self.buffered().is_ascii();
        Ok(())
    }
}

impl Folded {
    /// Where an offset in the stream is in the copy, if the copy holds it.
    #[inline]
    fn place_of(&self, offset: u64) -> Option<usize> {
        if offset >= self.end {
            return None;
        }
        let next = self.anchors.partition_point(|anchor| anchor.1 <= offset);
        let (place, anchor) = self.anchors[next - 1];
        let limit = self.anchors.get(next).map_or(self.text.len(), |anchor| anchor.0);
        Some(limit.min(place + (offset - anchor) as usize))
    }

    fn offset_of(&self, place: usize) -> u64 {
        let next = self.anchors.partition_point(|anchor| anchor.0 <= place);
        let (anchor, offset) = self.anchors[next - 1];
        offset + (place - anchor) as u64
    }
}
