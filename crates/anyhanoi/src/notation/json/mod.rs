//! Puzzles as JSON objects, read and written.

mod objects;
mod record;
mod tidy;
mod write;

pub(super) use objects::Objects;
pub(crate) use record::Record;
pub(super) use tidy::tidy;
