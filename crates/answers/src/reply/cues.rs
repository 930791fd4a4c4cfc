//! The few words that say whether the moves below them go on with a list.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cue {
    /// A new list begins.
    Again,
    /// The list goes on.
    Onward,
}

const AGAIN: &str = "start again|starting again|start over|starting over|try again|restart|redo|\
    is wrong|was wrong|'s wrong|incorrect|mistake|corrected|correction|revised|attempt|shorter|\
    final answer|final solution|full solution|full sequence|complete solution|complete list|\
    complete sequence|solution:|answer:";
const ONWARD: &str = "continu|the rest:|remaining moves:|phase two|part two|phase three|part three";
/// These go on with a list if a number past 1 follows.
const SECTIONS: &str = "phase |part |stage ";

impl Cue {
    /// The last cue in the text between two moves. Only its last few lines count.
    pub(super) fn of(gap: &[u8]) -> Option<Self> {
        const LONGEST: usize = 400;
        let mut gap = gap[gap.len().saturating_sub(LONGEST)..].to_ascii_lowercase();
        gap.retain(|&byte| byte != b'*');
        let begins_word = |&at: &usize| {
            gap[at] == b'\''
                || gap[at].is_ascii_alphabetic()
                    && gap[..at].last().is_none_or(|it| !it.is_ascii_alphabetic())
        };
        (0..gap.len()).rev().filter(begins_word).find_map(|at| Self::opening(&gap[at..]))
    }

    fn opening(text: &[u8]) -> Option<Self> {
        let after = |phrases: &str| {
            phrases.as_bytes().split(|&it| it == b'|').find_map(|it| text.strip_prefix(it))
        };
        let is_later = matches!(after(SECTIONS), Some([b'2'..=b'9', ..] | [b'1', b'0'..=b'9', ..]));
        after(AGAIN)
            .map(|_| Self::Again)
            .or((is_later || after(ONWARD).is_some()).then_some(Self::Onward))
    }
}
