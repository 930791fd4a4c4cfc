//! The exact Tower of Hanoi engine: the shortest route between any two positions.
//!
//! Disk 1 is the smallest, and the pegs are A, B, C and so on. A *word* gives a position as one
//! peg letter for each disk, largest disk first.
//!
//! ```
//! use anyhanoi::Puzzle;
//!
//! let puzzle = Puzzle::from_words("ACC", "CAA")?;
//! assert_eq!(*puzzle.greedy()?.length(), 7);
//!
//! let route = puzzle.solve()?;
//! assert_eq!(*route.length(), 5);
//! assert_eq!(route.moves().next().unwrap().to_string(), "move 3 from A to B");
//! assert_eq!(route.position_at(&4.into()).unwrap().to_string(), "BAA");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | to | use |
//! |---|---|
//! | state a puzzle, on 3 to 8 pegs with any allowed moves | [`Puzzle`], [`Position`], [`Rules`] |
//! | leave its goal open, or put prices on moves | [`Goal`], [`Costs`] |
//! | solve it, with bounds on a search | [`Puzzle::solve`], [`Solver`] |
//! | count the positions at each distance from one | [`Census`] |
//! | walk or index a route of any length | [`Route`], [`Count`] |
//! | read and write P1242 text, JSON and the rest | [`notation`] |
//! | judge someone else's route | [`Grader`] |
//! | ask a model for one, and sum up many | [`notation::Prompt`], [`Evaluation`] |
//! | play a move at a time | [`Episode`] |
//! | draw random puzzles of a chosen difficulty | [`generate`] |
//! | stress a contest solution, or package a problem | [`contest`] |
//! | make pictures | [`draw`] |
//!
//! The library prints nothing, and opens no file except to learn how much memory is free. It has no
//! variants that change what may lie on what.

pub mod contest;
mod cpu;
pub mod draw;
mod evaluation;
pub mod generate;
mod grade;
mod grader;
mod graph;
mod matrix;
pub mod notation;
mod puzzle;
mod solve;

pub use evaluation::Evaluation;
pub use grade::{Fault, FaultKind, Hint, Report, Summary, TracedMove, Verdict, Waste, WrittenMove};
pub use grader::{Attempt, Bitboard, Episode, GradeError, Grader, Step, Turn};
pub use matrix::{DistanceMatrix, MatrixError};
pub use puzzle::{
    Costs, Count, Disk, Goal, IllegalMove, MAX_DISKS, Move, Peg, Position, Puzzle, PuzzleError,
    Rules,
};
pub use solve::{
    Candidate, Candidates, Census, CensusError, Distance, Engine, Kind, Moves, Progress, Route,
    SolveError, Solver, Stage, Stats, UnknownKind,
};
