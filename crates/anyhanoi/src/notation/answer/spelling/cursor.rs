//! The small steps that the spellings are made of. A step that fails consumes nothing.

use bstr::ByteSlice;

use crate::notation::answer::dialect::{Terms, named_peg};
use crate::puzzle::PegName;

/// What three pegs are called by where they stand.
const PLACES: [(&str, u8); 5] =
    [("left", 0), ("middle", 1), ("center", 1), ("centre", 1), ("right", 2)];
const PEG_NOUNS: [&str; 8] = ["peg", "rod", "pole", "tower", "post", "stack", "column", "pillar"];

#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    rest: &'a [u8],
    pub(crate) terms: Terms<'a>,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(text: &'a [u8], terms: Terms<'a>) -> Self {
        Self { rest: text, terms }
    }

    /// A cursor on other text, under the same terms.
    pub(crate) fn on(self, text: &'a [u8]) -> Self {
        Self { rest: text, ..self }
    }

    pub(crate) fn rest(self) -> &'a [u8] {
        self.rest
    }

    /// The text between an `earlier` place of this cursor and this one.
    pub(crate) fn since(self, earlier: Self) -> &'a [u8] {
        &earlier.rest[..earlier.rest.len() - self.rest.len()]
    }

    /// The next byte. The end of the text reads as the end of a line.
    #[inline]
    pub(crate) fn peek(self) -> u8 {
        self.rest.first().copied().unwrap_or(b'\n')
    }

    #[inline]
    pub(crate) fn at_line_end(self) -> bool {
        matches!(self.peek(), b'\n' | b'\r')
    }

    /// Runs `steps`, and goes back if they fail.
    #[inline]
    pub(crate) fn attempt<T>(&mut self, steps: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let result = steps(&mut ahead)?;
        *self = ahead;
        Some(result)
    }

    /// Runs `steps`, and goes back in any case.
    #[inline]
    pub(crate) fn look<T>(mut self, steps: impl FnOnce(&mut Self) -> T) -> T {
        steps(&mut self)
    }

    #[inline]
    pub(crate) fn take(&mut self, count: usize) -> &'a [u8] {
        let (taken, rest) = self.rest.split_at(count.min(self.rest.len()));
        self.rest = rest;
        taken
    }

    #[inline]
    pub(crate) fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a [u8] {
        self.take(self.rest.iter().position(|&byte| !wanted(byte)).unwrap_or(self.rest.len()))
    }

    /// Passes any number of these bytes, and says whether there were any.
    #[inline]
    pub(crate) fn pass(&mut self, bytes: &[u8]) -> bool {
        !self.take_while(|byte| is_among(byte, bytes)).is_empty()
    }

    /// Takes the rest of the line, but not its ending.
    pub(crate) fn line(&mut self) -> &'a [u8] {
        self.take(self.rest.find_byteset(b"\r\n").unwrap_or(self.rest.len()))
    }

    pub(crate) fn letters(&mut self) -> &'a [u8] {
        self.take_while(|byte| byte.is_ascii_alphabetic())
    }

    #[inline]
    pub(crate) fn blanks(&mut self) -> bool {
        !self.take_while(|byte| matches!(byte, b' ' | b'\t')).is_empty()
    }

    /// Passes blanks, quotes and Markdown's emphasis.
    #[inline]
    pub(crate) fn markup(&mut self) {
        self.take_while(|byte| matches!(byte, b' ' | b'\t' | b'"' | b'\'' | b'*' | b'`' | b'$'));
    }

    /// Passes markup, with at most one of `marks` in it. Says whether there was one.
    #[inline]
    pub(crate) fn markup_around(&mut self, marks: &[u8]) -> bool {
        self.markup();
        let is_marked = self.one_of(marks);
        self.markup();
        is_marked
    }

    #[inline]
    pub(crate) fn one_of(&mut self, bytes: &[u8]) -> bool {
        let found = self.rest.first().is_some_and(|&first| is_among(first, bytes));
        self.rest = &self.rest[usize::from(found)..];
        found
    }

    /// Passes lower-case `text`, in any letter case.
    #[inline]
    pub(crate) fn text(&mut self, text: impl AsRef<[u8]>) -> bool {
        let text = text.as_ref();
        let Some((head, rest)) = self.rest.split_at_checked(text.len()) else { return false };
        let found = head.iter().zip(text).all(|(a, b)| a.to_ascii_lowercase() == *b);
        if found {
            self.rest = rest;
        }
        found
    }

    /// Passes a whole word, and the markup or colon after it.
    #[inline]
    pub(crate) fn word(&mut self, word: &str) -> bool {
        let mut ahead = *self;
        let found = ahead.text(word) && !ahead.peek().is_ascii_alphabetic();
        if found {
            ahead.markup_around(b":");
            *self = ahead;
        }
        found
    }

    #[inline]
    pub(crate) fn any_word(&mut self, words: &[&str]) -> bool {
        let initial = self.peek().to_ascii_lowercase();
        words.iter().any(|word| word.as_bytes()[0] == initial && self.word(word))
    }

    /// `->`, `==>`, `\to`.
    pub(crate) fn arrow(&mut self) -> bool {
        match self.peek() {
            shaft @ (b'-' | b'=') => {
                self.attempt(|c| (c.pass(&[shaft]) && c.one_of(b">")).then_some(())).is_some()
            }
            b'\\' => ["\\to", "\\rightarrow", "\\longrightarrow"].iter().any(|it| self.text(it)),
            _ => false,
        }
    }

    /// Digits, as a number that stops growing at `i64::MAX`.
    #[inline]
    pub(crate) fn digits(&mut self) -> Option<i64> {
        let digits = self.take_while(|byte| byte.is_ascii_digit());
        (!digits.is_empty()).then(|| saturating_number(digits))
    }

    /// A whole number that is no part of a word or a fraction. Spreadsheets write 1 as `1.0`.
    #[inline]
    pub(crate) fn number(&mut self) -> Option<i64> {
        if !matches!(self.peek(), b'0'..=b'9' | b'-') {
            return None;
        }
        self.attempt(|cursor| {
            let sign = if cursor.one_of(b"-") { -1 } else { 1 };
            let number = cursor.digits()?;
            let _ = cursor.text(".0") && cursor.pass(b"0");
            cursor.at_word_end().then_some(sign * number)
        })
    }

    /// A disk's name or number.
    #[inline]
    pub(crate) fn disk(&mut self) -> Option<i64> {
        self.disk_name().or_else(|| self.number().map(|number| self.terms.disk(number)))
    }

    /// One of the names that the user gave to the disks.
    #[inline]
    pub(crate) fn disk_name(&mut self) -> Option<i64> {
        let (place, length) = self.terms.dialect.disk_names.as_ref()?.opening(self.rest)?;
        self.take(length);
        Some(place as i64 + 1)
    }

    /// `C`, `3`, `peg 3`, `rod_C`, `the left peg`, or a name that the user gave.
    #[inline]
    pub(crate) fn peg(&mut self) -> Option<PegName> {
        self.bare_peg().or_else(|| self.attempt(Self::peg_with_noun))
    }

    /// `C`, `3`, `left`, or a name that the user gave.
    #[inline]
    pub(crate) fn bare_peg(&mut self) -> Option<PegName> {
        self.peg_name().or_else(|| {
            let written = match self.peek() {
                letter if letter.is_ascii_alphabetic() => self.attempt(|cursor| {
                    cursor.take(1);
                    cursor.at_word_end().then(|| PegName::letter(letter))
                }),
                _ => self.number().map(PegName::number),
            };
            written.map(|written| self.terms.peg(written))
        })
    }

    /// A name that the user gave, or else the word for where a peg stands.
    #[inline]
    pub(crate) fn peg_name(&mut self) -> Option<PegName> {
        let Some(names) = &self.terms.dialect.peg_names else { return self.place() };
        let (place, length) = names.opening(self.rest)?;
        self.take(length);
        Some(named_peg(place))
    }

    /// `peg`, `rod_`, `tower #`.
    pub(crate) fn peg_noun(&mut self) -> bool {
        let mut ahead = *self;
        // `pegA` is a peg, but `pegs` is not.
        let found = matches!(self.peek() | 0x20, b'p' | b'r' | b't' | b's' | b'c')
            && PEG_NOUNS.iter().any(|noun| ahead.text(noun))
            && !matches!(ahead.peek(), b'a'..=b'z' | b'S');
        if found {
            let _ = ahead.one_of(b"_-") || ahead.markup_around(b":#");
            *self = ahead;
        }
        found
    }

    #[inline]
    pub(crate) fn at_word_end(self) -> bool {
        match self.rest {
            [b'.', next, ..] => !next.is_ascii_digit(),
            _ => !is_word_byte(self.peek()),
        }
    }

    #[inline]
    fn place(&mut self) -> Option<PegName> {
        if !matches!(self.peek() | 0x20, b'l' | b'm' | b'c' | b'r') || self.terms.pegs() != 3 {
            return None;
        }
        self.attempt(|cursor| {
            let &(_, index) = PLACES.iter().find(|(word, _)| cursor.text(word))?;
            cursor.text("most");
            cursor.at_word_end().then_some(PegName::Letter(index))
        })
    }

    fn peg_with_noun(&mut self) -> Option<PegName> {
        let has_article = self.word("the");
        let is_described = has_article && self.any_word(&["empty", "free"]);
        if self.peg_noun() || self.one_of(b"#") || is_described {
            return self.bare_peg();
        }
        self.peg_name().filter(|_| has_article)
    }
}

/// For a few bytes, this is quicker than the call that `contains` makes.
#[inline(always)]
fn is_among(byte: u8, bytes: &[u8]) -> bool {
    bytes.iter().fold(false, |found, &other| found | (other == byte))
}

#[inline]
pub(crate) fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// The value of ASCII digits, which stops growing at `i64::MAX`.
#[inline]
pub(crate) fn saturating_number(digits: &[u8]) -> i64 {
    digits.iter().fold(0, |sum, digit| sum.saturating_mul(10).saturating_add((digit - b'0').into()))
}
