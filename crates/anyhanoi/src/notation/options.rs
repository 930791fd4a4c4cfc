use anyhanoi_answers::quoted;

use super::json::{is_same_name, read_word};
use super::{ErrorKind, ParseError};
use crate::puzzle::{Costs, FirstPeg, Goal, Position, Puzzle, PuzzleError, Rules};

/// The keys that mean something to a reader.
pub(super) const KEYS: [&str; 13] = [
    "id",
    "start",
    "goal",
    "pegs",
    "rules",
    "costs",
    "first_peg",
    "peg_names",
    "disk_names",
    "answer",
    "position",
    "from",
    "to",
];

/// What a reader assumes where the text does not say.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The number of pegs; 3 by default.
    pub pegs: usize,
    /// The rules, as [`Rules::parse`] reads them; `standard` by default.
    /// They stay text because what `cyclic` allows depends on each puzzle's pegs.
    pub rules: String,
    /// What moves cost, as [`Costs::parse`](crate::Costs::parse) reads it; empty by default.
    pub costs: String,
    /// The order of a word of digits, or of a flat list of peg numbers. Without it, they are refused.
    pub disk_order: Option<DiskOrder>,
    /// The number of peg A in those. Without it, they are refused.
    pub first_peg: Option<FirstPeg>,
    /// Keys, each with the column or JSON key that stands in for it, as in `("goal", "end")`.
    pub columns: Vec<(String, String)>,
    /// If there are any, submissions are read from a log with a row for each step. Neighbouring rows
    /// that agree on these keys are one answer, and its report carries them.
    pub group: Vec<String>,
    /// More keys for reports to carry: any of the input's, or `disks`, `distance` or `kind`.
    pub carry: Vec<String>,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self {
            pegs: 3,
            rules: "standard".to_owned(),
            costs: String::new(),
            disk_order: None,
            first_peg: None,
            columns: Vec::new(),
            group: Vec::new(),
            carry: Vec::new(),
        }
    }
}

impl ReadOptions {
    /// Reads a word of letters, or of digits if `disk_order` and `first_peg` are set. O(n).
    ///
    /// ```
    /// use anyhanoi::notation::{DiskOrder, FirstPeg, ReadOptions};
    ///
    /// let mut options = ReadOptions::default();
    /// (options.disk_order, options.first_peg) = (Some(DiskOrder::SmallestFirst), Some(FirstPeg::One));
    /// assert_eq!(options.read_word("113")?.to_string(), "CAA");
    /// # Ok::<(), anyhanoi::notation::ParseError>(())
    /// ```
    pub fn read_word(&self, word: &str) -> Result<Position, ParseError> {
        read_word(word, self.disk_order, self.first_peg)
    }

    /// Reads such a word as a goal, or else a set as [`Goal::parse`] does. Linear in the goal's size.
    pub fn read_goal(&self, disks: usize, text: &str) -> Result<Goal, ParseError> {
        Ok(match Goal::is_set_text(text) {
            true => Goal::parse(disks, Rules::standard(self.pegs)?, text)?,
            false => self.read_word(text)?.into(),
        })
    }

    /// Gives these options' costs to a puzzle whose format has none.
    pub(super) fn priced(&self, puzzle: Puzzle) -> Result<Puzzle, PuzzleError> {
        if self.costs.is_empty() {
            return Ok(puzzle);
        }
        let costs = Costs::parse(puzzle.rules(), &self.costs)?;
        puzzle.with_costs(costs)
    }

    /// Where a key's value is to be found.
    #[inline]
    pub(super) fn column<'a>(&'a self, key: &'a str) -> &'a str {
        let renamed = self.columns.iter().rfind(|(renamed, _)| is_same_name(renamed, key));
        renamed.map_or(key, |(_, column)| column)
    }

    /// The keys that reports carry, each once.
    pub(crate) fn carried(&self) -> impl Iterator<Item = &str> {
        let keys = self.group.iter().chain(&self.carry);
        let earlier = keys.clone();
        let is_new =
            move |&(place, key): &(usize, _)| !earlier.clone().take(place).any(|it| it == key);
        keys.enumerate().filter(is_new).map(|(_, key)| key.as_str())
    }

    /// Refuses a column for a key that nothing reads, which is most likely a slip.
    pub(super) fn check_columns(&self) -> Result<(), ParseError> {
        let is_read = |key| KEYS.into_iter().chain(self.carried()).any(|it| is_same_name(it, key));
        let Some((key, _)) = self.columns.iter().find(|(key, _)| !is_read(key)) else {
            return Ok(());
        };
        let message = format!("a column is given for {}, which is no key", quoted(key.as_bytes()));
        Err(ParseError::new(ErrorKind::Invalid, message)
            .with_help(format!("the key comes first, and is one of {}", KEYS.join(", "))))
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
