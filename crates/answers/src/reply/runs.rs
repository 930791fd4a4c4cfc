//! Cuts unmarked text into runs of moves, and sums up what stands between them.

use std::ops::Range;

use crate::Move;
use crate::line::{Class, Form, Layout, Line, Lines, Shown, Stop, Voice};

/// Moves that are set out alike, with nothing between them.
pub(super) struct Run {
    pub(super) moves: Range<usize>,
    pub(super) span: Range<usize>,
    /// The step numbers of its first line and its last.
    pub(super) numbers: [Option<u32>; 2],
    pub(super) style: Style,
    pub(super) above: Gap,
    /// What stops its last line.
    pub(super) stop: Option<Stop>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Style {
    pub(super) layout: Layout,
    pub(super) form: Form,
    pub(super) voice: Voice,
    /// Which fence, table or pair of brackets it stands in.
    pub(super) block: usize,
}

/// What stands between two runs.
#[derive(Default)]
pub(super) struct Gap {
    pub(super) has_prose: bool,
    /// A heading such as `Step 2: clear the peg`, under which numbering may start again.
    pub(super) has_later_heading: bool,
    /// The indent of the last line that moves several disks.
    pub(super) plan: Option<usize>,
    /// What stops a list that goes on across the gap, one that ends above it, and one that begins
    /// below it.
    pub(super) inside: Option<Stop>,
    pub(super) after_end: Option<Stop>,
    pub(super) before_start: Option<Stop>,
}

#[derive(Default)]
pub(super) struct Runs {
    pub(super) moves: Vec<(Move, usize)>,
    pub(super) runs: Vec<Run>,
    pub(super) claims: Vec<(usize, Shown)>,
    /// The last line of moves, and the prose and the gap below it.
    pub(super) last: Option<Line>,
    pub(super) prose: Vec<Line>,
    pub(super) below: Gap,
    /// How many moves the text has in each voice.
    pub(super) voices: [usize; 4],
    pub(super) has_positions: bool,
    pub(super) is_fence_open: bool,
}

impl Runs {
    /// Takes the moves whose voice is no weaker than `weakest`. Linear in the text.
    pub(super) fn read(lines: &mut Lines, text: &[u8], start: usize, weakest: Voice) -> Self {
        let (mut found, mut at, mut block, mut is_apart) = (Self::default(), start, 0, true);
        while at < text.len() {
            let mut line = lines.read(text, at);
            at = line.next;
            found.claims.append(&mut lines.held.claims);
            found.tally(lines, &line);
            if lines.held.moves.iter().all(|it| it.voice > weakest) {
                block += usize::from(matches!(line.class, Class::Fence | Class::Header));
                is_apart |= line.class != Class::Position;
                found.keep_prose(line);
                continue;
            }
            // `Step 3` on a line of its own numbers the move below it.
            let heading =
                found.prose.iter().rfind(|it| it.number.is_some()).filter(|it| it.body.is_empty());
            line.number = line.number.or(heading.and_then(|it| it.number));
            for it in lines.held.moves.iter().filter(|it| it.voice <= weakest) {
                block += usize::from(it.opens_list);
                let style =
                    Style { layout: line.layout, form: it.spelled.form, voice: it.voice, block };
                let is_listed = it.voice < Voice::Told || it.is_next_item;
                let goes_on = |run: &Run| run.style == style && run.stop.is_none() && is_listed;
                if std::mem::take(&mut is_apart) || !found.runs.last().is_some_and(goes_on) {
                    let (above, moves) =
                        (found.gap(lines, text, Some(&line)), found.moves.len()..0);
                    let (span, numbers) = (it.start..it.start, [line.number; 2]);
                    found.runs.push(Run { moves, span, numbers, style, above, stop: None });
                    found.prose.clear();
                }
                found.moves.push((it.spelled.written, it.start));
                found.extend_run(&line);
            }
            let before = found.moves.len();
            at = lines.repeat(text, &line, |written, start| found.moves.push((written, start)));
            found.voices[Voice::Plain as usize] += found.moves.len() - before;
            found.extend_run(&line);
            found.runs.last_mut().into_iter().for_each(|run| run.stop = line.stop.clone());
            found.last = Some(line);
        }
        found.below = found.gap(lines, text, None);
        found
    }

    fn tally(&mut self, lines: &Lines, line: &Line) {
        for found in &lines.held.moves {
            // A paragraph that opens with a move is prose all the same.
            let is_led = found.voice == Voice::Told && line.class == Class::Moves;
            self.voices[if is_led { Voice::Led } else { found.voice } as usize] += 1;
        }
        self.is_fence_open ^= line.class == Class::Fence;
        self.has_positions |= line.class == Class::Position;
    }

    /// Of prose with no value in it, only the first line and the last can matter.
    fn keep_prose(&mut self, line: Line) {
        let is_bare = |it: &Line| {
            it.names + it.numbers == 0 && it.number.is_none() && it.stop.is_none() && !it.has_verb
        };
        if line.class == Class::Prose || line.stop.is_some() {
            let is_surplus = self.prose.len() > 1 && is_bare(&line);
            self.prose.pop_if(|last| is_surplus && is_bare(last));
            self.prose.push(line);
        }
    }

    fn extend_run(&mut self, line: &Line) {
        if let Some(run) = self.runs.last_mut() {
            (run.moves.end, run.numbers[1]) = (self.moves.len(), line.number);
            run.span.end =
                if run.style.voice == Voice::Told { run.span.start } else { line.span.end };
        }
    }

    /// Sums up the prose between the last line of moves and the one `below`.
    fn gap(&self, lines: &Lines, text: &[u8], below: Option<&Line>) -> Gap {
        let (prose, above) = (&self.prose, self.last.as_ref());
        let inside = above
            .and(below)
            .and_then(|_| prose.iter().find_map(|it| lines.stop_at(text, it, above, below)));
        Gap {
            has_prose: !prose.is_empty(),
            has_later_heading: prose.iter().any(|it| it.number > Some(1) && it.heads(below)),
            plan: prose.iter().rfind(|it| it.is_plan).map(|it| it.layout.indent),
            after_end: prose.first().and_then(|it| lines.stop_at(text, it, above, None)),
            before_start: prose.last().and_then(|it| lines.stop_at(text, it, None, below)),
            inside,
        }
    }
}
