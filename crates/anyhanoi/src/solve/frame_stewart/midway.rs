//! The way on from a position between two towers.
//!
//! Many routes are as short as the one that Frame–Stewart's rule gives. The rule also works from any
//! position: park the small disks, take the rest home without that peg, and bring the small ones
//! after them. That may be far from shortest. But if it makes the whole no longer than the puzzle's
//! distance, the position lies on a shortest route, and no search is needed.

use std::ops::Range;

use super::{Transfer, counting};
use crate::puzzle::{Disk, Move, Peg, Position, Puzzle};

/// The cost grows as the cube of the disks in play.
const MOST_DISKS: usize = 64;

/// Stands for any length too great to matter, and for no route.
const TOO_LONG: u32 = u32::MAX;

/// If `at` is found to lie on a route of the puzzle's length, and is not its end: the next move, and
/// how many are left. The puzzle is plain, and `played` moves lead from its start to `at`.
pub(crate) fn way_on(puzzle: &Puzzle, at: &Position, played: u64) -> Option<(Move, u64)> {
    let whole = Transfer::whole(puzzle);
    let (moving, resting) = at.pegs().split_at(whole.disks as usize);
    if moving.len() > MOST_DISKS || !puzzle.start().pegs().ends_with(resting) {
        return None;
    }
    let pegs = u8::MAX >> (8 - whole.pegs());
    let onto = |target| Gathering { disks: 0..moving.len(), target, pegs };
    let mut planner = Planner::new(moving);
    let left = u64::from(planner.length(onto(whole.target)));
    let spare = u64::try_from(whole.length()).ok()?.checked_sub(left)?;
    let is_on_route = played == spare || u64::from(planner.length(onto(whole.source))) == spare;
    is_on_route.then(|| Some((planner.first_move(onto(whole.target))?, left)))?
}

/// Consecutive disks, wherever they lie, to be stacked on one peg.
#[derive(Clone)]
struct Gathering {
    /// Their indices, from 0 for disk 1.
    disks: Range<usize>,
    target: Peg,
    /// One bit for each peg that holds no smaller disk.
    pegs: u8,
}

struct Planner<'a> {
    position: &'a [Peg],
    /// The moves for a tower, by its pegs and then its disks.
    towers: Vec<Vec<u32>>,
    /// The lengths found so far, or 0.
    lengths: Vec<u32>,
}

impl<'a> Planner<'a> {
    fn new(position: &'a [Peg]) -> Self {
        let tower = |disks, pegs| match disks {
            0 | 1 => disks,
            _ if pegs < 3 => TOO_LONG,
            _ => counting::length(disks, pegs).try_into().unwrap_or(TOO_LONG),
        };
        let towers = |pegs| (0..=position.len() as u32).map(|disks| tower(disks, pegs)).collect();
        let lengths = vec![0; (position.len() * (Peg::ALL.len() + 1)).pow(2)];
        Self { position, towers: (0..=Peg::ALL.len() as u32).map(towers).collect(), lengths }
    }

    fn length(&mut self, gathering: Gathering) -> u32 {
        let gathering = self.without_base(gathering);
        let Gathering { ref disks, target, pegs } = gathering;
        let (on, pegs) = (&self.position[disks.clone()], pegs.count_ones() as usize);
        if on.iter().all(|&peg| peg == on[0]) {
            return self.towers[pegs][on.len()];
        }
        // Pegs that hold none of these disks are all alike.
        let target = if on.contains(&target) { target.index() } else { Peg::ALL.len() };
        let range = disks.start * self.position.len() + disks.end - 1;
        let slot = (range * (Peg::ALL.len() + 1) + target) * (Peg::ALL.len() + 1) + pegs;
        if self.lengths[slot] == 0 {
            self.lengths[slot] = self.best_split(&gathering).map_or(TOO_LONG, |(length, _)| length);
        }
        self.lengths[slot]
    }

    fn first_move(&mut self, gathering: Gathering) -> Option<Move> {
        let gathering = self.without_base(gathering);
        let Gathering { ref disks, target, .. } = gathering;
        match disks.len() {
            0 => None,
            1 => Some(Move::new(disks.end as Disk, self.position[disks.start], target)),
            _ => self.best_split(&gathering)?.1.into_iter().find_map(|part| self.first_move(part)),
        }
    }

    /// Leaves out the largest disks, as far as they are already on the target.
    fn without_base(&self, mut gathering: Gathering) -> Gathering {
        let on = self.position[gathering.disks.clone()].iter().rev();
        gathering.disks.end -= on.take_while(|&&peg| peg == gathering.target).count();
        gathering
    }

    /// The least length, with the small disks to park for it and the large ones to take home.
    fn best_split(&mut self, gathering: &Gathering) -> Option<(u32, [Gathering; 2])> {
        let &Gathering { ref disks, target, pegs } = gathering;
        let bit = |peg: Peg| 1 << peg.index();
        let (mut best, mut least) = (None, TOO_LONG);
        let mut parkings = pegs & !bit(target);
        for split in (disks.start + 1..disks.end).rev() {
            parkings &= !bit(self.position[split]);
            for parking in Peg::ALL.into_iter().filter(|&peg| parkings & bit(peg) != 0) {
                let park = Gathering { disks: disks.start..split, target: parking, pegs };
                let cross =
                    Gathering { disks: split..disks.end, target, pegs: pegs ^ bit(parking) };
                let mut length = self.towers[pegs.count_ones() as usize][park.disks.len()];
                for part in [&cross, &park] {
                    if length < least {
                        length = length.saturating_add(self.length(part.clone()));
                    }
                }
                if length < least {
                    (best, least) = (Some((length, [park, cross])), length);
                }
            }
        }
        best
    }
}
