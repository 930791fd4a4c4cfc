//! All that a reading depends on besides its text.

use std::str::FromStr;
use std::sync::Arc;

use crate::{Disk, Invalid, Move, Pattern, Peg, quoted};

/// Every name is tried in turn, and no answer that moves more disks than this could be stored.
const MOST_NAMES: usize = 1000;
const LONGEST_NAME: usize = 100;

/// What a user says about an answer's words. A clone is O(1).
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// What the pegs are called, from A on. They then have no other names.
    pub peg_names: Option<Names>,
    /// What the disks are called, smallest first. They then have no other numbers.
    pub disk_names: Option<Names>,
    /// The wording of a move. The known spellings are still read where it does not fit.
    pub pattern: Option<Pattern>,
}

/// Reads answers to any puzzle of one size.
#[derive(Clone, Copy, Debug)]
pub struct Reader<'a> {
    pub(crate) options: &'a Options,
    pub(crate) disks: usize,
    pub(crate) pegs: usize,
}

/// What an answer calls the pegs, from A on, or the disks, smallest first. Letter case makes no
/// difference. It parses from names with commas between them, and a clone is O(1).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names(Arc<[String]>);

impl Options {
    #[inline]
    pub(crate) fn has_names(&self) -> bool {
        self.peg_names.is_some() || self.disk_names.is_some()
    }
}

impl<'a> Reader<'a> {
    /// Fails if the options name some of the pegs or disks, but not all. O(1).
    #[inline]
    pub fn new(options: &'a Options, disks: usize, pegs: usize) -> Result<Self, Invalid> {
        let check = |names: &Option<Names>, wanted, noun, order| match names {
            Some(Names(names)) if names.len() < wanted => Err(Invalid(format!(
                "only {} of the {wanted} {noun}s have names; name every {noun}, {order}",
                names.len()
            ))),
            _ => Ok(()),
        };
        check(&options.peg_names, pegs, "peg", "from A on")?;
        check(&options.disk_names, disks, "disk", "smallest first")?;
        Ok(Self { options, disks, pegs })
    }

    /// What a move that was never text means under the names. Linear in their number.
    #[inline]
    pub fn rename(self, mut written: Move) -> Move {
        if let Some(names) = &self.options.peg_names {
            let rename = |peg: Peg| names.peg(peg.to_string().as_bytes());
            (written.source, written.target) = (written.source.map(rename), rename(written.target));
        }
        if let Some(names) = &self.options.disk_names {
            written.disk =
                written.disk.map(|disk| names.disk(disk.number().to_string().as_bytes()));
        }
        written
    }

    /// The disk that one letter or digit names.
    pub(crate) fn disk_of(self, symbol: u8) -> Disk {
        match &self.options.disk_names {
            Some(names) => names.disk(&[symbol]),
            None => char::from(symbol).to_digit(10).map_or(Disk::UNKNOWN, Disk::new),
        }
    }

    /// The peg that one letter or digit names.
    pub(crate) fn peg_of(self, symbol: u8) -> Peg {
        match &self.options.peg_names {
            Some(names) => names.peg(&[symbol]),
            None if symbol.is_ascii_digit() => Peg::Number(symbol - b'0'),
            None => Peg::Letter(symbol.to_ascii_uppercase() - b'A'),
        }
    }
}

impl Names {
    /// Takes up to 1,000 different names of up to 100 bytes. Quadratic in their number.
    pub fn new(names: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, Invalid> {
        let mut known = Vec::<String>::new();
        for name in names {
            let (name, place) = (name.as_ref().trim(), known.len() + 1);
            return Err(Invalid(if place > MOST_NAMES {
                format!("there are more than {MOST_NAMES} names")
            } else if name.len() > LONGEST_NAME {
                format!("name {place} is longer than {LONGEST_NAME} bytes")
            } else if name.is_empty() {
                format!("name {place} is empty")
            } else if known.iter().any(|it| it.eq_ignore_ascii_case(name)) {
                format!("the name {} is given twice", quoted(name.as_bytes()))
            } else {
                known.push(name.to_owned());
                continue;
            }));
        }
        Ok(Self(known.into()))
    }

    /// The length of the longest name that `text` begins with, as whole words.
    pub(crate) fn opening(&self, text: &[u8]) -> Option<usize> {
        let is_inside_word = |at: usize| {
            text.get(at - 1..=at).is_some_and(|pair| pair.iter().all(u8::is_ascii_alphanumeric))
        };
        let opens = |name: &&String| {
            text.get(..name.len()).is_some_and(|head| head.eq_ignore_ascii_case(name.as_bytes()))
                && !is_inside_word(name.len())
        };
        self.0.iter().filter(opens).map(String::len).max()
    }

    pub(crate) fn peg(&self, name: &[u8]) -> Peg {
        self.place_of(name).map_or(Peg::Unknown, |place| Peg::Letter(place.min(25) as u8))
    }

    pub(crate) fn disk(&self, name: &[u8]) -> Disk {
        self.place_of(name).map_or(Disk::UNKNOWN, |place| Disk::new(place + 1))
    }

    fn place_of(&self, name: &[u8]) -> Option<usize> {
        self.0.iter().position(|known| known.as_bytes().eq_ignore_ascii_case(name))
    }
}

impl FromStr for Names {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::new(text.split([',', '，', '、']))
    }
}
