//! The ASCII that typographic characters stand for, so that the spellings need know no others.

/// Appends `raw` to `folded`, in no more bytes than it had. After each character that changed its
/// length, tells `shifted` how many raw bytes have been read and how long `folded` is.
pub(super) fn fold(raw: &[u8], folded: &mut Vec<u8>, mut shifted: impl FnMut(usize, usize)) {
    let mut read = 0;
    while read < raw.len() {
        // Every character that is folded begins with one of these bytes.
        let may_fold = |byte: &u8| matches!(byte, 0xc2 | 0xe1..=0xe3 | 0xef);
        let plain = raw[read..].iter().position(may_fold).unwrap_or(raw.len() - read);
        folded.extend_from_slice(&raw[read..][..plain]);
        read += plain;
        let (character, length) = bstr::decode_utf8(&raw[read..]);
        let (before, rest) = (folded.len(), &raw[read + length..]);
        match character {
            // A flood of invisible characters must not fold into nothing.
            Some(this) if is_invisible(this) => {
                folded.extend(bstr::decode_utf8(rest).0.is_some_and(is_invisible).then_some(b' '));
            }
            Some(wide @ '！'..='～') => folded.push((wide as u32 - '！' as u32) as u8 + b'!'),
            Some(other) if let Some(text) = stand_in(other) => folded.extend(text.bytes()),
            _ => folded.extend_from_slice(&raw[read..][..length]),
        }
        read += length;
        if folded.len() - before != length {
            shifted(read, folded.len());
        }
    }
}

/// A user's name or wording, as it is compared with an answer's folded text.
pub(super) fn folded_lower_case(text: &str) -> Vec<u8> {
    let mut folded = Vec::new();
    fold(text.as_bytes(), &mut folded, |_, _| {});
    folded.to_ascii_lowercase()
}

/// Zero-width spaces, direction marks, emoji selectors and stray byte-order marks.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}')
}

fn stand_in(character: char) -> Option<&'static str> {
    Some(match character {
        '→' | '⇒' | '⟶' | '⟹' | '↦' | '➔' | '➜' | '➝' | '➞' | '➡' | '⮕' => {
            "->"
        }
        '←' => "<-",
        '…' | '⋯' | '⋮' => "...",
        '•' | '◦' | '‣' | '▪' | '●' | '·' => "*",
        '‐'..='―' | '−' => "-",
        '‘' | '’' | '“' | '”' => "\"",
        '。' => ".",
        '、' => ",",
        '【' => "[",
        '】' => "]",
        '\u{85}' | '\u{2028}' | '\u{2029}' => "\n",
        '✓' | '✔' | '✅' => " ",
        _ if character.is_whitespace() => " ",
        _ => return None,
    })
}
