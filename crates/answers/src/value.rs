//! An answer as a data set or a program holds it: text, a list of moves, or a chat.

use std::collections::BTreeMap;

use bstr::BString;
use serde::de::DeserializeOwned;
use serde_json::Deserializer;
use serde_json::value::RawValue;

use crate::line::Lines;
use crate::{Disk, Invalid, Move, Options, Peg, Reader};

const SHAPES: &str = "give a reply's text, a list of moves such as [[1,0,2]], a list of chat \
                      messages or a list of content blocks";

/// What a JSON value gives as an answer.
#[derive(Clone, Debug)]
pub enum Value {
    /// Free text, for [`Reader::reply`](crate::Reader::reply). It is bytes, since a reply that was
    /// cut off inside an emoji is no valid string.
    Reply(Vec<u8>),
    /// A list's items, a line each, for [`Reader::items`](crate::Reader::items).
    Items(Vec<u8>),
    /// Moves that were given as numbers, for [`Reader::rename`](crate::Reader::rename).
    Moves(Vec<Move>),
}

type Object<'a> = BTreeMap<String, &'a RawValue>;

impl Value {
    /// Reads a string as a reply, and a list as moves, as chat messages, of which the last
    /// assistant's counts, or as content blocks. Any other shape is an error. Linear in the text.
    pub fn from_json(value: &RawValue) -> Result<Self, Invalid> {
        if let Some(text) = string(value) {
            return Ok(Self::Reply(text));
        }
        if let Some(moves) = numbered::<3>(value).or_else(|| numbered::<2>(value)) {
            return Ok(Self::Moves(moves));
        }
        let list = json_items(value).ok_or_else(|| shape("is neither text nor a list"))?;
        let first = list
            .clone()
            .next()
            .map(|first| json_items(first).and_then(|mut it| it.next()).unwrap_or(first));
        match first.and_then(object) {
            Some(first) if first.contains_key("role") => chat(list).map(Self::Reply),
            Some(first) if !is_move(&first) => blocks(list).map(Self::Reply),
            // Any other list is still somebody's answer, to be read as far as it can be.
            _ if list.clone().all(|item| parse::<f64>(item).is_some()) => {
                Ok(Self::Items(value.get().into()))
            }
            _ => {
                let line = |item| {
                    string(item).unwrap_or_else(|| one_line(item)).into_iter().chain([b'\n'])
                };
                Ok(Self::Items(list.flat_map(line).collect()))
            }
        }
    }
}

/// Triples or pairs of whole numbers, which data frames write as `1.0`.
fn numbered<const N: usize>(value: &RawValue) -> Option<Vec<Move>>
where
    [f64; N]: DeserializeOwned,
{
    let read = |item| {
        let numbers =
            parse::<[f64; N]>(item).filter(|it| it.iter().all(|number| number.fract() == 0.0))?;
        let [source, target] = [N - 2, N - 1].map(|place| Peg::number(numbers[place] as i64));
        Some(Move {
            disk: (N == 3).then(|| Disk::new(numbers[0] as i64)),
            source: Some(source),
            target,
        })
    };
    json_items(value)?.map(read).collect()
}

/// ShareGPT's messages have a `from` too.
fn is_move(object: &Object) -> bool {
    let options = Options::default();
    let mut lines = Lines::new(Reader { options: &options, disks: 0, pegs: 0 }, None);
    let mut is_part = |key: &str| {
        lines.lex(key.as_bytes(), 0..key.len().min(64)).alone(|it| it.heading()).is_some()
    };
    object.keys().any(|key| is_part(key) || matches!(&**key, "action" | "arguments" | "function"))
        && !object.contains_key("value")
}

/// The text and the tool calls of the last assistant's message.
fn chat<'a>(messages: impl Iterator<Item = &'a RawValue>) -> Result<Vec<u8>, Invalid> {
    let mut last = None;
    for message in messages {
        let message = object(message).filter(|message| message.contains_key("role"));
        let message = message.ok_or_else(|| shape("has a chat message with no \"role\""))?;
        if matches!(string(message["role"]).as_deref(), Some(b"assistant" | b"model")) {
            last = Some(message);
        }
    }
    let message = last.ok_or_else(|| shape("is a chat with no assistant's message"))?;
    let mut text = match message.get("content").or(message.get("parts")) {
        Some(content) if content.get() == "null" => Vec::new(),
        Some(content) => match (string(content), json_items(content)) {
            (Some(text), _) => text,
            (_, Some(list)) => blocks(list)?,
            _ => return Err(shape("has a message whose content is neither text nor a list")),
        },
        None if message.contains_key("tool_calls") => Vec::new(),
        None => return Err(shape("has an assistant's message with no \"content\"")),
    };
    for call in message.get("tool_calls").and_then(|calls| json_items(calls)).into_iter().flatten()
    {
        text.push(b'\n');
        text.extend(one_line(call));
    }
    Ok(text)
}

/// The text blocks and the tool calls, a line or more each. Thinking is left out.
fn blocks<'a>(list: impl Iterator<Item = &'a RawValue>) -> Result<Vec<u8>, Invalid> {
    let mut texts = Vec::new();
    for item in list {
        let block = object(item).ok_or_else(|| shape("has a content block that is no object"))?;
        let kind = block.get("type").and_then(|kind| string(kind)).unwrap_or_default();
        let is_thought = block.get("thought").is_some_and(|value| value.get() == "true");
        match (&kind[..], block.get("text").and_then(|text| string(text))) {
            (b"thinking" | b"redacted_thinking" | b"reasoning", _) => {}
            (b"", Some(_)) if is_thought => {}
            (b"" | b"text" | b"output_text", Some(text)) => texts.push(text),
            (b"tool_use" | b"tool_call" | b"function_call", _) => texts.push(one_line(item)),
            (b"image" | b"image_url" | b"refusal" | b"tool_result", _) => {}
            _ => return Err(shape("has an object that is no move, message or content block")),
        }
    }
    Ok(texts.join(&b'\n'))
}

fn shape(fault: &str) -> Invalid {
    Invalid(format!("the answer {fault}; {SHAPES}"))
}

fn parse<T: DeserializeOwned>(value: &RawValue) -> Option<T> {
    serde_json::from_str(value.get()).ok()
}

fn string(value: &RawValue) -> Option<Vec<u8>> {
    value.get().starts_with('"').then(|| parse::<BString>(value))?.map(Vec::from)
}

fn object(value: &RawValue) -> Option<Object<'_>> {
    value.get().starts_with('{').then(|| serde_json::from_str(value.get()).ok())?
}

fn one_line(value: &RawValue) -> Vec<u8> {
    value.get().split(['\r', '\n']).flat_map(|line| line.trim().bytes()).collect()
}

/// The items of a JSON array one by one, so that a long array takes no memory; `None` if the value
/// is no array. Linear in the text of the items that are taken.
pub fn json_items(value: &RawValue) -> Option<impl Iterator<Item = &RawValue> + Clone> {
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
