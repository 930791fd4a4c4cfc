//! Luogu P1242 input: the number of disks, then for each peg of the start, then of the goal, a
//! count and that many disks.

use std::fmt::{self, Write};

use bstr::ByteSlice;

use super::numbers::Numbers;
use super::{ErrorKind, Mistake, ParseError};
use crate::puzzle::{Disk, Peg, Position, Puzzle, Rules};

/// A puzzle as P1242 text, with each stack on a line, bottom first. The text does not record the
/// rules or the costs, and of a goal that is a set it holds only [`Puzzle::goal`]. O(n log n)
/// for n disks, which is its length.
pub fn to_p1242(puzzle: &Puzzle) -> String {
    let mut text = format!("{}\n", puzzle.disks());
    for position in [puzzle.start(), puzzle.goal()] {
        for stack in puzzle.rules().pegs().iter().map(|&peg| position.stack(peg)) {
            text += &stack.len().to_string();
            for disk in stack {
                write!(text, " {disk}").expect("writing to a string cannot fail");
            }
            text.push('\n');
        }
    }
    text
}

pub(super) fn read(mut numbers: Numbers<'_>, rules: Rules) -> Result<Puzzle, ParseError> {
    let disks = numbers.expect_disks("the number of disks").map_err(|it| numbers.explain(it))?;
    // A line such as `n=5` is a title too, and then the wrong number is taken for the disks.
    let doubtful =
        numbers.opened_line().filter(|&(_, more)| numbers.titled && (more > 0 || disks == 0));
    let mut reader = Reader { numbers, disks, rules, first_pair: None, miscount: None };
    let puzzle = reader.puzzle().map_err(|error| match (doubtful, reader.miscount) {
        (Some((line, _)), _) if error.place().is_some() => error.with_help(format!(
            "all above line {line} is a title, so the number of disks was read as {disks}"
        )),
        (_, Some(miscount)) if matches!(error.kind(), ErrorKind::Invalid | ErrorKind::CutOff) => {
            miscount.explain(error)
        }
        _ => error,
    });
    puzzle.map_err(|error| reader.numbers.explain(error))
}

struct Reader<'a> {
    numbers: Numbers<'a>,
    disks: usize,
    rules: Rules,
    /// The first two disks that follow each other in a stack. They set the order for the file.
    first_pair: Option<(Stack, u64, u64)>,
    miscount: Option<Miscount>,
}

#[derive(Clone, Copy, PartialEq)]
struct Stack {
    side: &'static str,
    peg: Peg,
}

/// The first line that opens with a count and lists some other number of disks. Line breaks carry
/// no meaning, so this is no error; but if one follows, it is the likely cause.
#[derive(Clone, Copy)]
struct Miscount {
    line: u64,
    count: u64,
    listed: u64,
}

impl Reader<'_> {
    fn puzzle(&mut self) -> Result<Puzzle, ParseError> {
        let (start, goal) = (self.position("start")?, self.position("goal")?);
        self.numbers.expect_end(&format!("the goal's {} pegs", self.rules.pegs().len()))?;
        Ok(Puzzle::new(start, goal, self.rules)?)
    }

    fn position(&mut self, side: &'static str) -> Result<Position, ParseError> {
        // This grows with the disks that are really listed, not with the stated number.
        let mut placed = Vec::new();
        let mut unplaced = self.disks as u64;
        for &peg in self.rules.pegs() {
            let stack = Stack { side, peg };
            let count = self.count(stack, unplaced)?;
            self.stack(stack, count, &mut placed)?;
            unplaced -= count;
        }
        if unplaced > 0 {
            let missing = placed.iter().position(Option::is_none).unwrap_or(placed.len()) + 1;
            let (pegs, disks) = (self.rules.pegs().len(), self.disks);
            return Err(self.invalid(
                Mistake::MissingDisk { disk: missing as Disk },
                format!("disk {missing} is missing from the {side}, whose {pegs} pegs end here"),
                format!("list each of the disks 1 to {disks} once, or correct the number of disks or pegs"),
            ));
        }
        Ok(Position::from_pegs(placed.into_iter().map(|peg| peg.unwrap_or(Peg::A)).collect())?)
    }

    fn count(&mut self, stack: Stack, unplaced: u64) -> Result<u64, ParseError> {
        let count = self.numbers.expect(|| format!("the count for {stack}")).map_err(|error| {
            let cut_off = error.kind() == ErrorKind::CutOff;
            if cut_off {
                error.with_help("every peg needs a count, and an empty one a 0")
            } else {
                error
            }
        })?;
        if let (None, Some((line, listed))) = (self.miscount, self.numbers.opened_line()) {
            let listed = listed as u64;
            self.miscount = (listed != count).then_some(Miscount { line, count, listed });
        }
        if count > unplaced {
            let (count, disks) = (self.numbers.text().as_bstr(), self.disks);
            return Err(self.invalid(
                Mistake::CountTooLarge { left: unplaced },
                format!(
                    "{stack} has the count {count}, with {unplaced} of {disks} disks left to place"
                ),
                "each count is the number of disks that follow it",
            ));
        }
        Ok(count)
    }

    fn stack(
        &mut self,
        stack: Stack,
        count: u64,
        placed: &mut Vec<Option<Peg>>,
    ) -> Result<(), ParseError> {
        let mut previous = None;
        for listed in 0..count {
            let wanted = || format!("{stack} is complete: it lists {listed} of {count} disks");
            let disk = self.numbers.expect(wanted)?;
            if !(1..=self.disks as u64).contains(&disk) {
                return Err(self.invalid(
                    Mistake::NoSuchDisk { disks: self.disks },
                    format!(
                        "{stack} lists disk {}, which does not exist",
                        self.numbers.text().as_bstr()
                    ),
                    format!("the disks are numbered 1 to {}", self.disks),
                ));
            }
            if placed.len() < disk as usize {
                placed.resize(disk as usize, None);
            }
            if let Some(first) = placed[disk as usize - 1].replace(stack.peg) {
                return Err(self.invalid(
                    Mistake::RepeatedDisk { disk: disk as Disk, peg: first },
                    format!("{stack} lists disk {disk}, which is already on peg {first}"),
                    "list each disk once in the start and once in the goal",
                ));
            }
            if let Some(previous) = previous.replace(disk) {
                self.check_order(stack, previous, disk)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn check_order(&mut self, stack: Stack, previous: u64, disk: u64) -> Result<(), ParseError> {
        let (model, first, second) = *self.first_pair.get_or_insert((stack, previous, disk));
        if (previous > disk) == (first > second) {
            return Ok(());
        }
        let message = if model == stack {
            format!(
                "{stack} is in neither order: it lists {first} then {second}, but {previous} then {disk}"
            )
        } else {
            format!("{stack} lists {previous} then {disk}, but {model} lists {first} then {second}")
        };
        let help = "list every stack largest disk first, or every stack smallest first";
        Err(self.invalid(Mistake::MixedOrder, message, help))
    }

    fn invalid(&self, mistake: Mistake, message: String, help: impl Into<String>) -> ParseError {
        self.numbers.error(ErrorKind::Invalid, message).with_mistake(mistake).with_help(help)
    }
}

impl Miscount {
    fn explain(self, error: ParseError) -> ParseError {
        let Self { line, count, listed } = self;
        error
            .with_mistake(Mistake::Miscounted { line, count, listed })
            .with_help(format!("check line {line}: its count is {count}, but it lists {listed}"))
    }
}

impl fmt::Display for Stack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "peg {} of the {}", self.peg, self.side)
    }
}
