//! Moves and positions as an answer writes them. Their disks and pegs need not exist.

use std::fmt;
use std::num::NonZero;

/// A move, with as many of its parts as the text gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(8))]
pub struct Move {
    /// Without one, the source's top disk moves.
    pub disk: Option<Disk>,
    /// Without one, the disk moves from wherever it is.
    pub source: Option<Peg>,
    /// Where the disk lands.
    pub target: Peg,
}

/// A disk's number, from 1 for the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Disk(NonZero<u32>);

/// A peg, under the sort of name that the text gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Peg {
    /// A place in the alphabet, or among the user's names, from 0.
    Letter(u8),
    /// A number, which may count from 0 or from 1.
    Number(u8),
    /// A peg that only the puzzle can tell.
    Role(Role),
    /// Wherever the disk of this number last landed. A list that has been read has no such peg.
    Under(u8),
    /// A name that means nothing here.
    Unknown,
}

/// What a peg is for, when a tower moves to another peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Hash)]
pub enum Role {
    /// The tower begins here.
    Source,
    /// The third of three pegs.
    Spare,
    /// The tower ends here.
    Destination,
}

/// Where something stands in a text. The default, line 0, is for moves that were never text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// The line, from 1.
    pub line: u64,
    /// The character within the line, from 1.
    pub column: u64,
}

/// A position that a text shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// Each disk's peg, from 0, smallest disk first.
    pub pegs: Vec<u8>,
    /// Where it begins.
    pub place: Place,
}

impl Disk {
    /// Stands for a name that means nothing here.
    pub const UNKNOWN: Self = Self(NonZero::<u32>::MAX);
    /// Stands for every number that is negative, or too large to keep.
    const BEYOND: u32 = u32::MAX - 2;

    /// The disk of this number, which need not exist. O(1).
    #[inline]
    pub fn new(number: impl TryInto<u32>) -> Self {
        // One more is kept, so that a move takes only eight bytes.
        Self(
            NonZero::<u32>::MIN
                .saturating_add(number.try_into().map_or(Self::BEYOND, |it| it.min(Self::BEYOND))),
        )
    }

    /// Its number. O(1).
    #[inline]
    pub fn number(self) -> u32 {
        self.0.get() - 1
    }
}

impl Peg {
    /// A number that is too large to keep, or negative, stays that of no peg. O(1).
    pub fn number(number: i64) -> Self {
        Self::Number(number.try_into().unwrap_or(u8::MAX))
    }

    /// Whether both are the same peg, if that can be told from their names.
    pub(crate) fn is(self, other: Self) -> Option<bool> {
        (std::mem::discriminant(&self) == std::mem::discriminant(&other)).then_some(self == other)
    }
}

impl Move {
    /// Its source, if it has one, and its target. O(1).
    #[inline]
    pub fn pegs(self) -> impl Iterator<Item = Peg> {
        self.source.into_iter().chain([self.target])
    }

    /// Whether both could be one move, of which either may leave a part out.
    pub(crate) fn agrees_with(self, other: Self) -> bool {
        // A list may give its pegs both as letters and as numbers.
        let agree = |first| {
            let letter = |peg| match peg {
                Peg::Number(number) => Peg::Letter(number.wrapping_sub(first)),
                peg => peg,
            };
            let mut pairs =
                self.source.zip(other.source).into_iter().chain([(self.target, other.target)]);
            pairs.all(|(one, other)| letter(one) == letter(other))
        };
        self.disk.zip(other.disk).is_none_or(|(one, other)| one == other) && (agree(0) || agree(1))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("move")?;
        match self.disk {
            Some(disk) if disk.number() < Disk::BEYOND => write!(f, " {}", disk.number())?,
            Some(_) => f.write_str(" ?")?,
            None => {}
        }
        self.source.map_or(Ok(()), |source| write!(f, " from {source}"))?;
        write!(f, " to {}", self.target)
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Letter(index @ ..26) => char::from(b'A' + index).fmt(f),
            Self::Number(number) if number < u8::MAX => number.fmt(f),
            Self::Role(Role::Source) => f.write_str("the source"),
            Self::Role(Role::Spare) => f.write_str("the spare"),
            Self::Role(Role::Destination) => f.write_str("the destination"),
            _ => f.write_str("?"),
        }
    }
}
