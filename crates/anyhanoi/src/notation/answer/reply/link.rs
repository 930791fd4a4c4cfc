//! The rule for whether a run of moves continues the list above it.
//!
//! A rupture speaks first, then the numbering, then words such as `starting again`. What they leave
//! open is settled by how far the moves play from the list's end and from the start. Where that is
//! doubtful too, the run continues the list, so that an illegal move stays in it.

use super::draft::Draft;
use super::gap::Gap;
use super::trial::Reach;
use crate::notation::answer::scan::{Cues, Label, Marker, Place};

/// How many moves ahead a trial looks.
pub(super) const HORIZON: usize = 64;
/// So many legal moves in a row seldom come about by chance.
const TELLING: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Link {
    Continues,
    BeginsAgain,
    /// The list has ended, and these moves come later in it or only recall it.
    Tail,
}

/// All that the rule goes by.
pub(super) struct Evidence<'a> {
    pub(super) list: &'a Draft,
    pub(super) gap: &'a Gap,
    pub(super) run: &'a Draft,
    /// How the list plays.
    pub(super) is_at_goal: bool,
    pub(super) is_illegal: bool,
    /// How the run, and those that seem to follow on from it, play from the list's end.
    pub(super) there: Reach,
    /// How they play from the start.
    pub(super) anew: Reach,
    /// How many moves they are, up to the horizon.
    pub(super) ahead: usize,
    /// How many of their first moves are the list's first moves.
    pub(super) repeated: usize,
}

/// What the run's first step number says.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Count {
    Silent,
    CarriesOn,
    StartsOver,
    /// It has leapt over more steps than there are lines between.
    Leaps,
    GoesBack,
}

