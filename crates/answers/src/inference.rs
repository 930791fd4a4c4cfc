//! Works out a program's wording from the shape that its lines share.
//!
//! Where lines differ only in letters and numbers, those are the disk, the source and the target,
//! in that order, after any step counter.

use rustc_hash::FxHashMap;

use crate::line::Kind::*;
use crate::line::{Cursor, Line, Lines, Token};
use crate::{Disk, Pattern, Peg, Reader};

/// Any two moves may share a disk or a peg, which then looks like part of the wording.
const FEWEST_LINES: usize = 3;
const MOST_LINES: usize = 100;
const MOST_TOKENS: usize = 64;

/// A line that may be a move, with its tokens less its asides.
type Sample<'a> = (&'a Line, Vec<Token>);

/// The wording that most of these lines of `prose` share, if it fits every line of their list.
pub(crate) fn infer(reader: Reader, text: &[u8], prose: &[Line]) -> Option<Pattern> {
    let (mut lines, mut by_shape) =
        (Lines::new(reader, None), FxHashMap::<_, Vec<Sample>>::default());
    let may_be_move =
        |line: &&Line| line.names + line.numbers > 0 && !line.is_plan && lines.pattern.is_none();
    let prose = Vec::from_iter(prose.iter().filter(may_be_move).take(MOST_LINES));
    for &line in &prose {
        let Some(tokens) = sample(lines.lex(text, line.body.clone())) else { continue };
        let word = |it: &Token| Some(&text[it.span()]).filter(|_| !is_value(it));
        by_shape.entry(Vec::from_iter(tokens.iter().map(word))).or_default().push((line, tokens));
    }
    let list = by_shape.into_values().max_by_key(|list| (list.len(), list[0].0.next))?;
    let pattern = wording(&list, text)?.parse().ok()?;
    let (first, last) = (list[0].0, list[list.len() - 1].0);
    let is_misfit = |line: &&Line| {
        (first.span.start..=last.next).contains(&line.next)
            && list.iter().all(|it| it.0.next != line.next)
            && lines.is_near_copy(text, line, &text[first.body.clone()])
    };
    (!prose.iter().any(is_misfit) && makes_sense(&pattern, &list, reader, text)).then_some(pattern)
}

fn is_value(token: &Token) -> bool {
    token.kind.is_value() || token.kind.describes()
}

/// Whether a token could be two pegs, as `AC` and `02` could.
fn is_packed(token: &Token) -> bool {
    matches!(token.kind, Pair(..) | Number(_)) && token.span().len() == 2
}

fn sample(mut cursor: Cursor) -> Option<Vec<Token>> {
    let mut tokens = Vec::new();
    while cursor.kind(0) != End {
        if tokens.is_empty() || cursor.aside().is_none() {
            tokens.push(cursor.next());
        }
    }
    let values = tokens.iter().map(|it| usize::from(is_value(it)) + usize::from(is_packed(it)));
    (values.sum::<usize>() >= 2 && tokens.len() <= MOST_TOKENS).then_some(tokens)
}

fn wording(list: &[Sample], text: &[u8]) -> Option<String> {
    let model = &list[0].1;
    let column = |place: usize| list.iter().map(move |sample| sample.1[place]);
    let varies =
        |&place: &usize| column(place).any(|it| text[it.span()] != text[model[place].span()]);
    let counts = |&place: &usize| column(place).zip(1..).all(|(it, step)| it.kind == Number(step));
    let mut places = Vec::from_iter((0..model.len()).filter(varies));
    let counter = places.first().copied().filter(counts);
    places.retain(|&place| Some(place) != counter);
    let is_number = |place: usize| matches!(model[place].kind, Number(_));
    let is_disk = |place: usize| model[..place].last().is_some_and(|it| it.kind == DiskNoun);
    let slots: &[&str] = match places[..] {
        _ if list.len() < FEWEST_LINES => return None,
        [only] if is_packed(&model[only]) && (model.len() == 1 || !is_number(only)) => {
            &["{from}{to}"]
        }
        [one, other] if is_number(one) == is_number(other) && !is_disk(one) => &["{from}", "{to}"],
        [first, second, third] => match [first, second, third].map(is_number) {
            [false, true, false] => &["{from}", "{disk}", "{to}"],
            [false, false, true] => &["{from}", "{to}", "{disk}"],
            _ => &["{disk}", "{from}", "{to}"],
        },
        _ => return None,
    };
    let mut wording = String::new();
    for (place, token) in model.iter().enumerate() {
        wording.extend((place > 0 && !model[place - 1].touches(*token)).then_some(' '));
        match places.iter().position(|&slot| slot == place) {
            Some(slot) => wording += slots[slot],
            None if counter == Some(place) => wording += "{any}",
            None => wording += &String::from_utf8_lossy(&text[token.span()]),
        }
    }
    Some(wording)
}

/// Whether the pattern reads every line, and makes sense of most: a disk leaves the peg where it
/// last landed, for another that exists. Otherwise the parts come in some other order.
fn makes_sense(pattern: &Pattern, list: &[Sample], reader: Reader, text: &[u8]) -> bool {
    let (mut landings, mut oddities) = (FxHashMap::default(), 0);
    let is_no_peg = |peg| matches!(peg, Peg::Number(number) if usize::from(number) > reader.pegs);
    for (_, tokens) in list {
        let mut cursor = Cursor { reader: &reader, text, tokens, at: 0 };
        let Some(written) = pattern.read(&mut cursor).map(|it| it.written) else { return false };
        let landed = written.disk.and_then(|disk| landings.insert(disk, written.target));
        let is_odd = landed.is_some_and(|peg| Some(peg) != written.source)
            || written.source == Some(written.target)
            || written.pegs().any(is_no_peg)
            || written.disk == Some(Disk::UNKNOWN);
        oddities += usize::from(is_odd);
    }
    4 * oddities <= list.len()
}
