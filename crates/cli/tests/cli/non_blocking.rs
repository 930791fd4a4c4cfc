//! Pipes that a parent has left in non-blocking mode.

use std::fs;
use std::io::{Read, Write, pipe};
use std::process::{Child, Command, Stdio};

use rustix::fs::{OFlags, fcntl_setfl};

use crate::run::{hanoi, run};

const PUZZLE: &str = "1 1 1 0 0 0 0 1 1";

/// Returns once the child is asleep, as it is when it waits for a pipe, or has ended.
fn wait_until_idle(child: &Child) {
    let stat = format!("/proc/{}/stat", child.id());
    let is_idle = |stat: String| stat.contains(") S ") || stat.contains(") Z ");
    while !is_idle(fs::read_to_string(&stat).unwrap()) {
        std::thread::yield_now();
    }
}

/// The status and the text of a run that writes, to the stream that `connect` sets, into a pipe
/// that is already full.
fn into_a_full_pipe(
    mut command: Command,
    connect: fn(&mut Command, Stdio) -> &mut Command,
) -> (i32, String) {
    let (mut reader, mut writer) = pipe().unwrap();
    fcntl_setfl(&writer, OFlags::NONBLOCK).unwrap();
    let filler = std::iter::from_fn(|| writer.write(&[b' '; 4096]).ok()).sum();
    let mut child = connect(&mut command, writer.into()).spawn().unwrap();
    drop(command);
    wait_until_idle(&child);
    let mut text = String::new();
    reader.read_to_string(&mut text).unwrap();
    (child.wait().unwrap().code().unwrap(), text.split_off(filler))
}

#[test]
fn output_waits_for_room() {
    for arguments in [
        "solve --disks 18",
        "solve --disks 18 --format positions",
        "solve --disks 18 -o /dev/fd/1",
        "draw --disks 5 --view route",
        "generate --disks 9 --count 5000 --seed 1",
        "distance --disks 9",
        "man",
        "--help",
    ] {
        let expected = (0, run(&mut hanoi(arguments), "").stdout);
        assert!(into_a_full_pipe(hanoi(arguments), Command::stdout) == expected, "{arguments}");
    }
}

#[test]
fn messages_wait_for_room() {
    for arguments in ["solve no-such-file", "solve --no-such-flag", "judge"] {
        let expected = run(&mut hanoi(arguments), "");
        let found = into_a_full_pipe(hanoi(arguments), Command::stderr);
        assert_eq!(found, (expected.status, expected.stderr));
    }
}

#[test]
fn input_waits_for_text() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in"), PUZZLE).unwrap();
    for (arguments, input, status) in [
        ("distance", PUZZLE, 0),
        ("check in --answer -", "A C", 0),
        ("grade", r#"{"start":"A","goal":"C","answer":"A C"}"#, 0),
        ("judge kattis in /dev/null .", "move 1 from A to C\n1\n", 42),
    ] {
        let (reader, mut writer) = pipe().unwrap();
        fcntl_setfl(&reader, OFlags::NONBLOCK).unwrap();
        let mut command = hanoi(arguments);
        command.current_dir(&folder).stdin(reader).stdout(Stdio::null()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        for part in input.as_bytes().chunks(2) {
            wait_until_idle(&child);
            writer.write_all(part).unwrap();
        }
        drop(writer);
        assert_eq!(child.wait().unwrap().code(), Some(status), "{arguments}");
    }
}
