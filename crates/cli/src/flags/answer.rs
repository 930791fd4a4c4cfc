use anyhanoi::notation::{FirstPeg, Names, Pattern};
use anyhanoi::{Grader, Hint};
use clap::{Args, ValueEnum};

use super::reading::first_peg;

/// How to read answers.
#[derive(Args)]
#[command(next_help_heading = "Reading answers")]
pub(crate) struct AnswerFlags {
    /// What answers call the pegs, from A on, such as S,H,D
    #[arg(long, value_name = "NAMES")]
    peg_names: Option<Names>,

    /// What answers call the disks, smallest first, such as 2,1,0 or small,medium,large
    #[arg(long, value_name = "NAMES")]
    disk_names: Option<Names>,

    /// The wording of a move, such as 'Mover {disk} de {from} a {to}'
    ///
    /// Either {disk} or {from} may be left out, and {any} stands for a word or a number. Without this flag, a wording
    /// that three lines or more share is worked out from them.
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pattern: Option<Pattern>,

    /// The number of peg A in answers, where it differs from --first-peg
    #[arg(long, value_name = "0|1", value_parser = first_peg(), hide_possible_values = true)]
    answer_first_peg: Option<FirstPeg>,

    /// What to do at an illegal move
    #[arg(long, value_name = "WHAT", value_enum, default_value_t)]
    illegal: Illegal,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum Illegal {
    /// End the answer there
    #[default]
    Stop,
    /// Count it in illegal_moves, leave the disks where they are, and go on
    Skip,
}

impl AnswerFlags {
    /// The grader, reading answers as these flags say.
    pub(crate) fn applied_to(self, grader: Grader) -> Grader {
        let grader = if self.illegal == Illegal::Skip { grader.skip_illegal() } else { grader };
        let grader = self.answer_first_peg.into_iter().fold(grader, Grader::first_peg);
        let grader = self.peg_names.into_iter().fold(grader, Grader::peg_names);
        let grader = self.disk_names.into_iter().fold(grader, Grader::disk_names);
        self.pattern.into_iter().fold(grader, Grader::pattern)
    }
}

/// The flag to try, where a fault may lie in how the answer was read.
pub(crate) fn advice(hint: Hint) -> &'static str {
    match hint {
        Hint::PegNames => {
            "if the pegs have other names, give --peg-names, such as S,H,D; if other numbers, --first-peg"
        }
        Hint::DiskNames => {
            "if the disks have other numbers or names, give --disk-names, smallest first, such as 0,1,2"
        }
        _ => "give --first-peg 0 or --first-peg 1",
    }
}
