//! Any text gets one reading, however it arrives and whatever the puzzle, and `attempts` agrees with
//! it. No text around an illegal move in a mark leaves the answer solved.
#![no_main]

use std::io::{self, Read};

use anyhanoi::notation::AnswerFormat::{Listing, Reply};
use anyhanoi::notation::FirstPeg;
use anyhanoi::{Grader, Peg, Position, Puzzle, Rules, Verdict};

/// Gives a few bytes at a time.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(7);
        self.0.read(&mut buffer[..length])
    }
}

fn grader(choice: u8) -> Grader {
    let grader = Grader::default();
    match choice % 5 {
        0 => grader.first_peg(FirstPeg::Zero),
        1 => grader.first_peg(FirstPeg::One),
        2 => grader,
        3 => grader.peg_names("S,1,far peg".parse().unwrap()),
        _ => grader.pattern("{any}{disk}: {to}<{from}".parse().unwrap()),
    }
}

fn has_one_reading(grader: &Grader, puzzle: &Puzzle, text: &[u8]) {
    let [_, reply] = [Listing, Reply].map(|format| {
        let report = grader.grade(puzzle, format, text).unwrap();
        assert_eq!(report, grader.grade(puzzle, format, Trickle(text)).unwrap());
        report
    });
    let [start, goal] = [Peg::B, Peg::A].map(|peg| Position::tower(puzzle.disks(), peg).unwrap());
    let other = Puzzle::new(start, goal, Rules::parse(3, "cyclic").unwrap()).unwrap();
    let elsewhere = grader.grade(&other, Reply, text).unwrap();
    assert_eq!((&reply.lines, reply.passed_over), (&elsewhere.lines, elsewhere.passed_over));
    assert_eq!(grader.format_of(puzzle, text).ok(), grader.format_of(&other, text).ok());

    let mut chosen = grader.attempts(puzzle, text).unwrap().into_iter().filter(|it| it.chosen);
    match chosen.next() {
        Some(answer) => assert_eq!(answer.outcome.unwrap(), reply),
        None => assert_eq!(reply.verdict, Verdict::Unreadable),
    }
    assert!(chosen.next().is_none());
}

/// Puts a move that is never legal between two lines of the text, and all of it in a mark.
fn drops_no_move(puzzle: &Puzzle, text: &[u8], choice: u8) {
    let illegal =
        ["Move disk 1 from B to B", "[1, 1, 1]", "C -> C", "de A a A"][usize::from(choice % 4)];
    // A tag would end the mark, or begin a thought.
    let text = String::from_utf8_lossy(text).replace(['<', '◁'], "").replace("THINK]", "");
    let mut lines =
        Vec::from_iter(text.split('\n').filter(|line| !line.contains("assistantfinal")));
    lines.insert(usize::from(choice) % (lines.len() + 1), illegal);
    let text = format!("<answer>\n{}\n</answer>", lines.join("\n"));
    let report = grader(0).grade(puzzle, Reply, text.as_bytes()).unwrap();
    assert!(!report.verdict.is_solved(), "{text}");
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, text @ ..] = data else { return };
    let disks = [0, 1, 2, 3, 6, 60][usize::from(choice / 5 % 6)];
    let (puzzle, grader) = (Puzzle::towers(disks, Rules::default()).unwrap(), grader(*choice));
    grader.judge(&puzzle, text).unwrap();
    grader.legal_move(puzzle.start(), puzzle.rules(), anyhanoi::Turn::Text(text)).unwrap().ok();
    has_one_reading(&grader, &puzzle, text);
    drops_no_move(&puzzle, text, *choice);
});
