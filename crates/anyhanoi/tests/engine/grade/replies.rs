//! Finding the answer in free text. `RIGHT` stands for the three right moves as a list, and `WRONG`
//! for a list whose second move is illegal.

use anyhanoi::notation::AnswerFormat::Reply;
use anyhanoi::{Puzzle, Verdict};

use super::{from_zero, two_disks};

#[track_caller]
fn assert_all(verdict: Verdict, moves: u64, replies: &[&str]) {
    for reply in replies {
        let text = reply
            .replace("RIGHT", "[[1, 0, 1], [2, 0, 2], [1, 1, 2]]")
            .replace("WRONG", "[[1, 0, 2], [2, 0, 2]]");
        let report = two_disks(Reply, &text);
        assert_eq!((report.verdict, report.moves), (verdict, moves), "{reply}");
    }
}

#[test]
fn the_last_assigned_list_wins() {
    let replies = [
        "moves = WRONG\nWait, disk 2 is larger. Corrected:\n```python\nmoves = RIGHT\n```",
        "**Moves** = RIGHT\n\nA common mistake is WRONG.",
        "moves=RIGHT, in the form moves = [[disk id, from peg, to peg], ...]",
        "moves = RIGHT\n```python\nmoves = []\nmoves.append([1, 0, 2])\nmoves = hanoi(2, 0, 2)\n```",
        "moves = RIGHT\n\nTotal moves = 3\n\n1. [1, 0, 2]\n2. [2, 0, 2]",
        "moves = RIGHT\n\nWith 20 disks, moves = 1,048,575.",
        "moves = RIGHT\n[1, 2, 0]",
        "moves = RIGHT\n```python\nif n == 1: moves = [[1, a, b]]\n```",
        "I move disk 1 from 0 to 1 first, so moves = RIGHT",
        r#"{"moves": RIGHT, "rejected": WRONG}"#,
        r"\[ \boxed{\text{moves} = \left[ [1,\,0,\,1],\ [2, 0, 2], \\ [1, 1, 2] \right]} \] Not WRONG",
        "moves = [\n  [\n    1,\n    0,\n    1\n  ],\n  [2, 0, 2], [1, 1, 2],\n]",
    ];
    assert_all(Verdict::Optimal, 3, &replies);
}

#[test]
fn failing_that_the_last_run_wins() {
    let replies = [
        "First try: WRONG. Second try: RIGHT. So [1, 1, 2] ends it.",
        "Start: [[2, 1], [], []]\n1. Move disk 1 from peg 0 to peg 1: [[2], [1], []]\n\
         2. Move disk 2 from peg 0 to peg 2 → [[], [1], [2]] ✓\n3. Move disk 1 from peg 1 to peg 2",
        "<answer>\nMove disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n</answer>",
        "Answer: A -> B\nA -> C\nB -> C\nThat is all.",
        "Answer: A→B, A→C, B→C.",
        "```csv\ndisk_id,from_peg,to_peg\n1,0,1\n2,0,2\n1,1,2\n```\nThis is optimal[1][3] [1, 2].",
        "Solution (0 → 2):\n[1,0,1]\n[2,0,2]\n[1,1,2]",
        "Each line is like 1,0,2\n```\n1,0,1\n2,0,2\n1,1,2\n```",
        "```\nWRONG\n```\n# Corrected\n```\nRIGHT\n```",
        "```\n1,0,1\n```\n```\n# the rest\n2,0,2\n1,1,2\n```",
        "RIGHT\nThe smallest disk cycles 0 → 1 → 2 → 0 → 1, or (0 → 2 → 1) (0 → 1 → 2) if odd.",
        "RIGHT\nEnd:\n- Peg 0: []\n- Peg 1: []\n- Peg 2: [2, 1]",
    ];
    assert_all(Verdict::Optimal, 3, &replies);
}

#[test]
fn failing_that_the_last_lone_move_counts() {
    let replies = [
        "Not [2, 0, 2]. I can only start: [1, 0, 1].",
        "First move disk 1 from peg 0 to peg 1, with pegs (0, 1, 2), and then carry on.",
    ];
    assert_all(Verdict::Incomplete, 1, &replies);
}

