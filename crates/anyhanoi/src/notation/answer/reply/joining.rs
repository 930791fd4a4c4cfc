//! Joins a reply's runs into lists.
//!
//! Two lists may be under way at once: the main one, and one of moves that are only mentioned in
//! the prose around it. So commentary does not end a list, and a list in a sentence is still found.

use std::collections::VecDeque;
use std::io::{self, Read};

use super::draft::Draft;
use super::gap::Gap;
use super::link::{Evidence, HORIZON, Link};
use super::run::Run;
use super::runs::{Finding, Piece, Runs};
use super::trial::Trial;
use crate::notation::answer::Terms;
use crate::notation::answer::scan::{After, Cues, Label, Place};
use crate::puzzle::{FirstPeg, WrittenMove};

pub(super) struct Lists<'a> {
    runs: Runs<'a>,
    main: Track<'a>,
    mentions: Track<'a>,
    start: Trial<'a>,
    first_peg: Option<FirstPeg>,
    pegs: usize,
    findings: VecDeque<Finding>,
}

/// A list under way, and what has come since its last move.
struct Track<'a> {
    draft: Option<Draft>,
    gap: Gap,
    trial: Trial<'a>,
}

#[derive(Clone, Copy, PartialEq)]
enum Which {
    Main,
    Mentions,
}

impl<'a> Lists<'a> {
    /// The inside of a thinking block `is_thought`.
    pub(super) fn new(
        text: &'a mut dyn Read,
        terms: Terms<'a>,
        first_peg: Option<FirstPeg>,
        is_thought: bool,
    ) -> Self {
        let track = || Track { draft: None, gap: Gap::default(), trial: Trial::new(terms.puzzle) };
        Self {
            runs: Runs::new(text, terms, is_thought),
            main: track(),
            mentions: track(),
            start: Trial::new(terms.puzzle),
            first_peg,
            pegs: terms.pegs(),
            findings: VecDeque::new(),
        }
    }

    /// The next list to be complete, or other news.
    pub(super) fn next(&mut self) -> io::Result<Option<Finding>> {
        while self.findings.is_empty()
            && let Some(piece) = self.runs.next()?
        {
            match piece {
                Piece::Run(run) => self.take_run(*run)?,
                Piece::Border(gap) => self.take_border(gap),
                Piece::Finding(finding) => return Ok(Some(finding)),
            }
        }
        Ok(self.findings.pop_front())
    }

    fn take_run(&mut self, mut run: Run) -> io::Result<()> {
        let gap = std::mem::take(&mut run.gap);
        let draft = Draft::new(run, &gap);
        if self.main.draft.is_none()
            && self.mentions.draft.as_ref().is_some_and(|it| it.leads_in_prose_to(&draft))
        {
            std::mem::swap(&mut self.main, &mut self.mentions);
        }
        let is_alone = self.main.draft.is_none() && self.mentions.draft.is_none();
        let sequel = if is_alone { Vec::new() } else { self.sequel(&draft)? };
        if !self.belongs_to_main(&draft, &gap)? {
            self.main.gap.widen(&gap);
            if draft.is_aside() && self.mentions.draft.as_ref().is_some_and(|list| list.has_run) {
                self.findings.extend(draft.finish(&Gap::default(), false).map(Finding::List));
            } else {
                self.offer(Which::Mentions, draft, gap, &sequel);
            }
            return Ok(());
        }
        let main_gap = self.main_gap(&gap);
        let draft = match self.is_led_in(&draft, &gap, &main_gap, &sequel) {
            true => self.mentions.take().map(|lead| lead.joined(draft)).expect("it is led in"),
            false => {
                if let (Some(main), Some(_)) = (&mut self.main.draft, &self.mentions.draft) {
                    main.has_commentary = true;
                }
                self.close(Which::Mentions, &gap);
                draft
            }
        };
        self.offer(Which::Main, draft, main_gap, &sequel);
        Ok(())
    }

