//! The engines, and the one place that picks among them. This module knows no notation.

mod candidates;
mod census;
mod closure;
mod engine;
mod error;
mod explore;
mod frame_stewart;
mod guide;
mod limits;
mod route;
mod search;
mod solver;
mod targets;
mod three_pegs;

pub use candidates::{Candidate, Candidates, Kind, Stage, UnknownKind};
pub use census::{Census, CensusError};
pub use engine::Engine;
pub(crate) use engine::most_misplaced_disks;
pub use error::SolveError;
pub(crate) use frame_stewart::way_between_towers;
pub(crate) use guide::Guide;
pub use limits::{Progress, Stats};
pub(crate) use route::Run;
pub use route::{Moves, Route};
pub use solver::{Distance, Solver};
pub(crate) use three_pegs::standard::short_distance;