#[test]
fn comments_and_restatements_are_passed_over() {
    let replies = [
        "moves = [ # not [2,0,1]\n[1,0,1], # Move disk 1 from 0 to 1\n// ...\n[2,0,2], /* ] */ [1,1,2]]",
        "moves = [\n[1,0,1], -- small\n(now the large one)\n[2,0,2], % large\n<!-- end -->[1,1,2] ← done\n]",
        "1. Move disk 1 from A to B\n2. Move disk 2 from A to C (the largest (2) is home)\n3. B -> C",
        "moves = [\n#1 small\n[1,0,1],\n## large\n[2,0,2], [1,1,2]]",
        "1, 0, 1 (small)\nMove disk 2 from peg 0 (source) to peg 2 (target).\n1, 1, 2",
        "[1,0,1] (move disk 1 from A to B)\n[2,0,2] (0→2)\n[1,1,2]",
        "(Move disk 1 from A to B) (Move disk 2 from A to C) (Move disk 1 from B to C)",
        "Move disk 1 from 0 to 1\n  [1,0,1]\nMove disk 2 from 0 to 2: [2,0,2]\n1 -> 2\n[1,1,2]",
        "# Move disk 1 from 0 to 1\n1,0,1\n# Move disk 2 from 0 to 2\n2,0,2\n1,1,2",
    ];
    assert_all(Verdict::Optimal, 3, &replies);
    assert_all(Verdict::Illegal, 1, &["[1,0,1] [1,0,1] [2,0,2]", "A B\nA B"]);
}

#[test]
fn thoughts_are_passed_over() {
    let replies = [
        "<think>moves = WRONG</think>RIGHT",
        "moves = RIGHT <THINKING>or moves = WRONG</THINKING>",
        "so moves = WRONG?\n</think>\nRIGHT",
        "<think><think>a</think>moves = WRONG</think>RIGHT",
        "RIGHT <think>moves = WRONG, and I ran out of",
    ];
    assert_all(Verdict::Optimal, 3, &replies);
}

#[test]
fn a_list_counts_up_to_its_cut_or_ellipsis() {
    let replies = [
        "moves = [[1,0,1],[2,0,2],[1,1",
        "moves = [[1,0,1],[2,0,2],[1,1,2",
        "moves = [[1,0,1],[2,0,2]\n```\nToo long! It ends with [1,1,2], [1,2,0].",
        "moves = [[1,0,1], [2,0,2], …, [1,1,2]]",
        r"moves = [[1,0,1], [2,0,2], \ldots [1,1,2]]",
        "A -> B\nA -> C\n... 200 more ...\nB -> C\nC -> A",
        "1,0,1\n2,0,2\n1,1",
        "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to",
    ];
    assert_all(Verdict::Incomplete, 2, &replies);
}

#[test]
fn a_broken_item_of_an_assigned_list_is_a_fault() {
    assert_all(Verdict::Unreadable, 0, &["moves = [[2,0,2,1], [1,0,1], [2,0,2], [1,1,2]]"]);
    assert_all(Verdict::Unreadable, 2, &["moves = [[1,0,1],[2,0,2],[1,1],[1,1,2]]"]);
    assert_all(Verdict::Unreadable, 3, &["moves = [[1,0,1],[2,0,2],[1,1,2],[1,2,spare]]"]);
}

#[test]
fn what_stands_around_a_list_is_no_part_of_it() {
    let replies = [
        "We take the tower A → C.\n\n1. A → B\n2. A → C\n3. B → C",
        "1. A -> B\n2. A -> C\n3. B -> C\n\nA to C in 3 moves is optimal.",
        "A -> B\n\nA -> C\n\nB -> C and we are done.",
        "1. A -> B\n2. A -> C\n3. B -> C\n\n```json\nRIGHT\n```",
        "A -> B\nState: [[2],[1],[]]\nA -> C\n**State:** A: [], B: [1], C: [2]\nB -> C",
        "A -> B\nPeg A: [2]\nPeg B: [1]\nA -> C\nPeg C: [2]\nB -> C",
        "moves: list[list[int]] = RIGHT\nNote that [1,0,2], [2,0,1] would fail.",
        r#"moves = [{"to": 1, "from": 0, "disk": 1}, {"disk": 2, "why": "it's free, now", "from": 0,
            "to": 2}, {'step': 3, 'source': 'B', 'target': 'C'}]"#,
    ];
    assert_all(Verdict::Optimal, 3, &replies);
}

