//! A contest checker's ruling on a contestant's output.

use std::io::Read;

use anyhanoi_answers::ContestOutput;

use super::text::play_stream;
use super::{GradeError, Grader};
use crate::grade::{Flaw, Play, Report, Task, Verdict};
use crate::notation::{ParseError, decode};
use crate::puzzle::{Count, FirstPeg, Puzzle};
use crate::solve::Distance;

/// A contest checker's ruling, with its reason: one line of ASCII.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// A shortest route and its count.
    Accepted(String),
    /// An illegal or wasted move, an end short of the goal, or a wrong count.
    Wrong(String),
    /// Text that is not in the problem's format, with no wrong move known before it.
    Malformed(String),
}

impl Grader {
    /// Rules on a contestant's P1242 output, and accepts every shortest route.
    ///
    /// It stops reading soon after the ruling is certain, and searches for no distance but the
    /// puzzle's own. A puzzle that has none is an error, and so is one that is not
    /// [plain](Puzzle::is_plain).
    pub fn judge(&self, puzzle: &Puzzle, output: impl Read) -> Result<Ruling, GradeError> {
        Ok(self.judge_route(puzzle, ContestOutput::new(&mut decode(output)))?.0)
    }

    fn contest_task<'a>(&'a self, puzzle: &'a Puzzle) -> Result<Task<'a>, ParseError> {
        puzzle.require_plain("judging a contest")?;
        Ok(self.task(puzzle))
    }

    /// The ruling on a route, and the report behind it, which may stop at the first waste.
    pub(crate) fn judge_route(
        &self,
        puzzle: &Puzzle,
        mut output: ContestOutput,
    ) -> Result<(Ruling, Report), GradeError> {
        let task = self.contest_task(puzzle)?.verdict_only();
        let distance = task.distance().map_err(Clone::clone)?;
        let mut play = Play::new(&task, Some(FirstPeg::One));
        let streamed = play_stream(&task, &mut play, Play::has_strayed, |steps, wanted| {
            output.fill(steps, wanted)
        })?;
        let report = play.finish(output.flaw(streamed.moves).map(Flaw::from))?;
        Ok((ruling(report.clone(), !output.has_pairs(), distance), report))
    }

    /// The ruling on a length for each puzzle, as UVa 10795 asks.
    pub(crate) fn judge_lengths(
        &self,
        puzzles: &[Puzzle],
        mut output: ContestOutput,
    ) -> Result<Ruling, GradeError> {
        for (case, puzzle) in (1..).zip(puzzles) {
            let task = self.contest_task(puzzle)?;
            let distance = &task.distance().map_err(Clone::clone)?.length;
            let Some((digits, place)) = output.case(case)? else { break };
            let (stated, line) = (digits.parse::<Count>()?, place.line);
            if stated != *distance {
                let is_greedy = puzzle.greedy().is_ok_and(|route| *route.length() == stated);
                let whose = if is_greedy { ", the length of the greedy route" } else { "" };
                return Ok(Ruling::Wrong(format!(
                    "line {line}: case {case} gives {stated}{whose}; a shortest route has {distance} moves"
                )));
            }
        }
        if output.flaw(0).is_none() {
            output.close_cases()?;
        }
        Ok(match output.flaw(0) {
            Some(it) => Ruling::Malformed(format!(
                "line {}: {}",
                it.place.unwrap_or_default().line,
                it.message
            )),
            None => Ruling::Accepted("the length of a shortest route in every case".to_owned()),
        })
    }
}

fn ruling(
    report: Report,
    quotes_moves: bool,
    Distance { length: distance, proven }: &Distance,
) -> Ruling {
    let Report { verdict, moves, first_waste, fault, .. } = report;
    let fault = fault.map_or_else(String::new, |fault| {
        let step =
            fault.step.filter(|_| quotes_moves).map(|step| format!("{step}: ")).unwrap_or_default();
        format!("line {}: {step}{}", fault.line.unwrap_or_default(), fault.message)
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
