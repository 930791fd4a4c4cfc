use std::collections::{BTreeMap, HashSet};
use std::hash::BuildHasher;
use std::io::Write;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhanoi::notation::Graded;
use anyhanoi::{Evaluation, GradeError, Grader, Hint, Summary};
use clap::Args;

use crate::failure::{Failure, in_one_line, tell};
use crate::flags::{AnswerFlags, ReadFlags, SearchFlags, advice, note_presumed};
use crate::input::Input;
use crate::output::{Destination, Meter, is_same_file, printable, to_stdout};

/// A longer table is for --summary.
const MOST_ROWS_SHOWN: usize = 100;

/// Grade puzzles that carry an answer, and print a JSON report for each
#[derive(Args)]
#[command(
    after_help = r#"A line looks like {"id": 7, "start": "AA", "goal": "CC", "answer": ...}, and CSV has such keys in
its header. The answer is a reply's text, a list of [disk, from, to], or a list of chat messages. A
bad line gets {"line": ..., "error": ...} in its place and makes the status 2; wrong answers leave
it 0. A summary goes to standard error.

Examples:
  hanoi grade --first-peg 0 replies.jsonl > reports.jsonl
  hanoi grade replies.jsonl --by model,disks --summary figures.html > reports.jsonl
  hanoi grade log.csv --group subject,trial --column position=state --illegal skip"#
)]
pub(super) struct Grade {
    /// A file of JSON Lines or CSV; standard input if it is - or absent
    file: Option<PathBuf>,

    /// Carry these keys into the reports, and sum up by them: any of the input's, or disks,
    /// distance or kind
    #[arg(long, value_name = "KEY,…", value_delimiter = ',', value_parser = key)]
    by: Vec<String>,

    /// Write the summary to a .csv table, or to an .html page with plots; give it twice for both
    #[arg(long, value_name = "FILE")]
    summary: Vec<PathBuf>,

    /// Read a log with a row for each step; neighbouring rows that agree on these keys are one answer
    ///
    /// A row has a position, or from and to. With no start, the first position is the start.
    #[arg(long, value_name = "KEY,…", value_delimiter = ',', value_parser = key)]
    group: Vec<String>,

    #[command(flatten)]
    answers: AnswerFlags,

    #[command(flatten)]
    reading: ReadFlags,

    #[command(flatten)]
    search: SearchFlags,
}

type Writer = fn(&Evaluation) -> String;

impl Grade {
    pub(super) fn run(self) -> Result<ExitCode, Failure> {
        let Input { name, reader } = Input::open(self.file.as_deref())?;
        let summaries = self.summary.iter().map(|path| self.open_summary(path));
        let summaries = summaries.collect::<Result<Vec<_>, _>>()?;
        let mut options = self.reading.options()?;
        let mut tally = Tally {
            evaluation: (!self.by.is_empty() || !summaries.is_empty())
                .then(|| Evaluation::by(&self.by)),
            has_groups: !self.by.is_empty(),
            trial_keys: self.group.len(),
            ..Tally::default()
        };
        (options.carry, options.group) = (self.by, self.group);
        let grader = self.answers.applied_to(Grader::new(self.search.solver()));
        let (meter, mut written) = (Meter::status(), Ok(()));
        // Printing a report is a good part of the work, so every thread does it.
        let print = |graded: Graded| (graded.to_json_with(in_one_line), graded);
        let read = grader.grade_stream(reader, &options, print, |ready| {
            if written.is_ok() {
                written = meter.suspend(|| {
                    to_stdout(|out| ready.iter().try_for_each(|(json, _)| writeln!(out, "{json}")))
                });
            }
            ready.into_iter().for_each(|(_, graded)| tally.add(graded));
            meter.say(format!("{} answers graded", tally.summary.total()));
            // A summary is still wanted when the reader of the reports has seen enough.
            let is_wanted = written.is_ok() || !summaries.is_empty();
            if is_wanted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        drop(meter);
        let written = written.map_err(Failure::from);
        if summaries.is_empty() || !matches!(written, Err(Failure::ClosedPipe)) {
            written?;
        }
        read.map_err(|error| Failure::grading(&name, error))?;
        if let Some(evaluation) = &tally.evaluation {
            if let Some(key) = evaluation.absent_key() {
                return Err(Failure::new(format!("--by: no answer in {name} has the key {key:?}")));
            }
            for (destination, writer) in summaries {
                destination.fill(|mut sink| sink.write_all(writer(evaluation).as_bytes()))?;
            }
        }
        Ok(tally.conclude(&name))
    }

    fn open_summary(&self, path: &Path) -> Result<(Destination, Writer), Failure> {
        let refuse = |why: &str| Failure::new(format!("--summary: {} {why}", printable(path)));
        let writer = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("csv") => Evaluation::to_csv as Writer,
            Some("html" | "htm") => Evaluation::to_html,
            _ => return Err(refuse("ends in neither .csv nor .html")),
        };
        if is_same_file(path, self.file.as_deref().filter(|&file| file != "-")) {
            return Err(refuse("holds the answers, which would be lost"));
        }
        Ok((Destination::open(Some(path))?, writer))
    }
}

fn key(text: &str) -> Result<String, &'static str> {
    Some(text.trim().to_owned()).filter(|key| !key.is_empty()).ok_or("a key cannot be empty")
}

