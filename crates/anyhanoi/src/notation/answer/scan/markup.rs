//! What LaTeX, Markdown, HTML and code put around an answer.

use bstr::ByteSlice;

use super::{Cues, Tag, Token};
use crate::notation::answer::spelling::{Cursor, is_word_byte};

pub(super) fn latex(cursor: &mut Cursor) -> Option<Token> {
    cursor.one_of(b"\\");
    if cursor.one_of(b"[]()") {
        return Some(Token::Filler);
    }
    match cursor.letters() {
        b"dots" | b"ldots" | b"cdots" | b"vdots" => Some(Token::Ellipsis),
        b"begin" | b"end" => {
            cursor.take_while(|byte| byte.is_ascii_alphabetic() || b"{*}".contains(&byte));
            Some(Token::Filler)
        }
        b"boxed" => Some(Token::Boxed),
        b"text" | b"texttt" | b"textbf" | b"quad" | b"qquad" => Some(Token::Filler),
        b"left" | b"right" | b"big" | b"bigl" | b"bigr" => Some(Token::Filler),
        // A line break that was escaped once too often.
        b"n" => Some(Token::Filler),
        _ => None,
    }
}

pub(super) fn comment(cursor: &mut Cursor) -> Option<Token> {
    let blocks = [("/*", "*/"), ("<!--", "-->")];
    if let Some((_, closer)) = blocks.iter().find(|(opener, _)| cursor.text(opener)) {
        let remark = cursor.take(cursor.rest().find(closer)?);
        cursor.take(closer.len());
        return Some(Token::Remark(Cues::of_remark(cursor.on(remark))));
    }
    // A spreadsheet's error stands for a value, so its row must not be passed over.
    let errors = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
    let is_error = errors.iter().any(|error| cursor.rest().starts_with_str(error));
    (!is_error && (cursor.text("#") || cursor.text("//"))).then_some(Token::Comment)
}

/// A code fence, with the name of its language.
pub(super) fn fence(cursor: &mut Cursor) -> Option<Token> {
    let marks = cursor.take_while(|byte| matches!(byte, b'`' | b'~')).len();
    cursor.attempt(|cursor| {
        cursor.blanks();
        let language = cursor.take_while(|byte| is_word_byte(byte) || byte == b'+');
        cursor.blanks();
        let is_name = language.first().is_some_and(u8::is_ascii_alphabetic);
        (marks >= 3 && is_name && cursor.at_line_end()).then_some(())
    });
    Some(if marks >= 3 { Token::Fence } else { Token::Filler })
}

/// `<answer>`, `</think>`, `<invoke name="move">`.
pub(super) fn tag(cursor: &mut Cursor) -> Option<Tag> {
    cursor.one_of(b"<");
    let closes = cursor.one_of(b"/");
    let name = cursor.take_while(|byte| is_word_byte(byte) || byte == b':');
    let attributes = cursor.take_while(|byte| !b"<>\r\n".contains(&byte));
    // The attributes of `<move from="A" to="C"/>` are the move.
    let is_wrapping = matches!(attributes.trim_ascii(), b"" | b"/")
        || attributes.iter().filter(|&&byte| byte == b'=').count() == 1;
    let is = |wanted: &str| name.eq_ignore_ascii_case(wanted.as_bytes());
    (is_wrapping && cursor.one_of(b">")).then_some(match closes {
        false if is("think") || is("thinking") => Tag::ThinkStart,
        true if is("think") || is("thinking") => Tag::ThinkEnd,
        false if is("answer") => Tag::AnswerStart,
        true if is("answer") => Tag::AnswerEnd,
        _ => Tag::Other,
    })
}
