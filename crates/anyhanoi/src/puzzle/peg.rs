use std::fmt;

/// A peg. Every operation on one is O(1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Peg {
    /// The first peg.
    A,
    /// The second peg.
    B,
    /// The third peg.
    C,
    /// The fourth peg.
    D,
    /// The fifth peg.
    E,
    /// The sixth peg.
    F,
    /// The seventh peg.
    G,
    /// The eighth peg.
    H,
}

impl Peg {
    /// Every peg, in order.
    pub const ALL: [Self; 8] =
        [Self::A, Self::B, Self::C, Self::D, Self::E, Self::F, Self::G, Self::H];

    /// The peg with this index, counting A as 0.
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::ALL.len() { Some(Self::ALL[index]) } else { None }
    }

    /// The peg with this letter, in either case.
    pub const fn from_letter(letter: char) -> Option<Self> {
        Self::from_index((letter.to_ascii_uppercase() as usize).wrapping_sub('A' as usize))
    }

    /// This peg's index, counting A as 0.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// This peg's capital letter.
    pub const fn letter(self) -> char {
        (b'A' + self as u8) as char
    }

    /// Among A, B and C: the peg that is neither of two different ones, or the peg that both are.
    pub(crate) const fn third(self, other: Self) -> Self {
        Self::ALL[(2 * (self.index() + other.index())) % 3]
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// The number that peg A has where pegs are numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstPeg {
    /// The pegs are 0, 1, 2, …
    Zero = 0,
    /// The pegs are 1, 2, 3, …
    One = 1,
}

impl FirstPeg {
    /// The numbering that begins at `number`, which must be 0 or 1. O(1).
    pub fn from_number(number: u64) -> Option<Self> {
        [Self::Zero, Self::One].into_iter().find(|&first| first as u64 == number)
    }

    /// The peg that has `number`, if it is one of `pegs`.
    #[inline]
    pub(crate) fn peg(self, number: u64, pegs: &[Peg]) -> Option<Peg> {
        pegs.get(usize::try_from(number.checked_sub(self as u64)?).ok()?).copied()
    }
}
