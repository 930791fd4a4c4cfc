//! Finds the lists in text that has no mark.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::cues::Cue;
use super::draft::Draft;
use super::marked::route;
use super::runs::{Gap, Run, Runs};
use crate::inference::infer;
use crate::line::{Form, Lines, Stop, Voice};
use crate::{Disk, Move, Pattern, Peg, Reader};

/// How many of the moves after a gap are compared with where their disks stand.
const MOVES_AHEAD: usize = 16;

/// Every list in `text[span]`, and how many moves it holds besides those that only restate others.
/// Linear in the text.
pub(super) fn read(reader: Reader, text: &[u8], span: Range<usize>) -> (Vec<Draft>, usize) {
    let text = &text[..span.end];
    let lists_from = |start, weakest, pattern: Option<&Pattern>| {
        let mut lines = Lines::new(reader, pattern);
        let runs = Runs::read(&mut lines, text, start, weakest);
        let (mut lists, restated) = join(&runs, &lines, text);
        lists.iter_mut().for_each(|list| list.pattern = pattern.cloned());
        (lists, runs.voices.iter().sum::<usize>() - restated, runs)
    };
    let (mut lists, mut mentions, runs) = lists_from(span.start, Voice::Led, None);
    let [plain, led, told, _] = runs.voices;
    // A list in a wording that is not known may come after all those that are.
    if let Some(pattern) = infer(reader, text, &runs.prose) {
        let start = runs.last.map_or(span.start, |last| last.next);
        let (later, more, _) = lists_from(start, Voice::Led, Some(&pattern));
        mentions = more + if lists.is_empty() { 0 } else { mentions };
        lists.extend(later);
    } else if let Some([first, ..]) =
        runs.prose.array_windows::<3>().find(|it| it.iter().all(|line| line.is_unread_move))
    {
        let stop = Some(Stop::Broken(first.span.clone()));
        lists.push(Draft { span: first.span.clone(), stop, ..Draft::default() });
    } else if plain < led || told > 0 && lists.is_empty() {
        (lists, mentions, _) = lists_from(span.start, Voice::Told, None);
    }
    if lists.is_empty() && runs.has_positions {
        lists.extend(route(reader, text, span.start, true));
    }
    (lists, mentions)
}

/// What a run does to the list before it.
enum Link {
    GoesOn,
    Begins,
    Remark,
}

/// The lists that the runs make, and how many moves were left out since they restate the one before.
fn join(found: &Runs, lines: &Lines, text: &[u8]) -> (Vec<Draft>, usize) {
    let (mut lists, mut list, mut restated) = (Vec::new(), Growing::default(), 0);
    let mut last = None::<(&Run, &Gap)>;
    for (index, run) in found.runs.iter().enumerate() {
        let below = found.runs.get(index + 1).map_or(&found.below, |next| &next.above);
        // The one move between two lines that each move several disks is part of a plan.
        if run.moves.len() == 1
            && run.above.plan >= Some(run.style.layout.indent)
            && below.plan.is_some()
        {
            continue;
        }
        let mut moves = &found.moves[run.moves.clone()];
        match last
            .map(|(last, _)| (last, list.link(last, run, &found.moves[run.moves.start..], text)))
        {
            Some((_, Link::Remark)) => continue,
            Some((last, Link::GoesOn)) => {
                let is_restated = run.may_restate(last) && list.ends_with(moves[0].0);
                (moves, restated) =
                    (&moves[usize::from(is_restated)..], restated + usize::from(is_restated));
                list.draft.stop = list.draft.stop.take().or(run.above.inside.clone());
            }
            _ => {
                lists.extend(last.map(|(_, below)| list.end(below)));
                let draft = Draft {
                    span: run.span.clone(),
                    stop: run.above.before_start.clone(),
                    ..Draft::default()
                };
                list = Growing { draft, ..Growing::default() };
            }
        }
        list.extend(run, moves);
        last = Some((run, below));
    }
    if let (Some((_, below)), Some(model)) = (last, &found.last) {
        let cut = found.prose.first().filter(|it| lines.is_cut_short(text, it.body.clone(), model));
        let stop = list.draft.stop.clone().or(cut.map(|line| Stop::Broken(line.body.clone())));
        let mut draft = Draft { stop: stop.or(below.after_end.clone()), ..list.draft };
        draft.forgive_cut(lines, text, model);
        lists.push(Draft { is_open: found.is_fence_open && !below.has_prose, ..draft });
    }
    for claim in &found.claims {
        let own = lists.partition_point(|list| list.span.start < claim.0).checked_sub(1);
        own.into_iter().for_each(|own| lists[own].claims.push(claim.clone()));
    }
    (lists, restated)
}

impl Run {
    /// Whether its first move would be the `last` run's last, said again, if they agree.
    fn may_restate(&self, last: &Self) -> bool {
        match (last.numbers[1], self.numbers[0]) {
            (Some(one), Some(other)) if self.style.layout == last.style.layout => one == other,
            // `Then A -> B` makes one more move, but `So I move A -> B` may announce one.
            _ if self.style.voice == Voice::Led => self.style.form != last.style.form,
            _ => self.style != last.style || self.style.voice == Voice::Told,
        }
    }
}

