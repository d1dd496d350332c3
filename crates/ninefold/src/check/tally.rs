//! Totals over a list of marked attempts.

use std::fmt;

use serde::Serialize;

use super::{Marking, Outcome};

/// How a list of attempts fared. A puzzle with no solution counts as missed, in every cell.
///
/// ```
/// use ninefold::{Grid, check::{Tally, mark}};
///
/// let puzzle: Grid = "12.4.4....4.4..1".parse()?;
/// let mut tally = Tally::default();
/// tally.add(&mark(&puzzle, &ninefold::solve(&puzzle)?)?);
/// tally.add(&mark(&puzzle, &puzzle)?);
/// assert_eq!((tally.exact_accuracy(), tally.blank_accuracy()), (0.5, 0.5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// The attempts marked.
    pub attempts: u64,
    /// Those that are solutions.
    pub correct: u64,
    /// The cells that the puzzles leave blank.
    pub blanks: u64,
    /// Those that were filled rightly.
    pub right_blanks: u64,
    /// All cells, givens included.
    pub cells: u64,
    /// The right blanks, and the givens that were not overwritten.
    pub right_cells: u64,
    /// The puzzles that [have several solutions](Marking::is_ambiguous).
    #[serde(skip)]
    pub ambiguous: u64,
}

impl Tally {
    /// Counts one more attempt.
    pub fn add(&mut self, marking: &Marking) {
        self.attempts += 1;
        self.correct += u64::from(marking.outcome == Outcome::Correct);
        self.ambiguous += u64::from(marking.is_ambiguous);
        self.blanks += marking.blanks as u64;
        self.right_blanks += marking.right as u64;
        self.cells += marking.cells as u64;
        if marking.outcome != Outcome::Unsolvable {
            self.right_cells += (marking.cells - marking.unfilled - marking.wrong.len()) as u64;
        }
    }

    /// Why the totals may flatter, if some puzzles have several solutions.
    pub fn caveat(&self) -> Option<String> {
        let Self { ambiguous, attempts, .. } = *self;
        (ambiguous > 0).then(|| {
            format!(
                "{ambiguous} of the {attempts} puzzles have several solutions, of which any is \
                 right; if they are variants, their rules are missing"
            )
        })
    }

    /// The share of attempts that are solutions. Like the other shares, it is 1 out of nothing.
    pub fn exact_accuracy(&self) -> f64 {
        share(self.correct, self.attempts)
    }

    /// The share of the puzzles' blanks that were filled rightly.
    pub fn blank_accuracy(&self) -> f64 {
        share(self.right_blanks, self.blanks)
    }

    /// The share of all cells that are right, givens included.
    pub fn cell_accuracy(&self) -> f64 {
        share(self.right_cells, self.cells)
    }
}

fn share(part: u64, whole: u64) -> f64 {
    if whole == 0 { 1.0 } else { part as f64 / whole as f64 }
}

impl<'a> FromIterator<&'a Marking> for Tally {
    fn from_iter<I: IntoIterator<Item = &'a Marking>>(markings: I) -> Self {
        let mut tally = Self::default();
        markings.into_iter().for_each(|marking| tally.add(marking));
        tally
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ratio = |part: u64, whole: u64| {
            // Rounding must not turn a near miss into 100%.
            let ceiling = if part < whole { 99.99 } else { 100.0 };
            format!("{part} of {whole} ({:.2}%)", (100.0 * share(part, whole)).min(ceiling))
        };
        let exact = ratio(self.correct, self.attempts);
        let (blanks, cells) =
            (ratio(self.right_blanks, self.blanks), ratio(self.right_cells, self.cells));
        write!(f, "exact: {exact}; blanks right: {blanks}; all cells right: {cells}")
    }
}
