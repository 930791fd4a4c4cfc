//! Moves in English words, or with arrows.

use super::{Cursor, Form, Setting, Spelled, values};
use crate::puzzle::{PegName, WrittenMove};

pub(crate) const DISK_NOUNS: [&str; 4] = ["disk", "disc", "ring", "plate"];
/// As in `disk 1 is then moved from A to C`.
const MOST_WORDS_BEFORE_FROM: usize = 3;

/// `Move disk 1 from Peg 1 to Peg 3`, and what is left of it down to `A -> C`.
pub(super) fn phrase(cursor: &mut Cursor, setting: Setting) -> Option<Spelled> {
    let says_move = cursor.word("move");
    if says_move && let Some(spelled) = values_after_verb(cursor, setting) {
        return Some(spelled);
    }
    let mut form = if says_move { Form::Command } else { Form::Statement };
    let mut disk = named_disk(cursor).or_else(|| bare_disk(cursor, says_move));
    if disk.is_none() && says_move {
        disk = cursor.attempt(disk_by_size).inspect(|_| form = Form::BySize);
        disk_noun(cursor);
    }
    if disk.is_some() && cursor.attempt(words_before_from).is_some() && !says_move {
        form = Form::Narration;
    }
    let is_plain_move = says_move || disk.is_some();
    let (source, target, has_arrow) = (cursor.attempt(there_from_here).filter(|_| is_plain_move))
        .or_else(|| from_here_to_there(cursor))?;
    cursor.attempt(spare_peg);
    let disk = disk.or_else(|| cursor.attempt(disk_in_parentheses));

    let is_likely = are_likely_pegs(source, target) && (has_arrow || setting == Setting::Clause);
    (is_plain_move || is_likely || setting == Setting::Alone)
        .then(|| Spelled::new(WrittenMove::new(disk, source, target), form))
}

/// `-> C`, in a chain of pegs.
pub(crate) fn next_link(cursor: &mut Cursor) -> Option<PegName> {
    cursor.blanks();
    cursor.arrow().then(|| cursor.markup())?;
    cursor.peg()
}

/// `disk 3`, `the disc #3:`, `disk 1 (smallest)`, `the largest disk (3)`, `the red disk`.
pub(super) fn named_disk(cursor: &mut Cursor) -> Option<i64> {
    cursor.attempt(|cursor| {
        let has_article = cursor.word("the");
        let disk = (cursor.attempt(noun_then_disk))
            .or_else(|| cursor.attempt(|cursor| name_then_noun(cursor, has_article)))?;
        cursor.markup_around(b":,");
        gloss(cursor);
        Some(disk)
    })
}

fn noun_then_disk(cursor: &mut Cursor) -> Option<i64> {
    cursor.any_word(&["top", "smallest", "small", "medium", "middle", "largest", "large"]);
    cursor.any_word(&DISK_NOUNS).then(|| cursor.one_of(b"#_"))?;
    cursor.disk().or_else(|| {
        cursor.one_of(b"(").then(|| cursor.any_word(&DISK_NOUNS))?;
        cursor.disk().filter(|_| cursor.one_of(b")"))
    })
}

/// Only a word for a disk tells a name such as `2` or `a` from a peg's or a step's.
fn name_then_noun(cursor: &mut Cursor, has_article: bool) -> Option<i64> {
    let start = *cursor;
    let disk = cursor.disk_name()?;
    let is_word = cursor.since(start).len() > 1 && !start.peek().is_ascii_digit();
    cursor.markup();
    (cursor.any_word(&DISK_NOUNS) || cursor.word("one") || has_article || is_word).then_some(disk)
}

/// Only `from` tells the disk in `move 1 from A to B` from the label in `Move 1: A -> B`.
fn bare_disk(cursor: &mut Cursor, says_move: bool) -> Option<i64> {
    cursor.attempt(|cursor| {
        let disk = cursor.disk().filter(|_| says_move)?;
        cursor.markup();
        cursor.look(|cursor| cursor.word("from")).then_some(disk)
    })
}

/// `the smallest`, `the second largest`; and `small`, `medium` or `large` where only one disk can be.
fn disk_by_size(cursor: &mut Cursor) -> Option<i64> {
    cursor.word("the");
    let disks = cursor.terms.puzzle.disks() as i64;
    let rank = (2..).zip(["second", "third", "fourth"]).find(|(_, word)| cursor.word(word));
    let (rank, is_ranked) = (rank.map_or(1, |(rank, _)| rank), rank.is_some());
    let _ = is_ranked && cursor.one_of(b"-");
    let is_one_of_few = disks <= 3 && !is_ranked;
    if cursor.word("smallest") || is_one_of_few && cursor.word("small") {
        return Some(rank);
    }
    if cursor.any_word(&["largest", "biggest"])
        || is_one_of_few && cursor.any_word(&["large", "big"])
    {
        return Some(disks + 1 - rank);
    }
    let is_in_between = if is_ranked { rank == 2 } else { cursor.any_word(&["medium", "middle"]) };
    (disks == 3 && is_in_between && cursor.look(|it| it.any_word(&DISK_NOUNS))).then_some(2)
}

