//! Answers that are nothing but moves.

use anyhanoi::notation::AnswerFormat::{Listing, Reply};
use anyhanoi::notation::FirstPeg;
use anyhanoi::{FaultKind, GradeError, Grader, Puzzle, Rules, Verdict};

use super::{from_zero, spell, tower, two_disks};

const SPELLINGS: &[&str] = &[
    "move {d} from {a} to {b}",
    "Move disk {d} from Peg {0} to Peg {1}",
    "Move the top disk from rod {a} to rod {b}",
    "Move disk {d} (small) from {a} onto {b}",
    "Disk {d}: {a} ⇒ {b}",
    "[{d}, {0}, {1}]",
    "({d}, '{a}', '{b}')",
    "{d},{0},{1}",
    "{d}; {0}; {1}",
    "{0} {1}",
    "{a}\t{b}",
    "[{a} {b}]",
    "({0}, {1})",
    "{a} -> {b}",
    "{0}→{1}",
    "［{d}，{0}，{1}］",
    r"${a} \to {b}$",
    r#"{"disk_id": {d}, "from_peg": {0}, "to_peg": {1}}"#,
];

const DECORATIONS: &[&str] = &[
    "_\n",
    "_.\r\n",
    "_\r",
    "{n}. _\n",
    "({n}) _\n",
    "Step {n}: _\n\n",
    "**Move {n}:** `_`\n",
    "  - _,\n",
    "• _;\n",
    "_  # move {n}\n",
];

#[test]
fn every_spelling_is_read_with_every_decoration_in_any_case() {
    let route = tower(4).solve().unwrap();
    for (spelling, decoration) in
        SPELLINGS.iter().flat_map(|s| DECORATIONS.iter().map(move |d| (s, d)))
    {
        let text = spell(&decoration.replace('_', spelling), route.moves());
        for text in [text.to_uppercase(), format!("```text\n{}\n```", text.to_lowercase()), text] {
            for format in [Listing, Reply] {
                let report = from_zero().grade(route.puzzle(), format, text.as_bytes()).unwrap();
                assert_eq!(report.verdict, Verdict::Optimal, "{format:?}: {text}");
            }
        }
    }
}

#[test]
fn a_header_says_which_columns_hold_the_move() {
    for table in [
        "step,to,from\n1,1,0\n2,2,0\n3,2,1\n",
        "sep=;\r\nA title;;\r\ndisk;;from;to\r\n1.0;;0.0;1.0\r\n2.0;;0.0;2.0\r\n1.0;;1.0;2.0\r\n;;;\r\n",
        "| Step | Disk | Move |\n|--|--|--|\n| 1 | 1 | A → B |\n| 2 | 2 | A → C |\n| 3 | 1 | B → C |",
        "\"Disk\";\"From peg\";\"To peg\"\n1;0;1\n2;0;2\n1;1;2\n",
        "| # | Disk | From | To |\n|--|--|--|--|\n| 1 | 1 | A | B |\n| 2 | 2 | A | C |\n| 3 | 1 | B | C |",
    ] {
        assert_eq!(two_disks(Listing, table).verdict, Verdict::Optimal, "{table}");
    }
}

#[test]
fn faults_have_a_place_and_a_cause() {
    use Verdict::{Illegal, Miscounted, Unreadable};
    for (answer, verdict, moves, line, cause) in [
        ("A B\n\nA B", Illegal, 1, 3, "cannot land on the smaller disk 1"),
        ("move 2 from A to C", Illegal, 0, 1, "not on top"),
        ("B C", Illegal, 0, 1, "peg B is empty"),
        ("A A", Illegal, 0, 1, "starts and ends on peg A"),
        ("A B\r\n[1, 1, 3]", Illegal, 1, 2, "no peg 3 among 0 to 2"),
        ("A -> Z", Illegal, 0, 1, "no peg Z"),
        ("[4294967297, 0, 1]", Illegal, 0, 1, "no such disk"),
        ("[1, 65536, 1]", Illegal, 0, 1, "no peg (a huge number)"),
        ("[1, -1, 1]", Illegal, 0, 1, "no peg -1"),
        ("A B\nA C or B\nB C", Unreadable, 1, 2, "or B"),
        ("A B\n...\nB C", Unreadable, 1, 2, "..."),
        ("[1,0,1],\n[2,0],\n[1,1,2]", Unreadable, 1, 2, "2,0"),
        ("A B\n\u{1b}[2J", Unreadable, 1, 2, r"\u{1b}"),
        ("disk,from,to\n1,0,\n2,0,", Unreadable, 0, 2, "1,0,"),
        ("A B\n3\nA C\nB C", Unreadable, 1, 2, "first or last"),
        ("A B\nA C\nB C\n-3", Unreadable, 3, 4, "-3"),
        ("4\nA B\nA C\nB C", Miscounted, 3, 1, "count is 4"),
        ("A B\nA C\nB C\n18446744073709551619", Miscounted, 3, 4, "count is huge"),
    ] {
        let report = two_disks(Listing, answer);
        let fault = report.fault.unwrap();
        assert_eq!(
            (report.verdict, report.moves, fault.line),
            (verdict, moves, Some(line)),
            "{answer}"
        );
        assert!(fault.message.contains(cause), "{answer}: {}", fault.message);
    }
}

