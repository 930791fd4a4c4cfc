//! Reports as JSON.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::{Attempt, GradeError, Graded};
use crate::grade::Report;
use crate::notation::{ErrorKind, ParseError, ReadOptions};
use crate::puzzle::Count;

#[derive(Serialize)]
struct ReportKeys<'a> {
    verdict: &'a str,
    distance: &'a Option<Count>,
    moves: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: &'a Option<Count>,
    remaining: &'a Option<Count>,
    first_waste: Option<u64>,
    progress: Option<f64>,
    proven: bool,
    fault: Option<FaultKeys<'a>>,
    lines: Option<[u64; 2]>,
    passed_over: u64,
    cut_off: bool,
    illegal_moves: u64,
    first_illegal: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<&'a str>,
}

#[derive(Serialize)]
struct FaultKeys<'a> {
    r#move: u64,
    line: Option<u64>,
    column: Option<u64>,
    kind: &'a str,
    message: &'a str,
}

/// The keys that say which answer this is, and then its report's keys or an `error`.
#[derive(Serialize)]
struct Outcome<'a, T> {
    #[serde(flatten)]
    answer: T,
    #[serde(flatten)]
    report: Option<&'a Report>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

/// The keys of [`Report::to_json`].
impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let keys = ReportKeys {
            verdict: self.verdict.as_str(),
            distance: &self.distance,
            moves: self.moves,
            cost: &self.cost,
            remaining: &self.remaining,
            first_waste: self.first_waste.as_ref().map(|waste| waste.number),
            progress: self.progress(),
            proven: self.proven,
            fault: self.fault.as_ref().map(|fault| FaultKeys {
                r#move: fault.number,
                line: fault.line,
                column: fault.column,
                kind: fault.kind.as_str(),
                message: &fault.message,
            }),
            lines: self.lines.as_ref().map(|lines| [*lines.start(), *lines.end()]),
            passed_over: self.passed_over,
            cut_off: self.cut_off,
            illegal_moves: self.illegal_moves,
            first_illegal: self.first_illegal,
            note: self.note.as_deref(),
        };
        keys.serialize(serializer)
    }
}

impl Report {
    /// This report as one line of JSON, with exact integers. Its keys are `verdict`, `distance`,
    /// `moves`, `remaining`, `first_waste`, `progress`, `proven`, `fault`, `lines`, `passed_over`,
    /// `cut_off`, `illegal_moves`, `first_illegal` and, only where there is one, `cost` and `note`. It
    /// costs as much as printing the two distances.
    pub fn to_json(&self) -> String {
        one_line(self)
    }
}

impl Graded {
    /// One line of JSON: the report with its `id`, or else `line` and `error`, and the carried keys
    /// in either case. It costs as much as [`Report::to_json`].
    pub fn to_json(&self) -> String {
        self.to_json_with(GradeError::to_string)
    }

    /// As [`Graded::to_json`], with an error in the caller's own words.
    pub fn to_json_with(&self, words: impl FnOnce(&GradeError) -> String) -> String {
        outcome(Label(self), &self.outcome, words)
    }
}

/// The keys that say which submission this is.
struct Label<'a>(&'a Graded);

impl Serialize for Label<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        fn raw(json: &Option<String>) -> Option<&RawValue> {
            serde_json::from_str(json.as_deref()?).ok()
        }
        let (Self(graded), mut map) = (self, serializer.serialize_map(None)?);
        let own: &[&str] = match graded.outcome {
            Ok(_) => map.serialize_entry("id", &raw(&graded.id)).map(|()| &["id", "distance"])?,
            Err(_) => map.serialize_entry("line", &graded.line).map(|()| &[])?,
        };
        for (key, value) in graded.keys.iter().filter(|(key, _)| !own.contains(&key.as_str())) {
            map.serialize_entry(key, &raw(value))?;
        }
        map.end()
    }
}

/// Refuses to carry a key that would hide one of a report's own.
pub(super) fn check_carried(options: &ReadOptions) -> Result<(), ParseError> {
    const TAKEN: &str = "verdict moves remaining first_waste progress proven fault lines \
                         passed_over cut_off illegal_moves first_illegal note line error";
    let Some(key) = options.carried().find(|&key| TAKEN.split(' ').any(|it| it == key)) else {
        return Ok(());
    };
    let message =
        format!("reports cannot carry \"{key}\", since they have such a key of their own");
    Err(ParseError::new(ErrorKind::Invalid, message).with_help("give that column another name"))
}

impl Attempt {
    /// One line of JSON: `offset`, `thinking` and `chosen`, then the report or else `error`. It
    /// costs as much as [`Report::to_json`].
    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct Answer {
            offset: u64,
            thinking: bool,
            chosen: bool,
        }
        let Self { offset, thinking, chosen, .. } = *self;
        outcome(Answer { offset, thinking, chosen }, &self.outcome, GradeError::to_string)
    }
}

fn outcome(
    answer: impl Serialize,
    outcome: &Result<Report, GradeError>,
    words: impl FnOnce(&GradeError) -> String,
) -> String {
    one_line(&Outcome {
        answer,
        report: outcome.as_ref().ok(),
        error: outcome.as_ref().err().map(words),
    })
}

fn one_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}
