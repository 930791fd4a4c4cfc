//! Decides whether a pasted answer is a listing or a reply, where its user has not said.

use anyhanoi::notation::{AnswerFormat, FirstPeg};
use anyhanoi::{Fault, FaultKind, GradeError, Grader, Move, Puzzle, Report, Solver, Verdict};
use serde::Deserialize;

use crate::search::without_search;
use crate::{Failure, unmarked};

/// An answer's text, and what its reader says of it. An empty string says nothing.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Answer {
    pub(super) text: String,
    format: String,
    first_peg: String,
    peg_names: String,
    disk_names: String,
    pattern: String,
}

/// One way to read an answer, with what can be said of it without a search.
pub(super) struct Reading {
    pub(super) format: AnswerFormat,
    /// Where a text that was read as a reply stops being the listing that it began as.
    pub(super) stray_line: Option<u64>,
    pub(super) moves: Vec<Move>,
    pub(super) report: Result<Report, GradeError>,
}

impl Answer {
    /// A line, from 1, counted as the library counts them.
    pub(super) fn line(&self, number: u64) -> Option<&str> {
        let ends = ['\r', '\n', '\u{85}', '\u{2028}', '\u{2029}'];
        let mut lines = self.text.split("\r\n").flat_map(|part| part.split(ends));
        Some(lines.nth(number as usize - 1)?.trim_start_matches('\u{feff}').trim())
    }

    pub(super) fn grader(&self, solver: Solver) -> Result<Grader, Failure> {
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
    pub(super) fn reading(&self, puzzle: &Puzzle) -> Result<Reading, Failure> {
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
            let word = self.line(line)?.split_whitespace().next()?;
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
