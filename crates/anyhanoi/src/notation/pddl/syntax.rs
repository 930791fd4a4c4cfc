//! Words, and lists of them in parentheses, each with its place in the text.

use std::ops::Range;

use anyhanoi_answers::quoted;

use crate::notation::source::is_blank;
use crate::notation::{ErrorKind, ParseError};

/// Far more than any problem needs. It bounds the recursion over a goal.
const DEEPEST_NESTING: usize = 64;

pub(super) struct Expression<'a> {
    /// All of its text, with any parentheses.
    pub(super) text: &'a [u8],
    /// `None` for a word.
    items: Option<Box<[Expression<'a>]>>,
}

/// An error, and the part of the text that is at fault.
pub(super) struct Objection<'a> {
    pub(super) error: ParseError,
    pub(super) text: &'a [u8],
}

pub(super) type Reading<'a, T> = Result<T, Objection<'a>>;

impl<'a> Expression<'a> {
    /// Reads a text that holds one list.
    pub(super) fn parse(text: &'a [u8]) -> Reading<'a, Self> {
        let malformed =
            |part, message: &str| Objection::new(ErrorKind::Malformed, &text[part], message);
        // Where each open list begins, and its items so far.
        let (mut open, mut tokens) = (Vec::<(usize, Vec<Self>)>::new(), tokens(text));
        while let Some(token) = tokens.next() {
            let expression = match &text[token.clone()] {
                b"(" if open.len() == DEEPEST_NESTING => {
                    let message = format!("lists are nested more than {DEEPEST_NESTING} deep");
                    return Err(Objection::new(ErrorKind::TooLarge, &text[token], message));
                }
                b"(" => {
                    open.push((token.start, Vec::new()));
                    continue;
                }
                b")" if let Some((start, items)) = open.pop() => {
                    Self { text: &text[start..token.end], items: Some(items.into()) }
                }
                word => Self { text: word, items: None },
            };
            match (open.last_mut(), &mut tokens) {
                (Some((_, items)), _) => items.push(expression),
                (None, rest) => {
                    // A Markdown fence may close after it.
                    return match rest.find(|token| !text[token.clone()].starts_with(b"```")) {
                        Some(token) => Err(malformed(token, "text follows the problem's end")
                            .with_help("give one problem, and check its parentheses")),
                        None => Ok(expression),
                    };
                }
            }
        }
        let start = open.last().map_or(0, |&(start, _)| start);
        let unclosed = &text[start..text.len().min(start + 1)];
        Err(Objection::new(ErrorKind::CutOff, unclosed, "this parenthesis is never closed"))
    }

    pub(super) fn is_word(&self) -> bool {
        self.items.is_none()
    }

    /// The word that opens a list, in lower case, and the rest of the list.
    pub(super) fn split(&self) -> Option<(String, &[Self])> {
        let (first, rest) = self.items.as_deref()?.split_first()?;
        first.is_word().then(|| (String::from_utf8_lossy(first.text).to_lowercase(), rest))
    }

    /// This expression for a message, on one line.
    pub(super) fn shown(&self) -> String {
        let words: Vec<_> = tokens(self.text).take(40).map(|token| &self.text[token]).collect();
        let spaced = String::from_utf8_lossy(&words.join(&b' ')).into_owned();
        quoted(spaced.replace("( ", "(").replace(" )", ")").as_bytes())
    }

    /// Objects to this expression. The `reason` goes on from it, as in "is no fact".
    pub(super) fn objection(&self, reason: impl AsRef<str>) -> Objection<'a> {
        let message = format!("{} {}", self.shown(), reason.as_ref());
        Objection::new(ErrorKind::Invalid, self.text, message)
    }
}

impl<'a> Objection<'a> {
    pub(super) fn new(kind: ErrorKind, text: &'a [u8], message: impl Into<String>) -> Self {
        Self { error: ParseError::new(kind, message), text }
    }

    pub(super) fn with_help(self, help: &str) -> Self {
        Self { error: self.error.with_help(help), ..self }
    }
}

/// The places of a text's parentheses and words, without its comments.
pub(super) fn tokens(text: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let character = |at: usize| {
        let (character, length) = bstr::decode_utf8(&text[at..]);
        (length > 0).then_some((character.unwrap_or(char::REPLACEMENT_CHARACTER), length))
    };
    let end_of = move |mut at: usize, goes_on: fn(char) -> bool| {
        while let Some((_, length)) = character(at).filter(|&(next, _)| goes_on(next)) {
            at += length;
        }
        at
    };
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let start = end_of(at, is_blank);
            at = match character(start)?.0 {
                ';' => end_of(start, |next| !matches!(next, '\r' | '\n')),
                '(' | ')' => start + 1,
                _ => end_of(start, |next| !is_blank(next) && !matches!(next, '(' | ')' | ';')),
            };
            if text[start] != b';' {
                return Some(start..at);
            }
        }
    })
}
