//! A contestant's output: exact tokens, in any layout.

use std::io::{self, Read};

use crate::stencil::{Specimen, Stencil};
use crate::text::Window;
use crate::{Disk, Flaw, FlawKind, Move, Peg, Place, Steps};

/// More white space than this in one piece is taken for endless.
const LONGEST_GAP: usize = 64 << 20;
/// A length in UVa 10795 may have this many digits.
const LONGEST_TOKEN: usize = 4 << 10;
/// A longer number fits no 64-bit integer, and testlib calls that a format error too.
const MOST_DIGITS: usize = 19;

/// Reads a contestant's output as a stream, in linear time and constant memory.
pub struct ContestOutput<'a> {
    window: Window<'a>,
    has_pairs: bool,
    /// The stated count and its place, once they are read.
    count: Option<(u64, Place)>,
    stencil: Option<Stencil>,
    flaw: Option<Flaw>,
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

impl<'a> ContestOutput<'a> {
    /// Reads Luogu P1242's `move 1 from A to B` for each move, and then the count. O(1).
    pub fn new(text: &'a mut dyn Read) -> Self {
        Self { window: Window::new(text), has_pairs: false, count: None, stencil: None, flaw: None }
    }

    /// Reads CSES 2165's count, and then `1 2` for each move. O(1).
    pub fn of_pairs(text: &'a mut dyn Read) -> Self {
        Self { has_pairs: true, ..Self::new(text) }
    }

    /// Whether its moves are pairs of numbers, and not P1242's words. O(1).
    pub fn has_pairs(&self) -> bool {
        self.has_pairs
    }

    /// Replaces `steps` by about `wanted` more, or all that are left. Returns whether more may
    /// follow. O(1) a step.
    pub fn fill(&mut self, steps: &mut Steps, wanted: usize) -> io::Result<bool> {
        steps.clear();
        let outcome = if self.has_pairs {
            self.read_pairs(steps, wanted)
        } else {
            self.read_p1242(steps, wanted)
        };
        Ok(self.unless_malformed(outcome)?.unwrap_or(false))
    }

    /// Reads a line of UVa 10795, such as `Case 1: 7`, and gives its digits with their place. If the
    /// text is malformed, it leaves a [flaw](Self::flaw). Linear in the digits.
    pub fn case(&mut self, case: usize) -> io::Result<Option<(String, Place)>> {
        let length = self.keyword("Case").and_then(|()| {
            self.keyword(&format!("{case}:"))?;
            let place = self.place()?;
            self.expect("a number of moves", |token| Some((digits(token)?.to_owned(), place)))
        });
        self.unless_malformed(length)
    }

    /// Leaves a [flaw](Self::flaw) if any text follows the last case. Linear in the white space.
    pub fn close_cases(&mut self) -> io::Result<()> {
        let end = self.end("nothing after the last case");
        self.unless_malformed(end).map(drop)
    }

    /// What is wrong with the text, once it has ended after so many `moves`. O(1).
    pub fn flaw(&self, moves: u64) -> Option<Flaw> {
        let miscount = || self.count.and_then(|(count, place)| Flaw::miscount(count, moves, place));
        self.flaw.clone().or_else(miscount)
    }

    fn unless_malformed<T>(&mut self, outcome: Result<T, Stop>) -> io::Result<Option<T>> {
        match outcome {
            Ok(value) => Ok(Some(value)),
            Err(Stop::Failed(error)) => Err(error),
            Err(Stop::Malformed(message)) => {
                let place = self.window.place(self.window.at);
                self.flaw = Some(Flaw::at(place, FlawKind::Unreadable, message));
                Ok(None)
            }
        }
    }

    fn read_p1242(&mut self, steps: &mut Steps, wanted: usize) -> Result<bool, Stop> {
        while self.peek()? == b"move" {
            if steps.moves.len() >= wanted {
                return Ok(true);
            }
            let mut place = self.place()?;
            let text = self.window.rest();
            self.stencil =
                self.stencil.take().or_else(|| p1242_stencil(text.get(18) == Some(&b'\r')));
            let stencil = self.stencil.as_ref().filter(|_| place.column == 1);
            match stencil.map_or(0, |it| it.read_steps(text, &mut place, steps, wanted)) {
                length @ 1.. => self.window.skip_to(length, place),
                _ => steps.push(self.p1242_move()?, place),
            }
        }
        self.read_count("\"move\" or the count")?;
        self.end("nothing after the count").map(|()| false)
    }

