//! Checking a pasted answer: the library's report, and the positions that its moves pass through.

mod reading;

use anyhanoi::notation::AnswerFormat;
use anyhanoi::{Puzzle, Report};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use self::reading::{Answer, Reading};
use crate::puzzle::{Step, receive};
use crate::route::{Frame, LONGEST_ROUTE, frames, saturating};
use crate::search::solver;
use crate::{Failure, Reply, reply, unmarked};

/// Characters of a line that are quoted.
const LONGEST_EXCERPT: usize = 160;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Checked {
    format: &'static str,
    stray_line: Option<u64>,
    frames: Vec<Frame>,
    report: Option<Findings>,
    /// Why there is no report.
    failure: Option<Failure>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Findings {
    verdict: &'static str,
    distance: Option<u128>,
    proven: bool,
    remaining: Option<u128>,
    waste: Option<Finding>,
    fault: Option<Finding>,
    /// Whether every move is known to bring the goal closer.
    wasteless: bool,
    lines: Option<[u64; 2]>,
    passed_over: u64,
    cut_off: bool,
    inferred_first_peg: Option<u8>,
    inferred_pattern: Option<String>,
}

/// The first waste, or the fault.
#[derive(Serialize)]
struct Finding {
    /// The number of the move, from 1.
    number: u64,
    line: Option<u64>,
    excerpt: Option<String>,
    step: Option<Step>,
    cause: Option<Failure>,
}

/// Grades an answer. Where the puzzle is known to be past the limit, pass false for `may_search`.
#[wasm_bindgen]
pub fn grade(puzzle: JsValue, answer: JsValue, may_search: bool) -> Reply {
    let (puzzle, answer): (_, Answer) = (receive(puzzle)?, serde_wasm_bindgen::from_value(answer)?);
    let Reading { format, stray_line, moves, mut report } = answer.reading(&puzzle)?;
    if moves.len() > LONGEST_ROUTE {
        return Err(Failure::new("answerTooLong").with("limit", LONGEST_ROUTE));
    }
    if may_search && puzzle.rules().pegs().len() > 3 {
        report = answer.grader(solver())?.grade(&puzzle, format, unmarked(&answer.text));
    }
    reply(&Checked {
        format: if format == AnswerFormat::Listing { "listing" } else { "reply" },
        stray_line,
        frames: frames(&puzzle, moves)?,
        report: report.as_ref().ok().map(|report| Findings::of(report, &puzzle, &answer)),
        failure: report.err().map(Failure::from),
    })
}

impl Findings {
    fn of(report: &Report, puzzle: &Puzzle, answer: &Answer) -> Self {
        let excerpt = |line: Option<u64>| {
            let mut characters = answer.line(line?)?.chars();
            let shown: String = characters.by_ref().take(LONGEST_EXCERPT).collect();
            Some(shown + characters.next().map_or("", |_| "…"))
        };
        let waste = report.first_waste.as_ref().map(|waste| Finding {
            number: waste.number,
            line: waste.line,
            excerpt: excerpt(waste.line),
            step: Some(waste.step.into()),
            cause: None,
        });
        let fault = report.fault.as_ref().map(|fault| Finding {
            number: fault.number,
            line: fault.line,
            excerpt: excerpt(fault.line),
            step: fault.step.map(Step::from),
            cause: Some(Failure::of_fault(fault, &report.end, puzzle.rules())),
        });
        let total = report.remaining.as_ref().map(|left| left + &report.moves.into());
        Self {
            verdict: report.verdict.as_str(),
            distance: report.distance.as_ref().map(saturating),
            proven: report.proven,
            remaining: report.remaining.as_ref().map(saturating),
            waste,
            fault,
            wasteless: total.is_some() && total == report.distance,
            lines: report.lines.as_ref().map(|lines| [*lines.start(), *lines.end()]),
            passed_over: report.passed_over,
            cut_off: report.cut_off,
            inferred_first_peg: report.inferred_first_peg.map(|first| first as u8),
            inferred_pattern: report.inferred_pattern.clone(),
        }
    }
}
