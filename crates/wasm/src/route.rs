//! Routes that a formula gives. They cost microseconds, so each call makes its route anew and
//! JavaScript has no object to free.

use anyhanoi::notation::{ErrorKind, ParseError};
use anyhanoi::{Candidate, Count, Disk, Move, Position, Puzzle, Route, Stage};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::puzzle::{Step, receive};
use crate::{Failure, Reply, reply};

/// The most moves of a searched route or an answer, for which the page holds every position.
pub(crate) const LONGEST_ROUTE: usize = 200_000;

/// Which of a puzzle's routes is meant.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Name {
    Shortest,
    Once,
    Twice,
}

#[derive(Serialize)]
struct Outline {
    name: Name,
    length: u128,
    proven: bool,
    stages: Vec<StageOutline>,
}

#[derive(Serialize)]
struct StageOutline {
    kind: &'static str,
    /// The disk that moves, or the largest of those that do.
    disk: Disk,
    source: Option<char>,
    target: Option<char>,
    length: u128,
}

/// A position on a route, and the move that leaves it.
#[derive(Serialize)]
pub(crate) struct Frame {
    position: String,
    next: Option<Step>,
}

impl Frame {
    fn new(position: &Position, next: Option<Move>) -> Self {
        Self { position: position.to_string(), next: next.map(Step::from) }
    }
}

/// A frame for the start, and one after each of these moves.
pub(crate) fn frames(
    puzzle: &Puzzle,
    moves: impl IntoIterator<Item = Move>,
) -> Result<Vec<Frame>, Failure> {
    let (mut position, mut frames) = (puzzle.start().clone(), Vec::new());
    for step in moves {
        frames.push(Frame::new(&position, Some(step)));
        position.play(step, puzzle.rules())?;
    }
    frames.push(Frame::new(&position, None));
    Ok(frames)
}

/// Whether the puzzle needs `search`, and so a worker.
#[wasm_bindgen(js_name = needsSearch)]
pub fn needs_search(puzzle: JsValue) -> Result<bool, Failure> {
    Ok(receive(puzzle)?.engine().is_exponential())
}

/// The two candidate routes where there are such, and otherwise a shortest route.
#[wasm_bindgen]
pub fn outlines(puzzle: JsValue) -> Reply {
    let puzzle = receive(puzzle)?;
    reply(&match puzzle.candidates() {
        Some(both) => vec![staged(Name::Once, &both.once), staged(Name::Twice, &both.twice)],
        None => vec![outline(Name::Shortest, &puzzle.solve()?)],
    })
}

/// Where a route stands after `played` moves.
#[wasm_bindgen(js_name = frameAt)]
pub fn frame_at(puzzle: JsValue, name: JsValue, played: u128) -> Reply {
    let route = named(&receive(puzzle)?, serde_wasm_bindgen::from_value(name)?)?;
    let played = Count::from_le_bytes(&played.to_le_bytes());
    let position = route.position_at(&played).ok_or_else(|| Failure::other("past the end"))?;
    reply(&Frame::new(&position, route.move_at(&played)))
}

/// Reads a number such as `1000`, `1e9` or `2^63`. One that is longer than any route saturates.
#[wasm_bindgen(js_name = readCount)]
pub fn read_count(text: &str) -> Option<u128> {
    match text.parse() {
        Ok(count) => Some(saturating(&count)),
        Err(error) => (ParseError::kind(&error) == ErrorKind::TooLarge).then_some(u128::MAX),
    }
}

fn named(puzzle: &Puzzle, name: Name) -> Result<Route, Failure> {
    Ok(match (name, puzzle.candidates()) {
        (Name::Once, Some(both)) => both.once.route,
        (Name::Twice, Some(both)) => both.twice.route,
        _ => puzzle.solve()?,
    })
}

fn outline(name: Name, route: &Route) -> Outline {
    Outline { name, length: saturating(route.length()), proven: route.is_proven(), stages: vec![] }
}

fn staged(name: Name, candidate: &Candidate) -> Outline {
    let stages = candidate.stages.iter().map(|(stage, length)| {
        let (kind, disk, source, target) = match *stage {
            Stage::Gather { disks, target } => ("gather", disks, None, Some(target)),
            Stage::Move(step) => ("move", step.disk, Some(step.source), Some(step.target)),
            Stage::Transfer { disks, source, target } => {
                ("transfer", disks, Some(source), Some(target))
            }
            Stage::Scatter { disks, source } => ("scatter", disks, Some(source), None),
        };
        let [source, target] = [source, target].map(|peg| Some(peg?.letter()));
        StageOutline { kind, disk, source, target, length: saturating(length) }
    });
    Outline { stages: stages.collect(), ..outline(name, &candidate.route) }
}

/// Every route's length fits: the longest that a formula gives for 64 disks is 3^64 − 1.
pub(crate) fn saturating(count: &Count) -> u128 {
    if count.bits() > 128 {
        return u128::MAX;
    }
    count.to_le_bytes().iter().rev().fold(0, |number, &byte| number << 8 | u128::from(byte))
}
