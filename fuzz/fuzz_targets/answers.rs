//! Any text gets one report, however it arrives, and `attempts` agrees with it.
#![no_main]

use std::io::{self, Read};

use anyhanoi::notation::{AnswerFormat, FirstPeg};
use anyhanoi::{Grader, Puzzle, Rules, Verdict};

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
        2 => grader.infer_first_peg(),
        3 => grader.peg_names("S,1,far peg".parse().unwrap()),
        _ => grader.infer_first_peg().pattern("{any}{disk}: {to}<{from}".parse().unwrap()),
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, text @ ..] = data else { return };
    let disks = [0, 1, 2, 3, 6, 60][usize::from(choice / 5 % 6)];
    let (puzzle, grader) = (Puzzle::towers(disks, Rules::default()).unwrap(), grader(*choice));
    let _ = grader.judge(&puzzle, text).unwrap();
    let [_, reply] = [AnswerFormat::Listing, AnswerFormat::Reply].map(|format| {
        let report = grader.grade(&puzzle, format, text).ok();
        assert_eq!(report, grader.grade(&puzzle, format, Trickle(text)).ok());
        report
    });
    let attempts = grader.attempts(&puzzle, text).unwrap();
    let mut chosen = attempts.into_iter().filter(|attempt| attempt.chosen);
    match chosen.next() {
        Some(answer) => assert_eq!(answer.outcome.ok(), reply),
        None => assert_eq!(reply.unwrap().verdict, Verdict::Unreadable),
    }
    assert!(chosen.next().is_none());
});
