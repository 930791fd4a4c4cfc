//! What stops an answer.

use std::fmt;

use crate::puzzle::{Board, Disk, FirstPeg, IllegalMove, Move, MoveOnLine, Peg, PegName, Rules};

/// Why the grader stopped, or what was wrong with the stated count.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The number, from 1, of the move that was due.
    pub number: u64,
    /// The line, from 1, if there is one to blame.
    pub line: Option<u64>,
    /// What sort of fault it is.
    pub kind: FaultKind,
    /// The move that cannot be played, if it names pegs of the puzzle, and a disk or a peg with one.
    pub step: Option<Move>,
    /// What is wrong. Any text that it quotes is escaped.
    pub message: String,
    /// Whether a listing seems to have a wording of its own, but too few lines to show which.
    /// [`Grader::pattern`](crate::Grader::pattern) gives it.
    pub needs_pattern: bool,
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
    /// Text stands where a move should, or a reply holds no moves.
    Unreadable,
    /// The stated count is not the number of moves.
    Miscounted,
}

/// A fault that lies in an answer's text, after its last move.
pub(crate) struct Flaw {
    pub(crate) kind: FaultKind,
    pub(crate) step: Option<Move>,
    pub(crate) line: Option<u64>,
    pub(crate) message: String,
    pub(crate) needs_pattern: bool,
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

impl Flaw {
    pub(crate) fn after(self, moves: u64) -> Fault {
        let Self { kind, step, line, message, needs_pattern } = self;
        Fault { number: moves + 1, line, kind, step, message, needs_pattern }
    }

    /// Why `board` refuses this move. O(n).
    pub(crate) fn of(step: MoveOnLine, board: &Board, rules: Rules, first_peg: FirstPeg) -> Self {
        let (written, line) = (step.written, step.line());
        let peg = |name: PegName| rules.pegs().get(name.index(first_peg)).copied().ok_or(name);
        let (kind, step, message) = match written.names().map(peg) {
            [Ok(source), Ok(target)] => {
                let disk = written.disk().map(|disk| disk as Disk).or(board.top(source));
                let step = disk.map(|disk| Move::new(disk, source, target));
                let (kind, reason) = objection(disk, source, target, board, rules);
                match written.numbers_a_peg() {
                    true => (kind, step, format!("{written} ({source} to {target}): {reason}")),
                    false => (kind, step, format!("{written}: {reason}")),
                }
            }
            [Err(name), _] | [_, Err(name)] => {
                let among = all_pegs(name, rules, first_peg);
                let message = format!("{written}: there is no peg {name} among {among}");
                (FaultKind::NoSuchPeg, None, message)
            }
        };
        Self { kind, step, line, message, needs_pattern: false }
    }
}

/// What is wrong with a move between pegs that exist. Its `disk` is the one named, or the top one.
fn objection(
    disk: Option<Disk>,
    source: Peg,
    target: Peg,
    board: &Board,
    rules: Rules,
) -> (FaultKind, String) {
    let mut position = board.position();
    if disk.is_some_and(|disk| position.peg_of(disk).is_none()) {
        let reason = format!("there is no such disk among 1 to {}", position.disks());
        return (FaultKind::NoSuchDisk, reason);
    }
    let refusal = match (rules.check(source, target), board.top(source).and(disk)) {
        (Err(refusal), _) => refusal,
        (Ok(()), None) => return (FaultKind::EmptyPeg, format!("peg {source} is empty")),
        (Ok(()), Some(disk)) => position
            .play(Move::new(disk, source, target), rules)
            .expect_err("boards and positions refuse the same moves"),
    };
    (refusal.into(), refusal.to_string())
}

/// The pegs that there are, written as `name` is.
fn all_pegs(name: PegName, rules: Rules, first_peg: FirstPeg) -> String {
    let (first, last) = (first_peg as usize, rules.pegs().len() - 1);
    match name {
        PegName::Letter(_) => format!("A to {}", rules.pegs()[last]),
        PegName::Number(_) => format!("{first} to {}", first + last),
        PegName::Stranger(_) => "the pegs' names".to_owned(),
    }
}
