//! A log with a row for each step: which rows are one trial, and what they say.

use anyhanoi_answers::quoted;

use super::{Submission, Submitted};
use crate::notation::answer::{Content, LoggedStep};
use crate::notation::json::Record;
use crate::notation::rows::Row;
use crate::notation::{Answer, ErrorKind, ParseError, ReadOptions};
use crate::puzzle::Puzzle;

/// Gathers neighbouring rows that agree on the group's keys.
#[derive(Default)]
pub(super) struct Trials {
    /// The trial that may still get more rows, with its values of those keys.
    open: Option<(Vec<String>, Submission)>,
    /// Rows since its last that name no trial. If it goes on after them, they were part of it.
    strays: Vec<Row>,
}

impl Trials {
    /// Takes the next row, and adds to `finished` whatever that ends.
    pub(super) fn add(&mut self, row: Row, options: &ReadOptions, finished: &mut Vec<Submission>) {
        match (row.salvage(options, |record| group(record, options)), &mut self.open) {
            (Ok(values), Some((open, trial))) if values == *open => {
                trial.later.extend(self.strays.drain(..).chain([row]));
            }
            (Ok(values), _) => {
                self.close(finished);
                self.open = Some((values, Submission::of_row(row)));
            }
            // Without this step the trial might seem unfinished, so it must not get a report.
            (Err(_), Some((_, trial))) if row.salvage(options, has_step) == Ok(true) => {
                trial.later.extend(self.strays.drain(..).chain([row]));
            }
            (Err(_), Some(_)) => self.strays.push(row),
            (Err(_), None) => finished.push(Submission::of_row(row)),
        }
    }

    pub(super) fn close(&mut self, finished: &mut Vec<Submission>) {
        finished.extend(self.open.take().map(|(_, trial)| trial));
        finished.extend(self.strays.drain(..).map(Submission::of_row));
    }
}

/// Reads one trial. Its first row gives the puzzle, and later rows may repeat the start and goal.
pub(super) fn read(trial: &Submission, options: &ReadOptions) -> Result<Submitted, ParseError> {
    let is_given = |row: &Row, key| row.salvage(options, |it| it.has(key)) == Ok(true);
    let has_start = is_given(&trial.first, "start");
    let has_moves = trial.rows().any(|row| is_given(row, "from"))
        && (has_start || !trial.later.iter().any(|row| is_given(row, "position")));
    let mut submitted = trial.first.read(options, |record| {
        group(record, options)?;
        let start_key = if has_start || !record.has("position")? { "start" } else { "position" };
        Submitted::new(record, record.puzzle(start_key)?, Answer(Content::Log(Vec::new())))
    })?;
    let mut steps = Vec::new();
    for (place, row) in trial.rows().enumerate() {
        let step = row.read(options, |record| {
            group(record, options)?;
            check_ends(record, &submitted.puzzle)?;
            let step = if has_moves {
                logged_move(record)?
            } else {
                logged_position(record, &submitted.puzzle)?
            };
            if step.is_none() && place > 0 {
                return Err(lacks(record, if has_moves { "from" } else { "position" }, options));
            }
            Ok(step)
        })?;
        steps.extend(step.map(|step| (row.line, step)));
    }
    submitted.answer = Answer(Content::Log(steps));
    Ok(submitted)
}

fn group(record: &Record, options: &ReadOptions) -> Result<Vec<String>, ParseError> {
    let value = |key: &String| record.copy(key)?.ok_or_else(|| lacks(record, key, options));
    options.group.iter().map(value).collect()
}

fn has_step(record: &Record) -> Result<bool, ParseError> {
    Ok(record.has("position")? || record.has("from")?)
}

fn check_ends(record: &Record, puzzle: &Puzzle) -> Result<(), ParseError> {
    let mut count = record.peg_count()?.at_least(puzzle.rules().pegs().len());
    let start = record.position("start", &mut count)?.is_some_and(|it| it != *puzzle.start());
    let goal = record.goal(puzzle.disks(), &mut count)?.is_some_and(|it| it != *puzzle.goals());
    for (key, differs) in [("start", start), ("goal", goal)] {
        if differs {
            let message = format!("this {key} is not the one in the answer's first row");
            let error = ParseError::new(ErrorKind::Invalid, message)
                .with_help("if a new answer begins here, group by a column that says so");
            return Err(record.blame(key, error));
        }
    }
    Ok(())
}

fn logged_move(record: &Record) -> Result<Option<LoggedStep>, ParseError> {
    match (record.name("from")?, record.name("to")?) {
        (Some(source), Some(target)) => Ok(Some(LoggedStep::Move([source, target]))),
        (None, None) => Ok(None),
        _ => {
            Err(record.blame("", ParseError::new(ErrorKind::Invalid, "this move has only one peg")))
        }
    }
}

fn logged_position(record: &Record, puzzle: &Puzzle) -> Result<Option<LoggedStep>, ParseError> {
    let Some(position) = record.position("position", &mut record.peg_count()?)? else {
        return Ok(None);
    };
    let (found, disks) = (position.disks(), puzzle.disks());
    if found != disks {
        let message = format!("this position has {found} disks, and the puzzle {disks}");
        let error = ParseError::new(ErrorKind::Invalid, message);
        return Err(record.blame("position", error));
    }
    let on_pegs = Puzzle::new(position.clone(), position.clone(), puzzle.rules());
    on_pegs.map_err(|error| record.blame("position", error.into()))?;
    Ok(Some(LoggedStep::Position(position)))
}

fn lacks(record: &Record, key: &str, options: &ReadOptions) -> ParseError {
    let message = format!("this row has no {}", quoted(options.column(key).as_bytes()));
    record.blame(key, ParseError::new(ErrorKind::Invalid, message))
}