    fn take_border(&mut self, gap: Gap) {
        let has_main = self.main.draft.is_some();
        if self.is_end_of_main()
            && let Some(draft) = self.mentions.take()
        {
            let main_gap = std::mem::take(&mut self.main.gap);
            self.offer(Which::Main, draft, main_gap, &[]);
        }
        // Prose has ended an assignment that was left open.
        if let Some(draft) =
            self.mentions.draft.as_mut().filter(|it| has_main && it.mark.is_assignment)
        {
            draft.list.mark = 0;
        }
        let main_gap = self.main_gap(&gap);
        self.close(Which::Mentions, &gap);
        self.close(Which::Main, &main_gap);
    }

    /// All that has come since the main list's last move, of which `gap` is the end.
    fn main_gap(&mut self, gap: &Gap) -> Gap {
        if self.mentions.draft.is_none() {
            return gap.clone();
        }
        self.main.gap.widen(gap);
        std::mem::take(&mut self.main.gap)
    }

    /// Whether a run is more of the main list or the start of the next, and not just talk.
    fn belongs_to_main(&mut self, run: &Draft, gap: &Gap) -> io::Result<bool> {
        let Some(main) = &self.main.draft else { return Ok(run.first.place != Place::Sentence) };
        let (found, is_lone) = (run.first, run.len() == 1);
        let is_aside = found.cues.contains(Cues::ASIDE);
        if main.counts_on_to(&found) {
            return Ok(!found.cues.contains(Cues::SAMPLE));
        }
        let is_akin = found.spelled.is_akin_to(main.last.spelled);
        let is_same = found.is_shaped_like(&main.last)
            && (found.place, found.lead) == (main.last.place, main.last.lead);
        let (is_prosy, label, is_main_lone) = (main.is_prosy(), main.label, main.len() == 1);
        if found.place == Place::Sentence {
            let is_item = is_prosy && found.is_shaped_like(&main.last) && !is_aside;
            return Ok(
                is_item && (is_same || !is_lone || gap.says_again() || !self.is_main_at_goal())
            );
        }
        let is_adjacent = !gap.has_prose && !self.main.gap.has_prose;
        if !is_lone || is_adjacent || is_main_lone || gap.says_again() || is_same {
            return Ok(true);
        }
        if let (Some(label), None) = (label, found.label)
            && self.is_counted_on_later(label)?
        {
            return Ok(false);
        }
        Ok(found.label.is_some_and(|label| label.number <= 1) || is_akin && !self.is_main_at_goal())
    }

    /// Whether the mentions before a run are the moves that lead up to it.
    fn is_led_in(
        &mut self,
        run: &Draft,
        gap: &Gap,
        main_gap: &Gap,
        sequel: &[WrittenMove],
    ) -> bool {
        let Some(lead) = self.mentions.draft.as_ref().filter(|it| !it.has_ended) else {
            return false;
        };
        if gap.says_again() || gap.has_certain_rupture() {
            return false;
        }
        if lead.counts_on_to(&run.first) {
            return true;
        }
        // `### Phase 1 (A -> B)` sums up the moves below it.
        if lead.last.is_heading && !run.first.is_heading || lead.last.cues.contains(Cues::PLAN) {
            return false;
        }
        // Filling a hole with commentary could make an illegal move legal.
        let is_commentary = |main: &Draft| {
            main.counts_on_to(&run.first)
                || !main.is_prosy() && (main.has_commentary || lead.last.cues.contains(Cues::ASIDE))
        };
        if !main_gap.says_again() && self.main.draft.as_ref().is_some_and(is_commentary) {
            return false;
        }
        // `Answer: A -> B`, with the rest on the next lines.
        let is_first_line = gap.is_empty()
            && lead.last.after == After::LineEnd
            && lead.last.is_shaped_like(&run.first)
            && run.first.label.is_none()
            && !lead.last.cues.contains(Cues::ASIDE)
            && run.list.moves.lines().0 == lead.list.moves.lines().1 + 1;
        if is_first_line && (self.main.draft.is_none() || main_gap.says_again() || lead.len() > 1) {
            return true;
        }
        let is_akin = lead.last.spelled.is_akin_to(run.first.spelled);
        let (ahead, lead) = (run.ahead(sequel), lead.list.moves.clone());
        let first_peg = self.numbering(Which::Main, &ahead);
        let (mut with, mut without) = (0, 0);
        let main = self.main.draft.as_ref().map(|_| &mut self.main.trial);
        // Before a list, a move in another spelling is an example.
        for trial in main.into_iter().chain(is_akin.then_some(&mut self.start)) {
            let led = lead.iter().map(|step| step.written).chain(ahead.iter().copied());
            with = with.max(trial.reach(led, first_peg).moves.saturating_sub(lead.len()));
            without = without.max(trial.reach(ahead.iter().copied(), first_peg).moves);
        }
        with > without && run.first.label.is_none_or(|label| label.number > 1)
    }

