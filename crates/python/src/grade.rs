//! Grades one answer or a batch, and turns the reports into Python's.

use std::sync::Arc;

use anyhanoi::{Attempt, Count, Fault, Report, Solver};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyType;

use crate::answer::{Answer, Text};
use crate::background::{self, is_small};
use crate::error::{Error, Result};
use crate::limits::{self, Optional};
use crate::puzzle::Puzzle;
use crate::reading::Reading;
use crate::{moves, number};

static ATTEMPT: PyOnceLock<Py<PyType>> = PyOnceLock::new();
static REPORT: PyOnceLock<Py<PyType>> = PyOnceLock::new();
static FAULT: PyOnceLock<Py<PyType>> = PyOnceLock::new();

pub(crate) fn one(
    puzzle: &Puzzle,
    answer: &Bound<'_, PyAny>,
    reading: Reading,
    strict: bool,
    solver: Solver,
) -> Result<Py<PyAny>> {
    let py = answer.py();
    let (puzzle, answer) = (Arc::clone(&puzzle.0), Answer::read(answer, strict)?);
    let is_brief = is_small(&puzzle) && answer.is_short();
    let work = move |solver| answer.grade(&reading.grader(solver), &puzzle);
    Ok(to_python(py, background::solving(py, is_brief, solver, work)??)?)
}

pub(crate) fn attempts(
    puzzle: &Puzzle,
    reply: &Bound<'_, PyAny>,
    reading: Reading,
    solver: Solver,
) -> Result<Vec<Py<PyAny>>> {
    let (py, puzzle) = (reply.py(), Arc::clone(&puzzle.0));
    let text = Text::read(reply).ok_or_else(|| Error::wrong_type("a reply", "a str", reply))?;
    let work = move |solver| reading.grader(solver).attempts(&puzzle, text.as_bytes());
    let convert = |Attempt { offset, thinking, chosen, moves, outcome, .. }| {
        let moves = moves.into_iter().map(|written| moves::from_written(py, written));
        let moves = moves.collect::<PyResult<Vec<_>>>()?;
        let fields = (offset, thinking, chosen, moves, to_python(py, outcome?)?);
        Ok(ATTEMPT.import(py, "anyhanoi", "Attempt")?.call1(fields)?.unbind())
    };
    background::solving(py, false, solver, work)??.into_iter().map(convert).collect()
}

/// For each puzzle and answer, a report or else the exception that grading it alone would raise.
#[pyfunction]
#[allow(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub(crate) fn grade_many<'py>(
    py: Python<'py>,
    pairs: Vec<(Bound<'py, Puzzle>, Bound<'py, PyAny>)>,
    first_peg: Optional,
    strict: bool,
    peg_names: Optional,
    disk_names: Optional,
    pattern: Option<&str>,
    memory: Optional,
    threads: Optional,
) -> Result<Vec<Py<PyAny>>> {
    let reading = Reading::new(first_peg, peg_names, disk_names, pattern)?;
    let solver = limits::solver(memory, threads)?;
    let (mut tasks, mut refusals) = (Vec::new(), Vec::new());
    for (puzzle, answer) in &pairs {
        py.check_signals()?;
        refusals.push(match Answer::read(answer, strict) {
            Ok(answer) => {
                tasks.push((Arc::clone(&puzzle.get().0), answer));
                None
            }
            Err(error) => Some(error.into_result(py)?),
        });
    }
    let work = move |solver| {
        reading
            .grader(solver)
            .grade_batch(&tasks, |grader, (puzzle, answer)| answer.grade(grader, puzzle))
    };
    let mut outcomes = background::solving(py, false, solver, work)??.into_iter();
    let mut next_result = || {
        py.check_signals()?;
        match outcomes.next().expect("every task has an outcome") {
            Ok(report) => to_python(py, report),
            Err(error) => Error::from(error).into_result(py),
        }
    };
    refusals.into_iter().map(|refusal| Ok(refusal.map_or_else(&mut next_result, Ok)?)).collect()
}

fn to_python(py: Python<'_>, report: Report) -> PyResult<Py<PyAny>> {
    let int = |count: &Option<Count>| count.as_ref().map(|c| number::to_int(py, c)).transpose();
    let fault = |Fault { number, line, message, kind, .. }| {
        FAULT.import(py, "anyhanoi", "Fault")?.call1((number, line, message, kind.as_str()))
    };
    let progress = report.progress();
    let fields = (
        report.verdict.as_str(),
        int(&report.distance)?,
        report.moves,
        int(&report.remaining)?,
        report.first_waste.map(|waste| waste.number),
        progress,
        report.proven,
        report.fault.map(fault).transpose()?,
        report.note,
        report.lines.map(|lines| lines.into_inner()),
        report.passed_over,
        report.cut_off,
    );
    Ok(REPORT.import(py, "anyhanoi", "Report")?.call1(fields)?.unbind())
}
