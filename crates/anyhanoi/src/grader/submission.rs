//! Grades a JSON puzzle that carries its answer.

use super::json::check_carried;
use super::{GradeError, Grader};
use crate::grade::Report;
use crate::notation::{Labels, ParseError, ReadOptions, Submission, Submitted};
use crate::puzzle::{Count, Puzzle};

/// What became of a [`Submission`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Graded {
    /// The line on which the submission begins, from 1; or that of a log's bad row.
    pub line: u64,
    /// The value of its `id` key, as JSON text.
    pub id: Option<String>,
    /// The keys that the [`ReadOptions`] ask it to carry, each with its value as JSON text.
    pub keys: Vec<(String, Option<String>)>,
    /// Its report, or why it has none.
    pub outcome: Result<Report, GradeError>,
}

impl Grader {
    /// Reads a submission under `options` and grades it, in time linear in its text besides the
    /// distances. The answer's pegs are numbered as [`Grader::first_peg`] says; failing that, as
    /// the submission's `first_peg` key does; failing that, as `options` do, or as the answer shows. Its `peg_names` and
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
        let (Labels { id, mut keys }, submitted) = submission.read(options);
        let submitted = check_carried(options).inspect_err(|_| keys.clear()).and(submitted);
        let fault = submitted.as_ref().err().filter(|_| !options.group.is_empty());
        let line = fault.and_then(ParseError::place).map_or(submission.line(), |place| place.line);
        let puzzle = submitted.as_ref().ok().map(|submitted| &submitted.puzzle);
        let disks = puzzle.map(Puzzle::disks);
        if let Some((_, value @ None)) = keys.iter_mut().find(|(key, _)| key == "kind") {
            *value = puzzle.and_then(Puzzle::kind).map(|kind| format!("\"{kind}\""));
        }
        let outcome = submitted.map_err(GradeError::from).and_then(|it| self.grade_submitted(it));
        for (key, value) in &mut keys {
            match (key.as_str(), &outcome) {
                ("disks", Ok(_)) => *value = disks.map(|disks| disks.to_string()),
                ("distance", Ok(report)) => *value = report.distance.as_ref().map(Count::to_string),
                _ => {}
            }
        }
        Graded { line, id, keys, outcome }
    }

    fn grade_submitted(&self, submitted: Submitted) -> Result<Report, GradeError> {
        let Submitted { puzzle, answer, first_peg, peg_names, disk_names } = submitted;
        let mut grader = self.clone();
        grader.first_peg = self.first_peg.or(first_peg);
        grader.options.peg_names = peg_names.or(grader.options.peg_names);
        grader.options.disk_names = disk_names.or(grader.options.disk_names);
        grader.grade_answer(&puzzle, &answer)
    }
}
