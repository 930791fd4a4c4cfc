use std::io::Read;

use super::json::Objects;
use super::numbers::Numbers;
use super::source::Source;
use super::{ErrorKind, ParseError, ReadOptions, Remedy, p1242, uva10795};
use crate::puzzle::{Puzzle, Rules};

/// A puzzle as a file gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The value of its `id` key, as one line of JSON text.
    pub id: Option<String>,
}

/// Reads puzzles from a stream, in linear time and the memory of one puzzle. It yields at least
/// one item unless the text is an explicitly empty list, and nothing after an error.
///
/// The text is UTF-8, or UTF-16 with a byte-order mark. The stream needs no buffer of its own.
pub struct PuzzleReader<'a> {
    state: Option<State<'a>>,
    options: ReadOptions,
}

enum State<'a> {
    Unopened(Source<'a>),
    Json(Objects<'a>),
    UnopenedUva(Source<'a>),
    Uva(Numbers<'a>, Rules),
}

impl<'a> PuzzleReader<'a> {
    /// Reads JSON (one object, an array of them, or JSON Lines) if the text opens as JSON does,
    /// and otherwise one P1242 puzzle. Either may stand in a Markdown fence.
    pub fn new(reader: impl Read + 'a, options: &ReadOptions) -> Self {
        Self { state: Some(State::Unopened(Source::new(reader))), options: options.clone() }
    }

    /// Reads the cases of UVa 10795.
    pub fn uva10795(reader: impl Read + 'a, options: &ReadOptions) -> Self {
        Self { state: Some(State::UnopenedUva(Source::new(reader))), options: options.clone() }
    }

    /// The one puzzle in the text, or an error if it holds none or several.
    pub fn only(mut self) -> Result<Puzzle, ParseError> {
        let none = || ParseError::new(ErrorKind::CutOff, "the input holds no puzzle");
        let first = self.next().ok_or_else(none)??;
        match self.next().transpose()? {
            None => Ok(first.puzzle),
            Some(_) => {
                Err(ParseError::new(ErrorKind::Ambiguous, "the input holds several puzzles")
                    .with_remedy(Remedy::OnePuzzle))
            }
        }
    }

    /// Reads on from `state`, and leaves a state behind only if more may follow.
    fn read(&mut self, state: State<'a>) -> Result<Option<Entry>, ParseError> {
        let rules = || Rules::parse(self.options.pegs, &self.options.rules);
        let unnamed = |puzzle| Entry { puzzle, id: None };
        let (entry, state) = match state {
            State::Unopened(mut source) => {
                if opens_as_json(&mut source)? {
                    return self.read(State::Json(Objects::new(source)));
                }
                let rules = rules()?;
                return Ok(Some(unnamed(p1242::read(Numbers::below_titles(source)?, rules)?)));
            }
            State::UnopenedUva(source) => {
                let rules = rules()?;
                return self.read(State::Uva(Numbers::below_titles(source)?, rules));
            }
            State::Json(mut objects) => (objects.read(&self.options)?, State::Json(objects)),
            State::Uva(mut numbers, rules) => {
                let puzzle =
                    uva10795::read(&mut numbers, rules).map_err(|error| numbers.explain(error))?;
                (puzzle.map(unnamed), State::Uva(numbers, rules))
            }
        };
        self.state = entry.is_some().then_some(state);
        Ok(entry)
    }
}

impl Iterator for PuzzleReader<'_> {
    type Item = Result<Entry, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        let state = self.state.take()?;
        self.read(state).transpose()
    }
}

/// Passes an opening fence, and tells JSON from a title such as `[Sample Input]`.
fn opens_as_json(source: &mut Source) -> Result<bool, ParseError> {
    source.first_visible()?;
    source.pass_fence()?;
    Ok(match source.first_visible()? {
        Some('[') => matches!(source.second_visible()?, None | Some('{' | '[' | ']' | '"')),
        first => first == Some('{'),
    })
}

/// Reads one puzzle, as P1242 text or JSON. Short for [`PuzzleReader::only`].
pub fn read_puzzle(reader: impl Read, options: &ReadOptions) -> Result<Puzzle, ParseError> {
    PuzzleReader::new(reader, options).only()
}
