//! Positions, as words or as stacks. Stacks look much like moves, and the puzzle tells them apart: a
//! position holds each of its disks exactly once, which no list of moves can.

use super::{Cursor, is_word_byte};
use crate::puzzle::{Disk, Peg, PegName, Position};

/// A position as an answer shows it.
#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Drawn {
    Whole(Position),
    /// Stacks that are no moves, though they are no position of this puzzle either.
    Faulty,
}

/// One peg's disks.
struct Stack {
    /// The peg, if a letter or a name says which.
    peg: Option<Peg>,
    disks: Vec<i64>,
    is_labelled: bool,
    bracket: Option<u8>,
}

/// `ACC`: a capital for each disk, largest disk first. Where no prose can be, `any_case` will do.
pub(crate) fn word(cursor: &mut Cursor, any_case: bool) -> Option<Position> {
    let (letters, terms) = (cursor.letters(), cursor.terms);
    let is_word = letters.len() == terms.puzzle.disks() && !letters.is_empty();
    if !is_word || !cursor.at_word_end() {
        return None;
    }
    let peg = |letter: &u8| {
        let name = (any_case || letter.is_ascii_uppercase()).then(|| PegName::letter(*letter))?;
        existing(terms.peg(name), terms.pegs())
    };
    Position::from_pegs(letters.iter().rev().map(peg).collect::<Option<_>>()?).ok()
}

/// Reads stacks in any of the usual ways to print them: `[[3, 2], [], [1]]`, `[3, 2] [] [1]`,
/// `3 2 | | 1`, or labelled, as in `A: 3 2` and `Peg 0 = [2, 3]`, on one line or several.
///
/// Where a caption has promised a position, any numbers in brackets are taken for a faulty one.
pub(crate) fn any_position(cursor: &mut Cursor, is_promised: bool) -> Option<Drawn> {
    let mut inside = *cursor;
    let is_bracket = inside.one_of(b"[({");
    inside.pass(b" \t\r\n\"'");
    // Most text is prose or moves, and fails these first glances.
    let has_label = label(&mut inside).is_some();
    let is_nested = b"[({".contains(&inside.peek());
    let may_be_whole = || is_promised || opens_stacks(inside, is_nested);
    let is_wrapper = is_bracket && (has_label || is_nested && may_be_whole());
    let is_stack =
        is_bracket && !has_label && !is_nested && may_be_whole() || !is_bracket && has_label;
    let is_barred = !is_bracket && matches!(cursor.peek(), b'1'..=b'9' | b'|' | b'/' | b'-' | b'_');
    let mut read = |is_likely: bool, form: &dyn Fn(&mut Cursor) -> Option<Drawn>| {
        is_likely.then(|| cursor.attempt(form))?
    };
    read(is_wrapper, &|cursor| wrapped(cursor, is_promised))
        .or_else(|| read(is_stack, &side_by_side))
        .or_else(|| read(is_barred, &barred))
        .or_else(|| read(is_stack, &|cursor| lone_stack(cursor, is_promised)))
}

/// Whether this text could be the start of stacks that go on beyond it.
pub(crate) fn may_be_stacks(cursor: Cursor) -> bool {
    let is_other = |byte: &&u8| !byte.is_ascii_digit() && !b", \t\r\n".contains(byte);
    cursor.rest().iter().filter(is_other).nth(12 * cursor.terms.pegs()).is_none()
}

/// Whether what follows a bracket begins with no letter and no 0, as far as the bracket's end or as
/// a few moves would go.
fn opens_stacks(inside: Cursor, is_nested: bool) -> bool {
    let (mut depth, mut previous) = (1, b' ');
    for &byte in inside.rest().iter().take(if is_nested { 32 } else { 8 }) {
        depth += i32::from(matches!(byte, b'[' | b'(' | b'{'))
            - i32::from(matches!(byte, b']' | b')' | b'}'));
        let is_zero = byte == b'0' && !previous.is_ascii_digit() && previous != b'.';
        if depth == 0 || is_zero || byte.is_ascii_alphabetic() && !is_nested {
            return depth == 0 || inside.terms.has_names();
        }
        previous = byte;
    }
    true
}

/// Stacks within one pair of brackets.
fn wrapped(cursor: &mut Cursor, is_promised: bool) -> Option<Drawn> {
    let opener = cursor.take(1)[0];
    spacing(cursor);
    let stacks = stacks(cursor, usize::MAX);
    spacing(cursor);
    let is_closed = cursor.one_of(&[closer(opener)]) && stacks.len() >= 3;
    let is_faulty = || is_promised || are_no_moves(&stacks);
    is_closed.then(|| whole(&stacks, *cursor).or_else(|| is_faulty().then_some(Drawn::Faulty)))?
}