#[test]
fn a_reply_with_no_moves_is_unreadable() {
    let replies = [
        "",
        "<think>moves = RIGHT</think> I would rather not.",
        "<think>moves = RIGHT",
        "That takes 2^20 - 1 = 1,048,575 moves, over 1,000,000, on the pegs (0, 1, 2) [1, 2].",
        "1. Move n-1 disks from A to B.\n2. Move disk n from A to C.\n3. Move 7 disks from 1 to 2.",
        "Start: [[3, 2, 1], [], []]\nPeg 0: [3, 2, 1]\nCall hanoi(3, 0, 2) for moves = [...]",
        "moves = []",
    ];
    assert_all(Verdict::Unreadable, 0, &replies);
}

#[test]
fn an_empty_list_answers_a_puzzle_that_starts_solved() {
    let puzzle = Puzzle::from_words("AB", "AB").unwrap();
    let report = from_zero().grade(&puzzle, Reply, "Already there: moves = []".as_bytes());
    assert_eq!(report.unwrap().verdict, Verdict::Optimal);
}

#[test]
fn a_fault_has_its_line_in_the_whole_reply() {
    let reply = "<think>\r\nhm\r\n</think>\r\nmoves = [[1,\n0,1], /*\n*/\n[2,0,1]]";
    assert_eq!(two_disks(Reply, reply).fault.unwrap().line, Some(7));
}

#[test]
fn the_last_answer_block_with_moves_wins() {
    let replies = [
        "<answer>WRONG</answer> No: <answer>RIGHT</answer> Unlike WRONG. <answer>3</answer>",
        "moves = WRONG\n<answer>\nA -> C\nA -> B\n\nLet me start over.\n\nA -> B\nA -> C\nB -> C\n</answer>",
        "A -> B, A -> C, B -> C\n<answer>CC</answer>",
    ];
    assert_all(Verdict::Optimal, 3, &replies);
}

#[test]
fn a_later_wrong_list_is_not_rescued() {
    let right = "A -> B\nA -> C\nB -> C\n";
    for between in ["", "Also:", "Oder so:", "```", "Final answer:", "...\nOn reflection:"] {
        assert_all(Verdict::Illegal, 1, &[&format!("{right}\n{between}\nA -> C\nA -> C")]);
        assert_all(Verdict::Incomplete, 2, &[&format!("{right}\n{between}\nA -> B\nA -> C")]);
    }
    assert_all(Verdict::Illegal, 3, &[&format!("{right}That is allowed.\nA -> C")]);
    assert_all(Verdict::Incomplete, 1, &[&format!("{right}No, wait: \\boxed{{A C}}")]);
}

#[test]
fn an_illegal_move_is_not_explained_away() {
    assert_all(
        Verdict::Illegal,
        1,
        &[
            "A -> B\nGood.\nA -> B\nGood.\nA -> C\nGood.\nB -> C",
            "A -> B\nThen A -> B\nA -> C\nB -> C",
            "1. A -> B\nWe could play B -> C first.\n2. A -> B\n3. C -> A",
        ],
    );
    assert_all(
        Verdict::Illegal,
        0,
        &[
            "B -> C\nGood.\nA -> B\nGood.\nA -> C\nGood.\nB -> C",
            "Answer: B -> C\nA -> B\nA -> C\nB -> C",
            "1. A -> B\n2. A -> C\nStarting again:\n1. B -> C",
        ],
    );
}

#[test]
fn a_tail_is_never_played() {
    let (opening, tail) =
        ("Move disk 1 from A to B\n", "Move disk 2 from A to C\nMove disk 1 from B to C");
    for (between, verdict) in [
        ("...", Verdict::Incomplete),
        ("[… 5 more steps …]", Verdict::Incomplete),
        ("(steps 2 to 9 omitted)", Verdict::Incomplete),
        ("...\nThe last moves are:", Verdict::Incomplete),
        ("Mvoe diks 2 form A to C", Verdict::Unreadable),
        ("Move disk 2 from A to", Verdict::Unreadable),
    ] {
        let report = two_disks(Reply, &format!("{opening}{between}\n{tail}"));
        assert_eq!(
            (report.verdict, report.moves, report.lines, report.passed_over, report.cut_off),
            (verdict, 1, Some(1..=1), 2, verdict == Verdict::Incomplete),
            "{between}"
        );
    }
    assert_all(
        Verdict::Unreadable,
        1,
        &["[1,0,1]\n[2,0,\n[2,0,2]\n[1,1,2]", "A->B, A->?, A->C, B->C"],
    );
}

