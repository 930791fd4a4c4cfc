//! Reads a stream's tokens one by one, and counts its lines.

use std::io::{self, Read};

use bstr::ByteSlice;

use super::context::Context;
use super::inference::{Known, SAMPLE, Sample, looks_like_a_move};
use super::markup::tag;
use super::repeats::{Repeats, Stride};
use super::{After, Cues, LOOKAHEAD, Place, Sighting, Tag, Token, Window, p1242};
use crate::notation::answer::spelling::{Cursor, Form, may_be_stacks, saturating_number};
use crate::notation::answer::trail::Trail;
use crate::notation::answer::{AnswerFormat, Pattern, Terms};
use crate::notation::error::quoted;
use crate::puzzle::MoveOnLine;

/// No position of fewer disks is longer than [`LOOKAHEAD`].
const MANY_DISKS: usize = 50;
/// In bytes.
const LONGEST_CAPTION: usize = 40;
/// A prompt may stand before the first move on its line: `How many disks? Move …`.
const MOST_PROMPTS: usize = 3;

pub(crate) struct Scanner<'a> {
    window: Window<'a>,
    terms: Terms<'a>,
    format: AnswerFormat,
    /// The bytes and line breaks of the last token, which stays in view until the next is read.
    held: (usize, u64),
    line: u64,
    context: Context,
    /// The offset up to which no wording is to be inferred.
    sampled: u64,
    repeats: Repeats,
    /// The last move, and where it ended, if nothing of note has come since.
    stride: Option<Landmark>,
}

/// Where a stride begins.
#[derive(Clone, Copy)]
struct Landmark {
    last: Sighting,
    offset: u64,
    line: u64,
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(reader: &'a mut dyn Read, terms: Terms<'a>, format: AnswerFormat) -> Self {
        let (context, repeats) = Default::default();
        let sampled = if terms.dialect.pattern.is_some() { u64::MAX } else { 0 };
        let window = Window::new(reader);
        Self {
            window,
            terms,
            format,
            held: (0, 0),
            line: 1,
            context,
            sampled,
            repeats,
            stride: None,
        }
    }

    /// The line on which the last token began.
    pub(crate) fn line(&self) -> u64 {
        self.line
    }

    /// How many bytes come before the last token.
    pub(crate) fn offset(&self) -> u64 {
        self.window.offset()
    }

    /// The wording that was last inferred.
    pub(crate) fn inferred(&self) -> Option<&Pattern> {
        self.context.inferred.as_ref()
    }

    /// From now on, no wording is to be inferred.
    pub(crate) fn settle_wording(&mut self) {
        self.sampled = u64::MAX;
    }

    /// The last token's text.
    pub(crate) fn token_text(&mut self) -> io::Result<&[u8]> {
        let text = self.window.ahead(LOOKAHEAD)?;
        Ok(&text[..self.held.0.min(text.len())])
    }