/// Stacks with no brackets around them all.
fn side_by_side(cursor: &mut Cursor) -> Option<Drawn> {
    let start = *cursor;
    let stacks = stacks(cursor, cursor.terms.pegs());
    // In `[1, 2, 3] [] [] [3, 2, 1]`, the first is a move.
    let has_more = cursor.look(|cursor| {
        cursor.pass(b", \t");
        stack(cursor).is_some_and(|next| next.bracket.is_some() && !next.is_labelled)
    });
    if has_more && !stacks.first()?.is_labelled {
        return None;
    }
    let is_one_line = !cursor.since(start).contains(&b'\n');
    let is_faulty = || {
        is_one_line
            && stacks.len() >= 3
            && stacks.iter().all(|stack| stack.bracket.is_some())
            && stacks.iter().any(|stack| stack.disks.len() < 2)
            && are_no_moves(&stacks)
    };
    whole(&stacks, *cursor).or_else(|| is_faulty().then_some(Drawn::Faulty))
}

/// `3 2 | - | 1`.
fn barred(cursor: &mut Cursor) -> Option<Drawn> {
    let mut stacks = Vec::new();
    for peg in 0..cursor.terms.pegs() {
        if peg > 0 {
            cursor.blanks();
            cursor.one_of(b"|/").then(|| cursor.blanks())?;
        }
        let disks = bare_disks(cursor);
        stacks.push(Stack { peg: None, disks, is_labelled: false, bracket: None });
    }
    // In a row of a table, the stacks are the last cells.
    let mut after = *cursor;
    after.markup_around(b"|");
    after.at_line_end().then(|| whole(&stacks, *cursor))?
}

/// `Peg 0: [3, 2, 1]`, which is not disk 3 going from 2 to 1.
fn lone_stack(cursor: &mut Cursor, is_promised: bool) -> Option<Drawn> {
    let says_peg = cursor.look(Cursor::peg_noun);
    let (start, stack) = (*cursor, stack(cursor)?);
    let is_stack = (says_peg || stack.peg.is_some()) && stack.is_sorted();
    let label = cursor.since(start);
    let is_empty = cursor.at_line_end() && label.contains(&b':');
    let has_disks =
        stack.bracket.is_some() || !label.contains(&b'|') && (is_empty || !stack.disks.is_empty());
    (is_promised && stack.bracket.is_some() || is_stack && has_disks).then_some(Drawn::Faulty)
}

/// Up to `most` stacks, which all have labels, or all have none and the same brackets.
fn stacks(cursor: &mut Cursor, most: usize) -> Vec<Stack> {
    let mut stacks: Vec<Stack> = Vec::new();
    while stacks.len() < most.min(Peg::ALL.len())
        && let Some(next) = cursor.attempt(|cursor| {
            let Some(first) = stacks.first() else { return stack(cursor) };
            cursor.pass(if first.is_labelled { b" \t\r\n,;|*-\"'" } else { b" \t\r\n,;|" });
            let is_new =
                |next: &Stack| stacks.iter().all(|it| it.peg.is_none() || it.peg != next.peg);
            let is_alike = |next: &Stack| match first.is_labelled {
                true => next.is_labelled,
                false => !next.is_labelled && next.bracket == first.bracket,
            };
            stack(cursor).filter(|next| is_alike(next) && is_new(next))
        })
    {
        stacks.push(next);
    }
    stacks
}

/// `[3, 2]`, or with a label also `A: 3 2` and `Peg B = empty`.
fn stack(cursor: &mut Cursor) -> Option<Stack> {
    let label = label(cursor);
    let opener = cursor.peek();
    let is_bracketed = cursor.one_of(b"[({");
    let mut disks = Vec::new();
    if is_bracketed {
        spacing(cursor);
        while let Some(disk) = cursor.disk() {
            disks.push(disk);
            spacing(cursor);
        }
        cursor.one_of(&[closer(opener)]).then_some(())?;
    } else {
        disks = label.map(|_| bare_disks(cursor))?;
        // `A: 1 -> 3` and `Peg 1: move it` go on.
        let mut after = *cursor;
        after.blanks();
        (!after.arrow() && (!is_word_byte(after.peek()) || after.peg().is_some())).then_some(())?;
    }
    let peg = label.and_then(|name| existing(name, cursor.terms.pegs()));
    Some(Stack {
        peg,
        disks,
        is_labelled: label.is_some(),
        bracket: is_bracketed.then_some(opener),
    })
}

