//! What a list's own letters and numbers stand for. This is settled once the list is chosen.

use crate::{Disk, Flaw, FlawKind, Move, Peg, Reader, Role, Steps};

/// How many moves back a disk's last landing is looked for.
const FURTHEST_BACK: usize = 64;

pub(crate) struct Legend {
    /// Letters that stand for pegs by place or by role.
    initials: Vec<(u8, Peg)>,
    /// A list that uses every peg's name has no other name for one, so any other is its own slip.
    knows_pegs: bool,
    /// A list that has a disk 0, and none with the largest disk's number, counts in its own way.
    counts_from_zero: bool,
}

impl Legend {
    /// Linear in the moves.
    pub(crate) fn of(moves: &[Move], reader: Reader) -> Self {
        let bit = |peg| if let Some(Peg::Letter(index @ ..26)) = peg { 1 << index } else { 0 };
        let letters: u32 =
            moves.iter().fold(0, |all, it| all | bit(it.source) | bit(Some(it.target)));
        let has = |letter: u8| letters >> (letter - b'A') & 1 == 1;
        let initials = if reader.pegs != 3 || reader.options.peg_names.is_some() {
            Vec::new()
        } else if has(b'S') && has(b'D') {
            let spares = (b'A'..=b'Z').filter(|&it| has(it) && !b"SD".contains(&it));
            let roles = [Role::Source, Role::Destination, Role::Spare].map(Peg::Role);
            let names = [b'S', b'D'].into_iter().chain(spares);
            names.zip(roles.into_iter().chain(std::iter::repeat(Peg::Unknown))).collect()
        } else if has(b'L') || has(b'R') {
            b"LMR".iter().copied().zip((0..).map(Peg::Letter)).collect()
        } else {
            Vec::new()
        };
        let has_disk = |number| moves.iter().any(|it| it.disk == Some(Disk::new(number)));
        let counts_from_zero = !has_disk(reader.disks as u32) && has_disk(0);
        Self {
            initials,
            knows_pegs: letters.trailing_ones() as usize >= reader.pegs,
            counts_from_zero,
        }
    }

    /// Spells the pegs out, and cuts the steps at the first name that means nothing. O(1) a step.
    pub(crate) fn apply(&self, steps: &mut Steps) -> Option<Flaw> {
        let moves = &mut steps.moves;
        if self.changes_nothing(moves) {
            return None;
        }
        let (at, (kind, message)) = (0..moves.len()).find_map(|at| {
            let (earlier, Move { disk, source, target }) = (&moves[..at], moves[at]);
            let (source, target) =
                (source.map(|it| self.meaning(it, earlier)), self.meaning(target, earlier));
            moves[at] = Move { disk, source, target };
            Some((at, self.objection(moves[at])?))
        })?;
        moves.truncate(at);
        Some(Flaw::at(steps.place(at), kind, message))
    }

    /// Whether these moves have only names that need no legend.
    pub(crate) fn changes_nothing(&self, moves: &[Move]) -> bool {
        let is_usual = |it: Move| {
            is_known(it.target) && it.source.is_none_or(is_known) && it.disk != Some(Disk::UNKNOWN)
        };
        self.initials.is_empty() && !self.counts_from_zero && moves.iter().copied().all(is_usual)
    }

    fn meaning(&self, peg: Peg, earlier: &[Move]) -> Peg {
        let mut earlier = earlier.iter().rev().take(FURTHEST_BACK);
        match peg {
            Peg::Under(disk) => earlier
                .find(|it| it.disk == Some(Disk::new(disk)))
                .map_or(Peg::Unknown, |it| it.target),
            _ => self
                .initials
                .iter()
                .find(|it| Peg::Letter(it.0 - b'A') == peg)
                .map_or(peg, |it| it.1),
        }
    }

    fn objection(&self, written: Move) -> Option<(FlawKind, &'static str)> {
        if !self.knows_pegs && !written.pegs().all(is_known) {
            Some((FlawKind::PegNames, "the pegs have names that are not known"))
        } else if written.disk == Some(Disk::UNKNOWN) {
            Some((FlawKind::DiskNames, "the disks have names that are not known"))
        } else {
            let message = "the disks are numbered from 0, which may be the smallest or the largest";
            self.counts_from_zero.then_some((FlawKind::DiskNames, message))
        }
    }
}

/// A puzzle has at most eight pegs, so a letter past H is no name of ours.
fn is_known(peg: Peg) -> bool {
    matches!(peg, Peg::Letter(..8) | Peg::Number(_) | Peg::Role(_))
}