    /// Whether the last mentions play on from the main list, and are too many for a remark.
    fn is_end_of_main(&mut self) -> bool {
        let (Some(main), Some(rest)) = (&self.main.draft, &self.mentions.draft) else {
            return false;
        };
        if main.has_ended || rest.is_sample || self.main.gap.says_again() {
            return false;
        }
        let (is_prosy, has_run, ahead) = (main.is_prosy(), rest.has_run, rest.ahead(&[]));
        let first_peg = self.numbering(Which::Main, &ahead);
        let there = self.main.trial.reach(ahead.iter().copied(), first_peg);
        let anew = self.start.reach(ahead.iter().copied(), first_peg);
        let is_rest = has_run && there.moves > anew.moves.max(1) || is_prosy && there.meets_goal;
        is_rest && !self.main.trial.is_at_goal()
    }

    /// Adds a run to a track's list, or makes it that track's next list.
    fn offer(&mut self, which: Which, mut run: Draft, gap: Gap, sequel: &[WrittenMove]) {
        let (link, is_ruptured) = self.weigh(which, &run, &gap, sequel);
        let track = self.track(which);
        track.gap = Gap::default();
        match (link, &mut track.draft) {
            (Link::Continues, Some(draft)) => draft.append(run, &gap),
            (Link::Tail, Some(draft)) => draft.end_before(&run, &gap, is_ruptured),
            (_, draft) => {
                let is_redraft =
                    |old: &Draft| which == Which::Main && old.last.is_shaped_like(&run.last);
                run.is_announced |= draft.as_ref().is_some_and(is_redraft)
                    && run.first.place == Place::Margin
                    && !run.is_sample;
                let run = if draft.is_none() { run.after_garbled_item(&gap) } else { run };
                self.close(which, &gap);
                self.track(which).draft = Some(run);
            }
        }
    }

    fn weigh(
        &mut self,
        which: Which,
        run: &Draft,
        gap: &Gap,
        sequel: &[WrittenMove],
    ) -> (Link, bool) {
        if self.track(which).draft.is_none() {
            return (Link::BeginsAgain, false);
        }
        let ahead = run.ahead(sequel);
        let first_peg = self.numbering(which, &ahead);
        let own =
            self.first_peg.or_else(|| ahead.iter().find_map(|it| it.implied_first_peg(self.pegs)));
        let anew = self.start.reach(ahead.iter().copied(), own.unwrap_or(first_peg));
        let Track { draft: Some(draft), trial, .. } = self.track(which) else {
            unreachable!("checked above")
        };
        let opening = draft.list.moves().map(|step| step.written);
        let evidence = Evidence {
            list: draft,
            gap,
            run,
            is_at_goal: trial.is_at_goal(),
            is_illegal: trial.is_illegal(),
            there: trial.reach(ahead.iter().copied(), first_peg),
            anew,
            ahead: ahead.len(),
            repeated: opening
                .zip(&ahead)
                .take_while(|(one, other)| one.agrees_with(**other))
                .count(),
        };
        (evidence.link(), evidence.is_ruptured())
    }

