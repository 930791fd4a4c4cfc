//! The `hanoi` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    anyhanoi_cli::run(std::env::args_os().collect())
}