/// `A:`, `"Peg 0" =`, or the `A` of `A[3, 2]`.
fn label(cursor: &mut Cursor) -> Option<PegName> {
    cursor.attempt(|cursor| {
        cursor.pass(b"\"'");
        let (start, name) = (*cursor, cursor.peg()?);
        let is_marked = cursor.markup_around(b":=|");
        let is_lettered = !matches!(name, PegName::Number(_)) && b"[(".contains(&cursor.peek());
        (is_marked || is_lettered || start.look(Cursor::peg_noun)).then_some(name)
    })
}

/// `3 2`, `3, 2`, `32`, `empty`, `-` or nothing.
fn bare_disks(cursor: &mut Cursor) -> Vec<i64> {
    if cursor.any_word(&["empty", "none"]) || cursor.text("(empty)") || cursor.pass(b"-_") {
        return Vec::new();
    }
    let mut disks: Vec<i64> = Vec::new();
    while let Some(disk) = cursor.attempt(|cursor| {
        let _ = !disks.is_empty() && cursor.pass(b", ");
        let is_in_order = |disk: &i64| match disks[..] {
            [first, .., last] => last.cmp(disk) == i64::cmp(&first, &last),
            _ => !disks.contains(disk),
        };
        let disk = match cursor.rest() {
            // `321` is three disks where there are no more than nine.
            [digit @ b'1'..=b'9', b'1'..=b'9', ..] if cursor.terms.puzzle.disks() < 10 => {
                cursor.take(1);
                cursor.terms.disk((digit - b'0').into())
            }
            _ => cursor.disk()?,
        };
        // Not the next stack's label.
        (cursor.peek() != b':' && is_in_order(&disk)).then_some(disk)
    }) {
        disks.push(disk);
    }
    disks
}

/// The position that these stacks make, if they hold each of the puzzle's disks once. A stack may
/// be listed from the bottom or from the top, and one that has a letter may be left out if empty.
fn whole(stacks: &[Stack], cursor: Cursor) -> Option<Drawn> {
    let (disks, pegs) = (cursor.terms.puzzle.disks(), cursor.terms.puzzle.rules().pegs());
    let is_complete = stacks.len() == pegs.len() || stacks.iter().all(|stack| stack.peg.is_some());
    let listed: usize = stacks.iter().map(|stack| stack.disks.len()).sum();
    if listed != disks || stacks.is_empty() || !is_complete {
        return None;
    }
    let mut placed = vec![None; disks];
    for (stack, &peg) in stacks.iter().zip(pegs) {
        for &disk in &stack.disks {
            let slot = placed.get_mut((disk as Disk as usize).wrapping_sub(1))?;
            slot.replace(stack.peg.unwrap_or(peg)).is_none().then_some(())?;
        }
    }
    let position = Position::from_pegs(placed.into_iter().collect::<Option<_>>()?).ok()?;
    let is_one_order = stacks.iter().all(Stack::falls) || stacks.iter().all(Stack::rises);
    Some(if is_one_order { Drawn::Whole(position) } else { Drawn::Faulty })
}

/// Whether these are sorted as stacks are, and not all as long as a move would be.
fn are_no_moves(stacks: &[Stack]) -> bool {
    let heights = || stacks.iter().map(|stack| stack.disks.len());
    let (shortest, tallest) = (heights().min(), heights().max());
    let is_uneven = shortest < tallest || !matches!(tallest, Some(2 | 3));
    let is_telling = shortest == Some(0) || stacks.iter().all(|stack| stack.is_labelled);
    is_uneven && stacks.iter().all(Stack::falls)
        || is_telling && stacks.iter().all(Stack::is_sorted)
}

impl Stack {
    fn falls(&self) -> bool {
        self.disks.is_sorted_by(|lower, upper| lower > upper) && !self.disks.contains(&0)
    }

    fn rises(&self) -> bool {
        self.disks.is_sorted_by(|upper, lower| upper < lower) && !self.disks.contains(&0)
    }

    fn is_sorted(&self) -> bool {
        self.falls() || self.rises()
    }
}

fn existing(name: PegName, pegs: usize) -> Option<Peg> {
    let PegName::Letter(index) = name else { return None };
    Peg::from_index(index.into()).filter(|peg| peg.index() < pegs)
}

fn spacing(cursor: &mut Cursor) {
    cursor.pass(b" \t\r\n,");
}

fn closer(opener: u8) -> u8 {
    match opener {
        b'[' => b']',
        b'(' => b')',
        _ => b'}',
    }
}
