use anyhanoi::{Disk, Move, Rules, Solver};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};

use crate::answer::Turn;
use crate::error::{Error, Result};
use crate::layout::{self, Layout};
use crate::limits::Optional;
use crate::moves;
use crate::reading::Reading;

/// Where every disk is, on some pegs under some rules.
///
/// Give a word, with a peg's letter for each disk from the largest down, or stacks from the bottom
/// up, in a list or keyed by peg. `pegs` and `rules` are as for `Puzzle`. A position prints as its
/// word and never changes. Every operation is linear in the disks.
///
/// >>> position = Position("BBAAA")
/// >>> position.stacks
/// [[3, 2, 1], [5, 4], []]
/// >>> print(position.play((1, "A", "C")))
/// BBAAC
#[pyclass(module = "anyhanoi", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub(crate) position: anyhanoi::Position,
    pub(crate) rules: Rules,
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (layout, pegs=None, rules=None))]
    fn new(layout: &Bound<'_, PyAny>, pegs: Optional, rules: Option<&str>) -> Result<Self> {
        let layout = Layout::read("position", layout, pegs)?;
        let rules = layout::settle(&[&layout], pegs, rules)?;
        // A puzzle is what holds a position to its pegs.
        anyhanoi::Puzzle::new(layout.position.clone(), layout.position.clone(), rules)?;
        Ok(Self { position: layout.position, rules })
    }

    /// The number of disks.
    #[getter]
    fn disks(&self) -> usize {
        self.position.disks()
    }

    /// The number of pegs.
    #[getter]
    fn pegs(&self) -> usize {
        self.rules.pegs().len()
    }

    /// The name of the rules, or the moves that they allow.
    #[getter]
    fn rules(&self) -> String {
        self.rules.to_string()
    }

    /// The disks on each peg, bottom first, in new lists.
    #[getter]
    fn stacks(&self) -> Vec<Vec<Disk>> {
        self.rules.pegs().iter().map(|&peg| self.position.stack(peg)).collect()
    }

    /// Every move that can be played here, by disk and then by target.
    fn legal_moves(&self, py: Python<'_>) -> PyResult<Vec<Py<PyAny>>> {
        moves::to_list(py, self.position.legal_moves(self.rules))
    }

    /// The position after a move. Raises IllegalMoveError, with the reason, if there is none.
    ///
    /// The move is anything that `Episode.step` takes, such as ("A", "C"), (0, 2) or "A to C".
    /// Numbered pegs need `first_peg`, 0 or 1, unless only one numbering has both pegs.
    #[pyo3(signature = (step, /, first_peg=None))]
    fn play(&self, step: &Bound<'_, PyAny>, first_peg: Optional) -> Result<Self> {
        let step = moves::lettered(step).map_or_else(|| self.interpret(step, first_peg), Ok)?;
        let mut position = self.position.clone();
        position.play(step, self.rules)?;
        Ok(Self { position, rules: self.rules })
    }

    fn __str__(&self) -> String {
        self.position.to_string()
    }

    #[pyo3(signature = (spec, /))]
    fn __format__<'py>(&self, spec: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        PyString::new(spec.py(), &self.__str__()).call_method1("__format__", (spec,))
    }

    fn __repr__(&self) -> String {
        format!("Position('{}'{})", self.position, layout::keywords(self.rules))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String, usize, String)) {
        (py.get_type::<Self>(), (self.__str__(), self.pegs(), self.rules()))
    }
}

impl Position {
    fn interpret(&self, step: &Bound<'_, PyAny>, first_peg: Optional) -> Result<Move> {
        let grader = Reading::new(first_peg, None, None, None)?.grader(Solver::default());
        let step = grader.legal_move(&self.position, self.rules, Turn::read(step)?.get())?;
        Error::need_numbering(step.as_ref().err())?;
        step.map_err(|fault| Error::illegal(&fault))
    }
}