/// A list that later runs may go on with.
#[derive(Default)]
struct Growing {
    draft: Draft,
    /// For each disk, the peg that it first left and the one where it last landed. Like `seen`, it
    /// covers the first `surveyed` moves.
    tracks: FxHashMap<Disk, (Option<Peg>, Peg)>,
    seen: FxHashSet<Move>,
    surveyed: usize,
    /// Moves before this offset were compared with the list once, which keeps that linear.
    compared: usize,
}

impl Growing {
    fn extend(&mut self, run: &Run, moves: &[(Move, usize)]) {
        let draft = &mut self.draft;
        draft.goes_on |= draft.stop.is_some();
        if draft.stop.is_none() {
            draft.moves.extend_from_slice(moves);
            draft.stop = run.stop.clone();
        }
        draft.has_other_forms |= run.style.form != Form::Letters;
    }

    fn end(&mut self, below: &Gap) -> Draft {
        let draft = std::mem::take(&mut self.draft);
        Draft { stop: draft.stop.clone().or(below.after_end.clone()), ..draft }
    }

    fn ends_with(&self, written: Move) -> bool {
        self.draft.moves.last().is_some_and(|last| last.0.agrees_with(written))
    }

    /// The first sign that applies decides. `ahead` holds the run's moves and all later ones.
    fn link(&mut self, last: &Run, run: &Run, ahead: &[(Move, usize)], text: &[u8]) -> Link {
        let ([number, _], first, is_lone) = (run.numbers, ahead[0].0, run.moves.len() == 1);
        if number.is_some() && number == last.numbers[1].and_then(|it| it.checked_add(1)) {
            return Link::GoesOn;
        }
        self.survey();
        let has_strayed = self.track(first).is_some_and(|(_, landed)| match first.source {
            Some(source) => source.is(landed) == Some(false),
            None => first.target == landed,
        });
        let opens_alike = self
            .draft
            .moves
            .first()
            .is_some_and(|it| (it.0.disk, it.0.source) == (first.disk, first.source));
        let is_tail = [&self.draft.stop, &run.above.inside]
            .iter()
            .any(|it| matches!(it, Some(Stop::Elided(_))));
        let is_prose = run.above.has_prose || run.style.voice == Voice::Told;
        let starts_over = number.is_some_and(|it| it <= 1) && number != last.numbers[1]
            || run.style.block != last.style.block && !is_lone && !is_tail;
        match Cue::of(&text[last.span.end.min(run.span.start)..run.span.start]) {
            Some(Cue::Again) => Link::Begins,
            _ if (self.draft.moves.len() > 1 || !is_lone) && self.is_repeated_by(ahead) => {
                Link::Begins
            }
            Some(Cue::Onward) => Link::GoesOn,
            _ if has_strayed
                && is_lone
                && is_prose
                && number.is_none()
                && self.seen.contains(&first) =>
            {
                Link::Remark
            }
            _ if has_strayed && opens_alike && !is_lone => Link::Begins,
            _ if starts_over && !run.above.has_later_heading && !self.is_played_on_by(ahead) => {
                Link::Begins
            }
            _ => Link::GoesOn,
        }
    }

    fn survey(&mut self) {
        for &(written, _) in &self.draft.moves[self.surveyed..] {
            if let Some(disk) = written.disk {
                self.tracks.entry(disk).or_insert((written.source, written.target)).1 =
                    written.target;
                self.seen.extend([written, Move { source: None, ..written }]);
            }
        }
        self.surveyed = self.draft.moves.len();
    }

    fn track(&self, written: Move) -> Option<(Option<Peg>, Peg)> {
        self.tracks.get(&written.disk?).copied()
    }

    /// Whether the moves ahead begin with the whole list.
    fn is_repeated_by(&mut self, ahead: &[(Move, usize)]) -> bool {
        let moves = &self.draft.moves;
        if ahead[0].1 < self.compared || ahead.len() < moves.len() || moves.is_empty() {
            return false;
        }
        let shared =
            moves.iter().zip(ahead).take_while(|(one, other)| one.0.agrees_with(other.0)).count();
        self.compared = ahead[shared.saturating_sub(1)].1;
        shared == moves.len()
    }

    /// Whether each disk ahead leaves the peg where it last landed, and not all where they began.
    fn is_played_on_by(&self, ahead: &[(Move, usize)]) -> bool {
        let (ahead, mut has_moved) = (&ahead[..ahead.len().min(MOVES_AHEAD)], false);
        for (index, &(written, _)) in ahead.iter().enumerate() {
            let is_first = ahead[..index].iter().all(|it| it.0.disk != written.disk);
            match self.track(written).filter(|_| is_first) {
                Some((_, landed)) if written.source != Some(landed) => return false,
                Some((began, landed)) => has_moved |= began != Some(landed),
                None => {}
            }
        }
        has_moved
    }
}
