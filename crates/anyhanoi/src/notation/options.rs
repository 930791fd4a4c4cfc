use crate::puzzle::FirstPeg;

/// What a reader assumes where the text does not say.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The number of pegs; 3 by default.
    pub pegs: usize,
    /// The rules, as [`Rules::parse`](crate::Rules::parse) reads them; `standard` by default.
    /// They stay text because what `cyclic` allows depends on each puzzle's pegs.
    pub rules: String,
    /// The order of a flat JSON list of peg numbers. Without it, such a list is refused.
    pub disk_order: Option<DiskOrder>,
    /// The number of peg A in such a list. Without it, such a list is refused.
    pub first_peg: Option<FirstPeg>,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self { pegs: 3, rules: "standard".to_owned(), disk_order: None, first_peg: None }
    }
}

/// Which disk comes first in a flat list of peg numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiskOrder {
    /// As in a word.
    LargestFirst,
    /// Disk 1 comes first.
    SmallestFirst,
}
