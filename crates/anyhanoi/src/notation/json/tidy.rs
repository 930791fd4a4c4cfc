//! Mends what pages, word processors and typists do to JSON, where it has only one reading.

use crate::notation::source::is_blank;

/// What Python writes where JSON has another word, or none.
const PYTHON_WORDS: [(&str, &str); 5] = [
    ("NaN", "null"),
    ("Infinity", "1e999999"),
    ("None", "null"),
    ("True", "true"),
    ("False", "false"),
];

/// Outside strings: makes unusual blanks, full-width punctuation, and curly or single quotes plain,
/// blanks out a comma before a closing bracket, and translates Python's words. Every character
/// keeps its line and, except after a `NaN`, its column.
pub(in crate::notation) fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    // The quotation marks that would close the string we are in.
    let mut closers: &[char] = &[];
    let (mut escaped, mut last_comma) = (false, None);
    for character in text.chars() {
        if !closers.is_empty() {
            let closes = !escaped && closers.contains(&character);
            escaped = !escaped && character == '\\';
            tidied.push(if closes { '"' } else { character });
            closers = if closes { &[] } else { closers };
            continue;
        }
        closers = match character {
            '"' => &['"'],
            '“' | '”' => &['“', '”', '"'],
            '\'' | '‘' | '’' => &['\'', '‘', '’'],
            _ => &[],
        };
        let plain = match character {
            _ if !closers.is_empty() => '"',
            '，' => ',',
            '：' => ':',
            '\r' | '\n' => character,
            _ if is_blank(character) => ' ',
            _ => character,
        };
        match (plain, last_comma) {
            (' ' | '\r' | '\n', _) => {}
            (',', _) => last_comma = Some(tidied.len()),
            (']' | '}', Some(comma)) => {
                tidied.replace_range(comma..=comma, " ");
                last_comma = None;
            }
            _ => last_comma = None,
        }
        tidied.push(plain);
        if let Some((python, json)) = PYTHON_WORDS.iter().find(|word| tidied.ends_with(word.0)) {
            tidied.replace_range(tidied.len() - python.len().., json);
        }
    }
    tidied
}
