//! The largest puzzles under a cap on the address space.

use crate::run::{Outcome, shell};

fn under_cap(mebibytes: u32, arguments: &str) -> Outcome {
    shell(&".", &format!("ulimit -v {}; exec $HANOI {arguments}", mebibytes << 10))
}

#[test]
fn ten_million_disks_fit_in_200_mib() {
    for (skip, step) in [("0", "1 from A to B"), ("2^9999999-1", "10000000 from A to C")] {
        let outcome = under_cap(200, &format!("solve --disks 10000000 --skip {skip} --take 1"));
        assert_eq!(outcome.stdout, format!("move {step}\n"), "{}", outcome.stderr);
    }
}

#[test]
fn memory_that_is_refused_is_an_error_and_no_crash() {
    for mebibytes in (24..64).step_by(4) {
        let outcome = under_cap(mebibytes, "solve --disks 10000000 --take 1");
        assert_eq!(outcome.status, 2, "{}", outcome.stderr);
        assert!(outcome.stderr.contains("the system refused more memory"), "{}", outcome.stderr);
    }
}
