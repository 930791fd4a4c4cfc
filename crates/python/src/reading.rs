//! The arguments that say how answers are read.

use anyhanoi::notation::{FirstPeg, Names, ParseError, Pattern};
use anyhanoi::{Grader, Solver};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::error::{Error, Result};
use crate::limits::Optional;
use crate::number;

pub(crate) struct Reading {
    first_peg: Option<FirstPeg>,
    peg_names: Option<Names>,
    disk_names: Option<Names>,
    pattern: Option<Pattern>,
    skips_illegal: bool,
}

impl Reading {
    pub(crate) fn new(
        first_peg: Optional,
        peg_names: Optional,
        disk_names: Optional,
        pattern: Option<&str>,
    ) -> Result<Self> {
        Ok(Self {
            first_peg: self::first_peg(first_peg)?,
            peg_names: peg_names.map(|value| names("peg_names", value)).transpose()?,
            disk_names: disk_names.map(|value| names("disk_names", value)).transpose()?,
            pattern: pattern.map(str::parse).transpose().map_err(ParseError::from)?,
            skips_illegal: false,
        })
    }

    pub(crate) fn illegal(self, choice: &str) -> Result<Self> {
        match choice {
            "stop" | "skip" => Ok(Self { skips_illegal: choice == "skip", ..self }),
            _ => Err(Error::input(format!(r#"illegal must be "stop" or "skip", not {choice:?}"#))),
        }
    }

    pub(crate) fn grader(self, solver: Solver) -> Grader {
        let grader = self.first_peg.into_iter().fold(Grader::new(solver), Grader::first_peg);
        let grader = if self.skips_illegal { grader.skip_illegal() } else { grader };
        let grader = self.peg_names.into_iter().fold(grader, Grader::peg_names);
        let grader = self.disk_names.into_iter().fold(grader, Grader::disk_names);
        self.pattern.into_iter().fold(grader, Grader::pattern)
    }
}

pub(crate) fn first_peg(value: Optional) -> Result<Option<FirstPeg>> {
    let number = value.map(|value| number::within("first_peg", value, 0..=1)).transpose()?;
    Ok(number.and_then(FirstPeg::from_number))
}

/// One string with commas, or a sequence of strings or numbers.
fn names(argument: &str, value: &Bound<'_, PyAny>) -> Result<Names> {
    let names = match value.cast::<PyString>() {
        Ok(text) => text.to_string_lossy().parse(),
        Err(_) => {
            let items = value.extract::<Vec<Bound<'_, PyAny>>>();
            let items = items.map_err(|_| Error::wrong_type(argument, "a list of names", value))?;
            Names::new(items.iter().map(ToString::to_string))
        }
    };
    names.map_err(|error| Error::input(format!("{argument}: {error}")))
}
