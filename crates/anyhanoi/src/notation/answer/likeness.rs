//! Tells a garbled move from commentary, by how much it looks like a move of the same list.

/// Longer than any usual move.
const LONGEST: usize = 64;

/// Text without its markup and letter case, and with `0` for each number or single letter.
#[derive(Clone, Default)]
pub(super) struct Outline(Vec<u8>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Likeness {
    /// It differs in a few letters: `Mvoe diks 2 form A to C`, `A -> ?`.
    Close,
    /// It begins in the same way: `Move disk 5 to C`.
    Loose,
}

impl Outline {
    pub(super) fn of(text: &[u8]) -> Self {
        let mut outline = Self::default();
        outline.redraw(text);
        outline
    }

    pub(super) fn redraw(&mut self, text: &[u8]) {
        self.0.clear();
        let is_same_word = |a: &u8, b: &u8| {
            a.is_ascii_digit() && b.is_ascii_digit()
                || a.is_ascii_alphabetic() && b.is_ascii_alphabetic()
        };
        for word in text[..text.len().min(2 * LONGEST)].chunk_by(is_same_word) {
            match word {
                [b' ' | b'\t' | b'*' | b'`' | b'"' | b'\'' | b'$' | b'\r' | b'\n'] => {}
                [b'0'..=b'9', ..] | [b'a'..=b'z' | b'A'..=b'Z'] => self.0.push(b'0'),
                _ => self.0.extend(word.iter().map(u8::to_ascii_lowercase)),
            }
        }
        self.0.truncate(LONGEST);
    }

    /// How much `other` text looks like this move.
    pub(super) fn likeness(&self, other: &Self) -> Option<Likeness> {
        let (model, text) = (&self.0[..], other.item_like(self));
        let has_words =
            model.iter().filter(|byte| !byte.is_ascii_punctuation() && **byte != b'0').count() > 4;
        // A remark may follow the garbled words, but next to mere values it would be the greater part.
        let text = if has_words { &text[..text.len().min(model.len())] } else { text };
        let most_edits = (model.len() / 3).max(1);
        let is_close = text.contains(&b'0')
            && text.len().abs_diff(model.len()) <= most_edits
            && strsim::osa_distance(&one_char_a_byte(model), &one_char_a_byte(text)) <= most_edits;
        let shared = model.iter().zip(text).take_while(|(one, other)| one == other).count();
        let is_loose = model.starts_with(b"move")
            && shared >= 4
            && (model[..shared].contains(&b'0')
                || text.iter().filter(|&&byte| byte == b'0').count() > 1);
        is_close.then_some(Likeness::Close).or(is_loose.then_some(Likeness::Loose))
    }

    /// Whether `other` text could be this move, cut short.
    pub(super) fn goes_on_from(&self, other: &Self) -> bool {
        // The last word may have been cut down to a single letter.
        let text = other.0.strip_suffix(b"0").unwrap_or(&other.0);
        !other.0.is_empty() && other.0.len() < self.0.len() && self.0.starts_with(text)
    }

    /// As much of this as would be one item in a list of such moves as `model`.
    fn item_like(&self, model: &Self) -> &[u8] {
        let is_row = model.0.starts_with(b"|");
        let ends_item = |byte: &u8| b",;.".contains(byte) && !model.0.contains(byte) && !is_row;
        let item = self.0.split(ends_item).next().unwrap_or_default();
        item.strip_suffix(b",").unwrap_or(item)
    }
}

fn one_char_a_byte(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}