    /// Ends a track's list, which `gap` follows.
    fn close(&mut self, which: Which, gap: &Gap) {
        let is_doubtful = gap.rupture.as_ref().is_some_and(|rupture| !rupture.is_certain);
        let is_complete = is_doubtful && self.track(which).draft.is_some() && {
            self.numbering(which, &[]);
            self.track(which).trial.is_at_goal()
        };
        if let Some(list) =
            self.track(which).take().and_then(|draft| draft.finish(gap, is_complete))
        {
            self.findings.push_back(Finding::List(list));
        }
    }

    /// The moves after `run` that seem to belong with it, up to the horizon.
    fn sequel(&mut self, run: &Draft) -> io::Result<Vec<WrittenMove>> {
        let (mut sequel, room) = (Vec::new(), HORIZON.saturating_sub(run.len()));
        for index in 0..2 * HORIZON {
            let next = match self.runs.peek(index)? {
                _ if sequel.len() >= room => break,
                Some(Piece::Run(next)) => next,
                Some(Piece::Finding(_)) => continue,
                _ => break,
            };
            let is_ruptured = next.gap.has_certain_rupture();
            let is_refrain = next.first.lead != 0 && next.first.lead == run.last.lead;
            // One move that is numbered 1 is a part of a plan, and the next part may follow.
            let starts_over =
                next.first.label.is_some_and(|label| label.number <= 1 && next.gap.has_prose)
                    && run.len() + sequel.len() > 1;
            let is_talk = next.first.place == Place::Sentence
                && (run.last.place == Place::Margin || next.first.cues.contains(Cues::ASIDE));
            let is_alike = next.first.is_shaped_like(&run.last) || next.gap.is_empty();
            if is_ruptured
                || next.gap.says_again() && !is_refrain
                || starts_over
                || !is_alike && !is_talk && !next.is_lone()
            {
                break;
            }
            if is_alike && !is_talk {
                sequel.extend(next.moves.iter().take(room - sequel.len()).map(|step| step.written));
            }
        }
        Ok(sequel)
    }

    /// Whether a run soon to come has the step number after `label`.
    fn is_counted_on_later(&mut self, label: Label) -> io::Result<bool> {
        const NEARBY: usize = 8;
        for index in 0..NEARBY {
            match self.runs.peek(index)? {
                Some(Piece::Run(next)) if next.first.label.is_some() => {
                    return Ok(
                        next.first.label == Some(Label { number: label.number + 1, ..label })
                    );
                }
                Some(Piece::Border(_)) | None => break,
                Some(_) => {}
            }
        }
        Ok(false)
    }

    fn is_main_at_goal(&mut self) -> bool {
        self.numbering(Which::Main, &[]);
        self.main.trial.is_at_goal()
    }

    /// How a track's list and the moves `ahead` number their pegs. Brings its trial up to date.
    fn numbering(&mut self, which: Which, ahead: &[WrittenMove]) -> FirstPeg {
        let (given, pegs) = (self.first_peg, self.pegs);
        let Track { draft, trial, .. } = self.track(which);
        let Some(draft) = draft else {
            let implied = || ahead.iter().find_map(|written| written.implied_first_peg(pegs));
            return given.or_else(implied).unwrap_or(FirstPeg::Zero);
        };
        let first_peg =
            given.or_else(|| draft.implied_first_peg(ahead, pegs)).unwrap_or(FirstPeg::Zero);
        trial.catch_up(&draft.list.moves, first_peg);
        first_peg
    }

    fn track(&mut self, which: Which) -> &mut Track<'a> {
        match which {
            Which::Main => &mut self.main,
            Which::Mentions => &mut self.mentions,
        }
    }
}

impl Track<'_> {
    fn take(&mut self) -> Option<Draft> {
        self.trial.reset();
        self.draft.take()
    }
}
