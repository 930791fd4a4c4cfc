//! Plays the moves that were read from a text, and adds to the report what was read.

use std::io::Read;

use super::{GradeError, Grader};
use crate::grade::{FaultKind, Flaw, Numbering, Play, Report, Task};
use crate::notation::{
    AnswerFormat, Ending, ErrorKind, List, Listing, Log, MoveStream, ParseError, Pattern,
    PlanReader, Reply, peek_for_plan,
};
use crate::puzzle::Puzzle;

impl Grader {
    pub(super) fn grade_text(
        &self,
        task: &Task,
        format: AnswerFormat,
        text: &mut dyn Read,
    ) -> Result<Report, GradeError> {
        let terms = self.terms(task.puzzle)?;
        if format == AnswerFormat::Listing {
            let (is_plan, mut text) = peek_for_plan(text, &self.pddl_names)?;
            return match is_plan {
                true => self.grade_plan(task, &mut text),
                false => self.grade_listing(task, Listing::new(&mut text, terms)),
            };
        }
        let text = &mut self.unless_plan(text)?;
        let reply = Reply::read(text, terms, self.numbering.first_peg())?;
        let report = match &reply.chosen {
            Some(list) => grade_list(task, self.numbering, list)?,
            None => {
                let report = Play::new(task, self.numbering).finish(Some(flaw(&Ending::NoList)))?;
                Report { cut_off: reply.ends_in_thought, ..report }
            }
        };
        Ok(Report { passed_over: reply.passed_over, ..report })
    }

    pub(super) fn grade_log(&self, puzzle: &Puzzle, log: &Log) -> Result<Report, GradeError> {
        let (task, (moves, ending)) = (self.task(puzzle), log.moves(self.terms(puzzle)?)?);
        let mut play = Play::new(&task, self.numbering);
        play.all(moves.into_iter())?;
        Ok(Report { lines: log.lines(), ..play.finish(ending.as_ref().map(flaw))? })
    }

    /// A reply's text. Its reader would take a plan's disks for pegs.
    pub(super) fn unless_plan<'a>(
        &self,
        reply: impl Read + 'a,
    ) -> Result<Box<dyn Read + 'a>, GradeError> {
        if !self.pddl_names.are_own() {
            return Ok(Box::new(reply));
        }
        match peek_for_plan(reply, &self.pddl_names)? {
            (false, reply) => Ok(Box::new(reply)),
            (true, _) => {
                let error = ParseError::new(ErrorKind::Ambiguous, "a PDDL plan is no reply");
                Err(error.with_help("grade it as a listing, which may have text around it").into())
            }
        }
    }

    fn grade_plan(&self, task: &Task, text: &mut dyn Read) -> Result<Report, GradeError> {
        let (names, skips_illegal) = (&self.pddl_names, self.dialect.skips_illegal);
        let mut plan = PlanReader::new(text, names, task.puzzle, skips_illegal);
        let mut play = Play::new(task, self.numbering);
        play_stream(task, &mut play, &mut plan, Play::is_over)?;
        let report = play.finish(plan.ending().map(flaw))?;
        Ok(up_to_illegal(Report { lines: plan.lines(), ..report }))
    }

    pub(super) fn grade_listing(
        &self,
        task: &Task,
        mut listing: Listing,
    ) -> Result<Report, GradeError> {
        let mut play = Play::new(task, self.numbering);
        play_stream(task, &mut play, &mut listing, Play::is_over)?;
        // The move that settles the numbering may come after the line that cannot be read.
        while play.awaits_numbering()
            && let Some(step) = listing.stray_move()?
        {
            play.study(&[step]);
        }
        let mut report = play.finish(listing.ending().map(flaw))?;
        (report.lines, report.cut_off) = (listing.lines(), listing.is_cut_off());
        Ok(with_pattern(up_to_illegal(report), listing.inferred()))
    }
}

/// Forgets what was read beyond an illegal move, which depends on the size of a batch.
fn up_to_illegal(mut report: Report) -> Report {
    if let (Some(lines), Some(fault)) = (&mut report.lines, &report.fault)
        && let Some(line) = fault.line.filter(|line| lines.contains(line))
        && fault.kind.is_illegal()
    {
        (*lines, report.cut_off) = (*lines.start()..=line, false);
    }
    report
}

/// The report on one list of a reply.
pub(super) fn grade_list(
    task: &Task,
    numbering: Numbering,
    list: &List,
) -> Result<Report, GradeError> {
    let mut play = Play::new(task, numbering);
    play_stream(task, &mut play, &mut list.moves(), Play::is_over)?;
    let report = play.finish(list.ending.as_ref().map(flaw))?;
    let report = Report { lines: list.lines(), cut_off: list.is_cut_off, ..report };
    Ok(with_pattern(report, list.inferred.as_ref()))
}

/// Plays a stream's moves until they end, or the play `is_settled`.
pub(super) fn play_stream<'a>(
    task: &Task,
    play: &mut Play<'a>,
    stream: &mut impl MoveStream,
    is_settled: impl Fn(&Play<'a>) -> bool,
) -> Result<(), GradeError> {
    let mut moves = Vec::new();
    loop {
        let has_more = stream.fill(&mut moves, task.batch_size())?;
        play.batch(&moves)?;
        if !has_more || is_settled(play) {
            return Ok(());
        }
        moves.clear();
    }
}

pub(super) fn flaw(ending: &Ending) -> Flaw {
    let kind = match ending {
        Ending::Jump { .. } | Ending::FalseClaim { .. } => FaultKind::Jump,
        Ending::Precondition { .. } => FaultKind::NotOnTop,
        Ending::Miscounted { .. } => FaultKind::Miscounted,
        _ => FaultKind::Unreadable,
    };
    let needs_pattern = matches!(ending, Ending::UnknownWording { .. });
    Flaw { kind, step: None, line: ending.line(), message: ending.to_string(), needs_pattern }
}

fn with_pattern(report: Report, inferred: Option<&Pattern>) -> Report {
    let Some(pattern) = inferred.map(Pattern::to_string) else { return report };
    let mut note = format!("the moves were read by the pattern {pattern:?}");
    note.extend(report.note.as_ref().map(|other| format!("; {other}")));
    Report { note: Some(note), inferred_pattern: Some(pattern), ..report }
}
