//! Cuts a stream into submissions, so that one bad line loses no other.

use std::io::Read;

use bstr::ByteSlice;

use super::Submission;
use crate::notation::json::Objects;
use crate::notation::source::{Source, is_blank};
use crate::notation::{ErrorKind, ParseError};

/// Room for a reply of 24 disks.
const LONGEST_LINE: usize = 256 << 20;
/// A batch ends once it has so many bytes.
const FULL_BATCH: u64 = 64 << 10;

/// Reads [`Submission`]s from JSON Lines, from indented objects, or from an array of objects, in
/// linear time and the memory of one batch.
pub struct SubmissionReader<'a> {
    unopened: Option<Lines<'a>>,
    state: Option<State<'a>>,
}

enum State<'a> {
    Lines(Lines<'a>),
    Array(Objects<'a>),
    /// An error that is to follow the submissions before it.
    Failed(ParseError),
}

impl<'a> SubmissionReader<'a> {
    /// Reads UTF-8, or UTF-16 with a byte-order mark. The stream needs no buffer of its own.
    pub fn new(reader: impl Read + 'a) -> Self {
        let source = Source::new(reader);
        let lines = Lines { source, line: 1, after_return: false, at_margin: true };
        Self { unopened: Some(lines), state: None }
    }

    /// The next submission and any others that have already arrived; none at the end.
    ///
    /// An error is a failed read or a broken array, and nothing follows it.
    pub fn next_batch(&mut self) -> Result<Vec<Submission>, ParseError> {
        if let Some(mut lines) = self.unopened.take() {
            self.state = Some(match lines.opens_an_array()? {
                true => State::Array(Objects::new(lines.source)),
                false => State::Lines(lines),
            });
        }
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while let Some(mut state) = self.state.take() {
            match state.next() {
                Ok(Some(submission)) => {
                    bytes += submission.bytes();
                    batch.push(submission);
                }
                Ok(None) => break,
                Err(error) if batch.is_empty() => return Err(error),
                Err(error) => {
                    self.state = Some(State::Failed(error));
                    break;
                }
            }
            if !self.state.insert(state).has_more_at_hand() || bytes >= FULL_BATCH {
                break;
            }
        }
        Ok(batch)
    }
}

impl State<'_> {
    fn next(&mut self) -> Result<Option<Submission>, ParseError> {
        match self {
            Self::Lines(lines) => lines.submission(),
            Self::Array(objects) => {
                Ok(objects.next_text()?.map(|(line, text)| Submission { line, text: Ok(text) }))
            }
            Self::Failed(error) => Err(error.clone()),
        }
    }

    fn has_more_at_hand(&self) -> bool {
        match self {
            Self::Lines(lines) => lines.has_whole_line(),
            Self::Array(objects) => objects.may_have_more(),
            Self::Failed(_) => false,
        }
    }
}

struct Lines<'a> {
    source: Source<'a>,
    line: u64,
    after_return: bool,
    /// Whether the next character is the first of its line.
    at_margin: bool,
}

impl Lines<'_> {
    /// Tells `[{…}, …]` and `[]` from a first line that is merely bad.
    fn opens_an_array(&mut self) -> Result<bool, ParseError> {
        Ok(self.pass_fences()? == Some('[')
            && matches!(self.source.second_visible()?, Some('{' | ']')))
    }

    fn has_whole_line(&self) -> bool {
        self.source.window().trim_ascii_start().find_byteset(b"\r\n").is_some()
    }

    fn submission(&mut self) -> Result<Option<Submission>, ParseError> {
        if self.pass_fences()?.is_none() {
            return Ok(None);
        }
        let (line, mut text) = (self.line, Vec::new());
        self.read_line(&mut text)?;
        // An indented object leaves its first line open, and goes on until the next object.
        let is_open = matches!(text.trim_ascii_end(), [b'{'] | [b'{', .., b'{' | b'[' | b',']);
        while is_open && self.object_goes_on()? {
            text.push(b'\n');
            self.read_line(&mut text)?;
        }
        if text.len() > LONGEST_LINE {
            let message = format!("this line is longer than {} MiB", LONGEST_LINE >> 20);
            let text = Err(ParseError::new(ErrorKind::TooLarge, message));
            return Ok(Some(Submission { line, text }));
        }
        text.truncate(text.trim_end_with(|last| last == ',' || is_blank(last)).len());
        Ok(Some(Submission { line, text: Ok(text) }))
    }

    /// Passes blanks, and says whether what follows can only be the inside of an object.
    fn object_goes_on(&mut self) -> Result<bool, ParseError> {
        Ok(match self.pass_blanks()? {
            Some('{') => !self.at_margin,
            Some(first) => !self.at_margin || matches!(first, '"' | '}' | ']'),
            None => false,
        })
    }

    /// Appends the rest of the line, dropping whatever is far past the limit.
    fn read_line(&mut self, text: &mut Vec<u8>) -> Result<(), ParseError> {
        self.after_return = false;
        text.truncate(LONGEST_LINE + 1);
        loop {
            let window = self.source.window();
            let end = window.find_byteset(b"\r\n");
            let piece = &window[..end.unwrap_or(window.len())];
            if text.len() <= LONGEST_LINE {
                text.extend_from_slice(piece);
            }
            self.source.consume(piece.len());
            if end.is_some() || !self.source.extend()? {
                return Ok(());
            }
        }
    }

    /// Passes blanks and Markdown's fences, and gives the next character.
    fn pass_fences(&mut self) -> Result<Option<char>, ParseError> {
        loop {
            let next = self.pass_blanks()?;
            if !matches!(next, Some('`' | '~')) || !self.source.pass_fence()? {
                return Ok(next);
            }
            self.after_return = false;
        }
    }

    /// Passes blanks, counting lines, and gives the next character.
    fn pass_blanks(&mut self) -> Result<Option<char>, ParseError> {
        while let Some((character, length)) = self.source.character(0)? {
            if !is_blank(character) {
                return Ok(Some(character));
            }
            self.line += u64::from(character == '\r' || character == '\n' && !self.after_return);
            self.after_return = character == '\r';
            self.at_margin = matches!(character, '\r' | '\n');
            self.source.consume(length);
        }
        Ok(None)
    }
}
