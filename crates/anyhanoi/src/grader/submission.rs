//! Grades a JSON puzzle that carries its answer.

use super::{GradeError, Grader};
use crate::grade::{Numbering, Report};
use crate::notation::{ReadOptions, Submission, Submitted};

/// What became of a [`Submission`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Graded {
    /// The line on which the submission begins, from 1.
    pub line: u64,
    /// The value of its `id` key, as JSON text.
    pub id: Option<String>,
    /// Its report, or why it has none.
    pub outcome: Result<Report, GradeError>,
}

impl Grader {
    /// Reads a submission under `options` and grades it, in time linear in its text besides the
    /// distances. The answer's pegs are numbered as [`Grader::first_peg`] says; failing that, as
    /// the submission's `first_peg` key does; failing that, as `options` do. Its `peg_names` and
    /// `disk_names` win over the grader's.
    ///
    /// ```
    /// use anyhanoi::notation::{ReadOptions, SubmissionReader};
    /// use anyhanoi::{Grader, Verdict};
    ///
    /// let text = r#"{"start": "A", "goal": "C", "answer": [[1, 0, 2]], "first_peg": 0}"#;
    /// for submission in SubmissionReader::new(text.as_bytes()).next_batch()? {
    ///     let graded = Grader::default().grade_submission(&submission, &ReadOptions::default());
    ///     assert_eq!(graded.outcome?.verdict, Verdict::Optimal);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn grade_submission(&self, submission: &Submission, options: &ReadOptions) -> Graded {
        let (id, submitted) = submission.read(options);
        let outcome = submitted.map_err(GradeError::from).and_then(|it| self.grade_submitted(it));
        Graded { line: submission.line(), id, outcome }
    }

    fn grade_submitted(&self, submitted: Submitted) -> Result<Report, GradeError> {
        let Submitted { puzzle, answer, first_peg, peg_names, disk_names } = submitted;
        let mut grader = self.clone();
        if let Some(first_peg) = self.numbering.first_peg().or(first_peg) {
            grader.numbering = Numbering::From(first_peg);
        }
        grader.dialect.peg_names = peg_names.or(grader.dialect.peg_names);
        grader.dialect.disk_names = disk_names.or(grader.dialect.disk_names);
        grader.grade_answer(&puzzle, &answer)
    }
}
