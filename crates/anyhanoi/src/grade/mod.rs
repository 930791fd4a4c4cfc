//! Plays someone's moves against a puzzle, and reports how they did. It takes values, and knows no
//! text.

mod distances;
mod fault;
mod play;
mod replay;
mod report;
mod summary;
mod task;
mod waste;
mod written;

pub(crate) use distances::Distances;
pub(crate) use fault::Flaw;
pub use fault::{Fault, FaultKind, Hint};
pub(crate) use play::{Play, PlayError};
pub use report::{Report, TracedMove, Verdict, Waste};
pub use summary::Summary;
pub(crate) use task::{Known, Task};
pub use written::WrittenMove;
pub(crate) use written::{Naming, implied_first_peg, numbers_a_peg};
