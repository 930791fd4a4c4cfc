//! Grading: long answers, replies in other spellings, batches and hostile text.

use anyhanoi::{Move, Puzzle, Rules};
use serde_json::json;

use crate::race::{Track, report};

const CHECKER: &str = "a `scanf` checker";

pub(crate) fn run(track: &mut Track) {
    track.compile("checker", include_str!("baselines/checker.c"));
    long_answers(track);
    listings(track);
    replies(track);
    batch(track);
}

fn tower(disks: usize) -> Puzzle {
    Puzzle::towers(disks, Rules::default()).unwrap()
}

fn triple(step: Move) -> String {
    format!("[{}, {}, {}], ", step.disk, step.source.index(), step.target.index())
}

fn long_answers(track: &mut Track) {
    track.write("tower.in", &anyhanoi::notation::to_p1242(&tower(24)));
    track.write("detour", "move 1 from A to B\nmove 1 from B to A\n");
    track.run("hanoi solve tower.in > optimal && cat detour optimal > suboptimal");
    for (verdict, work) in
        [("optimal", "`check` 16 million moves"), ("suboptimal", "the same after a wasted move")]
    {
        let ours = track.time(&format!("hanoi check tower.in --answer {verdict} | head -n 1"));
        assert!(ours.output.starts_with(verdict));
        report(work, &ours, CHECKER, &track.time(&format!("./checker 24 < {verdict}")));
    }
    let ours = track.time("hanoi judge testlib tower.in optimal /dev/null");
    report("`judge` 16 million moves", &ours, CHECKER, &track.time("./checker 24 < optimal"));
}

fn listings(track: &mut Track) {
    let arrow = |step: Move| format!("{} -> {}\n", step.source, step.target);
    let row = |step: Move| format!("{},{},{}\n", step.disk, step.source, step.target);
    let german =
        |step: Move| format!("Scheibe {} von {} nach {}\n", step.disk, step.source, step.target);
    let route = tower(22).solve().unwrap();
    let checker = track.time("hanoi solve --disks 22 | ./checker 22");
    for (name, spell) in [("arrows", arrow as fn(Move) -> String), ("CSV", row), ("German", german)]
    {
        track.write("listing", &route.moves().map(spell).collect::<String>());
        let ours = track.time("hanoi check --disks 22 --answer listing");
        assert!(ours.output.starts_with("optimal"));
        let work = format!("a listing of 4 million moves as {name}");
        report(&work, &ours, "that checker on P1242 text", &checker);
    }
}

fn replies(track: &mut Track) {
    let sentence = |step: Move| {
        let [source, target] = [step.source, step.target].map(|peg| peg.index() + 1);
        format!("Move disk {} from Peg {source} to Peg {target}\n", step.disk)
    };
    let arrow = |step: Move| format!("{} → {}\n", step.source, step.target);
    let route = tower(22).solve().unwrap();
    let checker = track.time("hanoi solve --disks 22 | ./checker 22");
    let check = "hanoi check --disks 22 --reply --answer reply";
    for (name, spell) in
        [("sentences", sentence as fn(Move) -> String), ("triples", triple), ("arrows", arrow)]
    {
        track.write("reply", &route.moves().map(spell).collect::<String>());
        let work = format!("a reply of 4 million moves as {name}");
        report(&work, &track.time(check), "that checker on P1242 text", &checker);
    }
    // A list to begin and drop every few bytes, which must cost no more than its length.
    track.write("reply", &"moves = [A C] x ".repeat(1 << 22));
    let ours = track.time("hanoi check --disks 1000000 --reply --answer reply --json | wc -c");
    report("a reply of 4 million lists, for a million disks", &ours, "the same", &checker);
}

fn batch(track: &mut Track) {
    let mut lines = String::new();
    for id in 0..50_000 {
        let (start, goal) = (track.random_word(8), track.random_word(8));
        let route = Puzzle::from_words(&start, &goal).unwrap().solve().unwrap();
        let answer =
            format!("Here it is:\nmoves = [{}]", route.moves().map(triple).collect::<String>());
        lines +=
            &format!("{}\n", json!({"id": id, "start": start, "goal": goal, "answer": answer}));
    }
    track.write("replies.jsonl", &lines);
    let grade =
        |flags| format!("hanoi grade --first-peg 0 replies.jsonl {flags} | grep -c optimal");
    let (ours, alone) = (track.time(&grade("")), track.time(&grade("--threads 1")));
    assert_eq!(ours.output, "50000\n");
    report("`grade` 50,000 replies of 8 disks", &ours, "one thread", &alone);
}
