//! The engine as the playground calls it: functions from plain JavaScript values to plain values.
//!
//! `web/src/engine/types.ts` gives the same values their TypeScript types, and the page's browser
//! tests exercise every function.

#![allow(unreachable_pub, reason = "wasm-bindgen exports only `pub` items")]

mod answer;
mod failure;
mod hand;
mod pictures;
mod puzzle;
mod read;
mod route;
mod search;

use serde::Serialize;
use wasm_bindgen::JsValue;

use failure::Failure;

/// What every function gives JavaScript: a value, or a failure to throw.
type Reply = Result<JsValue, Failure>;

/// Text that was copied from a file may begin with a byte-order mark.
fn unmarked(text: &str) -> &[u8] {
    text.trim_start_matches('\u{feff}').as_bytes()
}

fn reply(value: &impl Serialize) -> Reply {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true))?)
}