#[derive(Default)]
struct Tally {
    summary: Summary,
    evaluation: Option<Evaluation>,
    has_groups: bool,
    /// How many of a report's keys name its trial in a log, and the hashes of those seen.
    trial_keys: usize,
    trials: HashSet<u64>,
    /// The line of the first trial whose name an earlier one had.
    first_repeat: Option<u64>,
    has_presumed: bool,
    /// How many answers each hint may apply to.
    hints: BTreeMap<Hint, u64>,
    bad_lines: u64,
    first_bad: Option<(u64, GradeError)>,
}

impl Tally {
    fn add(&mut self, graded: Graded) {
        self.evaluation.iter_mut().for_each(|evaluation| evaluation.add(&graded));
        if self.trial_keys > 0 && graded.outcome.is_ok() {
            let trial = &graded.keys[..self.trial_keys.min(graded.keys.len())];
            if !self.trials.insert(self.trials.hasher().hash_one(trial)) {
                self.first_repeat.get_or_insert(graded.line);
            }
        }
        match graded.outcome {
            Ok(report) => {
                self.summary.add(&report);
                self.has_presumed |= report.distance.is_some() && !report.proven;
                if let Some(hint) = report.fault.and_then(|fault| fault.hint) {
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
        if let Some(evaluation) =
            self.evaluation.filter(|_| self.has_groups && self.summary.total() > 0)
        {
            let table = evaluation.to_string();
            let mut rows = table.lines();
            tell(format!(
                "\n{}",
                Vec::from_iter(rows.by_ref().take(1 + MOST_ROWS_SHOWN)).join("\n")
            ));
            if let left @ 1.. = rows.count() {
                tell(format!("… and {left} more; --summary writes them all"));
            }
        }
        if let Some(line) = self.first_repeat {
            tell(format!(
                "note: the rows from line {line} have the --group keys of earlier rows, but were \
                 graded as a new answer; if they are the same one, sort the log"
            ));
        }
        if self.has_presumed {
            note_presumed();
        }
        for (hint, answers) in self.hints {
            let what = match hint {
                Hint::FirstPeg => {
                    "could not be read, since nothing says whether their first peg is 0 or 1"
                }
                Hint::DiskNames => "named disks that are not known",
                _ => "named pegs that are not known",
            };
            tell(format!("note: {answers} of the answers {what}; {}", advice(hint)));
        }
        let Some((line, error)) = self.first_bad else { return ExitCode::SUCCESS };
        tell(format!("\nBad lines: {}. The first:", self.bad_lines));
        let is_placed = matches!(&error, GradeError::Parse(error) if error.place().is_some());
        let place = if is_placed { name.to_owned() } else { format!("{name}, line {line}") };
        Failure::grading(&place, error).report()
    }
}
