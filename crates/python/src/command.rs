//! The `hanoi` command, which the package installs as a script.

use std::ffi::OsString;
use std::process::ExitCode;

use pyo3::prelude::*;

/// Runs a command line, and returns its exit status. The process should end after it.
#[pyfunction]
pub(crate) fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    let status = py.detach(|| anyhanoi_cli::run(arguments));
    // An `ExitCode` will not tell its number, but it can be compared.
    (0..=u8::MAX).find(|&number| ExitCode::from(number) == status).unwrap_or(u8::MAX)
}
