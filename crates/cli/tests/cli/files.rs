//! Writing a result harms no other file, whatever its path stands for.

use std::fs;
use std::os::unix::process::ExitStatusExt;

use tempfile::tempdir;

use crate::run::{hanoi, refusal, run, shell};

const ROUTE: &str = "move 1 from A to C\n1\n";

/// What a script prints in an empty folder.
#[track_caller]
fn printed(script: &str) -> String {
    let outcome = shell(&tempdir().unwrap(), script);
    assert_eq!(outcome.status, 0, "{script}: {}", outcome.stderr);
    outcome.stdout
}

#[test]
fn a_descriptor_is_written_where_it_stands() {
    for name in ["/dev/stderr", "/dev/fd/2", "/dev/fd/7", "/proc/self/fd/7", "link", "fds/7"] {
        let script = format!(
            "ln -s /dev/stderr link; ln -s /dev/fd fds
             {{ echo before >&2; $HANOI solve --disks 1 -o {name}; echo after >&2; }} 2>log 7>&2
             cat log"
        );
        assert_eq!(printed(&script), format!("before\n{ROUTE}after\n"), "{name}");
    }
    let parents = "echo before >log; exec 7>>log; $HANOI solve --disks 1 -o /proc/$$/fd/7; cat log";
    assert_eq!(printed(parents), format!("before\n{ROUTE}"));
    assert!(refusal("solve --disks 1 -o /dev/fd/987", "").contains("cannot write to /dev/fd/987"));
    assert!(refusal("solve --disks 20 -o /dev/stdin", "").contains("cannot write to /dev/stdin"));
}

#[test]
fn a_dangling_link_gets_its_file() {
    for (link, command) in [
        ("1.out", "solve --disks 1 -o in/1.out"),
        ("1.svg", "draw --disks 1 -o in/1.svg"),
        ("1.in", "generate --disks 1 --seed 1 --out-dir in --overwrite"),
    ] {
        let script = format!(
            "umask 022; mkdir in; ln -s ../hop in/{link}; ln -s file hop
             $HANOI {command} && stat -c '%F %a' in/{link} file"
        );
        assert_eq!(printed(&script), "symbolic link 777\nregular file 644\n", "{command}");
    }
}

#[test]
fn a_replaced_file_keeps_its_permissions() {
    let script = "touch out; chmod 640 out; $HANOI solve --disks 1 -o out; stat -c %a out; cat out";
    assert_eq!(printed(script), format!("640\n{ROUTE}"));
}

#[test]
fn no_command_writes_over_what_it_reads() {
    for (command, status) in [
        ("solve in -o in", 2),
        ("solve in -o link", 2),
        ("solve -o ./in <in", 2),
        ("solve /dev/stdin -o in <in", 2),
        ("draw link -o in", 2),
        ("judge testlib in /dev/null /dev/null link", 3),
    ] {
        let script =
            format!("echo 1 1 1 0 0 0 0 1 1 >in; ln -s in link; $HANOI {command}; echo $?; cat in");
        assert_eq!(printed(&script), format!("{status}\n1 1 1 0 0 0 0 1 1\n"), "{command}");
    }
}

#[test]
fn a_judges_report_keeps_a_log() {
    let script = "echo 1 1 1 0 0 0 0 1 1 >in; $HANOI solve in -o out; echo before >log
                  $HANOI judge testlib in out out /dev/stderr 2>>log; cat log";
    assert!(printed(script).starts_with("before\nok "));
}

#[test]
fn a_misleading_name_makes_nothing() {
    for command in [
        "solve --disks 1 -o new/",
        "solve --disks 1 -o new/.",
        "draw --disks 1 -o new.svg/",
        "generate --disks 1 --out-dir -",
        "man --out-dir -",
    ] {
        assert_eq!(printed(&format!("$HANOI {command}; echo $?; ls -A")), "2\n", "{command}");
    }
    assert_eq!(printed("ln -s loop loop; $HANOI solve --disks 1 -o loop; echo $?"), "2\n");
}

#[test]
fn a_failed_overwrite_keeps_the_old_pair() {
    // The limit of 1 KiB stops the puzzle's file in one case and the answer's in the other.
    for filters in ["--disks 500 --distance 3..5", "--disks 9 --distance 200..300"] {
        for signal in ["trap '' XFSZ", "ulimit -c 0"] {
            let generate = format!("$HANOI generate {filters} --out-dir");
            let script = format!(
                "{generate} old --seed 1; cp -r old new
                 ! ({signal}; ulimit -f 1; {generate} new --seed 2 --overwrite) && diff -r old new"
            );
            assert_eq!(printed(&script), "");
        }
    }
}

#[test]
fn a_test_file_must_be_a_regular_file() {
    let script = "mkfifo 2.out; $HANOI generate --disks 3 --count 2 --out-dir . --overwrite; ls -A";
    assert_eq!(printed(script), "2.out\n");
}

#[test]
fn an_interrupted_overwrite_leaves_only_whole_pairs() {
    const TESTS: usize = 3000;
    let folder = tempdir().unwrap();
    let generate = |seed| {
        let flags = format!("--disks 8 --distance ..40 --count {TESTS} --seed {seed}");
        let mut command = hanoi(&format!("generate {flags} --overwrite --out-dir ."));
        command.current_dir(&folder);
        command
    };
    let read = |name: &str| fs::read_to_string(folder.path().join(name));
    assert_eq!(run(&mut generate(1), "").status, 0);

    let old = read("9.out").unwrap();
    let mut child = generate(2).spawn().unwrap();
    while read("9.out").unwrap() == old && child.try_wait().unwrap().is_none() {}
    shell(&folder, &format!("kill -TERM {}", child.id()));
    let status = child.wait().unwrap();
    assert!(status.success() || status.signal() == Some(libc::SIGTERM), "{status}");

    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2 * TESTS);
    for id in 1..=TESTS {
        let [input, answer] = ["in", "out"].map(|kind| read(&format!("{id}.{kind}")).unwrap());
        let puzzle = anyhanoi::notation::read_puzzle(input.as_bytes(), &Default::default());
        let route = puzzle.unwrap().solve().unwrap();
        let moves: String = route.moves().map(|step| format!("{step}\n")).collect();
        assert_eq!(answer, format!("{moves}{}\n", route.length()), "test {id}");
    }
}

#[test]
fn control_characters_in_names_are_escaped() {
    for (command, name) in [
        ("solve", "?"),
        ("solve extra", "?"),
        ("solve --disks 1 -o", "?/file"),
        ("draw --disks 1 -o", "picture.?"),
        ("generate --disks 1 --out-dir", "/dev/null/?"),
        ("man --out-dir", "/dev/null/?"),
        ("judge testlib in out answer", "?/file"),
    ] {
        let name = name.replace('?', "a\x1b[2J\u{9b}b");
        let message = run(hanoi(command).arg(name), "").stderr;
        assert!(message.contains(r"a\u{1b}[2J\u{9b}b"), "{command}: {message:?}");
    }
}