impl Evidence<'_> {
    pub(super) fn link(&self) -> Link {
        let (gap, list, count) = (self.gap, &self.list, self.count());
        if list.has_ended || self.is_ruptured() {
            return if self.begins_after_rupture(count) { Link::BeginsAgain } else { Link::Tail };
        }
        let begins_again = match count {
            Count::CarriesOn | Count::Leaps => false,
            Count::StartsOver => {
                let is_next_part = self.says(Cues::ONWARD) || self.only_plays_on();
                !is_next_part || self.says_again() || self.plays_anew(false)
            }
            Count::GoesBack if self.is_at_goal && !gap.says_again() => return Link::Tail,
            Count::GoesBack => false,
            Count::Silent if gap.is_empty() || self.run.mark.is_assignment && !gap.has_prose => {
                false
            }
            Count::Silent if self.is_partial_correction() => return Link::Tail,
            Count::Silent => self.says_again() || self.plays_anew(self.says(Cues::ONWARD)),
        };
        if begins_again { Link::BeginsAgain } else { Link::Continues }
    }

    /// Whether moves are missing or garbled in the gap.
    pub(super) fn is_ruptured(&self) -> bool {
        let plays_on = self.is_illegal || self.there.moves >= self.run.len().min(TELLING);
        match &self.gap.rupture {
            Some(rupture) if rupture.is_certain => true,
            Some(rupture) if rupture.garbled.is_some() && self.skips_a_step() => true,
            Some(_) => !plays_on && !self.list.has_crossed_doubt && !self.is_at_goal,
            None => !plays_on && self.gap.has_prose && self.count() == Count::Leaps,
        }
    }

    fn count(&self) -> Count {
        let Some(Label { number, marker }) = self.run.first.label else { return Count::Silent };
        let counts_up = self.run.last.label.is_some_and(|last| last.number > number);
        let above =
            self.list.label.filter(|label| label.marker == marker).map(|label| label.number);
        match above {
            Some(above) if number == above.saturating_add(1) => Count::CarriesOn,
            // These numbers may be the disks', or all be 1, as Markdown allows.
            _ if marker == Marker::Loose && !self.gap.has_prose && !self.gap.is_wide => {
                Count::Silent
            }
            Some(above) if number <= 1 && above <= number && !counts_up => Count::Silent,
            _ if number <= 1 => Count::StartsOver,
            Some(above) if number <= above && marker != Marker::Loose => Count::GoesBack,
            Some(above) if number.saturating_sub(above) > self.lines_between() => Count::Leaps,
            _ => Count::Silent,
        }
    }

    /// Whether exactly one step number is missing, so that a line between has it.
    fn skips_a_step(&self) -> bool {
        self.list.label.zip(self.run.first.label).is_some_and(|(above, below)| {
            above.marker == below.marker && below.number.checked_sub(above.number) == Some(2)
        })
    }

    /// Whether the moves play well from the list's end, and less far from the start.
    fn only_plays_on(&self) -> bool {
        let there = self.there.moves;
        !self.is_at_goal && there >= self.ahead.clamp(2, TELLING) && there > self.anew.moves
    }

    fn lines_between(&self) -> u64 {
        self.run.list.moves.lines().0 - self.list.list.moves.lines().1
    }

    /// After a rupture, moves are a tail unless something clearly says that they begin again.
    fn begins_after_rupture(&self, count: Count) -> bool {
        let gap = self.gap;
        let is_set_off =
            if gap.rupture.is_some() { gap.has_prose_after_rupture } else { gap.has_prose };
        let is_doubtful = gap.rupture.as_ref().is_some_and(|rupture| !rupture.is_certain);
        let plays_as_far =
            self.anew.moves >= self.list.len().clamp(TELLING, HORIZON) || self.anew.meets_goal;
        let is_later_part =
            self.says(Cues::ONWARD) || matches!(count, Count::CarriesOn | Count::Leaps);
        self.says_again() && !self.is_partial_correction()
            || count == Count::StartsOver && !self.says(Cues::ONWARD)
            || (is_set_off || is_doubtful && gap.has_prose)
                && (self.is_at_goal || self.anew.meets_goal || plays_as_far && !is_later_part)
    }

    /// Whether the last line of prose has this cue, and none that a list may be starting.
    fn says(&self, cues: Cues) -> bool {
        self.gap.cues.contains(cues) && !self.gap.cues.contains(Cues::OUTSET)
    }

    fn says_again(&self) -> bool {
        let (list, run) = (&self.list, &self.run);
        // A log may say `Final answer:` before each move.
        let is_refrain = run.len() == 1 && run.first.lead != 0 && run.first.lead == list.last.lead;
        let is_commentary =
            list.has_crossed_prose && self.there.moves > self.anew.moves && !self.is_at_goal;
        self.gap.says_again() && !is_refrain && !is_commentary
    }

    /// `That is wrong`, and then moves that were never meant to be played from the start.
    fn is_partial_correction(&self) -> bool {
        let opens = self.anew.moves >= TELLING.min(self.ahead) || self.repeated > 0;
        self.says_again()
            && self.gap.only_retracts()
            && !opens
            && !self.is_at_goal
            && self.list.len() > 1
    }

    /// Whether the moves begin again, by how they play.
    fn plays_anew(&self, is_announced_as_more: bool) -> bool {
        let Self { gap, list, run, there, anew, ahead, repeated, .. } = self;
        // What plays on from an illegal move is no route in any case.
        let is_further =
            anew.moves + usize::from(self.is_illegal) > there.moves && anew.moves > 0 && *ahead > 1;
        let is_said_twice = match *repeated {
            // Long routes do repeat long stretches.
            HORIZON => there.moves < HORIZON || self.is_at_goal,
            _ if *repeated != list.len() || *repeated != *ahead => false,
            _ if self.is_at_goal => true,
            _ => {
                list.len() > 1
                    && !there.meets_goal
                    && (there.moves < *ahead || list.len() >= TELLING)
            }
        };
        if self.is_at_goal {
            return is_further || is_said_twice || gap.has_prose && run.len() > 1;
        }
        let is_alike = run.last.is_shaped_like(&list.last)
            && !(list.is_scattered() && run.has_run && run.last.place == Place::Margin);
        let is_mere_mention = list.len() == 1 && !is_alike || list.is_aside();
        if gap.has_prose && is_mere_mention {
            return true;
        }
        if gap.has_prose && !is_alike {
            return anew.moves >= there.moves && (anew.moves > 0 || list.is_scattered());
        }
        // One move, some prose and another move are how such a list begins.
        if list.len() == 1 && run.len() == 1 && !gap.cues.contains(Cues::OUTSET) {
            return false;
        }
        // Where prose is expected within the list, an illegal move is likelier than a new list.
        let is_expected = !gap.has_prose
            || is_announced_as_more
            || list.has_crossed_prose && !gap.cues.contains(Cues::OUTSET);
        let is_whole = anew.meets_goal && (self.is_illegal || !there.meets_goal)
            || is_further && anew.moves == HORIZON;
        let is_likely = is_further
            && (anew.moves >= TELLING.min(*ahead) || *repeated >= list.len().min(TELLING - 1));
        is_said_twice || is_whole && *ahead > 1 || is_likely && !is_expected
    }
}
