//! What checking a puzzle finds.

use serde::Serialize;

use super::{Surplus, SuspectClue, Typos};
use crate::grid::{Candidate, Cell, Digit, Grid, House};
use crate::puzzle::Breach;
use crate::rules::Clash;
use crate::solve::{Count, Verdict};

/// The state of a puzzle. [`Self::sentences`] puts it in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The verdict, with its details.
    #[serde(flatten)]
    pub finding: Finding,
    /// The number of givens, which leaves out a player's entries and pencil marks.
    pub givens: usize,
}

impl Diagnosis {
    /// What may have been mistyped in an improper puzzle.
    pub fn typos(&self) -> Option<&Typos> {
        match &self.finding {
            Finding::Unique(_) => None,
            Finding::Multiple(ambiguous) => Some(&ambiguous.typos),
            Finding::None(impossible) => Some(&impossible.typos),
        }
    }

    /// Whether the puzzle has no solution, one, or several.
    pub fn verdict(&self) -> Verdict {
        match self.finding {
            Finding::Unique(_) => Verdict::Unique,
            Finding::Multiple(_) => Verdict::Multiple,
            Finding::None(_) => Verdict::None,
        }
    }
}

/// The state of a puzzle in brief.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// Whether it has no solution, one, or several.
    pub verdict: Verdict,
    /// The number of givens.
    pub givens: usize,
    /// Whether it needs them all, if it is proper and that could be decided.
    pub minimal: Option<bool>,
}

/// A verdict, with what there is to say about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "verdict", rename_all = "kebab-case")]
pub enum Finding {
    /// There is exactly one solution.
    Unique(Proper),
    /// There are several.
    Multiple(Box<Ambiguous>),
    /// There is none.
    None(Box<Impossible>),
}

/// About a puzzle with one solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Proper {
    /// That solution.
    pub solution: Grid,
    /// Whether every given is needed, and every clue of a variant. It is `None` if they are not enough
    /// without marks or entries, or if the puzzle was too hard to test within the budget.
    pub minimal: Option<bool>,
    /// A given that could go.
    pub needless: Option<Candidate>,
    /// All that could go, if it is a variant.
    #[serde(flatten)]
    pub surplus: Option<Surplus>,
}

impl Proper {
    pub(super) fn tested(solution: Grid, needless: Option<Candidate>) -> Self {
        Self { solution, minimal: Some(needless.is_none()), needless, surplus: None }
    }
}

/// About a puzzle with several solutions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Ambiguous {
    /// How many there are.
    pub count: Count,
    /// Two of them.
    pub solutions: [Grid; 2],
    /// The cells in which those two differ.
    pub differences: Vec<Cell>,
    /// A given that would help.
    pub suggestion: Suggestion,
    /// What may have been mistyped, if no given is missing.
    #[serde(flatten)]
    pub typos: Typos,
}

/// A further given. Where all solutions were seen, no other would leave fewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Suggestion {
    /// The digit and its cell.
    #[serde(flatten)]
    pub given: Candidate,
    /// The solutions that it leaves.
    pub leaves: Count,
}

/// About a puzzle with no solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Impossible {
    /// Every pair of equal digits in a house.
    pub clashes: Vec<Clash>,
    /// The constraints that its digits break.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub breaches: Vec<Breach>,
    /// Where nothing clashes or is broken, a contradiction that shows without any solving.
    pub dead_end: Option<DeadEnd>,
    /// Whether there would be a solution but for the pencil marks.
    pub marks_at_fault: bool,
    /// What may have been mistyped.
    #[serde(flatten)]
    pub typos: Typos,
    /// The clues of a variant that may be wrong, the likeliest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub suspect_clues: Vec<SuspectClue>,
}

/// A contradiction in plain sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DeadEnd {
    /// No digit fits this cell.
    Cell(Cell),
    /// A digit fits nowhere in a house.
    Digit {
        /// The digit.
        digit: Digit,
        /// The house.
        house: House,
    },
}
