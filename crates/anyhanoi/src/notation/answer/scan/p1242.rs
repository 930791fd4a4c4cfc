//! The quick way through lines such as `move 1 from A to B`, of which long answers are mostly made.
//!
//! With disks 1 to 9 they are all as long, so a few vector instructions check sixteen at a time.
//! Larger disks make one move in 512.

use crate::cpu::vectorised;
use crate::puzzle::{MoveOnLine, PegName, WrittenMove};

const LINE: usize = 19;
const BLOCK: usize = 16 * LINE;
/// Where in a line its disk is.
const DISK: usize = 6;

/// The least and the greatest byte at each place.
const LEAST: [u8; BLOCK] = repeated(b"\nmove 1 from A to A");
const GREATEST: [u8; BLOCK] = repeated(b"\nmove 9 from Z to Z");

/// Reads from the end of a move on `line`, until `moves` number `wanted` or a few more, and counts
/// the lines on. Returns how many bytes that took.
#[inline(never)]
pub(crate) fn read(
    text: &[u8],
    line: &mut u64,
    moves: &mut Vec<MoveOnLine>,
    wanted: usize,
) -> usize {
    let (mut rest, mut singles) = (text, 0);
    while moves.len() < wanted {
        // Blocks are worth trying again after a large disk, or after a block's worth of lines.
        if singles % 16 == 0 {
            rest = vectorised(
                #[inline(always)]
                || whole_blocks(rest, line, moves, wanted),
            );
        }
        let Some((written, after)) = one_line(rest) else { break };
        singles = if written.disk() > Some(9) { 0 } else { singles + 1 };
        (rest, *line) = (after, *line + 1);
        moves.push(MoveOnLine { written, line: *line });
    }
    text.len() - rest.len()
}

/// A line whose disk has one digit or two, and the text after it.
#[inline(always)]
fn one_line(text: &[u8]) -> Option<(WrittenMove, &[u8])> {
    let text = text.strip_prefix(b"\r").unwrap_or(text);
    let (mut line, mut after) = text.split_first_chunk().map(|(line, after)| (*line, after))?;
    let mut disk = i64::from(line[DISK].wrapping_sub(b'0'));
    if let ones @ b'0'..=b'9' = line[DISK + 1] {
        line[DISK + 1..].copy_from_slice(text.get(DISK + 2..=LINE)?);
        (disk, after) = (10 * disk + i64::from(ones - b'0'), &after[1..]);
    }
    (fits(&line) && matches!(after, [b'\n' | b'\r', ..])).then(|| (written(&line, disk), after))
}

#[inline(always)]
fn whole_blocks<'a>(
    mut text: &'a [u8],
    line: &mut u64,
    moves: &mut Vec<MoveOnLine>,
    wanted: usize,
) -> &'a [u8] {
    while moves.len() < wanted
        && let Some((block, after @ [b'\n', ..])) = text.split_first_chunk::<BLOCK>()
        && fits(block)
    {
        let (lines, first) = (block.as_chunks().0, *line + 1);
        let on_line = |(index, one): (usize, &[u8; LINE])| MoveOnLine {
            written: written(one, (one[DISK] - b'0').into()),
            line: first + index as u64,
        };
        moves.extend(lines.iter().enumerate().map(on_line));
        (text, *line) = (after, *line + lines.len() as u64);
    }
    text
}

#[inline(always)]
fn fits<const LENGTH: usize>(text: &[u8; LENGTH]) -> bool {
    let stray = |place: usize| text[place].max(LEAST[place]).min(GREATEST[place]) ^ text[place];
    (0..LENGTH).fold(0, |strays, place| strays | stray(place)) == 0
}

#[inline(always)]
fn written(line: &[u8; LINE], disk: i64) -> WrittenMove {
    let [source, target] = [line[13], line[18]].map(|letter| PegName::Letter(letter - b'A'));
    WrittenMove::new(Some(disk), source, target)
}

const fn repeated(line: &[u8; LINE]) -> [u8; BLOCK] {
    let (mut block, mut place) = ([0; BLOCK], 0);
    while place < BLOCK {
        block[place] = line[place % LINE];
        place += 1;
    }
    block
}
