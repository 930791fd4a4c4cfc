//! The words that mean something in a move, or around one.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::kind::Kind::{self, *};
use crate::Role;

const WORDS: [(Kind, &str); 38] = [
    (Verb, "move moves moved moving shift shifted transfer transferred take put place placed"),
    (Verb, "pick lift slide carry bring play go goes send return"),
    (From, "from off"),
    (To, "to onto into"),
    (On, "on atop"),
    (Via, "via using"),
    (DiskNoun, "disk disc ring plate piece"),
    (Disks, "disks discs rings plates subtower"),
    (PegNoun, "peg rod pole stick post column col pillar pin needle spindle"),
    (Tower, "tower stack pile"),
    (Small, "small little 小盘 小圆盘"),
    (Large, "large big 大盘 大圆盘"),
    (Smallest, "smallest"),
    (Largest, "largest biggest"),
    (Medium, "medium 中盘 中圆盘"),
    (Middle, "middle mid center centre central"),
    (Left, "left leftmost"),
    (Right, "right rightmost"),
    (Ordinal(1), "first"),
    (Ordinal(2), "second"),
    (Ordinal(3), "third"),
    (Ordinal(4), "fourth"),
    (Ordinal(u8::MAX), "last"),
    (RoleName(Role::Source), "source src origin original start starting initial"),
    (RoleName(Role::Spare), "auxiliary aux spare helper temp tmp temporary intermediate buffer"),
    (RoleName(Role::Destination), "destination dest dst target goal end final"),
    (Filler, "the top topmost of it back over up empty directly straight across one"),
    (Filler, "id number index size sized most far hand"),
    (Link, "and then next now finally lastly firstly so we will afterwards"),
    (Hedge, "not cannot can't don't never avoid instead if need needs want aim plan subgoal"),
    (Hedge, "objective task problem example instance like note format key previous thought"),
    (Hedge, "illegal invalid pegs rods towers sticks"),
    (Doubt, "or would could means"),
    (Is, "is was are were"),
    (StepNoun, "step turn"),
    (Section, "phase part stage"),
    (State, "state position configuration board"),
    (Omitted, "omitted omitting skipped skipping elided truncated brevity"),
];

static KINDS: LazyLock<FxHashMap<(u64, u64), Kind>> = LazyLock::new(|| {
    let entries = |(kind, words): (Kind, &'static str)| {
        words.split(' ').filter_map(move |word| Some((key(word.as_bytes())?, kind)))
    };
    WORDS.into_iter().flat_map(entries).collect()
});

/// A word's bytes as two numbers, in which the case of ASCII letters makes no difference.
#[inline]
fn key(word: &[u8]) -> Option<(u64, u64)> {
    let (head, tail) = word.split_at(word.len().min(8));
    let pack = |bytes: &[u8]| bytes.iter().fold(0, |key, &byte| key << 8 | u64::from(byte | 0x20));
    (tail.len() <= 8).then(|| (pack(head), pack(tail)))
}

/// What a word means here, if anything.
#[inline]
pub(super) fn look_up(word: &[u8]) -> Option<Kind> {
    KINDS.get(&key(word)?).copied()
}
