//! Any set of allowed moves: every leg chooses between one move and a detour, by a recurrence
//! from the smallest disk up.

use std::sync::Arc;

use dashu_int::UBig;

use super::{Cursor, Detours, End, Leg};
use crate::puzzle::{Count, Disk, Position, Puzzle};
use crate::solve::SolveError;

/// The recurrence is quadratic, and takes about a second here.
pub(in crate::solve) const MAX_MOVING_DISKS: usize = 50_000;

/// The lengths of the sixteen legs of one size; `None` where the rules allow no route.
#[derive(Clone)]
struct Lengths {
    disks: Disk,
    between: [[Option<UBig>; 4]; 4],
}

impl Lengths {
    const NO_DISKS: Self =
        Self { disks: 0, between: [const { [const { Some(UBig::ZERO) }; 4] }; 4] };

    fn get(&self, from: End, to: End) -> Option<&UBig> {
        self.between[from.index()][to.index()].as_ref()
    }

    /// The lengths with one disk more, and the flags of the legs in which it takes a detour.
    fn grown(&self, puzzle: &Puzzle) -> (Self, u16) {
        let (disks, mut detours) = (self.disks + 1, 0);
        let between = End::ALL.map(|from| {
            End::ALL.map(|to| {
                let leg = Leg { disks, from, to };
                let (length, detour) = self.shortest(leg, puzzle)?;
                detours |= if detour { leg.flag() } else { 0 };
                Some(length)
            })
        });
        (Self { disks, between }, detours)
    }

    /// The length of a leg with one disk more, and whether it takes a detour. Ties take none.
    fn shortest(&self, leg: Leg, puzzle: &Puzzle) -> Option<(UBig, bool)> {
        let (source, target) = leg.largest_pegs(puzzle);
        if source == target {
            return Some((self.get(leg.from, leg.to)?.clone(), false));
        }
        let (rules, spare) = (puzzle.rules(), source.third(target));
        let [on_source, on_target, on_spare] = [source, target, spare].map(End::Tower);
        let direct = || {
            rules.allows(source, target).then_some(())?;
            Some((self.get(leg.from, on_spare)? + self.get(on_spare, leg.to)? + 1u8, false))
        };
        let detour = || {
            (rules.allows(source, spare) && rules.allows(spare, target)).then_some(())?;
            let before_last = self.get(leg.from, on_target)? + self.get(on_target, on_source)?;
            Some((before_last + self.get(on_source, leg.to)? + 2u8, true))
        };
        [direct(), detour()].into_iter().flatten().min()
    }
}

/// The length of a shortest route, and the detours that it takes.
pub(in crate::solve) fn solve(puzzle: &Puzzle) -> Result<(Count, Detours), SolveError> {
    let disks = Leg::whole(puzzle).disks as usize;
    if disks > MAX_MOVING_DISKS {
        return Err(SolveError::TooLarge { disks, limit: MAX_MOVING_DISKS });
    }
    let (mut lengths, mut detours) = (Lengths::NO_DISKS, vec![0; disks]);
    for flags in &mut detours {
        (lengths, *flags) = lengths.grown(puzzle);
    }
    let length = lengths.get(End::Given, End::Given).ok_or(SolveError::Unreachable)?;
    Ok((Count(length.clone()), Detours::Table(detours.into())))
}

/// The position after `skip` moves, and the rest of the route. `skip` is within the route.
pub(in crate::solve) fn seek(
    puzzle: &Arc<Puzzle>,
    detours: &Detours,
    skip: &Count,
) -> (Position, Cursor) {
    let (mut position, mut skip) = (puzzle.start().clone(), skip.0.clone());
    let mut cursor = Cursor::at_start(puzzle.clone(), detours.clone());
    for smaller in descending_lengths(puzzle, cursor.leg.disks) {
        position.pegs_mut()[smaller.disks as usize] = cursor.leg.largest_pegs(puzzle).0;
        cursor.enter_leg();
        while let Some(length) = smaller.get(cursor.leg.from, cursor.leg.to)
            && *length < skip
        {
            skip -= length + 1u8;
            position.apply(cursor.move_after_leg().expect("the offset lies within the leg"));
        }
    }
    (position, cursor)
}

/// The lengths for `disks − 1` disks down to none. They can only be computed upwards, and all at
/// once would take n² bits, so this keeps every √n-th and recomputes those between.
fn descending_lengths(puzzle: &Puzzle, disks: Disk) -> impl Iterator<Item = Lengths> {
    let stride = disks.isqrt().max(1) as usize;
    let ascending = move |first: Lengths| {
        std::iter::successors(Some(first), move |lengths| {
            (lengths.disks + 1 < disks).then(|| lengths.grown(puzzle).0)
        })
    };
    let kept: Vec<_> = ascending(Lengths::NO_DISKS).take(disks as usize).step_by(stride).collect();
    kept.into_iter()
        .rev()
        .flat_map(move |first| ascending(first).take(stride).collect::<Vec<_>>().into_iter().rev())
}
