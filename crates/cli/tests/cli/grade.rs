//! `grade`, beyond what the docs show.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::run::{hanoi, output, parse, run};

#[test]
fn reports_keep_their_order_on_any_number_of_threads() {
    let line = |id: usize| {
        let answer = "A B\nB A\n".repeat(id % 50);
        format!(
            "{}\n",
            json!({"id": id, "start": "AAB", "goal": "CAD", "pegs": 4, "answer": answer})
        )
    };
    let lines: String = (0..1500).map(line).collect();
    let reports = output("grade --threads 4", &lines);
    assert!(parse(&reports).iter().map(|report| report["id"].as_u64().unwrap()).eq(0..1500));
    assert_eq!(reports, output("grade --threads 1", &lines));
}

#[test]
fn numbering_comes_from_a_flag_a_key_or_the_answer() {
    let lines = r#"{"start": "A", "goal": "C", "answer": [[1, 0, 2]]}
                   {"start": "A", "goal": "C", "answer": [[1, 1, 3]], "first_peg": 1}"#;
    let silent = r#"{"start": "B", "goal": "C", "answer": [[1, 1, 2]]}"#;
    let outcome = run(&mut hanoi("grade"), format!("{lines}\n{silent}"));
    let verdicts = Vec::from_iter(parse(&outcome.stdout).iter().map(|it| it["verdict"].clone()));
    assert_eq!((outcome.status, json!(verdicts)), (0, json!(["optimal", "optimal", "unreadable"])));
    assert!(outcome.stderr.contains("1 of the answers") && outcome.stderr.contains("--first-peg"));

    let reports = parse(&output("grade --answer-first-peg 0", lines));
    assert_eq!(reports[1]["verdict"], "illegal");
    let reports = parse(&output("grade --first-peg 0", lines));
    assert!(reports.iter().all(|report| report["verdict"] == "optimal"));
}

#[test]
fn an_unreachable_goal_gives_nulls_and_a_note() {
    let line = r#"{"start": "A", "goal": "C", "rules": "AB", "answer": "A -> B"}"#;
    let report = &parse(&output("grade", line))[0];
    for key in ["distance", "remaining", "first_waste", "progress"] {
        assert_eq!(report.get(key), Some(&Value::Null), "{key}");
    }
    assert!(report["note"].as_str().unwrap().contains("unreachable"));
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let mut grade = hanoi("grade");
    grade.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = grade.spawn().unwrap();
    let mut reports = BufReader::new(child.stdout.take().unwrap()).lines();
    for (answer, verdict) in [("A C", "optimal"), ("C A", "illegal")] {
        let line = json!({"start": "A", "goal": "C", "answer": answer});
        writeln!(child.stdin.as_ref().unwrap(), "{line}").unwrap();
        assert_eq!(parse(&reports.next().unwrap().unwrap())[0]["verdict"], verdict);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn searches_that_outgrow_their_share_all_finish() {
    let line =
        json!({"start": "ABDCADBBCADCAB", "goal": "CBADDBCAACDBBD", "pegs": 4, "answer": "B A"});
    let lines = format!("{line}\n").repeat(9);
    let alone = output("grade --threads 1", &lines);
    for threads in [3, 8] {
        assert_eq!(output(&format!("grade --threads {threads} --memory 12MiB"), &lines), alone);
    }
}

#[test]
fn control_characters_are_not_echoed() {
    let outcome = run(
        &mut hanoi("grade"),
        "{\"id\": \"\u{9b}\", \"start\": \"A\", \"goal\": \"A\", \"answer\": []}\n\u{9b}31m",
    );
    assert!(!(outcome.stdout.clone() + &outcome.stderr).contains('\u{9b}'));
    assert_eq!(parse(&outcome.stdout)[0]["id"], "\u{9b}");
}
