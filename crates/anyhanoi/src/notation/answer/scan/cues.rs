//! The few English words that say how moves hang together. Shape, numbering and play decide most
//! cases in any language; these settle the ones that they leave open.

use crate::notation::answer::spelling::Cursor;

bitflags::bitflags! {
    /// What some words say.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub(crate) struct Cues: u16 {
        /// `then`, `first`: leads up to a move, and is no prose.
        const LINK = 1;
        /// `Phase 2`, `the rest`: what follows is more of the same list.
        const ONWARD = 1 << 1;
        /// `First`, `Step 1`: what follows may be another list.
        const OUTSET = 1 << 2;
        /// `starting again`, `final answer`: what follows is another list.
        const AGAIN = 1 << 3;
        /// `cannot`, `the top three disks`: a move here is talked about, not played.
        const ASIDE = 1 << 4;
        /// `omitted`: moves are missing here.
        const OMITTED = 1 << 5;
        /// `and so on`: moves may be missing here.
        const VAGUE = 1 << 6;
        /// `state`: a position follows.
        const STATE = 1 << 7;
        /// `initial`, `goal`: the position that follows is one of the puzzle's own.
        const START = 1 << 8;
        const GOAL = 1 << 9;
        /// `...`, wherever it stands.
        const DOTS = 1 << 10;
        /// `for example`, `the key steps`: the moves that follow are a sample of a list.
        const SAMPLE = 1 << 11;
        /// `enter`, `how many`: a program asks for its input.
        const PROMPT = 1 << 12;
        /// `that is wrong`: as `AGAIN`, but the writer may have taken back only a part.
        const WRONG = 1 << 13;
        /// `subgoal`: what looks like a move here stands for several.
        const PLAN = 1 << 14;
    }
}

/// Longer than any word below.
const LONGEST_CUE: usize = 14;

impl Cues {
    /// What `word` says, given the text `after` it.
    pub(super) fn of_word(word: &[u8], mut after: Cursor) -> Self {
        let mut lower = [0; LONGEST_CUE];
        let Some(lower) = lower.get_mut(..word.len()) else { return Self::empty() };
        lower.copy_from_slice(word);
        lower.make_ascii_lowercase();
        let is_heading = after.look(|after| after.markup_around(b":"));
        after.markup();
        match &*lower {
            b"and" | b"now" | b"we" | b"i" | b"will" | b"play" | b"followed" | b"by" => Self::LINK,
            b"second" if after.word("thought") || after.word("thoughts") => Self::AGAIN,
            b"second" | b"third" | b"afterwards" => Self::LINK,
            b"after" if after.any_word(&["that", "this"]) => Self::LINK,
            b"that" | b"this" if after.peek() == b',' => Self::LINK,
            b"then" | b"next" | b"finally" | b"lastly" => Self::LINK | Self::ONWARD,
            b"first" | b"firstly" if word[0] == b'F' => Self::LINK | Self::OUTSET,
            b"first" => Self::LINK,
            b"phase" | b"part" | b"stage" | b"step" | b"steps" | b"moves" => Self::section(after),
            b"last" | b"ends" | b"rest" | b"remaining" | b"continue" | b"continues"
            | b"continued" | b"continuing" | b"repeat" => Self::ONWARD,
            b"start" | b"starting" | b"begin" | b"try" | b"trying"
                if after.any_word(&["again", "over"]) =>
            {
                Self::AGAIN
            }
            b"from"
                if after.word("the")
                    && after.any_word(&["start", "beginning"])
                    && !after.peg_noun() =>
            {
                Self::AGAIN
            }
            b"is" | b"was" | b"s" if after.any_word(&["wrong", "incorrect"]) => Self::WRONG,
            b"my" if after.word("mistake") => Self::WRONG,
            b"made" if after.word("a") && after.word("mistake") => Self::WRONG,
            b"final" | b"complete" | b"full" | b"correct"
                if after.any_word(&["answer", "solution", "list", "sequence"]) =>
            {
                Self::AGAIN
            }
            b"final" => Self::GOAL | Self::ONWARD,
            b"end" => Self::GOAL | Self::ONWARD,
            b"answer" | b"solution" if is_heading || after.word("is") => Self::AGAIN,
            b"restart" | b"restarting" | b"redo" | b"scratch" | b"attempt" | b"revised" => {
                Self::AGAIN
            }
            b"correction" | b"corrected" => Self::WRONG,
            b"example" | b"instance" | b"note" | b"notice" | b"key" => Self::ASIDE | Self::SAMPLE,
            b"verification" | b"few" | b"pattern" => Self::SAMPLE,
            b"subgoal" | b"objective" => Self::ASIDE | Self::PLAN,
            b"e" if after.text(".g") => Self::ASIDE | Self::SAMPLE,
            b"disks" | b"discs" | b"tower" | b"subtower" | b"means" | b"if" | b"not"
            | b"cannot" | b"would" | b"could" | b"instead" | b"avoid" | b"never" => Self::ASIDE,
            b"can" if after.word("t") => Self::ASIDE,
            b"omitted" | b"omitting" | b"skipped" | b"skipping" | b"elided" | b"truncated" => {
                Self::OMITTED
            }
            b"left" if after.word("out") => Self::OMITTED,
            b"so" if after.any_word(&["on", "forth"]) => Self::VAGUE,
            b"enter" | b"input" | b"many" | b"number" => Self::PROMPT,
            b"etc" => Self::VAGUE,
            b"state" | b"position" | b"pegs" | b"towers" | b"stacks" => Self::STATE,
            b"initial" | b"initially" | b"start" | b"starting" => Self::START,
            b"goal" | b"target" => Self::GOAL | Self::ASIDE,
            _ => Self::empty(),
        }
    }

    /// What all the words of a remark say.
    pub(super) fn of_remark(mut remark: Cursor) -> Self {
        let mut cues = Self::empty();
        while !remark.rest().is_empty() {
            let word = remark.letters();
            cues |= Self::of_word(word, remark);
            if remark
                .take_while(|byte| !byte.is_ascii_alphabetic())
                .windows(3)
                .any(|it| it == b"...")
            {
                cues |= Self::DOTS;
            }
        }
        cues
    }

    /// Whether moves may be missing where these words stand.
    pub(crate) fn may_elide(self) -> bool {
        self.intersects(Self::DOTS | Self::OMITTED | Self::VAGUE)
    }

    /// What a part's or a step's number says.
    pub(crate) fn of_count(number: u64) -> Self {
        if number <= 1 { Self::OUTSET } else { Self::ONWARD }
    }

    fn section(mut after: Cursor) -> Self {
        match after.digits() {
            Some(number) => Self::of_count(number as u64),
            None if after.word("one") => Self::OUTSET,
            None if after.any_word(&["two", "three", "four", "five", "ii", "iii", "b", "c"]) => {
                Self::ONWARD
            }
            None => Self::empty(),
        }
    }
}
