//! Puzzles as JSON objects, read and written.

mod items;
mod keys;
mod objects;
mod record;
mod tidy;
mod write;

pub(super) use items::items;
pub(super) use objects::Objects;
pub(crate) use record::Record;
pub(super) use tidy::tidy;
