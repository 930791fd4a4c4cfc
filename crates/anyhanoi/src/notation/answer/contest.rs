//! A contestant's P1242 output: exact tokens, in any layout, then the count.

use std::io::{self, Read};

use super::scan::{LOOKAHEAD, Window, p1242};
use super::spelling::saturating_number;
use super::{Ending, MoveStream};
use crate::puzzle::{MoveOnLine, PegName, WrittenMove};

/// More white space than this in one piece is taken for endless.
const LONGEST_GAP: usize = 64 << 20;
/// A longer number fits no 64-bit integer, and testlib calls that a format error too.
const MOST_DIGITS: usize = 19;

/// Reads a contestant's output as a stream.
pub(crate) struct ContestOutput<'a> {
    window: Window<'a>,
    line: u64,
    /// How many moves earlier batches held.
    delivered: u64,
    ending: Option<Ending>,
}

enum Stop {
    Malformed(String),
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

impl MoveStream for ContestOutput<'_> {
    fn fill(&mut self, moves: &mut Vec<MoveOnLine>, wanted: usize) -> io::Result<bool> {
        let outcome = self.read(moves, wanted);
        self.delivered += moves.len() as u64;
        match outcome {
            Ok(has_more) => return Ok(has_more),
            Err(Stop::Failed(error)) => return Err(error),
            Err(Stop::Malformed(message)) => {
                self.ending = Some(Ending::Malformed { line: self.line, message });
            }
        }
        Ok(false)
    }
}

impl<'a> ContestOutput<'a> {
    pub(crate) fn new(text: &'a mut dyn Read) -> Self {
        Self { window: Window::new(text), line: 1, delivered: 0, ending: None }
    }

    pub(crate) fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    fn read(&mut self, moves: &mut Vec<MoveOnLine>, wanted: usize) -> Result<bool, Stop> {
        while let Some(step) = self.next_move()? {
            moves.push(step);
            let length = p1242::read(self.window.buffered(), &mut self.line, moves, wanted);
            self.window.pass_exact(length);
            if moves.len() >= wanted {
                return Ok(true);
            }
        }
        let stated = self.expect("\"move\" or the count", number)? as u64;
        let (line, moves) = (self.line, self.delivered + moves.len() as u64);
        self.expect("nothing after the count", |token| token.is_empty().then_some(()))?;
        self.ending = (stated != moves).then_some(Ending::Miscounted { line, stated, moves });
        Ok(false)
    }

    fn next_move(&mut self) -> Result<Option<MoveOnLine>, Stop> {
        if self.peek()? != b"move" {
            return Ok(None);
        }
        let line = self.line;
        self.keyword("move")?;
        let disk = self.expect("a disk's number", number)?;
        self.keyword("from")?;
        let source = self.expect("a peg's capital letter", peg)?;
        self.keyword("to")?;
        let target = self.expect("a peg's capital letter", peg)?;
        Ok(Some(MoveOnLine { written: WrittenMove::new(Some(disk), source, target), line }))
    }

    fn keyword(&mut self, word: &str) -> Result<(), Stop> {
        self.expect(format_args!("{word:?}"), |token| (token == word.as_bytes()).then_some(()))
    }

    fn expect<T>(
        &mut self,
        wanted: impl std::fmt::Display,
        parse: impl FnOnce(&[u8]) -> Option<T>,
    ) -> Result<T, Stop> {
        const SHOWN: usize = 24;
        let token = self.peek()?;
        let length = token.len();
        let Some(value) = parse(token) else {
            let found = match length {
                0 => "the end of the output".into(),
                1..=SHOWN => format!("\"{}\"", token.escape_ascii()),
                _ => format!("\"{}\"...", token[..SHOWN].escape_ascii()),
            };
            return Err(Stop::Malformed(format!("expected {wanted}, found {found}")));
        };
        self.window.pass_exact(length);
        Ok(value)
    }

    /// Passes white space, and shows the next token, or as much of it as the window holds.
    fn peek(&mut self) -> Result<&[u8], Stop> {
        for _ in 0..LONGEST_GAP / LOOKAHEAD {
            let text = self.window.exact(LOOKAHEAD)?;
            let gap = text.len() - text.trim_ascii_start().len();
            self.line += text[..gap].iter().filter(|&&byte| byte == b'\n').count() as u64;
            self.window.pass_exact(gap);
            if gap < LOOKAHEAD {
                let text = self.window.exact(LOOKAHEAD)?;
                return Ok(text.split(u8::is_ascii_whitespace).next().unwrap_or_default());
            }
        }
        Err(Stop::Malformed(format!("more than {} MiB of white space", LONGEST_GAP >> 20)))
    }
}

/// Digits with no leading zero.
fn number(token: &[u8]) -> Option<i64> {
    let is_plain = matches!(token, [b'0'] | [b'1'..=b'9', ..]) && token.len() <= MOST_DIGITS;
    (is_plain && token.iter().all(u8::is_ascii_digit)).then(|| saturating_number(token))
}

fn peg(token: &[u8]) -> Option<PegName> {
    match *token {
        [letter @ b'A'..=b'Z'] => Some(PegName::letter(letter)),
        _ => None,
    }
}