/// Passes `disk`, `1 disk` or `the top disc`.
fn disk_noun(cursor: &mut Cursor) {
    cursor.attempt(|cursor| {
        let _ = cursor.any_word(&["the", "one"]) || cursor.text("1 ");
        cursor.any_word(&["top", "topmost"]);
        cursor.any_word(&DISK_NOUNS).then_some(())
    });
}

/// Passes the `was moved` or `back` after a disk, if `from` comes next.
fn words_before_from(cursor: &mut Cursor) -> Option<()> {
    (0..MOST_WORDS_BEFORE_FROM).find_map(|_| {
        let mut ahead = *cursor;
        let is_word = !ahead.any_word(&["from", "to"]) && ahead.letters().len() > 1;
        (is_word && ahead.blanks()).then(|| *cursor = ahead)?;
        ahead.word("from").then_some(())
    })
}

/// `move [1, 0, 2]`, `move A C`.
fn values_after_verb(cursor: &mut Cursor, setting: Setting) -> Option<Spelled> {
    cursor.attempt(|cursor| match cursor.peek() {
        b'[' | b'(' => values::bracketed(cursor, setting),
        _ if setting == Setting::Alone => values::unbracketed(cursor, setting),
        _ => None,
    })
}

/// `from A to C`, `A -> C`. Also says whether it has an arrow.
fn from_here_to_there(cursor: &mut Cursor) -> Option<(PegName, PegName, bool)> {
    let says_from = cursor.word("from");
    let source = peg_and_gloss(cursor)?;
    let has_arrow = cursor.arrow();
    // `move 7 to 1` names a disk, not a source.
    let is_source = says_from || !matches!(source, PegName::Number(_));
    if !(has_arrow || is_source && towards(cursor)) {
        return None;
    }
    cursor.markup();
    let target = cursor.peg()?;
    // `0 -> 1 -> 2` describes a cycle.
    let is_chain = has_arrow && cursor.look(next_link).is_some();
    cursor.attempt(noun_after_peg);
    (!is_chain).then_some((source, target, has_arrow))
}

/// `to C from A`.
fn there_from_here(cursor: &mut Cursor) -> Option<(PegName, PegName, bool)> {
    let target = cursor.any_word(&["to", "onto"]).then(|| peg_and_gloss(cursor))??;
    Some((cursor.word("from").then(|| cursor.peg())??, target, false))
}

/// `to`, `back to`, `and put it on`.
fn towards(cursor: &mut Cursor) -> bool {
    let goes_on = cursor.word("and") && cursor.any_word(&["put", "place", "move"]);
    let is_placed = goes_on && cursor.word("it");
    cursor.any_word(&["back", "over", "across", "directly", "straight"]);
    cursor.any_word(&["to", "onto"]) || is_placed && cursor.word("on")
}

/// The ` via B` that some programs print.
fn spare_peg(cursor: &mut Cursor) -> Option<PegName> {
    (cursor.blanks() && cursor.any_word(&["via", "using"])).then(|| cursor.peg())?
}

/// The ` (disk 1)` after `A -> C`.
fn disk_in_parentheses(cursor: &mut Cursor) -> Option<i64> {
    cursor.blanks();
    cursor
        .one_of(b"(")
        .then(|| cursor.any_word(&DISK_NOUNS).then(|| cursor.disk()))??
        .filter(|_| cursor.one_of(b")"))
}

fn peg_and_gloss(cursor: &mut Cursor) -> Option<PegName> {
    let peg = cursor.peg()?;
    cursor.attempt(noun_after_peg);
    cursor.markup_around(b",");
    gloss(cursor);
    Some(peg)
}

/// The ` peg` of `the left peg`.
fn noun_after_peg(cursor: &mut Cursor) -> Option<()> {
    cursor.blanks().then_some(())?;
    let noun = cursor.letters();
    cursor.on(noun).peg_noun().then_some(())
}

/// Passes the `(smallest)` or `(source)` after a disk or a peg.
fn gloss(cursor: &mut Cursor) {
    cursor.attempt(|cursor| {
        cursor.one_of(b"(").then(|| cursor.take_while(|b| b.is_ascii_alphabetic() || b == b' '))?;
        cursor.one_of(b")").then(|| cursor.markup_around(b":,"))
    });
}

/// Tells `A -> C` and `0 -> 2` from the `x -> y` and `n -> 1` of a sentence.
fn are_likely_pegs(source: PegName, target: PegName) -> bool {
    use PegName::{Letter, Number};
    matches!((source, target), (Letter(0..8), Letter(0..8)) | (Number(0..=8), Number(0..=8)))
}
