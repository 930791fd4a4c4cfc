//! Puzzles and moves on their way to and from JavaScript.

use anyhanoi::{Disk, Move, Peg, Puzzle, Rules};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::{Failure, Reply, reply};

/// More disks than this cannot be told apart on a screen.
const MOST_DISKS: usize = 64;

/// A puzzle as words, which nothing has checked yet.
#[derive(Deserialize)]
pub(crate) struct Words {
    pub(crate) start: String,
    pub(crate) goal: String,
    pub(crate) pegs: usize,
    pub(crate) rules: String,
}

impl Words {
    pub(crate) fn resolve(&self) -> Result<Puzzle, Failure> {
        let rules = Rules::parse(self.pegs, &self.rules)?;
        let position =
            |word: &str, end| word.parse().map_err(|it| Failure::from(it).with("end", end));
        Ok(Puzzle::new(position(&self.start, "start")?, position(&self.goal, "goal")?, rules)?)
    }
}

/// A [`Move`], with its pegs as letters.
#[derive(Serialize, Deserialize)]
pub(crate) struct Step {
    disk: Disk,
    source: char,
    target: char,
}

impl Step {
    fn resolve(&self) -> Result<Move, Failure> {
        let peg = |letter| {
            Peg::from_letter(letter).ok_or_else(|| Failure::other(format!("{letter:?} is no peg")))
        };
        Ok(Move::new(self.disk, peg(self.source)?, peg(self.target)?))
    }
}

impl From<Move> for Step {
    fn from(Move { disk, source, target }: Move) -> Self {
        Self { disk, source: source.letter(), target: target.letter() }
    }
}

/// The puzzle that JavaScript passed.
pub(crate) fn receive(words: JsValue) -> Result<Puzzle, Failure> {
    within_limit(serde_wasm_bindgen::from_value::<Words>(words)?.resolve()?)
}

/// The moves that JavaScript passed.
pub(crate) fn receive_moves(steps: JsValue) -> Result<Vec<Move>, Failure> {
    serde_wasm_bindgen::from_value::<Vec<Step>>(steps)?.iter().map(Step::resolve).collect()
}

/// The puzzle in its canonical words, for JavaScript.
pub(crate) fn send(puzzle: Puzzle) -> Reply {
    reply(&within_limit(puzzle)?)
}

/// The puzzle, if the page can show it.
pub(crate) fn within_limit(puzzle: Puzzle) -> Result<Puzzle, Failure> {
    puzzle.require_plain("the playground")?;
    match puzzle.disks() {
        0 => Err(Failure::new("noDisks")),
        1..=MOST_DISKS => Ok(puzzle),
        disks => Err(Failure::new("tooManyDisks").with("disks", disks).with("limit", MOST_DISKS)),
    }
}

/// Checks a puzzle, and gives it back in canonical words.
#[wasm_bindgen]
pub fn check(puzzle: JsValue) -> Reply {
    send(receive(puzzle)?)
}

/// The most disks that a puzzle may have here.
#[wasm_bindgen(js_name = mostDisks)]
pub fn most_disks() -> usize {
    MOST_DISKS
}

/// The moves that a puzzle's rules allow, each as two letters.
#[wasm_bindgen(js_name = allowedMoves)]
pub fn allowed_moves(puzzle: JsValue) -> Result<Vec<String>, Failure> {
    let rules = receive(puzzle)?.rules();
    let pairs = rules.pegs().iter().flat_map(|a| rules.pegs().iter().map(move |b| (*a, *b)));
    Ok(pairs.filter(|&(a, b)| rules.allows(a, b)).map(|(a, b)| format!("{a}{b}")).collect())
}
