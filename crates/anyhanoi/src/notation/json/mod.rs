//! Puzzles as JSON objects, read and written.

mod fields;
mod objects;
mod position;
mod record;
mod tidy;
mod write;

use std::str::FromStr;

use anyhanoi_answers::json_items as items;
use serde_json::value::RawValue;

pub(super) use fields::is_same_name;
pub(super) use objects::Objects;
pub(super) use position::read_word;
pub(super) use record::Record;
pub(super) use tidy::tidy;

fn string(value: &RawValue) -> Option<String> {
    value.get().starts_with('"').then(|| serde_json::from_str(value.get()).ok())?
}

/// Data frames write 4 as `4.0`, and spreadsheets as `"4"`.
fn whole_number<N: FromStr>(value: &RawValue) -> Option<N> {
    let text = value.get().trim_matches('"');
    text.strip_suffix(".0").unwrap_or(text).parse().ok()
}
