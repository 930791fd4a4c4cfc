//! Grades a file or rows and sums them up, for the package's `evaluate`, which documents the
//! arguments.

use std::fs::File;
use std::io::Read;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhanoi::notation::{DiskOrder, Graded, ReadOptions, Remedy};
use anyhanoi::{Evaluation, GradeError, Peg, Rules};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::error::{Error, Result};
use crate::limits::{self, Optional};
use crate::reading::{self, Reading};
use crate::report::{lacks_numbering, warn_of_numbering};
use crate::{background, number};

#[derive(FromPyObject)]
enum Source {
    /// Rows as JSON Lines.
    Rows(PyBackedBytes),
    File(PathBuf),
}

#[pyclass(module = "anyhanoi._core", frozen)]
pub(crate) struct Summary {
    evaluation: Evaluation,
    /// A line of JSON for each answer.
    #[pyo3(get)]
    reports: Vec<String>,
}

#[pymethods]
impl Summary {
    #[new]
    #[allow(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn new(
        py: Python<'_>,
        source: Source,
        by: Vec<String>,
        group: Vec<String>,
        columns: Vec<(String, String)>,
        first_peg: Optional,
        disk_order: Option<&str>,
        #[pyo3(from_py_with = number::pegs)] pegs: usize,
        rules: String,
        illegal: &str,
        peg_names: Optional,
        disk_names: Optional,
        pattern: Option<&str>,
        memory: Optional,
        threads: Optional,
    ) -> Result<Self> {
        // A row may bring more pegs of its own, so only the rules' spelling can be checked here.
        Rules::parse(Peg::ALL.len(), &rules)?;
        let mut summary = Self { evaluation: Evaluation::by(&by), reports: Vec::new() };
        let mut options = ReadOptions::default();
        (options.carry, options.group, options.columns) = (by, group, columns);
        (options.pegs, options.rules) = (pegs, rules);
        options.first_peg = reading::first_peg(first_peg)?;
        options.disk_order = disk_order.map(read_disk_order).transpose()?;
        let reading = Reading::new(None, peg_names, disk_names, pattern)?.illegal(illegal)?;

        let work = move |solver| {
            let (reader, is_file): (Box<dyn Read + Send>, _) = match &source {
                Source::Rows(lines) => (Box::new(&lines[..]), false),
                Source::File(path) => (Box::new(File::open(path).map_err(PyErr::from)?), true),
            };
            let mut unnumbered = 0;
            let print = |graded: Graded| (graded.to_json_with(|it| explain(it, is_file)), graded);
            let read = reading.grader(solver).grade_stream(reader, &options, print, |ready| {
                for (json, graded) in ready {
                    unnumbered += usize::from(graded.outcome.as_ref().is_ok_and(lacks_numbering));
                    summary.evaluation.add(&graded);
                    summary.reports.push(json);
                }
                ControlFlow::Continue(())
            });
            read.map_err(|error| Error::input(explain(&error, is_file)))?;
            match summary.evaluation.absent_key() {
                Some(key) => Err(Error::input(format!("by: no answer has the key {key:?}"))),
                None => Ok((summary, unnumbered)),
            }
        };
        let (summary, unnumbered) =
            background::solving(py, false, limits::solver(memory, threads)?, work)??;
        warn_of_numbering(py, unnumbered)?;
        Ok(summary)
    }

    fn to_json(&self) -> String {
        serde_json::to_string(&self.evaluation).expect("every key is a string")
    }

    fn to_csv(&self) -> String {
        self.evaluation.to_csv()
    }

    fn to_html(&self) -> String {
        self.evaluation.to_html()
    }

    fn __str__(&self) -> String {
        self.evaluation.to_string()
    }
}

fn read_disk_order(name: &str) -> Result<DiskOrder> {
    match name {
        "largest-first" => Ok(DiskOrder::LargestFirst),
        "smallest-first" => Ok(DiskOrder::SmallestFirst),
        _ => Err(Error::input(format!(
            r#"disk_order must be "largest-first" or "smallest-first", not {name:?}"#
        ))),
    }
}

/// An error in terms of `evaluate`'s keywords. Only in a file does a place mean anything.
fn explain(error: &GradeError, is_file: bool) -> String {
    let error = match error {
        GradeError::Parse(error) => error,
        _ => return error.to_string(),
    };
    let help = match error.remedy() {
        Some(Remedy::DiskOrderAndFirstPeg) => Some("give disk_order and first_peg"),
        Some(Remedy::Column) => {
            Some(r#"if it has another name, say so, as in columns={"goal": "end"}"#)
        }
        Some(Remedy::Group) => Some(
            r#"for a log with a row for each step, give the columns that tell answers apart, as in group=["subject", "trial"]"#,
        ),
        _ => error.help(),
    };
    let place = error.place().filter(|_| is_file);
    let place = place.map(|place| format!("line {}, column {}: ", place.line, place.column));
    let help = help.map(|help| format!("; {help}"));
    [place.unwrap_or_default(), error.message().to_owned(), help.unwrap_or_default()].concat()
}
