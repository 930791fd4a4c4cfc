//! Checking a pasted answer: the library's report, and the positions that its moves pass through.

use anyhanoi::notation::{AnswerFormat, FirstPeg};
use anyhanoi::{Fault, FaultKind, GradeError, Grader, Move, Puzzle, Report, Solver, Verdict};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::puzzle::{Step, receive};
use crate::route::{Frame, LONGEST_ROUTE, frames, saturating};
use crate::search::{solver, without_search};
use crate::{Failure, Reply, reply, unmarked};

/// An answer's text, and what its reader says of it. An empty string says nothing.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Answer {
    text: String,
    format: String,
    first_peg: String,
    peg_names: String,
    disk_names: String,
    pattern: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Checked {
    format: &'static str,
    /// Where a text that was read as a reply stops being the listing that it began as.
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
    step: Option<Step>,
    cause: Option<Failure>,
}

/// One way to read an answer, with what can be said of it without a search.
struct Reading {
    format: AnswerFormat,
    stray_line: Option<u64>,
    moves: Vec<Move>,
    report: Result<Report, GradeError>,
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
        report: report.as_ref().ok().map(|report| Findings::of(report, &puzzle)),
        failure: report.err().map(Failure::from),
    })
}

impl Answer {
    fn grader(&self, solver: Solver) -> Result<Grader, Failure> {
        let mut grader = match self.first_peg.parse().ok().and_then(FirstPeg::from_number) {
            Some(first_peg) => Grader::new(solver).first_peg(first_peg),
            None => Grader::new(solver).infer_first_peg(),
        };
        let bad = |kind| move |error| Failure::new(kind).saying(error);
        if !self.peg_names.is_empty() {
            grader = grader.peg_names(self.peg_names.parse().map_err(bad("badNames"))?);
        }
        if !self.disk_names.is_empty() {
            grader = grader.disk_names(self.disk_names.parse().map_err(bad("badNames"))?);
        }
        if !self.pattern.is_empty() {
            grader = grader.pattern(self.pattern.parse().map_err(bad("badPattern"))?);
        }
        Ok(grader)
    }

    /// Reads the text in its stated format or, if it has none, as a listing unless that stumbles
    /// over what a reply would have around its moves.
    fn reading(&self, puzzle: &Puzzle) -> Result<Reading, Failure> {
        let grader = self.grader(without_search())?;
        let read_as = |format| {
            let mut moves = Vec::new();
            let report =
                grader.trace(puzzle, format, unmarked(&self.text), |it| moves.push(it.step));
            Reading { format, stray_line: None, moves, report }
        };
        if self.format == "reply" {
            return Ok(read_as(AnswerFormat::Reply));
        }
        let listing = read_as(AnswerFormat::Listing);
        if self.format == "listing" || !listing.has_stumbled() {
            return Ok(listing);
        }
        let reply = read_as(AnswerFormat::Reply);
        if !reply.says_more_than(&listing) || self.has_broken_move(&listing, &reply) {
            return Ok(listing);
        }
        let fault = listing.fault().filter(|it| it.number > 1 && it.kind == FaultKind::Unreadable);
        Ok(Reading { stray_line: fault.and_then(|fault| fault.line), ..reply })
    }

    /// Whether the line that stopped the `listing` is a move gone wrong, which the `reply` takes for
    /// prose: it stands by the reply's moves, begins as they do, and they fail without it.
    fn has_broken_move(&self, listing: &Reading, reply: &Reading) -> bool {
        let opening = |line: u64| {
            let word = self.text.lines().nth(line as usize - 1)?.split_whitespace().next()?;
            Some(word.to_lowercase().replace(char::is_numeric, ""))
        };
        let Ok(Report { verdict, lines: Some(lines), .. }) = &reply.report else { return false };
        let (first, last) = (*lines.start(), *lines.end());
        let is_a_move =
            |line| (first - 1..=last + 1).contains(&line) && opening(line) == opening(first);
        !verdict.is_solved() && listing.fault().and_then(|fault| fault.line).is_some_and(is_a_move)
    }
}

impl Reading {
    fn fault(&self) -> Option<&Fault> {
        self.report.as_ref().ok()?.fault.as_ref()
    }

    fn has_stumbled(&self) -> bool {
        match &self.report {
            Ok(report) => matches!(report.verdict, Verdict::Unreadable | Verdict::Illegal),
            Err(error) => matches!(error, GradeError::FirstPegUnknown),
        }
    }

    /// Whether this reading does more than meet the fault of one that has stumbled.
    fn says_more_than(&self, stumbled: &Self) -> bool {
        let place = |reading: &Self| reading.fault().map(|it| (it.number, it.line));
        let is_prose = |fault: &Fault| {
            fault.number == 1 && fault.kind == FaultKind::Unreadable && !fault.needs_pattern
        };
        let first_line = |report: &Report| report.lines.as_ref().map(|lines| *lines.start());
        match (&self.report, &stumbled.report) {
            (Ok(report), _) if report.lines.is_none() => stumbled.fault().is_some_and(is_prose),
            (Ok(report), Ok(other)) if other.verdict == Verdict::Illegal => {
                first_line(report) != first_line(other)
            }
            (Ok(_), Ok(_)) => place(self) != place(stumbled),
            _ => true,
        }
    }
}

impl Findings {
    fn of(report: &Report, puzzle: &Puzzle) -> Self {
        let waste = report.first_waste.as_ref().map(|waste| Finding {
            number: waste.number,
            line: waste.line,
            step: Some(waste.step.into()),
            cause: None,
        });
        let fault = report.fault.as_ref().map(|fault| Finding {
            number: fault.number,
            line: fault.line,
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
