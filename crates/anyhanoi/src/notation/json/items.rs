//! The items of a JSON array one by one, so that a long array takes no memory.

use serde_json::Deserializer;
use serde_json::value::RawValue;

/// `None` if the value is no array. Linear in the text of the items that are taken.
pub(in crate::notation) fn items(
    value: &RawValue,
) -> Option<impl Iterator<Item = &RawValue> + Clone> {
    let mut rest = value.get().strip_prefix('[')?;
    Some(std::iter::from_fn(move || {
        let mut values = Deserializer::from_str(rest).into_iter();
        // The text is known to be JSON, so only the closing bracket is no value.
        let item = values.next()?.ok()?;
        let after = rest[values.byte_offset()..].trim_ascii_start();
        rest = after.strip_prefix(',').unwrap_or(after);
        Some(item)
    }))
}
