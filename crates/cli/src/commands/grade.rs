use std::collections::BTreeMap;
use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhanoi::notation::Graded;
use anyhanoi::{GradeError, Grader, Summary};
use clap::Args;

use crate::failure::{Failure, in_one_line, tell};
use crate::flags::{AnswerFlags, ReadFlags, SearchFlags, naming_hint, note_presumed};
use crate::input::Input;
use crate::output::{Meter, to_stdout};

/// Grade JSON Lines of puzzles that carry an answer, and print a JSON report for each
#[derive(Args)]
#[command(
    after_help = r#"A line looks like {"id": 7, "start": "AA", "goal": "CC", "answer": ...}. The answer is a reply's
text, a list of [disk, from, to], or a list of chat messages. A bad line gets {"line": ...,
"error": ...} in its place and makes the status 2; wrong answers leave it 0. A summary goes to
standard error.

Examples:
  hanoi grade --first-peg 0 replies.jsonl > reports.jsonl"#
)]
pub(super) struct Grade {
    /// A file of JSON Lines; standard input if it is - or absent
    file: Option<PathBuf>,

    #[command(flatten)]
    answers: AnswerFlags,

    #[command(flatten)]
    reading: ReadFlags,

    #[command(flatten)]
    search: SearchFlags,
}

impl Grade {
    pub(super) fn run(self) -> Result<ExitCode, Failure> {
        let Input { name, reader } = Input::open(self.file.as_deref())?;
        let grader = self.answers.applied_to(Grader::new(self.search.solver()));
        let (meter, mut tally, mut written) = (Meter::status(), Tally::default(), Ok(()));
        // Printing a report is a good part of the work, so every thread does it.
        let print = |graded: Graded| (graded.to_json_with(in_one_line), graded);
        let read = grader.grade_stream(reader, &self.reading.options()?, print, |ready| {
            written = meter.suspend(|| {
                to_stdout(|out| ready.iter().try_for_each(|(json, _)| writeln!(out, "{json}")))
            });
            ready.into_iter().for_each(|(_, graded)| tally.add(graded));
            meter.say(format!("{} answers graded", tally.summary.total()));
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        drop(meter);
        written?;
        read.map_err(|error| Failure::grading(&name, error))?;
        Ok(tally.conclude(&name))
    }
}

#[derive(Default)]
struct Tally {
    summary: Summary,
    has_presumed: bool,
    /// How many answers each hint may apply to.
    hints: BTreeMap<&'static str, u64>,
    bad_lines: u64,
    first_bad: Option<(u64, GradeError)>,
}

impl Tally {
    fn add(&mut self, graded: Graded) {
        match graded.outcome {
            Ok(report) => {
                self.summary.add(&report);
                self.has_presumed |= report.distance.is_some() && !report.proven;
                if let Some(hint) = report.fault.and_then(|fault| naming_hint(fault.kind)) {
                    *self.hints.entry(hint).or_default() += 1;
                }
            }
            Err(error) => {
                self.bad_lines += 1;
                self.first_bad.get_or_insert((graded.line, error));
            }
        }
    }

    fn conclude(self, name: &str) -> ExitCode {
        match self.summary.total() {
            0 => tell("No answers were graded."),
            _ => tell(self.summary.to_string().trim_end()),
        }
        if self.has_presumed {
            note_presumed();
        }
        for (hint, answers) in self.hints {
            tell(format!("note: {answers} of the answers named what does not exist; {hint}"));
        }
        let Some((line, error)) = self.first_bad else { return ExitCode::SUCCESS };
        tell(format!("\nBad lines: {}. The first:", self.bad_lines));
        let is_placed = matches!(&error, GradeError::Parse(error) if error.place().is_some());
        let place = if is_placed { name.to_owned() } else { format!("{name}, line {line}") };
        Failure::grading(&place, error).report()
    }
}
