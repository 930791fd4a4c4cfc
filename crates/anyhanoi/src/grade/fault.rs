//! What stops an answer.

use std::fmt;

use anyhanoi_answers::{self as answers, FlawKind, Place};

use super::Naming;
use crate::puzzle::{Board, Disk, IllegalMove, Move, Peg, Rules};

/// Why the grader stopped, or what was wrong with the stated count.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The number, from 1, of the move that was due.
    pub number: u64,
    /// The line, from 1, if there is one to blame.
    pub line: Option<u64>,
    /// The character of that line at which the fault begins, from 1, if the line is text.
    pub column: Option<u64>,
    /// What sort of fault it is.
    pub kind: FaultKind,
    /// The move that cannot be played, if it names pegs of the puzzle, and a disk or a peg with one.
    pub step: Option<Move>,
    /// What is wrong. Any text that it quotes is escaped.
    pub message: String,
    /// What the grader could be told, if the fault may lie in how the answer was read.
    pub hint: Option<Hint>,
}

/// Something that would let a grader read an answer as it was meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Hint {
    /// [`Grader::peg_names`](crate::Grader::peg_names).
    PegNames,
    /// [`Grader::disk_names`](crate::Grader::disk_names).
    DiskNames,
    /// [`Grader::first_peg`](crate::Grader::first_peg): the answer numbers its pegs, but uses neither
    /// 0 nor the highest number.
    FirstPeg,
}

/// What sort of fault an answer has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum FaultKind {
    /// The disk lies under another, or on another peg.
    NotOnTop,
    /// The disk would land on a smaller one.
    OntoSmaller,
    /// The move lands where it began.
    SamePeg,
    /// The peg that the move leaves holds no disk.
    EmptyPeg,
    /// The rules allow no move in that direction.
    Forbidden,
    /// The puzzle has no such disk.
    NoSuchDisk,
    /// The puzzle has no such peg.
    NoSuchPeg,
    /// Two positions in a row are not one legal move apart, or a move does not lead where it claims to.
    Jump,
    /// Text stands where a move should, a reply holds no moves, or its names are not known.
    Unreadable,
    /// The stated count is not the number of moves.
    Miscounted,
}

/// A fault, before it is known how many moves come ahead of it.
pub(crate) struct Flaw {
    pub(crate) kind: FaultKind,
    step: Option<Move>,
    place: Option<Place>,
    message: String,
    hint: Option<Hint>,
    /// Whether it only says that the answer goes on, which is no fault in one that is incomplete.
    pub(crate) is_unfinished: bool,
}

impl FaultKind {
    /// Whether a move or a position is at fault, and not just the text.
    pub(crate) fn is_illegal(self) -> bool {
        !matches!(self, Self::Unreadable | Self::Miscounted)
    }

    /// The kind's name in JSON, such as `not_on_top`. O(1).
    pub fn as_str(self) -> &'static str {
        match self {
            Self::NotOnTop => "not_on_top",
            Self::OntoSmaller => "onto_smaller",
            Self::SamePeg => "same_peg",
            Self::EmptyPeg => "empty_peg",
            Self::Forbidden => "forbidden",
            Self::NoSuchDisk => "no_such_disk",
            Self::NoSuchPeg => "no_such_peg",
            Self::Jump => "jump",
            Self::Unreadable => "unreadable",
            Self::Miscounted => "miscounted",
        }
    }
}

impl fmt::Display for FaultKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl From<IllegalMove> for FaultKind {
    fn from(illegal: IllegalMove) -> Self {
        match illegal {
            IllegalMove::NoSuchDisk { .. } => Self::NoSuchDisk,
            IllegalMove::NoSuchPeg { .. } => Self::NoSuchPeg,
            IllegalMove::SamePeg { .. } => Self::SamePeg,
            IllegalMove::Forbidden { .. } => Self::Forbidden,
            IllegalMove::Elsewhere { .. } | IllegalMove::Covered { .. } => Self::NotOnTop,
            IllegalMove::OntoSmaller { .. } => Self::OntoSmaller,
        }
    }
}

