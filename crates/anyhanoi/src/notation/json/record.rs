//! One JSON object as a puzzle.

use std::borrow::Cow;
use std::str::FromStr;

use bstr::ByteSlice;
use serde_json::value::RawValue;

use super::items;
use super::keys::Keys;
use super::tidy::tidy;
use crate::notation::error::quoted;
use crate::notation::place::Coordinates;
use crate::notation::{
    Answer, DiskOrder, Entry, ErrorKind, FirstPeg, Names, ParseError, Place, ReadOptions, Remedy,
};
use crate::puzzle::{Disk, MAX_DISKS, Peg, Position, Puzzle, PuzzleError, Rules};

/// A well-formed JSON object. Errors are placed within its own text.
pub(crate) struct Record<'a> {
    text: &'a str,
    keys: Keys<'a>,
    /// Whether bytes that are not UTF-8 had to be replaced.
    lossy: bool,
}

impl<'a> Record<'a> {
    /// Parses one object and hands it to `interpret`.
    pub(crate) fn read<T>(
        bytes: &[u8],
        interpret: impl FnOnce(&Record<'_>) -> Result<T, ParseError>,
    ) -> Result<T, ParseError> {
        let text = bytes.to_str_lossy();
        let lossy = matches!(text, Cow::Owned(_));
        let outcome = match Record::parse(&text, lossy) {
            Ok(record) => interpret(&record),
            Err(_) => Record::parse(&tidy(&text), lossy).and_then(|record| interpret(&record)),
        };
        outcome.map_err(|error| error.blaming_encoding(lossy))
    }

    pub(crate) fn entry(&self, options: &ReadOptions) -> Result<Entry, ParseError> {
        Ok(Entry { id: self.id()?, puzzle: self.puzzle(options)? })
    }

    /// The `id` as one line of JSON.
    pub(crate) fn id(&self) -> Result<Option<String>, ParseError> {
        let Some(id) = self.keys.id else { return Ok(None) };
        if self.lossy && id.get().contains(char::REPLACEMENT_CHARACTER) {
            return Err(self.error(id, ErrorKind::Malformed, "the id cannot be copied"));
        }
        // JSON lets a string hold these raw, but a terminal would obey them.
        let escape = |character: char| match character {
            '\u{7f}'..='\u{9f}' => format!("\\u{:04x}", u32::from(character)),
            _ => character.to_string(),
        };
        let id: String = id.get().split(['\r', '\n']).map(str::trim).collect();
        Ok(Some(if id.contains(char::is_control) { id.chars().map(escape).collect() } else { id }))
    }

    /// How the object's own `first_peg` key numbers the pegs.
    pub(crate) fn first_peg(&self) -> Result<Option<FirstPeg>, ParseError> {
        let read = |value| {
            let first = whole_number(value).and_then(FirstPeg::from_number);
            first.ok_or_else(|| self.unexpected(value, "first_peg", "0 or 1"))
        };
        self.keys.first_peg.map(read).transpose()
    }

    pub(crate) fn peg_names(&self) -> Result<Option<Names>, ParseError> {
        self.keys.peg_names.map(|value| self.names(value, "peg_names")).transpose()
    }

    pub(crate) fn disk_names(&self) -> Result<Option<Names>, ParseError> {
        self.keys.disk_names.map(|value| self.names(value, "disk_names")).transpose()
    }

    pub(crate) fn answer(&self) -> Result<Answer, ParseError> {
        let value = self.keys.answer.ok_or_else(|| {
            ParseError::new(ErrorKind::Invalid, "the puzzle has no \"answer\"")
                .at(self.place(self.text))
                .with_help("give a reply's text or a list of moves such as [[1,0,2]]")
        })?;
        Answer::from_value(value).map_err(|error| error.at(self.place(value.get())))
    }

    /// Reads a list of strings or numbers, or one string with commas.
    fn names(&self, value: &RawValue, key: &str) -> Result<Names, ParseError> {
        let name =
            |item: &RawValue| string(item).or_else(|| Some(whole_number::<u64>(item)?.to_string()));
        let names = match (string(value), items(value)) {
            (Some(text), _) => text.parse(),
            (_, Some(items)) if items.clone().all(|item| name(item).is_some()) => {
                Names::new(items.filter_map(name))
            }
            _ => {
                return Err(self.unexpected(
                    value,
                    key,
                    r#"names such as ["S", "H", "D"] or "S,H,D""#,
                ));
            }
        };
        names.map_err(|error| error.at(self.place(value.get())))
    }

    fn parse(text: &'a str, lossy: bool) -> Result<Self, ParseError> {
        if !text.trim_start().starts_with('{') {
            let message =
                format!("expected a JSON object, found {}", quoted(text.trim().as_bytes()));
            return Err(ParseError::new(ErrorKind::Malformed, message).at(locate(
                text,
                0,
                text.len(),
            )));
        }
        let keys = serde_json::from_str(text).map_err(|error| syntax_error(text, &error))?;
        Ok(Self { text, keys, lossy })
    }

    fn puzzle(&self, options: &ReadOptions) -> Result<Puzzle, ParseError> {
        self.refuse_data_frame()?;
        let mut pegs = None;
        if let Some(value) = self.keys.pegs {
            let count = whole_number(value).filter(|count| (3..=8).contains(count));
            pegs = Some(count.ok_or_else(|| self.unexpected(value, "pegs", "3 to 8"))?);
        }
        let start = self.position(self.keys.start, "start", &mut pegs, options)?;
        let goal = self.position(self.keys.goal, "goal", &mut pegs, options)?;
        let pegs = pegs.unwrap_or(options.pegs);
        let rules = match self.keys.rules {
            None => Rules::parse(pegs, &options.rules)
                .map_err(|error| self.invalid(self.text, error))?,
            Some(value) => {
                let wanted = r#"a string such as "cyclic" or "AB,BC,CA""#;
                let text = string(value).ok_or_else(|| self.unexpected(value, "rules", wanted))?;
                Rules::parse(pegs, &text).map_err(|error| self.invalid(value.get(), error))?
            }
        };
        Puzzle::new(start, goal, rules).map_err(|error| self.invalid(self.text, error))
    }

    /// By default, pandas writes a table as one object of columns.
    fn refuse_data_frame(&self) -> Result<(), ParseError> {
        let is_column = |value: &RawValue| {
            let first_row = value.get().strip_prefix('{').map(str::trim_start);
            first_row.is_some_and(|row| !matches!(row.as_bytes(), [b'"', b'A'..=b'H', b'"', ..]))
        };
        let is_frame = match (self.keys.start, self.keys.goal) {
            (Some(start), Some(goal)) => is_column(start) && is_column(goal),
            (None, None) => self.text.contains(r#""start""#) && self.text.contains(r#""goal""#),
            _ => false,
        };
        if !is_frame {
            return Ok(());
        }
        Err(ParseError::new(
            ErrorKind::Malformed,
            "this object holds a whole table, not one puzzle",
        )
        .at(locate(self.text, 0, 1))
        .with_help(r#"give an object for each puzzle; in pandas, to_json(orient="records")"#))
    }

    /// Reads a word, a list of stacks or a flat list. Stacks set `pegs`, or must agree with it.
    fn position(
        &self,
        value: Option<&RawValue>,
        key: &str,
        pegs: &mut Option<usize>,
        options: &ReadOptions,
    ) -> Result<Position, ParseError> {
        let value = value.ok_or_else(|| {
            ParseError::new(ErrorKind::Invalid, format!("the puzzle has no \"{key}\""))
                .at(locate(self.text, 0, self.text.len()))
                .with_help(r#"a puzzle looks like {"start": "ACC", "goal": "CAA"}"#)
        })?;
        let position = if let Some(word) = string(value) {
            word.parse()
        } else if let Some(stacks) = self.stacks(value)? {
            let expected = *pegs.get_or_insert(stacks.len());
            if stacks.len() != expected {
                let message = format!("the {key} has {} stacks for {expected} pegs", stacks.len());
                let error = self.error(value, ErrorKind::Invalid, message);
                return Err(error.with_help("give a stack for every peg, and [] for an empty one"));
            }
            Position::from_stacks(&stacks)
        } else if let Some(numbers) = self.numbers(value, MAX_DISKS)? {
            Position::from_pegs(self.flat_list(value, &numbers, options)?)
        } else {
            let wanted = r#"a word such as "BBA" or lists of disk numbers such as [[1],[3,2],[]]"#;
            return Err(self.unexpected(value, key, wanted));
        };
        position.map_err(|error| self.invalid(value.get(), error))
    }

    /// Reads a list of lists of disks, and refuses too many of either before it holds them.
    fn stacks(&self, value: &RawValue) -> Result<Option<Vec<Vec<Disk>>>, ParseError> {
        let Some(lists) = items(value).filter(|it| it.clone().all(|it| items(it).is_some())) else {
            return Ok(None);
        };
        Rules::standard(lists.clone().count()).map_err(|error| self.invalid(value.get(), error))?;
        let mut room = MAX_DISKS;
        let read = |stack| {
            let disks = self.numbers(stack, room)?;
            room -= disks.as_ref().map_or(0, Vec::len);
            Ok(disks)
        };
        lists.map(read).collect()
    }

    /// Reads a list of whole numbers, one for each disk, of which there is `room` for so many.
    fn numbers<N: FromStr>(
        &self,
        value: &RawValue,
        room: usize,
    ) -> Result<Option<Vec<N>>, ParseError> {
        let Some(mut items) = items(value) else { return Ok(None) };
        let numbers: Option<Vec<N>> = items.by_ref().take(room).map(whole_number).collect();
        if numbers.is_some() && items.next().is_some() {
            let message = format!("this position has too many disks: the limit is {MAX_DISKS}");
            return Err(self.error(value, ErrorKind::TooLarge, message));
        }
        Ok(numbers)
    }

    fn flat_list(
        &self,
        value: &RawValue,
        numbers: &[u8],
        options: &ReadOptions,
    ) -> Result<Vec<Peg>, ParseError> {
        let (Some(order), Some(first)) =
            (options.disk_order, self.first_peg()?.or(options.first_peg))
        else {
            let message = "a flat list of peg numbers is ambiguous";
            return Err(self
                .error(value, ErrorKind::Ambiguous, message)
                .with_remedy(Remedy::DiskOrderAndFirstPeg));
        };
        let peg = |&number: &u8| {
            first.peg(number.into(), &Peg::ALL).ok_or_else(|| {
                let message = format!("there is no peg {number} when the first is {}", first as u8);
                self.error(value, ErrorKind::Invalid, message)
            })
        };
        match order {
            DiskOrder::SmallestFirst => numbers.iter().map(peg).collect(),
            DiskOrder::LargestFirst => numbers.iter().rev().map(peg).collect(),
        }
    }

    fn unexpected(&self, value: &RawValue, key: &str, wanted: &str) -> ParseError {
        self.error(value, ErrorKind::Malformed, format!("\"{key}\" must be {wanted}"))
    }

    fn error(&self, value: &RawValue, kind: ErrorKind, message: impl Into<String>) -> ParseError {
        ParseError::new(kind, message).at(self.place(value.get()))
    }

    fn invalid(&self, part: &str, error: PuzzleError) -> ParseError {
        ParseError::from(error).at(self.place(part))
    }

    /// The place of a slice of this object's text.
    fn place(&self, part: &str) -> Place {
        locate(self.text, part.as_ptr().addr() - self.text.as_ptr().addr(), part.len())
    }
}

fn string(value: &RawValue) -> Option<String> {
    value.get().starts_with('"').then(|| serde_json::from_str(value.get()).ok())?
}

/// Data frames write 4 as `4.0`, and converted spreadsheets as `"4"`.
fn whole_number<N: FromStr>(value: &RawValue) -> Option<N> {
    let text = value.get().trim_matches('"');
    text.strip_suffix(".0").unwrap_or(text).parse().ok()
}

fn locate(text: &str, start: usize, length: usize) -> Place {
    Place::locate(text.as_bytes(), start..start + length, Coordinates::START)
}

fn syntax_error(text: &str, error: &serde_json::Error) -> ParseError {
    if error.is_eof() {
        return ParseError::new(ErrorKind::CutOff, "the JSON object is cut off")
            .at(locate(text, text.trim_end().len(), 0))
            .with_help("close its strings, brackets and braces");
    }
    let line_start: usize = text.split_inclusive('\n').take(error.line() - 1).map(str::len).sum();
    let offset = text.floor_char_boundary((line_start + error.column()).saturating_sub(1));
    let description = error.to_string();
    let cause = description.rsplit_once(" at line ").map_or(&*description, |(cause, _)| cause);
    ParseError::new(ErrorKind::Malformed, format!("bad JSON: {cause}")).at(locate(text, offset, 1))
}
