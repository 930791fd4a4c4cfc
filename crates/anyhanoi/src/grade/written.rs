//! Moves as answers write them, and what they mean in a puzzle.

use std::fmt;

use anyhanoi_answers::{self as answers, Role};

use crate::puzzle::{Board, FirstPeg, Move, Peg, Puzzle};

/// A move as an answer gives it. Its disk and pegs need not exist.
///
/// Make one, in O(1), from a [`Move`], a pair of [`Peg`]s, `[disk, from, to]` or `[from, to]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenMove(pub(crate) answers::Move);

/// Gives the place of a batch's move from its index.
pub(super) type Placer<'a> = &'a dyn Fn(usize) -> answers::Place;

/// Which peg each of an answer's numbers and roles stands for.
#[derive(Clone, Copy)]
pub(crate) struct Naming {
    pub(crate) first_peg: FirstPeg,
    /// The pegs of the source, the spare and the destination, where the puzzle has such.
    roles: [Option<Peg>; 3],
}

impl WrittenMove {
    /// The number that the move gives its disk. Without one, the source's top disk moves. O(1).
    pub fn disk(self) -> Option<u32> {
        self.0.disk.map(answers::Disk::number)
    }

    /// The peg that the move leaves and the one that it lands on. Each is `None` if it is left out,
    /// is still a number or a role, or is no peg from A to H. O(1).
    pub fn pegs(self) -> [Option<Peg>; 2] {
        [self.0.source, Some(self.0.target)].map(|peg| match peg? {
            answers::Peg::Letter(index) => Peg::from_index(index.into()),
            _ => None,
        })
    }

    /// Stands for a step that is at fault in some other way, as a move that is never legal.
    pub(crate) fn never_legal() -> Self {
        (Peg::A, Peg::A).into()
    }
}

impl Naming {
    /// Reads letters, and numbers from `first_peg`. O(1).
    #[inline]
    pub(crate) fn new(first_peg: FirstPeg) -> Self {
        Self { first_peg, roles: [None; 3] }
    }

    /// Reads roles too, if the puzzle takes a tower from one peg to another. O(n).
    pub(crate) fn with_roles(self, puzzle: &Puzzle) -> Self {
        let ends = [Some(puzzle.start()), puzzle.goals().position()];
        let [source, destination] = ends.map(|end| end.filter(|it| it.is_tower())?.peg_of(1));
        let pegs = puzzle.rules().pegs();
        let spare = pegs
            .iter()
            .copied()
            .find(|&peg| pegs.len() == 3 && ![source, destination].contains(&Some(peg)));
        let has_roles = source.is_some() && destination.is_some() && source != destination;
        Self { roles: [source, spare, destination].map(|peg| peg.filter(|_| has_roles)), ..self }
    }

    /// The peg's place from A, which is out of range if there is no such peg.
    #[inline(always)]
    pub(crate) fn index(self, peg: answers::Peg) -> usize {
        match peg {
            answers::Peg::Letter(index) => index.into(),
            answers::Peg::Number(number) => number.wrapping_sub(self.first_peg as u8).into(),
            _ => self.role_index(peg),
        }
    }

    #[cold]
    fn role_index(self, peg: answers::Peg) -> usize {
        let peg = match peg {
            answers::Peg::Role(Role::Source) => self.roles[0],
            answers::Peg::Role(Role::Spare) => self.roles[1],
            answers::Peg::Role(Role::Destination) => self.roles[2],
            _ => None,
        };
        peg.map_or(usize::MAX, Peg::index)
    }

    /// Whether the puzzle has every role that a move names.
    pub(crate) fn knows_roles_of(self, written: answers::Move) -> bool {
        written
            .pegs()
            .all(|peg| !matches!(peg, answers::Peg::Role(_)) || self.index(peg) < Peg::ALL.len())
    }

    /// Plays a move if it is legal, and returns what it meant.
    #[inline(always)]
    pub(crate) fn play(self, board: &mut Board, written: answers::Move) -> Option<Move> {
        let disk = written.disk.map(answers::Disk::number);
        let source = match written.source {
            Some(source) => self.index(source),
            None => board.peg_under(disk?)?.index(),
        };
        board.play(disk, source, self.index(written.target))
    }

    /// Plays the moves up to the first illegal one, and returns how many that is.
    #[inline(never)]
    pub(crate) fn play_all(self, board: &mut Board, moves: &[answers::Move]) -> usize {
        use answers::Peg::Letter;
        // The moves of most long answers have all their parts, and need no branch that is taken.
        let plays = |written: &&answers::Move| match **written {
            answers::Move {
                disk: Some(disk),
                source: Some(Letter(source)),
                target: Letter(target),
            } => board.play(Some(disk.number()), source.into(), target.into()).is_some(),
            _ => false,
        };
        let whole = moves.iter().take_while(plays).count();
        whole + moves[whole..].iter().take_while(|&&it| self.play(board, it).is_some()).count()
    }

    /// This move with letters for the pegs that have one.
    pub(crate) fn lettered(self, written: answers::Move) -> WrittenMove {
        let letter = |peg| Peg::from_index(self.index(peg)).map_or(peg, letter);
        WrittenMove(answers::Move {
            source: written.source.map(letter),
            target: letter(written.target),
            ..written
        })
    }
}

#[inline]
pub(crate) fn numbers_a_peg(written: answers::Move) -> bool {
    matches!(written.source, Some(answers::Peg::Number(_)))
        | matches!(written.target, answers::Peg::Number(_))
}

/// The numbering that a move gives away, by using a number that only one of them has.
pub(crate) fn implied_first_peg(written: answers::Move, pegs: usize) -> Option<FirstPeg> {
    written.pegs().find_map(|peg| match peg {
        answers::Peg::Number(0) => Some(FirstPeg::Zero),
        answers::Peg::Number(number) if usize::from(number) == pegs => Some(FirstPeg::One),
        _ => None,
    })
}

#[inline]
fn letter(peg: Peg) -> answers::Peg {
    answers::Peg::Letter(peg as u8)
}

impl From<Move> for WrittenMove {
    #[inline]
    fn from(step: Move) -> Self {
        let disk = Some(answers::Disk::new(step.disk));
        Self(answers::Move { disk, ..Self::from((step.source, step.target)).0 })
    }
}

impl From<(Peg, Peg)> for WrittenMove {
    #[inline]
    fn from((source, target): (Peg, Peg)) -> Self {
        Self(answers::Move { disk: None, source: Some(letter(source)), target: letter(target) })
    }
}

impl From<[i64; 3]> for WrittenMove {
    fn from([disk, source, target]: [i64; 3]) -> Self {
        Self(answers::Move {
            disk: Some(answers::Disk::new(disk)),
            ..Self::from([source, target]).0
        })
    }
}

impl From<[i64; 2]> for WrittenMove {
    fn from(pegs: [i64; 2]) -> Self {
        let [source, target] = pegs.map(answers::Peg::number);
        Self(answers::Move { disk: None, source: Some(source), target })
    }
}

impl fmt::Display for WrittenMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
