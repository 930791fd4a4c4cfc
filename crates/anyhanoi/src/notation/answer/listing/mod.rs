//! An answer that is all moves, or all positions, apart from titles, list markers and a count.

mod head;
mod total;

use std::io::{self, Read};
use std::ops::RangeInclusive;

use head::Head;
use total::total;

use super::likeness::Outline;
use super::scan::{Scanner, Shown, Sighting, Tag, Token};
use super::spelling::{Cursor, Drawn};
use super::trail::Trail;
use super::{AnswerFormat, Ending, MoveStream, Pattern, Terms};
use crate::notation::error::quoted;
use crate::puzzle::MoveOnLine;

/// Reads a listing as a stream.
pub(crate) struct Listing<'a> {
    scanner: Scanner<'a>,
    terms: Terms<'a>,
    allows_titles: bool,
    body: Body,
    /// A token that was read but did not fit in its batch.
    unread: Option<Token>,
    /// How many moves earlier batches held.
    delivered: u64,
    lines: Option<RangeInclusive<u64>>,
    /// A number above the moves, and a number or a total below them.
    counts: [Option<Stated>; 2],
    /// How many lists are open.
    depth: u64,
    ending: Option<Ending>,
    is_elided: bool,
}

enum Body {
    NotYet(Box<Head>),
    Moves { last: Sighting, outline: Outline },
    Positions(Trail),
}

/// A line, from some token on.
#[derive(Clone)]
struct Excerpt {
    line: u64,
    text: Vec<u8>,
}

struct Stated {
    count: u64,
    excerpt: Excerpt,
}

/// Why reading stops before the batch is full.
enum Stop {
    End(Option<Ending>),
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

impl From<Ending> for Stop {
    fn from(ending: Ending) -> Self {
        Self::End(Some(ending))
    }
}

impl Excerpt {
    fn is_no_move(&self) -> Ending {
        Ending::NoMove { line: self.line, text: quoted(&self.text) }
    }
}

impl MoveStream for Listing<'_> {
    fn fill(&mut self, moves: &mut Vec<MoveOnLine>, wanted: usize) -> io::Result<bool> {
        let stop = self.read(moves, wanted).err();
        if let (Some(first), Some(last)) = (moves.first(), moves.last()) {
            self.lines = Some(self.lines.as_ref().map_or(first.line, |it| *it.start())..=last.line);
        }
        self.delivered += moves.len() as u64;
        match stop {
            None => return Ok(true),
            Some(Stop::End(ending)) => self.ending = ending.or_else(|| self.miscount()),
            Some(Stop::Failed(error)) => return Err(error),
        }
        Ok(false)
    }
}

impl<'a> Listing<'a> {
    pub(crate) fn new(text: &'a mut dyn Read, terms: Terms<'a>) -> Self {
        Self {
            scanner: Scanner::new(text, terms, AnswerFormat::Listing),
            terms,
            allows_titles: true,
            body: Body::NotYet(Box::default()),
            unread: None,
            delivered: 0,
            lines: None,
            counts: [None, None],
            depth: 0,
            ending: None,
            is_elided: false,
        }
    }

    /// A listing in which every line must be a move, since each was an item of a list.
    pub(crate) fn of_items(text: &'a mut dyn Read, terms: Terms<'a>) -> Self {
        Self { allows_titles: false, ..Self::new(text, terms) }
    }

    /// The lines of the first and the last move that were read.
    pub(crate) fn lines(&self) -> Option<RangeInclusive<u64>> {
        self.lines.clone()
    }

    pub(crate) fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// Whether it ended in an ellipsis, or within a list's brackets.
    pub(crate) fn is_cut_off(&self) -> bool {
        self.is_elided
    }

    pub(crate) fn inferred(&self) -> Option<&Pattern> {
        self.scanner.inferred().filter(|_| matches!(self.body, Body::Moves { .. }))
    }

    /// After the listing's end, the next move in whatever text is left.
    pub(crate) fn stray_move(&mut self) -> io::Result<Option<MoveOnLine>> {
        loop {
            match self.scanner.next()? {
                Token::End => return Ok(None),
                Token::Move(found) if found.lead == 0 => return Ok(Some(self.on_line(&found))),
                _ => {}
            }
        }
    }

    fn read(&mut self, moves: &mut Vec<MoveOnLine>, wanted: usize) -> Result<(), Stop> {
        loop {
            let token = self.unread.take().map_or_else(|| self.scanner.next(), Ok)?;
            // A batch ends only before a move, since until then the last one may be taken back.
            if moves.len() >= wanted && matches!(token, Token::Move(_) | Token::Position(_)) {
                self.unread = Some(token);
                return Ok(());
            }
            match &self.body {
                Body::NotYet(_) => self.read_head(token, moves)?,
                _ => self.read_body(token, moves, wanted)?,
            }
        }
    }

