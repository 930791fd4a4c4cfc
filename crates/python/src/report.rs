//! The library's reports as Python's, which are data classes.

use std::ffi::CString;

use anyhanoi::{Count, Fault, Hint, Report};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyTuple, PyType};

use crate::number;

static REPORT: PyOnceLock<Py<PyType>> = PyOnceLock::new();
static FAULT: PyOnceLock<Py<PyType>> = PyOnceLock::new();

pub(crate) fn to_python(py: Python<'_>, report: Report) -> PyResult<Py<PyAny>> {
    let int = |count: &Option<Count>| count.as_ref().map(|c| number::to_int(py, c)).transpose();
    let progress = report.progress();
    let fields = [
        report.verdict.as_str().into_py_any(py)?,
        int(&report.distance)?.into_py_any(py)?,
        report.moves.into_py_any(py)?,
        int(&report.remaining)?.into_py_any(py)?,
        report.first_waste.map(|waste| waste.number).into_py_any(py)?,
        progress.into_py_any(py)?,
        report.proven.into_py_any(py)?,
        report.fault.map(|it| fault(py, &it)).transpose()?.into_py_any(py)?,
        report.note.into_py_any(py)?,
        report.lines.map(|lines| lines.into_inner()).into_py_any(py)?,
        report.passed_over.into_py_any(py)?,
        report.cut_off.into_py_any(py)?,
        report.illegal_moves.into_py_any(py)?,
        report.first_illegal.into_py_any(py)?,
        int(&report.cost)?.into_py_any(py)?,
    ];
    Ok(REPORT.import(py, "anyhanoi", "Report")?.call1(PyTuple::new(py, fields)?)?.unbind())
}

pub(crate) fn fault(py: Python<'_>, fault: &Fault) -> PyResult<Py<PyAny>> {
    let fields = (fault.number, fault.line, &fault.message, fault.kind.as_str(), fault.column);
    Ok(FAULT.import(py, "anyhanoi", "Fault")?.call1(fields)?.unbind())
}

/// Whether the answer's pegs are numbered, and nothing says from what.
pub(crate) fn lacks_numbering(report: &Report) -> bool {
    report.fault.as_ref().is_some_and(|fault| fault.hint == Some(Hint::FirstPeg))
}

/// Tells the caller of a batch how many of its answers [lack a numbering](lacks_numbering).
pub(crate) fn warn_of_numbering(py: Python<'_>, answers: usize) -> PyResult<()> {
    if answers == 0 {
        return Ok(());
    }
    let message = format!(
        "{answers} of the answers could not be read, since nothing says whether their first peg \
         is 0 or 1; give first_peg=0 or first_peg=1"
    );
    PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(message)?, 2)
}
