//! Totals over many reports.

use std::collections::BTreeMap;
use std::fmt;

use super::{Report, Verdict};
use crate::puzzle::Count;

/// Counts by verdict, and the solve rate by distance. It displays as two small tables.
///
/// Distances are grouped by their number of binary digits (4–7, 8–15, …), as a tower's are by its
/// disks, so a summary's size does not grow with the number of reports.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    verdicts: BTreeMap<Verdict, u64>,
    /// By the binary digits of the distance. Reports without one come first.
    bands: BTreeMap<Option<usize>, Band>,
}

#[derive(Clone, Debug, Default)]
struct Band {
    /// The least and the greatest distance seen.
    span: Option<(Count, Count)>,
    answers: u64,
    solved: u64,
    optimal: u64,
}

impl Summary {
    /// Counts one more report. Linear in the digits of its distance.
    pub fn add(&mut self, report: &Report) {
        *self.verdicts.entry(report.verdict).or_default() += 1;
        let band = self.bands.entry(report.distance.as_ref().map(Count::bits)).or_default();
        band.answers += 1;
        band.solved += u64::from(report.verdict.is_solved());
        band.optimal += u64::from(report.verdict == Verdict::Optimal);
        if let Some(distance) = &report.distance {
            let (least, greatest) = band.span.take().unwrap_or((distance.clone(), Count::ZERO));
            band.span = Some((least.min(distance.clone()), greatest.max(distance.clone())));
        }
    }

    /// How many reports were added. O(1).
    pub fn total(&self) -> u64 {
        self.verdicts.values().sum()
    }

    /// How many of them had this verdict. O(1).
    pub fn count(&self, verdict: Verdict) -> u64 {
        self.verdicts.get(&verdict).copied().unwrap_or(0)
    }
}

impl Band {
    fn label(&self) -> String {
        match &self.span {
            None => "unknown".into(),
            Some((least, greatest)) if least == greatest => least.brief(),
            Some((least, greatest)) => format!("{}..{}", least.brief(), greatest.brief()),
        }
    }
}

fn percent(part: u64, whole: u64) -> String {
    format!("{:.1}%", 100.0 * part as f64 / whole as f64)
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.bands.values().map(|band| band.label().len()).fold(10, usize::max);
        writeln!(f, "{:width$} {:>9} {:>8}", "verdict", "answers", "share")?;
        for (verdict, &count) in &self.verdicts {
            writeln!(f, "{verdict:width$} {count:>9} {:>8}", percent(count, self.total()))?;
        }
        writeln!(f, "\n{:width$} {:>9} {:>8} {:>8}", "distance", "answers", "solved", "optimal")?;
        for band in self.bands.values() {
            let [solved, optimal] = [band.solved, band.optimal].map(|n| percent(n, band.answers));
            writeln!(f, "{:width$} {:>9} {solved:>8} {optimal:>8}", band.label(), band.answers)?;
        }
        Ok(())
    }
}