    /// Takes a token that comes after the first move.
    fn read_body(
        &mut self,
        token: Token,
        moves: &mut Vec<MoveOnLine>,
        wanted: usize,
    ) -> Result<(), Stop> {
        let line = self.scanner.line();
        let follows_move = moves.last().is_some_and(|last| last.line == line);
        if let (Some(Stated { excerpt, .. }), Token::Move(_) | Token::Word(_) | Token::Number(_)) =
            (&self.counts[1], &token)
        {
            return Err(
                Ending::EarlyCount { line: excerpt.line, text: quoted(&excerpt.text) }.into()
            );
        }
        match (token, &mut self.body) {
            (Token::Move(found), Body::Moves { last, .. }) => {
                if follows_move && found.spelled.restates(last.spelled) {
                    self.scanner.break_stride();
                    return Ok(());
                }
                *last = found;
                moves.push(MoveOnLine { written: found.spelled.written, line });
                self.scanner.repeat(last, moves, wanted);
            }
            (Token::Position(_), Body::Moves { .. }) => {}
            (Token::Position(shown), Body::Positions(trail)) if self.counts[1].is_none() => {
                let excerpt = Excerpt { line, text: self.scanner.rest_of_line()?.rest().to_vec() };
                moves.extend(follow(trail, shown, &excerpt)?);
                self.scanner.follow_words(trail, moves, wanted);
            }
            (Token::Parenthesis, _) if follows_move => _ = self.scanner.skip_aside()?,
            (Token::Number(count), _) if !follows_move && self.depth == 0 => {
                self.counts[1] = Some(Stated { count, excerpt: self.here()? });
            }
            (Token::Word(_), _) if !follows_move && self.depth == 0 && self.allows_titles => {
                let excerpt = self.here()?;
                self.take_total(excerpt, moves)?;
                self.scanner.skip_line()?;
            }
            (Token::End, _) => {
                self.is_elided = self.depth > 0;
                return Err(Stop::End(None));
            }
            (token, _) => self.read_marker(token, moves)?,
        }
        Ok(())
    }

    /// Takes a token that may stand anywhere, and stops at any other.
    fn read_marker(&mut self, token: Token, moves: &mut Vec<MoveOnLine>) -> Result<(), Stop> {
        let line = self.scanner.line();
        match token {
            Token::LineEnd | Token::Label(_) | Token::Fence | Token::Heading | Token::Remark(_) => {
            }
            Token::Parenthesis | Token::Boxed => {}
            Token::Tag(Tag::Other | Tag::AnswerStart | Tag::AnswerEnd) => {}
            Token::Comment => _ = self.scanner.skip_line()?,
            Token::Open => match self.scanner.skip_broken_item()? {
                Some(text) => return Err(Ending::NoMove { line, text }.into()),
                None => self.depth += 1,
            },
            Token::Close => self.depth = self.depth.saturating_sub(1),
            _ => {
                // `move 1 from A to B or C` is no move, though it begins like one.
                let is_elided = token == Token::Ellipsis;
                moves.pop_if(|last| last.line == line && self.depth == 0 && !is_elided);
                self.is_elided = is_elided;
                return Err(self.here()?.is_no_move().into());
            }
        }
        Ok(())
    }

    /// Takes a line below the moves for their total, or else stops at it.
    fn take_total(&mut self, excerpt: Excerpt, moves: &[MoveOnLine]) -> Result<(), Stop> {
        let is_garbled = match &self.body {
            Body::Moves { outline, .. } => outline.likeness(&Outline::of(&excerpt.text)).is_some(),
            _ => false,
        };
        let count =
            total(Cursor::new(&excerpt.text, self.terms), self.delivered + moves.len() as u64);
        let count = count.filter(|_| !is_garbled).ok_or_else(|| excerpt.is_no_move())?;
        self.counts[1] = Some(Stated { count, excerpt });
        Ok(())
    }

    fn miscount(&self) -> Option<Ending> {
        let wrong = self.counts.iter().flatten().find(|stated| stated.count != self.delivered)?;
        Some(Ending::Miscounted {
            line: wrong.excerpt.line,
            stated: wrong.count,
            moves: self.delivered,
        })
    }

    fn on_line(&self, found: &Sighting) -> MoveOnLine {
        MoveOnLine { written: found.spelled.written, line: self.scanner.line() }
    }

    /// The last token and the rest of its line.
    fn here(&mut self) -> io::Result<Excerpt> {
        Ok(Excerpt {
            line: self.scanner.line(),
            text: self.scanner.rest_of_line()?.rest().to_vec(),
        })
    }
}

fn follow(
    trail: &mut Trail,
    shown: Shown,
    excerpt: &Excerpt,
) -> Result<Option<MoveOnLine>, Ending> {
    match shown.drawn {
        Drawn::Whole(position) => trail.follow(position, excerpt.line),
        Drawn::Faulty => Err(excerpt.is_no_move()),
    }
}