#[test]
fn faults_have_a_kind() {
    let cyclic = Puzzle::towers(2, Rules::parse(3, "cyclic").unwrap()).unwrap();
    for (answer, kind) in [
        ("move 2 from A to B", FaultKind::NotOnTop),
        ("A B\nmove 1 from A to B", FaultKind::NotOnTop),
        ("A B\nA B", FaultKind::OntoSmaller),
        ("A A", FaultKind::SamePeg),
        ("B C", FaultKind::EmptyPeg),
        ("A C", FaultKind::Forbidden),
        ("move 3 from A to B", FaultKind::NoSuchDisk),
        ("A D", FaultKind::NoSuchPeg),
        ("AA\nAC", FaultKind::Jump),
        ("A B\nhm", FaultKind::Unreadable),
    ] {
        let report = from_zero().grade(&cyclic, Listing, answer.as_bytes()).unwrap();
        assert_eq!(report.fault.unwrap().kind, kind, "{answer}");
    }
}

#[test]
fn titles_stand_above_and_a_total_below() {
    use Verdict::{Miscounted, Optimal, Unreadable};
    let moves = "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n";
    for (above, below, verdict) in [
        ("Tower of Hanoi, 2 disks\n=====\nHow many disks? 2\n", "", Optimal),
        ("Enter the number of disks: ", "Number of moves: 3", Optimal),
        ("A: 2 1\nB:\nC:\n", "总共移动了3次", Optimal),
        ("", "Solved 2 disks in 4 steps.", Miscounted),
        ("", "Time: 5 ms", Unreadable),
        ("", "Move disk 3 from", Unreadable),
        ("", "Total: 3\nMove disk 1 from C to A", Unreadable),
        ("Mvoe diks 1 form A to C\n", "", Unreadable),
    ] {
        let report = two_disks(Listing, &format!("{above}{moves}{below}"));
        assert_eq!(report.verdict, verdict, "{above} {below}");
    }
}

#[test]
fn a_wrong_count_mars_only_a_shortest_route() {
    assert_eq!(two_disks(Listing, "3\nA B\nA C\nB C\n3\n").verdict, Verdict::Optimal);
    assert_eq!(two_disks(Listing, "A B\nA C\n3\n").verdict, Verdict::Incomplete);
    assert_eq!(two_disks(Listing, "A B\nA C\nB A\nA C\n3\n").verdict, Verdict::Suboptimal);
}

#[test]
fn numbering_is_inferred_only_on_request_and_from_evidence() {
    let puzzle = Puzzle::from_words("B", "C").unwrap();
    let grade = |grader: Grader, answer: &str| grader.grade(&puzzle, Listing, answer.as_bytes());
    let inferring = || Grader::default().infer_first_peg();
    // Both numberings must be followed for several batches before the last line decides.
    let dithering = "2 1\n1 2\n".repeat(2000);
    for (ending, first_peg, verdict) in
        [("2 3", FirstPeg::One, Verdict::Suboptimal), ("2 0", FirstPeg::Zero, Verdict::Illegal)]
    {
        let report = grade(inferring(), &(dithering.clone() + ending)).unwrap();
        assert_eq!((report.inferred_first_peg, report.verdict), (Some(first_peg), verdict));
    }
    assert!(matches!(grade(inferring(), &dithering), Err(GradeError::FirstPegUnknown)));
    assert!(matches!(grade(Grader::default(), "2 3"), Err(GradeError::FirstPegUnknown)));
    assert_eq!(grade(Grader::default(), "B C").unwrap().inferred_first_peg, None);
}

#[test]
fn a_spreadsheet_error_is_no_comment() {
    let table = "disk,from,to\n1,A,B\n#REF!,A,C\n2,A,C\n1,B,C\n";
    let report = two_disks(Listing, table);
    assert_eq!((report.verdict, report.moves), (Verdict::Unreadable, 1));
}
