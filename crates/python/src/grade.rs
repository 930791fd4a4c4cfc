//! Grades one answer or a batch.

use std::sync::Arc;

use anyhanoi::{Attempt, GradeError, Grader, Report, Solver};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyType;

use crate::answer::{Answer, Text};
use crate::background::{self, is_small};
use crate::error::{Error, Result};
use crate::limits::{self, Optional};
use crate::moves;
use crate::puzzle::Puzzle;
use crate::reading::Reading;
use crate::report::{lacks_numbering, to_python, warn_of_numbering};

static ATTEMPT: PyOnceLock<Py<PyType>> = PyOnceLock::new();

type Pair<'py> = (Bound<'py, Puzzle>, Bound<'py, PyAny>);
/// What the grader made of an answer, or the exception for a value that is no answer.
type Outcome = std::result::Result<std::result::Result<Report, GradeError>, Py<PyAny>>;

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
    let report = background::solving(py, is_brief, solver, work)??;
    Error::need_numbering(report.fault.as_ref())?;
    Ok(to_python(py, report)?)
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
        let report = outcome?;
        Error::need_numbering(report.fault.as_ref().filter(|_| chosen))?;
        let fields = (offset, thinking, chosen, moves, to_python(py, report)?);
        Ok(ATTEMPT.import(py, "anyhanoi", "Attempt")?.call1(fields)?.unbind())
    };
    background::solving(py, false, solver, work)??.into_iter().map(convert).collect()
}

/// For each puzzle and answer, a report or else an exception.
#[pyfunction]
#[allow(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub(crate) fn grade_many<'py>(
    py: Python<'py>,
    pairs: Vec<Pair<'py>>,
    first_peg: Optional,
    strict: bool,
    illegal: &str,
    peg_names: Optional,
    disk_names: Optional,
    pattern: Option<&str>,
    memory: Optional,
    threads: Optional,
) -> Result<Vec<Py<PyAny>>> {
    let reading = Reading::new(first_peg, peg_names, disk_names, pattern)?.illegal(illegal)?;
    let solver = limits::solver(memory, threads)?;
    let outcomes = batch(py, &pairs, strict, solver, |solver| reading.grader(solver))?;
    let reports = outcomes.iter().flatten().flatten();
    warn_of_numbering(py, reports.filter(|report| lacks_numbering(report)).count())?;
    outcomes.into_iter().map(|outcome| Ok(as_value(py, outcome)?)).collect()
}

/// As `grade_many`, with a reward before each result.
#[pyfunction]
pub(crate) fn score_many<'py>(
    py: Python<'py>,
    pairs: Vec<Pair<'py>>,
    first_peg: Optional,
    peg_names: Optional,
    disk_names: Optional,
) -> Result<Vec<(f64, Py<PyAny>)>> {
    let reading = Reading::new(first_peg, peg_names, disk_names, None)?;
    let grader = |solver| reading.grader(solver);
    let score = |outcome: Outcome| {
        let reward = match &outcome {
            Ok(Ok(report)) => report.reward(),
            Ok(Err(GradeError::Incomparable { .. })) => 1.0,
            _ => 0.0,
        };
        Ok((reward, as_value(py, outcome)?))
    };
    batch(py, &pairs, false, Solver::default(), grader)?.into_iter().map(score).collect()
}

fn batch(
    py: Python<'_>,
    pairs: &[Pair<'_>],
    strict: bool,
    solver: Solver,
    grader: impl FnOnce(Solver) -> Grader + Send + 'static,
) -> Result<Vec<Outcome>> {
    let (mut tasks, mut refusals) = (Vec::new(), Vec::new());
    for (puzzle, answer) in pairs {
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
        grader(solver).grade_batch(&tasks, |grader, (puzzle, answer)| answer.grade(grader, puzzle))
    };
    let mut graded = background::solving(py, false, solver, work)??.into_iter();
    let mut next = || Ok(graded.next().expect("every task has an outcome"));
    Ok(refusals.into_iter().map(|refusal| refusal.map_or_else(&mut next, Err)).collect())
}

/// A report or an exception.
fn as_value(py: Python<'_>, outcome: Outcome) -> PyResult<Py<PyAny>> {
    py.check_signals()?;
    match outcome {
        Ok(Ok(report)) => to_python(py, report),
        Ok(Err(error)) => Error::from(error).into_result(py),
        Err(exception) => Ok(exception),
    }
}
