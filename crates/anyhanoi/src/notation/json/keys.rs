//! The keys of a JSON object that mean something, in any letter case.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Error, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

const NAMES: [&str; 9] =
    ["id", "start", "goal", "pegs", "rules", "first_peg", "peg_names", "disk_names", "answer"];

/// The values, unparsed so that an error can point at one. Null is absent.
pub(super) struct Keys<'a> {
    pub(super) id: Option<&'a RawValue>,
    pub(super) start: Option<&'a RawValue>,
    pub(super) goal: Option<&'a RawValue>,
    pub(super) pegs: Option<&'a RawValue>,
    pub(super) rules: Option<&'a RawValue>,
    pub(super) first_peg: Option<&'a RawValue>,
    pub(super) peg_names: Option<&'a RawValue>,
    pub(super) disk_names: Option<&'a RawValue>,
    pub(super) answer: Option<&'a RawValue>,
}

/// The values that one key has had.
#[derive(Clone, Copy, Default)]
struct Spellings<'a> {
    lower_case: Option<Option<&'a RawValue>>,
    other: Option<&'a RawValue>,
    has_several_others: bool,
}

#[derive(Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

struct KeysVisitor;

impl<'a> Deserialize<'a> for Keys<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(KeysVisitor)
    }
}

impl<'a> Visitor<'a> for KeysVisitor {
    type Value = Keys<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Keys<'a>, M::Error> {
        let mut found = [Spellings::default(); NAMES.len()];
        while let Some(Key(key)) = map.next_key()? {
            let Some(place) = NAMES.iter().position(|name| name.eq_ignore_ascii_case(&key)) else {
                map.next_value::<IgnoredAny>()?;
                continue;
            };
            let spellings = &mut found[place];
            if key == NAMES[place] && spellings.lower_case.is_some() {
                return Err(Error::duplicate_field(NAMES[place]));
            }
            match map.next_value()? {
                value if key == NAMES[place] => spellings.lower_case = Some(value),
                Some(value) => {
                    spellings.has_several_others |= spellings.other.replace(value).is_some()
                }
                None => {}
            }
        }
        // A data set may have a reference `Answer` beside the model's `answer`.
        let is_ambiguous = |it: &Spellings| it.lower_case.is_none() && it.has_several_others;
        if let Some(place) = found.iter().position(is_ambiguous) {
            return Err(Error::duplicate_field(NAMES[place]));
        }
        let [id, start, goal, pegs, rules, first_peg, peg_names, disk_names, answer] =
            found.map(|spellings| spellings.lower_case.unwrap_or(spellings.other));
        Ok(Keys { id, start, goal, pegs, rules, first_peg, peg_names, disk_names, answer })
    }
}