impl From<answers::Flaw> for Flaw {
    fn from(answers::Flaw { kind, place, message }: answers::Flaw) -> Self {
        let flaw = Self::new(FaultKind::Unreadable, place, message);
        match kind {
            FlawKind::Unreadable => flaw,
            FlawKind::PegNames => flaw.hinting(Hint::PegNames),
            FlawKind::DiskNames => flaw.hinting(Hint::DiskNames),
            FlawKind::Miscounted => Self { kind: FaultKind::Miscounted, ..flaw },
            FlawKind::Unfinished => Self { is_unfinished: true, ..flaw },
        }
    }
}

impl Flaw {
    pub(crate) fn new(kind: FaultKind, place: Option<Place>, message: impl Into<String>) -> Self {
        Self { kind, step: None, place, message: message.into(), hint: None, is_unfinished: false }
    }

    /// The move at `place` numbers its pegs, and nothing says from where.
    pub(crate) fn unknown_numbering(place: Place) -> Self {
        let message = "the pegs are numbered, but nothing says whether the first is 0 or 1";
        Self::new(FaultKind::Unreadable, Some(place), message).hinting(Hint::FirstPeg)
    }

    fn hinting(self, hint: Hint) -> Self {
        Self { hint: Some(hint), ..self }
    }

    pub(crate) fn after(self, moves: u64) -> Fault {
        let Self { kind, step, place, message, hint, .. } = self;
        let [line, column] = line_and_column(place);
        Fault { number: moves + 1, line, column, kind, step, message, hint }
    }

    /// Why `board` refuses this move. O(n).
    pub(crate) fn of(
        written: answers::Move,
        place: Place,
        board: &Board,
        rules: Rules,
        naming: Naming,
    ) -> Self {
        let flaw = |kind, message: String| Self::new(kind, Some(place), message);
        let peg = |name| rules.pegs().get(naming.index(name)).copied().ok_or(name);
        let (source, target) = match (written.source.map(peg).transpose(), peg(written.target)) {
            (Ok(source), Ok(target)) => (source, target),
            (Err(name), _) | (_, Err(name)) => {
                let (kind, message) = no_such_peg(name, rules, naming);
                return flaw(kind, message).hinting(Hint::PegNames);
            }
        };
        let mut position = board.position();
        let disk = written.disk.map(answers::Disk::number).or_else(|| board.top(source?));
        let Some(source) = source
            .or_else(|| position.peg_of(disk?))
            .filter(|_| disk.is_none_or(|it| position.peg_of(it).is_some()))
        else {
            let message = format!("there is no such disk among 1 to {}", position.disks());
            return flaw(FaultKind::NoSuchDisk, message).hinting(Hint::DiskNames);
        };
        let step = disk.map(|disk: Disk| Move::new(disk, source, target));
        let refusal = match (rules.check(source, target), board.top(source).and(step)) {
            (Err(refusal), _) => refusal,
            (Ok(()), None) => {
                return Self {
                    step,
                    ..flaw(FaultKind::EmptyPeg, format!("peg {source} is empty"))
                };
            }
            (Ok(()), Some(step)) => {
                position.play(step, rules).expect_err("boards and positions refuse the same moves")
            }
        };
        Self { step, ..flaw(refusal.into(), refusal.to_string()) }
    }
}

fn no_such_peg(name: answers::Peg, rules: Rules, naming: Naming) -> (FaultKind, String) {
    let (first, last) = (naming.first_peg as usize, rules.pegs().len() - 1);
    let among = match name {
        answers::Peg::Letter(_) => format!("{} to {}", Peg::A, rules.pegs()[last]),
        answers::Peg::Number(_) => format!("{first} to {}", first + last),
        answers::Peg::Under(_) | answers::Peg::Unknown => "the pegs' names".to_owned(),
        answers::Peg::Role(_) => {
            return (
                FaultKind::Unreadable,
                format!("this puzzle does not show which peg is {name}"),
            );
        }
    };
    (FaultKind::NoSuchPeg, format!("there is no such peg among {among}"))
}

/// Moves that were never text have neither, and a log's rows have no column.
pub(super) fn line_and_column(place: Option<Place>) -> [Option<u64>; 2] {
    let Place { line, column } = place.unwrap_or_default();
    [line, column].map(|number| (number > 0).then_some(number))
}
