//! A report for a person: what went wrong, the pegs at that moment, and what was right.

use super::Grader;
use crate::draw::Picture;
use crate::grade::{Report, Verdict, Waste};
use crate::puzzle::{Count, Move, Position, Puzzle};

const COLUMNS: usize = 80;

impl Grader {
    /// Words the `report` on an answer to `puzzle`, in lines that each end in a line feed.
    ///
    /// It solves the puzzle again from the first waste and from the answer's end, where the report
    /// shows that this can be done, to name the optimal move there.
    pub fn describe(&self, puzzle: &Puzzle, report: &Report) -> String {
        let mut text = format!("{}: {}\n", report.verdict, headline(report));
        text += &what_was_read(report);
        if let Some(note) = &report.note {
            text += &format!("Note: {note}.\n");
        }
        if let Some(waste) = &report.first_waste {
            text += &self.describe_waste(puzzle, waste);
        }
        text + &self.describe_end(puzzle, report)
    }

    /// The pegs at the fault that a contest's ruling names, and what was right there.
    pub(crate) fn describe_ruling(&self, puzzle: &Puzzle, report: &Report) -> Option<String> {
        let (at, played) = match (report.verdict, &report.first_waste) {
            (Verdict::Miscounted, _) => return None,
            (Verdict::Illegal, _) | (_, None) => (&report.end, report.moves),
            (_, Some(waste)) => (&waste.before, waste.number - 1),
        };
        Some(picture(puzzle, at, played) + &self.advice(puzzle, at, played))
    }

    fn describe_waste(&self, puzzle: &Puzzle, waste: &Waste) -> String {
        let Waste { number, line, column, step, before } = waste;
        let place = place(*number, *line, *column);
        let why = match puzzle.costs().are_unit() {
            true => "brings the goal no closer",
            false => "lies on no cheapest route",
        };
        format!("\n{place} is the first waste: {step} {why}.\n")
            + &picture(puzzle, before, number - 1)
            + &self.advice(puzzle, before, number - 1)
    }

    fn describe_end(&self, puzzle: &Puzzle, report: &Report) -> String {
        let opening = match (report.verdict, &report.fault) {
            (Verdict::Miscounted, Some(fault)) => {
                return format!("\nLine {}: {}.\n", fault.line.unwrap_or_default(), fault.message);
            }
            (_, Some(fault)) if fault.line.is_none() && report.verdict == Verdict::Unreadable => {
                return format!("\nNothing was played: {}.\n", fault.message);
            }
            (verdict, Some(fault)) => {
                format!(
                    "\n{} is {verdict}: {}.\n",
                    place(fault.number, fault.line, fault.column),
                    fault.message
                )
            }
            (Verdict::Incomplete, None) => "\nThe answer ends here.\n".to_owned(),
            (_, None) => return String::new(),
        };
        let advice = match &report.remaining {
            Some(_) => self.advice(puzzle, &report.end, report.moves),
            None => String::new(),
        };
        opening + &picture(puzzle, &report.end, report.moves) + &advice
    }

    fn advice(&self, puzzle: &Puzzle, at: &Position, played: u64) -> String {
        match self.way_on(puzzle, at, played) {
            Some((step, left)) if puzzle.costs().are_unit() => {
                format!("Optimal here: {step}, with the goal {} away.\n", moves(&left))
            }
            Some((step, left)) => {
                format!("Optimal here: {step}, on a route that costs {}.\n", left.brief())
            }
            None if puzzle.goals().contains(at) => "This is already the goal.\n".to_owned(),
            None => String::new(),
        }
    }

    /// An optimal move from where `played` moves led, and the distance from there.
    pub(super) fn way_on(
        &self,
        puzzle: &Puzzle,
        at: &Position,
        played: u64,
    ) -> Option<(Move, Count)> {
        self.distances.between_towers(puzzle, at, played).or_else(|| {
            let route = self.distances.solver.solve(&puzzle.continued_from(at.clone())).ok()?;
            Some((route.move_at(&Count::ZERO)?, route.cost().clone()))
        })
    }
}

fn headline(report: &Report) -> String {
    let played = moves(&report.moves.into());
    if let Some(cost) = &report.cost {
        return headline_with_costs(report, &format!("{played} at a cost of {}", cost.brief()));
    }
    let shortest = if report.proven { "the shortest route" } else { "the best known route" };
    let yardstick = report.distance.as_ref().map(|d| format!("; {shortest} has {}", d.brief()));
    let yardstick = yardstick.unwrap_or_default();
    match (report.verdict, &report.remaining) {
        (Verdict::Optimal | Verdict::Miscounted, _) => format!("{played}, as few as {shortest}"),
        (Verdict::Suboptimal, _) => format!("the goal is reached in {played}{yardstick}"),
        (_, Some(left)) => format!("{played} played legally, {} to go{yardstick}", left.brief()),
        (_, None) => format!("{played} played legally{yardstick}"),
    }
}

fn headline_with_costs(report: &Report, played: &str) -> String {
    let cheapest = if report.proven { "the cheapest route" } else { "the best known route" };
    let yardstick = report.distance.as_ref().map(|d| format!("; {cheapest} costs {}", d.brief()));
    let yardstick = yardstick.unwrap_or_default();
    match (report.verdict, &report.remaining) {
        (Verdict::Optimal | Verdict::Miscounted, _) => format!("{played}, as low as {cheapest}"),
        (Verdict::Suboptimal, _) => format!("the goal is reached in {played}{yardstick}"),
        (_, Some(left)) => {
            format!("{played} played legally, {} left to pay{yardstick}", left.brief())
        }
        (_, None) => format!("{played} played legally{yardstick}"),
    }
}

fn what_was_read(report: &Report) -> String {
    let mut text = match report.lines.as_ref().map(|lines| (lines.start(), lines.end())) {
        None => String::new(),
        Some((first, last)) if first == last => format!("Graded: line {first}.\n"),
        Some((first, last)) => format!("Graded: lines {first} to {last}.\n"),
    };
    if report.passed_over > 0 {
        let others = moves(&report.passed_over.into());
        text += &format!("Warning: passed over {others} elsewhere in the reply.\n");
    }
    if let Some(first) = report.first_illegal.filter(|_| report.verdict != Verdict::Illegal) {
        let illegal = moves(&report.illegal_moves.into());
        text += &format!("Skipped as illegal: {illegal}, the first in place of move {first}.\n");
    }
    if report.cut_off {
        text += "Note: the answer is cut off, or leaves moves out.\n";
    }
    text
}

fn moves(count: &Count) -> String {
    format!("{} move{}", count.brief(), if *count == 1 { "" } else { "s" })
}

fn place(number: u64, line: Option<u64>, column: Option<u64>) -> String {
    match (line, column) {
        (Some(line), Some(column @ 2..)) => format!("Move {number} (line {line}, column {column})"),
        (Some(line), _) => format!("Move {number} (line {line})"),
        (None, _) => format!("Move {number}"),
    }
}

fn picture(puzzle: &Puzzle, at: &Position, played: u64) -> String {
    let title = if played == 0 { "Start".to_owned() } else { format!("After move {played}") };
    let picture = Picture::new(puzzle.rules()).with(&title, at);
    // One position of a set would pass for the whole goal.
    let goal = puzzle.goals().position().into_iter();
    goal.fold(picture, |picture, goal| picture.with("Goal", goal)).to_text(COLUMNS)
}
