//! Gathers a stream's rows into submissions, and those into batches.

use std::io::Read;

use super::Submission;
use super::log::Trials;
use crate::notation::rows::{Needs, Rows};
use crate::notation::source::Source;
use crate::notation::{ParseError, ReadOptions};

/// A batch ends once it has so many bytes, or so many submissions.
const FULL_BATCH: u64 = 256 << 10;
const LONGEST_BATCH: usize = 1 << 10;

/// Reads [`Submission`]s from JSON Lines, indented objects, an array of objects or CSV, in linear
/// time and the memory of one batch.
pub struct SubmissionReader<'a> {
    state: Option<State<'a>>,
    options: ReadOptions,
    trials: Trials,
}

enum State<'a> {
    Unopened(Source<'a>),
    Open(Rows<'a>),
    /// An error that is to follow the submissions before it.
    Failed(ParseError),
}

impl<'a> SubmissionReader<'a> {
    /// Reads UTF-8, or UTF-16 with a byte-order mark. The stream needs no buffer of its own.
    pub fn new(reader: impl Read + 'a) -> Self {
        Self::with_options(reader, &ReadOptions::default())
    }

    /// As [`SubmissionReader::new`], for a table with other `columns`, or a log with a `group`. Grade
    /// the submissions under the same options.
    pub fn with_options(reader: impl Read + 'a, options: &ReadOptions) -> Self {
        let state = Some(State::Unopened(Source::new(reader)));
        Self { state, options: options.clone(), trials: Trials::default() }
    }

    /// The next submission and any others that have already arrived; none at the end.
    ///
    /// An error is a failed read, a broken array or a missing column, and nothing follows it.
    pub fn next_batch(&mut self) -> Result<Vec<Submission>, ParseError> {
        let mut rows = match self.state.take() {
            None => return Ok(Vec::new()),
            Some(State::Failed(error)) => return Err(error),
            Some(State::Open(rows)) => rows,
            Some(State::Unopened(source)) => {
                let needs = if self.options.group.is_empty() { Needs::Answer } else { Needs::Step };
                Rows::open(source, &self.options, needs)?
            }
        };
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while batch.is_empty()
            || rows.has_more_at_hand() && bytes < FULL_BATCH && batch.len() < LONGEST_BATCH
        {
            match rows.next() {
                Ok(Some(row)) => {
                    bytes += row.bytes();
                    match self.options.group.is_empty() {
                        true => batch.push(Submission::of_row(row)),
                        false => self.trials.add(row, &self.options, &mut batch),
                    }
                }
                Ok(None) => {
                    self.trials.close(&mut batch);
                    return Ok(batch);
                }
                Err(error) if batch.is_empty() => return Err(error),
                Err(error) => {
                    self.state = Some(State::Failed(error));
                    return Ok(batch);
                }
            }
        }
        self.state = Some(State::Open(rows));
        Ok(batch)
    }
}
