//! A contest checker's ruling on P1242 output.

use std::io::Read;

use super::text::{flaw, play_stream};
use super::{GradeError, Grader};
use crate::grade::{Numbering, Play, Report, Verdict};
use crate::notation::{ContestOutput, decode};
use crate::puzzle::Puzzle;
use crate::solve::Distance;

/// A contest checker's ruling, with its reason: one line of ASCII.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// A shortest route and its count.
    Accepted(String),
    /// An illegal or wasted move, an end short of the goal, or a wrong count.
    Wrong(String),
    /// Text that is not P1242 output, with no wrong move known before it.
    Malformed(String),
}

impl Grader {
    /// Rules on a contestant's P1242 output, and accepts every shortest route.
    ///
    /// It stops reading soon after the ruling is certain, and searches for no distance but the
    /// puzzle's own. A puzzle that has none is an error.
    pub fn judge(&self, puzzle: &Puzzle, output: impl Read) -> Result<Ruling, GradeError> {
        let (task, mut text) = (self.task(puzzle).verdict_only(), decode(output));
        let distance = task.distance().map_err(Clone::clone)?;
        let (mut play, mut output) =
            (Play::new(&task, Numbering::Unknown), ContestOutput::new(&mut text));
        play_stream(&task, &mut play, &mut output, Play::has_strayed)?;
        Ok(ruling(play.finish(output.ending().map(flaw))?, distance))
    }
}

fn ruling(report: Report, Distance { length: distance, proven }: &Distance) -> Ruling {
    let Report { verdict, moves, first_waste, fault, .. } = report;
    let fault = fault.map_or_else(String::new, |fault| {
        format!("line {}: {}", fault.line.unwrap_or_default(), fault.message)
    });
    let quality = if *proven { "shortest" } else { "presumed shortest" };
    let shortest = format!("a {quality} route has {} moves", distance.brief());
    match (verdict, first_waste) {
        (Verdict::Optimal, _) => Ruling::Accepted(format!("a {quality} route of {moves} moves")),
        (Verdict::Illegal | Verdict::Miscounted, _) => Ruling::Wrong(fault),
        (_, Some(waste)) => {
            let line = waste.line.unwrap_or_default();
            Ruling::Wrong(format!("line {line}: {} is a wasted move; {shortest}", waste.step))
        }
        _ if *distance < moves.into() => Ruling::Wrong(format!("too many moves; {shortest}")),
        (Verdict::Unreadable, _) => Ruling::Malformed(fault),
        _ => Ruling::Wrong(format!("the output ends short of the goal; {shortest}")),
    }
}
