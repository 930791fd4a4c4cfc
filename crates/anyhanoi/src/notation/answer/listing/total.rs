//! The line in which a program says how many moves it made.

use crate::notation::answer::spelling::Cursor;

/// The count in `Number of moves: 7` or `3 disks took 7 moves`, in any language, below a listing
/// that has so many `moves`.
pub(super) fn total(mut line: Cursor, moves: u64) -> Option<u64> {
    let disks = line.terms.puzzle.disks() as u64;
    let (mut numbers, mut has_words) = (Vec::new(), false);
    while !line.at_line_end() {
        let is_of_a_thing =
            line.look(|it| it.any_word(&["disk", "disc", "peg", "rod"]) && it.digits().is_some());
        if is_of_a_thing || line.any_word(&["time", "ms", "seconds", "exit", "exited", "returned"])
        {
            return None;
        }
        if let Some(number) = line.attempt(grouped_number) {
            numbers.push(number);
            continue;
        }
        match line.take_while(|byte| byte.is_ascii_alphanumeric() || byte == b'.') {
            [b'A'..=b'H'] => return None,
            // Only a formula's result counts.
            [] if line.peek() == b'=' => (numbers, _) = (Vec::new(), line.take(1)),
            [] => has_words |= !line.take(1).is_ascii(),
            word => has_words |= word.iter().all(u8::is_ascii_alphabetic),
        }
    }
    match numbers[..] {
        [count] => Some(count),
        [one, other] if one == disks && (other != disks || other == moves) => Some(other),
        [one, other] if other == disks => Some(one),
        _ => None,
    }
    .filter(|_| has_words)
}

/// `1023` or `1,023`.
fn grouped_number(cursor: &mut Cursor) -> Option<u64> {
    let mut number = cursor.digits()? as u64;
    while let [b',', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..] = cursor.rest() {
        cursor.take(1);
        number = number.saturating_mul(1000).saturating_add(cursor.digits()? as u64);
    }
    cursor.at_word_end().then_some(number)
}
