//! Strides that have been read before, looked up by their exact text.

use super::Stride;
use crate::notation::answer::scan::window::HISTORY;

/// Room for 40 disks on four pegs, at half load.
const SLOTS: usize = 1024;
/// Each length costs a look-up when a stride is not found.
const MOST_LENGTHS: usize = 12;
const WORD: usize = size_of::<u64>();

#[derive(Default)]
pub(super) struct Memo {
    entries: Vec<Entry>,
    /// An open hash table of indices into `entries`, each plus 1.
    slots: Vec<u16>,
    lengths: Vec<usize>,
    /// The byte that strides begin with, which shows where one may end.
    opener: u8,
}

struct Entry {
    text: Box<[u8]>,
    hash: u64,
    stride: Stride,
}

impl Memo {
    pub(super) fn forget(&mut self) {
        self.entries.clear();
        self.slots.clear();
        self.lengths.clear();
    }

    pub(super) fn learn(&mut self, text: &[u8], stride: Stride, opener: u8) {
        self.opener = opener;
        let is_new_length = !self.lengths.contains(&text.len());
        if 2 * self.entries.len() >= SLOTS || is_new_length && self.lengths.len() == MOST_LENGTHS {
            return;
        }
        self.slots.resize(SLOTS, 0);
        let mut padded = [0; HISTORY + WORD];
        padded[..text.len()].copy_from_slice(text);
        let hash = hash(&padded, text.len());
        if let Err(slot) = self.find(text, hash) {
            self.entries.push(Entry { text: text.into(), hash, stride });
            self.slots[slot] = self.entries.len() as u16;
            self.lengths.extend(is_new_length.then_some(text.len()));
        }
    }

    /// The stride that `text` begins with, and its length.
    #[inline(always)]
    pub(super) fn read(&self, text: &[u8]) -> Option<(Stride, usize)> {
        for &length in &self.lengths {
            if let Some(padded) = text.get(..length + WORD)
                && padded[length] == self.opener
                && let Ok(entry) = self.find(&padded[..length], hash(padded, length))
            {
                return Some((entry.stride, length));
            }
        }
        None
    }

    /// The entry for this text, or else the slot that it would take.
    #[inline(always)]
    fn find(&self, text: &[u8], hash: u64) -> Result<&Entry, usize> {
        let mut slot = (hash >> (u64::BITS - SLOTS.ilog2())) as usize;
        loop {
            let entry = &self.entries[usize::from(self.slots[slot]).checked_sub(1).ok_or(slot)?];
            if entry.hash == hash && are_equal(&entry.text, text) {
                return Ok(entry);
            }
            slot = (slot + 1) % SLOTS;
        }
    }
}

/// For so few bytes, this is quicker than the call that `==` makes.
#[inline(always)]
fn are_equal(one: &[u8], other: &[u8]) -> bool {
    let (Some(last), Some(other_last)) = (one.last_chunk::<WORD>(), other.last_chunk::<WORD>())
    else {
        return one == other;
    };
    let mut words = one.as_chunks::<WORD>().0.iter().zip(other.as_chunks().0);
    one.len() == other.len() && last == other_last && words.all(|(word, other)| word == other)
}

/// A hash of the first `length` bytes, after which `padded` has a word more.
#[inline(always)]
fn hash(padded: &[u8], length: usize) -> u64 {
    const SCRAMBLER: u64 = 0x9e37_79b9_7f4a_7c15;
    let (words, _) = padded[..length + WORD].as_chunks();
    let (last, whole) = words.split_last().expect("there is a word more");
    let stump = u64::from_le_bytes(*last) & !(u64::MAX << (8 * (length % WORD)));
    let add =
        |sum: u64, word: &[u8; WORD]| sum.rotate_left(13).wrapping_add(u64::from_le_bytes(*word));
    whole.iter().fold(stump, add).wrapping_mul(SCRAMBLER)
}