    fn p1242_move(&mut self) -> Result<Move, Stop> {
        self.keyword("move")?;
        let disk = Some(Disk::new(self.expect("a disk's number", number)?));
        self.keyword("from")?;
        let source = Some(self.expect("a peg's capital letter", peg)?);
        self.keyword("to")?;
        Ok(Move { disk, source, target: self.expect("a peg's capital letter", peg)? })
    }

    fn read_pairs(&mut self, steps: &mut Steps, wanted: usize) -> Result<bool, Stop> {
        if self.count.is_none() {
            self.read_count("the count")?;
        }
        while !self.peek()?.is_empty() {
            if steps.moves.len() >= wanted {
                return Ok(true);
            }
            let place = self.place()?;
            let source = Some(Peg::number(self.expect("a peg's number", number)?));
            let target = Peg::number(self.expect("a peg's number", number)?);
            steps.push(Move { disk: None, source, target }, place);
        }
        Ok(false)
    }

    fn read_count(&mut self, wanted: &str) -> Result<(), Stop> {
        let place = self.place()?;
        self.count = Some((self.expect(wanted, |token| short_digits(token)?.parse().ok())?, place));
        Ok(())
    }

    fn end(&mut self, wanted: &str) -> Result<(), Stop> {
        self.expect(wanted, |token| token.is_empty().then_some(()))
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
        self.window.at += length;
        Ok(value)
    }

    /// The place of the next token.
    fn place(&mut self) -> Result<Place, Stop> {
        self.peek()?;
        Ok(self.window.place(self.window.at))
    }

    /// Passes white space, and shows the next token, or as much of it as any token may have.
    fn peek(&mut self) -> Result<&[u8], Stop> {
        for _ in 0..LONGEST_GAP / LONGEST_TOKEN {
            self.window.fill(2 * LONGEST_TOKEN)?;
            let text = self.window.rest();
            let gap =
                text.iter().take(LONGEST_TOKEN).take_while(|it| it.is_ascii_whitespace()).count();
            self.window.at += gap;
            if gap < LONGEST_TOKEN {
                let text = self.window.rest();
                return Ok(text[..text.len().min(LONGEST_TOKEN)]
                    .split(u8::is_ascii_whitespace)
                    .next()
                    .unwrap_or_default());
            }
        }
        Err(Stop::Malformed(format!("more than {} MiB of white space", LONGEST_GAP >> 20)))
    }
}

/// Knows the lines whose disk has one digit. Larger disks make one move in 512.
fn p1242_stencil(has_return: bool) -> Option<Stencil> {
    let written =
        Move { disk: Some(Disk::new(1)), source: Some(Peg::Letter(0)), target: Peg::Letter(1) };
    let line = format!("{written}{}", if has_return { "\r\n" } else { "\n" });
    Stencil::new(Specimen { text: line.as_bytes(), holes: [5, 12, 17].map(Some), written })
}

/// Digits with no leading zero.
fn digits(token: &[u8]) -> Option<&str> {
    let is_plain = matches!(token, [b'0'] | [b'1'..=b'9', ..]);
    str::from_utf8(token).ok().filter(|_| is_plain && token.iter().all(u8::is_ascii_digit))
}

fn short_digits(token: &[u8]) -> Option<&str> {
    digits(token).filter(|digits| digits.len() <= MOST_DIGITS)
}

fn number(token: &[u8]) -> Option<i64> {
    Some(short_digits(token)?.parse().unwrap_or(i64::MAX))
}

fn peg(token: &[u8]) -> Option<Peg> {
    match *token {
        [letter @ b'A'..=b'Z'] => Some(Peg::Letter(letter - b'A')),
        _ => None,
    }
}