    /// The last token and what follows it on its line, as far as [`LOOKAHEAD`].
    pub(crate) fn rest_of_line(&mut self) -> io::Result<Cursor<'_>> {
        let cursor = Cursor::new(self.window.ahead(LOOKAHEAD)?, self.terms);
        Ok(cursor.on(cursor.look(Cursor::line).trim_ascii_end()))
    }

    pub(crate) fn next(&mut self) -> io::Result<Token> {
        loop {
            self.release();
            let token = match self.window.ahead(LOOKAHEAD)? {
                [] => return Ok(Token::End),
                text @ [b'\n' | b'\r', ..] => {
                    self.held = (1 + usize::from(text.starts_with(b"\r\n")), 1);
                    self.context.end_line();
                    return Ok(Token::LineEnd);
                }
                // Separators outnumber moves, so they skip the search for one.
                text @ [b' ', ..] => {
                    self.held = (text.iter().take_while(|&&byte| byte == b' ').count(), 0);
                    continue;
                }
                [b'\t' | b',', ..] if !self.context.is_at_line_start() => {
                    self.held = (1, 0);
                    continue;
                }
                _ => self.read()?,
            };
            match token {
                Token::Filler => continue,
                Token::Move(_) | Token::Label(_) | Token::Word(_) | Token::Tag(Tag::Other) => {}
                Token::Boxed | Token::Parenthesis | Token::Comment | Token::Heading => {}
                _ => self.stride = None,
            }
            return Ok(token);
        }
    }

    /// Straight after a move that begins a run, or that did not simply follow the one before.
    pub(crate) fn begin_run(&mut self, first: &Sighting) {
        self.repeats.forget();
        self.begin_stride(first);
    }

    /// Makes sure that the text since the last move is never passed over unread.
    pub(crate) fn break_stride(&mut self) {
        self.stride = None;
    }

    /// Straight after the `last` move, which simply followed the one before: adds the next ones to
    /// `moves` for as long as they do the same, up to about `wanted` in all, and updates `last`.
    pub(crate) fn repeat(
        &mut self,
        last: &mut Sighting,
        moves: &mut Vec<MoveOnLine>,
        wanted: usize,
    ) {
        let began = self.line;
        self.release();
        if let Some(Landmark { last: before, offset, line }) = self.stride
            && let Some(text) = self.window.since(offset)
            && before.is_shaped_like(last)
            && before.spelled.is_spelled_like(last.spelled)
        {
            let (lines_before, lines) = ((began - line) as u32, (self.line - line) as u32);
            let stride = Stride { written: last.spelled.written, lines_before, lines };
            let step = last.label.filter(|_| last.label != before.label).map(|label| label.number);
            self.repeats.learn(text, stride, step, self.terms);
        }
        self.read_quickly(last, moves, wanted);
        self.begin_stride(last);
    }

    /// Straight after a position that `trail` has followed: follows the words on the next lines too,
    /// and adds their moves to `moves`, up to `wanted` in all.
    pub(crate) fn follow_words(
        &mut self,
        trail: &mut Trail,
        moves: &mut Vec<MoveOnLine>,
        wanted: usize,
    ) {
        if self.terms.is_plain() {
            self.release();
            let length = trail.follow_words(self.window.buffered(), &mut self.line, moves, wanted);
            self.window.pass_exact(length);
        }
    }

    /// Straight after an opening parenthesis, passes over the remark in it, if it holds one.
    pub(crate) fn skip_aside(&mut self) -> io::Result<Option<Cues>> {
        self.release();
        let cursor = Cursor::new(self.window.ahead(LOOKAHEAD)?, self.terms);
        let Some(remark) = self.context.aside(cursor) else { return Ok(None) };
        self.held = (remark.len(), 0);
        Ok(Some(Cues::of_remark(cursor.on(remark))))
    }

    /// Straight after a bracket that opens no move: if it opens an item that begins like one, such
    /// as `[2, 0]` among triples, passes over that and returns it for a message. An item that the
    /// end of the list has cut short is not broken.
    pub(crate) fn skip_broken_item(&mut self) -> io::Result<Option<String>> {
        let start = Cursor::new(self.window.ahead(LOOKAHEAD)?, self.terms);
        let mut cursor = start;
        cursor.take(1);
        cursor.pass(b" \"'");
        let is_like_a_move =
            cursor.peek().is_ascii_digit() || cursor.look(Cursor::bare_peg).is_some();
        let inside = cursor.take_while(|byte| !b"[]\r\n".contains(&byte));
        let is_whole = cursor.one_of(b"]") || cursor.rest().trim_ascii_start().starts_with(b"[");
        if !is_like_a_move || !is_whole || inside.contains_str("..") {
            return Ok(None);
        }
        self.held = (cursor.since(start).len(), 0);
        Ok(Some(quoted(cursor.since(start))))
    }

    /// Passes over the rest of the line, and says what its start says.
    pub(crate) fn skip_line(&mut self) -> io::Result<Cues> {
        self.release();
        let cues = Cues::of_remark(self.rest_of_line()?);
        loop {
            let text = self.window.ahead(LOOKAHEAD)?;
            match text.find_byteset(b"\r\n").unwrap_or(text.len()) {
                0 => return Ok(cues),
                length => self.window.pass(length),
            }
        }
    }

    /// Passes over a thinking block up to its closing tag, and says whether it has one.
    pub(crate) fn skip_thought(&mut self) -> io::Result<bool> {
        self.release();
        loop {
            let text = self.window.exact(LOOKAHEAD)?;
            let mut cursor = Cursor::new(text, self.terms);
            if text.is_empty() || text[0] == b'<' && tag(&mut cursor) == Some(Tag::ThinkEnd) {
                self.held = (text.len() - cursor.rest().len(), 0);
                return Ok(!text.is_empty());
            }
            let length = text[1..].find_byte(b'<').map_or(text.len(), |index| index + 1);
            // A CR waits for the next round, in case an LF follows it.
            let length = length - usize::from(length > 1 && text[length - 1] == b'\r');
            self.line += line_breaks(&text[..length]);
            self.window.pass_exact(length);
        }
    }

    /// Passes the last token, so that the offset and the line are those of its end.
    #[inline]
    pub(crate) fn release(&mut self) {
        let (bytes, lines) = std::mem::take(&mut self.held);
        if bytes > 0 {
            self.window.pass(bytes);
            self.line += lines;
        }
    }

    fn read(&mut self) -> io::Result<Token> {
        if self.context.is_at_line_start()
            && !self.context.is_among_moves()
            && self.offset() >= self.sampled
        {
            self.infer_wording()?;
        }
        let reach = self.reach()?;
        let start = Cursor::new(self.window.ahead(reach)?, self.terms);
        let mut cursor = start;
        let token = self.context.read(&mut cursor);
        let taken = cursor.since(start);
        self.held = (taken.len(), line_breaks(taken));
        Ok(token)
    }

    /// How far the next token may go: further than usual only if it looks like a large position.
    fn reach(&mut self) -> io::Result<usize> {
        let (disks, mut reach) = (self.terms.puzzle.disks(), LOOKAHEAD);
        while disks >= MANY_DISKS && reach < LOOKAHEAD + 32 * disks {
            let text = self.window.ahead(reach)?;
            let goes_on = text.iter().skip(LONGEST_CAPTION).all(u8::is_ascii_alphabetic)
                || !text[0].is_ascii_digit() && may_be_stacks(Cursor::new(text, self.terms));
            if text.len() < reach || !goes_on {
                break;
            }
            reach *= 2;
        }
        Ok(reach)
    }

    /// At the start of a line, learns the wording that it shares with the lines below, unless the
    /// known spellings read all that it says.
    fn infer_wording(&mut self) -> io::Result<()> {
        let (is_reply, offset) = (self.format == AnswerFormat::Reply, self.offset());
        let mut cursor = Cursor::new(self.window.ahead(SAMPLE)?, self.terms);
        for _ in 0..=MOST_PROMPTS {
            let survey = || Known::survey(self.context.clone(), cursor, is_reply);
            let Some(known) = looks_like_a_move(cursor).then(survey).flatten() else { break };
            let sample = Sample::take(cursor);
            let is_better = |pattern: &Pattern| {
                sample.first_move(pattern).is_some_and(|found| known.yields_to(found.written))
            };
            if let Some(pattern) = sample.pattern(is_reply).filter(is_better) {
                self.context.inferred = Some(pattern);
                break;
            }
            if sample.is_several() {
                self.sampled = offset + sample.length as u64;
                break;
            }
            cursor.take_while(|byte| !b":?\r\n".contains(&byte));
            if !cursor.markup_around(b":?") {
                break;
            }
        }
        Ok(())
    }

    fn begin_stride(&mut self, last: &Sighting) {
        self.release();
        self.stride = Some(Landmark { last: *last, offset: self.offset(), line: self.line });
    }

    fn read_quickly(&mut self, last: &mut Sighting, moves: &mut Vec<MoveOnLine>, wanted: usize) {
        let (text, known) = (self.window.buffered(), moves.len());
        let is_p1242 = last.spelled.form == Form::Command
            && last.spelled.written.disk().is_some()
            && (last.place, last.label, last.after) == (Place::Margin, None, After::LineEnd)
            && self.terms.is_plain()
            && self.context.inferred.is_none();
        let mut length =
            if is_p1242 { p1242::read(text, &mut self.line, moves, wanted) } else { 0 };
        if length == 0 {
            let step;
            (length, step) = self.repeats.read(text, &mut self.line, moves, wanted);
            if let Some(label) = last.label.as_mut().filter(|_| !step.is_empty()) {
                label.number = saturating_number(step) as u64;
            }
        }
        self.window.pass_exact(length);
        if let Some(newest) = moves[known..].last() {
            last.spelled.written = newest.written;
            self.context.skip_to(last.spelled);
        }
    }
}

/// Counts LF, CRLF and lone CR alike.
fn line_breaks(text: &[u8]) -> u64 {
    let mut previous = 0;
    let is_break = |&&byte: &&u8| {
        let follows_return = std::mem::replace(&mut previous, byte) == b'\r';
        byte == b'\r' || byte == b'\n' && !follows_return
    };
    text.iter().filter(is_break).count() as u64
}