#[test]
fn a_list_that_is_left_open_is_cut_off() {
    for (reply, is_cut_off) in [
        ("moves = [[1,0,1],[2,0,2]]", false),
        ("moves = [[1,0,1],[2,0,2],", true),
        ("moves = [[1,0,1],\n# ... and so on\n]", true),
        ("```\nA -> B\nA -> C\n```\nLet me think", false),
        ("```\nA -> B\nA -> C\n", true),
        ("<answer>A -> B", true),
        ("Move disk 1 from A to B\nMove disk 2 fr", true),
        ("<think>A -> B", true),
    ] {
        assert_eq!(two_disks(Reply, reply).cut_off, is_cut_off, "{reply}");
    }
}

#[test]
fn the_parts_of_a_plan_are_one_list() {
    let replies = [
        "Subgoal: A -> C\nA -> B\nA -> C\nSubgoal: B -> C\nB -> C",
        "1. Move 2 disks from A to C:\n  1.1 Move 1 disk from A to B\n  1.2 Move disk 2 from A to C\n  \
         1.3 Move one disk from B to C",
    ];
    assert_all(Verdict::Optimal, 3, &replies);
    let parts = "Clear it:\n1. [1, 0, 2]\n2. [1, 2, 1]\nFinish:\n1. [2, 0, 2]\n2. [1, 1, 2]";
    assert_all(Verdict::Suboptimal, 4, &[parts]);
    // The move in this heading would make the one below it legal.
    assert_all(Verdict::Illegal, 2, &["A -> B\nA -> C\n### Phase 2 (B -> A)\nA -> B\nB -> C"]);
}

#[test]
fn a_check_of_some_steps_does_not_replace_the_list() {
    let list = "1. A -> B\n2. A -> C\n3. B -> C\n\n";
    for heading in ["Verification:", "Checking the first few moves:"] {
        assert_all(Verdict::Optimal, 3, &[&format!("{list}{heading}\n1. A -> B\n2. A -> C")]);
    }
}

#[test]
fn everyday_words_for_disks_and_pegs_are_read() {
    let reply = "1. Move the small disk from A over to B.\n\
        2. Move the second smallest disk from A to the empty peg C.\n\
        3. Move the second largest disk from B back to C.";
    assert_all(Verdict::Optimal, 3, &[reply]);
    assert_all(Verdict::Illegal, 0, &["Move the large disk from A to B\nMove disk 2 from A to C"]);
}

#[test]
fn a_step_that_is_no_single_move_is_not_passed_over() {
    let replies = [
        "<answer>\nMove disk 1 from A to B\nMove disk 2 from A to C\nMove disk 2 to A\n\
         Move disk 1 from B to C\n</answer>",
        "<answer>\nMove disk 1 from A to B\nMove disk 2 from A to C\n\
         Move disks 1 and 2 from C to A\nMove disk 1 from B to C\n</answer>",
        "1. Move disk 1 from A to B\n2. Move disk 2 from A to C\n3. Move disk 2 to A\n\
         4. Move disk 1 from B to C",
        "| Disk | From | To |\n|-|-|-|\n| 1 | A | B |\n| 2 | A | C |\n| 1,2 | C | A |\n| 1 | B | C |",
    ];
    assert_all(Verdict::Unreadable, 2, &replies);
}

#[test]
fn a_step_number_is_not_inferred_to_be_a_peg() {
    let reply = "1. Move disk 1 from Home to Away\n2. Move disk 2 from Home to Spare\n\
        3. Move disk 1 from Away to Spare\n4. Move disk 3 from Home to Away\n\
        5. Move disk 1 from Spare to Home\n6. Move disk 2 from Spare to Away\n\
        7. Move disk 1 from Home to Away";
    assert_all(Verdict::Unreadable, 0, &[reply]);
}
