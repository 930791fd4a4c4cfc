//! Picks the answer out of a model's free text. `docs/grading.md` states the rule.
//!
//! 1. **Find.** [`runs`] cuts the text into each [`run`] of moves and the [`gap`] before it.
//!    [`joining`] adds runs to a [`draft`] by the rule in [`link`], where need be after a [`trial`]
//!    of how they play. [`routes`] finds lists of positions.
//! 2. **Choose.** Each finished [`list`] says whether it outranks the best so far.
//!
//! Only a few runs and the best list are held at any time, and their moves are [`packed`].

mod draft;
mod frame;
mod gap;
mod joining;
mod link;
mod list;
mod packed;
mod remarks;
mod routes;
mod run;
mod runs;
mod trial;

use std::io::{self, Read};

use joining::Lists;
pub(crate) use list::List;
use list::Standing;
use runs::Finding;

use super::Terms;
use crate::puzzle::FirstPeg;

/// What a reply was found to say.
#[derive(Default)]
pub(crate) struct Reply {
    /// The list that is its answer.
    pub(crate) chosen: Option<List>,
    /// How many other moves it holds outside thinking blocks.
    pub(crate) passed_over: u64,
    /// Whether it ends within a thinking block.
    pub(crate) ends_in_thought: bool,
}

/// One list among all those of a reply.
pub(crate) struct Found {
    pub(crate) list: List,
    pub(crate) is_thought: bool,
    pub(crate) is_chosen: bool,
}

impl Reply {
    /// Reads a stream in linear time. `first_peg` is how pegs are numbered, if that is known.
    pub(crate) fn read(
        text: &mut dyn Read,
        terms: Terms,
        first_peg: Option<FirstPeg>,
    ) -> io::Result<Self> {
        Self::read_watching(text, terms, first_peg, |_| {})
    }

    /// The reply, and every list in it in order, with those in thinking blocks.
    pub(crate) fn read_all(
        text: &[u8],
        terms: Terms,
        first_peg: Option<FirstPeg>,
    ) -> io::Result<(Self, Vec<Found>)> {
        let (mut found, mut thoughts) = (Vec::<Found>::new(), Vec::new());
        let mut spoken_from = 0;
        let reply =
            Self::read_watching(&mut { text }, terms, first_peg, |finding| match finding {
                Finding::List(list) => {
                    found.push(Found { list: list.clone(), is_thought: false, is_chosen: false });
                }
                Finding::Thought(thought) => thoughts.push(thought.clone()),
                Finding::AllWasThought => spoken_from = found.len(),
            })?;
        found[..spoken_from].iter_mut().for_each(|it| it.is_thought = true);
        for it in &mut found[spoken_from..] {
            it.is_chosen = reply.chosen.as_ref().is_some_and(|chosen| chosen.is(&it.list));
        }
        // Positions beside moves only show where those lead.
        let is_any_a_list_of_moves = found.iter().any(|it| !it.list.is_of_positions());
        found.retain(|it| it.is_chosen || !it.list.is_of_positions() || !is_any_a_list_of_moves);
        for thought in thoughts {
            let mut inside = &text[thought.bytes.start as usize..thought.bytes.end as usize];
            let mut lists = Lists::new(&mut inside, terms, first_peg, true);
            while let Some(finding) = lists.next()? {
                if let Finding::List(list) = finding
                    && !list.is_of_positions()
                {
                    let list = list.shifted(thought.bytes.start, thought.line - 1);
                    found.push(Found { list, is_thought: true, is_chosen: false });
                }
            }
        }
        found.sort_by_key(|it| it.list.offset);
        Ok((reply, found))
    }

    fn read_watching(
        text: &mut dyn Read,
        terms: Terms,
        first_peg: Option<FirstPeg>,
        mut watch: impl FnMut(&Finding),
    ) -> io::Result<Self> {
        let (mut lists, mut reply) = (Lists::new(text, terms, first_peg, false), Self::default());
        while let Some(finding) = lists.next()? {
            watch(&finding);
            match finding {
                Finding::List(list) => {
                    reply.passed_over += list.moves_written();
                    if reply.chosen.as_ref().is_none_or(|best| list.outranks(best)) {
                        reply.chosen = Some(list);
                    }
                }
                Finding::Thought(thought) => reply.ends_in_thought = !thought.is_closed,
                // Some chat templates put the opening tag in the prompt.
                Finding::AllWasThought => reply = Self::default(),
            }
        }
        let is_played = |list: &&List| list.standing != Standing::Empty && !list.is_of_positions();
        reply.passed_over -= reply.chosen.as_ref().filter(is_played).map_or(0, |list| list.len());
        Ok(reply)
    }
}
