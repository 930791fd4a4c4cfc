//! A list that is still under way.

use super::frame::Mark;
use super::gap::Gap;
use super::link::HORIZON;
use super::list::{List, Slight, Standing};
use super::run::Run;
use crate::notation::answer::scan::{Cues, Label, Place, Sighting};
use crate::puzzle::{FirstPeg, WrittenMove};

/// One run or more, joined.
pub(super) struct Draft {
    pub(super) list: List,
    pub(super) mark: Mark,
    pub(super) first: Sighting,
    pub(super) last: Sighting,
    /// The last step number that any of its moves had.
    pub(super) label: Option<Label>,
    /// How many of its moves do not stand at the margin.
    moves_in_prose: usize,
    /// Whether any two of its moves simply follow each other.
    pub(super) has_run: bool,
    /// Whether it is an answer even if it has just one move.
    pub(super) is_announced: bool,
    pub(super) is_sample: bool,
    /// Whether moves that are only mentioned stand between its own.
    pub(super) has_commentary: bool,
    pub(super) has_ended: bool,
    pub(super) has_crossed_prose: bool,
    pub(super) has_crossed_doubt: bool,
    /// The numbering that its moves give away, and how many of them have been asked.
    implied: (Option<FirstPeg>, usize),
}

impl Draft {
    pub(super) fn new(run: Run, gap: &Gap) -> Self {
        let (first, len) = (run.first, run.moves.len());
        let mut list = List::new(run.offset, run.mark.number, Standing::Moves);
        (list.moves, list.inferred) = (run.moves, run.inferred);
        let is_in_prose = first.place != Place::Margin || run.last.place != Place::Margin;
        Self {
            list,
            mark: run.mark,
            first,
            last: run.last,
            label: run.last.label,
            moves_in_prose: if is_in_prose { len } else { 0 },
            has_run: len > 1,
            is_announced: first.is_announced
                || gap.says_again() && (first.place == Place::Margin || len > 1),
            is_sample: (first.cues | gap.cues).contains(Cues::SAMPLE),
            has_commentary: false,
            has_ended: false,
            has_crossed_prose: false,
            has_crossed_doubt: false,
            implied: (None, 0),
        }
    }

    /// Whether so many of its moves stand in prose that any sentence may hold the next.
    pub(super) fn is_prosy(&self) -> bool {
        3 * self.moves_in_prose >= self.list.moves.len()
    }

    pub(super) fn len(&self) -> usize {
        self.list.moves.len()
    }

    /// Whether each of its moves stands in a sentence of its own.
    pub(super) fn is_scattered(&self) -> bool {
        !self.has_run && self.moves_in_prose == self.list.moves.len()
    }

    pub(super) fn counts_on_to(&self, next: &Sighting) -> bool {
        let after = |label: Label| Label { number: label.number.saturating_add(1), ..label };
        next.label.is_some() && self.label.map(after) == next.label
    }

    /// Whether these mentions and the `next` run look like one list that is told in sentences.
    pub(super) fn leads_in_prose_to(&self, next: &Self) -> bool {
        let is_alike = next.first.is_shaped_like(&self.last) && !next.is_aside();
        next.first.place != Place::Margin && !self.is_aside() && (is_alike || self.len() > 1)
    }

    /// Whether it is one move that is only talked about.
    pub(super) fn is_aside(&self) -> bool {
        self.len() == 1 && self.first.cues.contains(Cues::ASIDE)
    }

    pub(super) fn append(&mut self, run: Self, gap: &Gap) {
        self.list.moves.extend(run.list.moves());
        self.list.latest = run.list.latest;
        self.list.inferred = self.list.inferred.take().or(run.list.inferred);
        (self.last, self.label) = (run.last, run.label.or(self.label));
        self.moves_in_prose += run.moves_in_prose;
        self.has_run |= run.has_run || gap.is_empty();
        self.has_crossed_prose |= gap.has_prose;
        self.has_crossed_doubt |= gap.rupture.is_some();
        self.list.tail += run.list.tail;
        if run.has_ended {
            (self.has_ended, self.list.ending) = (true, run.list.ending);
            self.list.is_cut_off = run.list.is_cut_off;
        }
    }

    pub(super) fn joined(mut self, run: Self) -> Self {
        self.append(run, &Gap::default());
        self
    }

    /// Ends the list before a `tail`, if it has not ended already.
    pub(super) fn end_before(&mut self, tail: &Self, gap: &Gap, is_ruptured: bool) {
        if !std::mem::replace(&mut self.has_ended, true) && is_ruptured {
            self.list.ending = gap.garbled();
            self.list.is_cut_off = self.list.ending.is_none();
        }
        self.list.tail += tail.list.len();
        self.label = tail.label.or(self.label);
    }

    /// Where an assigned list's first item is garbled, these moves are only its tail.
    pub(super) fn after_garbled_item(mut self, gap: &Gap) -> Self {
        if self.mark.is_assignment
            && let Some(ending) = gap.garbled()
        {
            self.list.tail = std::mem::take(&mut self.list.moves).len() as u64;
            (self.list.ending, self.has_ended, self.moves_in_prose) = (Some(ending), true, 0);
        }
        self
    }

    /// The finished list, if it is one. `gap` follows it, and it `is_complete` if it is known to
    /// end at the goal.
    pub(super) fn finish(mut self, gap: &Gap, is_complete: bool) -> Option<List> {
        if !self.has_ended {
            let rupture = gap.rupture.as_ref().filter(|it| it.is_certain || !is_complete);
            self.list.is_cut_off = rupture.is_some_and(|rupture| rupture.garbled.is_none());
            if self.mark.is_assignment && rupture.is_some_and(|rupture| rupture.is_certain) {
                self.list.ending = gap.garbled();
            }
        }
        self.list.is_cut_off |= gap.leaves_open;
        let is_lone = self.list.len() == 1 && self.list.tail == 0;
        if is_lone
            && self.first.is_doubtful()
            && !self.mark.is_assignment
            && !self.first.is_announced
        {
            return None;
        }
        if !self.is_announced && is_lone {
            self.list.standing = Standing::LoneMove;
        } else if !self.is_announced && self.is_sample {
            self.list.slight = Some(Slight::Sample);
        } else if !self.is_announced && self.list.len() > 0 && self.is_scattered() {
            self.list.slight = Some(Slight::Scattered);
        }
        Some(self.list)
    }

    /// Its moves and then those of its `sequel`, up to the horizon.
    pub(super) fn ahead(&self, sequel: &[WrittenMove]) -> Vec<WrittenMove> {
        let moves = self.list.moves().map(|step| step.written);
        moves.chain(sequel.iter().copied()).take(HORIZON).collect()
    }

    /// The numbering that its moves give away, or else those `ahead`. Once known, it stays.
    pub(super) fn implied_first_peg(
        &mut self,
        ahead: &[WrittenMove],
        pegs: usize,
    ) -> Option<FirstPeg> {
        let ((known, asked), moves) = (self.implied, &self.list.moves);
        let mut new =
            (asked..moves.len()).map(|index| moves.written(index)).chain(ahead.iter().copied());
        let implied = || new.find_map(|written| written.implied_first_peg(pegs));
        self.implied = (known.or_else(implied), moves.len());
        self.implied.0
    }
}
