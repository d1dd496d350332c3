//! A step as data: what a front end prints, draws or saves.

use std::fmt;

use serde::Serialize;

use super::{Rating, Technique};
use crate::grid::{Candidate, Cell, House};

/// One deduction. It is shown as its text, followed by the lines of its proof.
///
/// When serialized, rows, columns, digits and house numbers count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Step {
    /// How it was found.
    pub technique: Technique,
    /// How hard it is.
    pub rating: Rating,
    /// The reason and the move, in plain words.
    pub text: String,
    /// The links of a chain that branches, in as many lines as it takes. Other steps have none.
    pub proof: Vec<String>,
    /// The digits that it places. What they remove from their peers is not listed.
    pub placements: Vec<Candidate>,
    /// The candidates that it removes, in reading order.
    pub removals: Vec<Candidate>,
    /// What to highlight.
    pub pattern: Pattern,
}

/// The parts of the grid that a step argues from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Pattern {
    /// The cells.
    pub cells: Vec<Cell>,
    /// The houses.
    pub houses: Vec<House>,
    /// The candidates.
    pub candidates: Vec<Candidate>,
    /// The arrows of a chain, reasons first. Those of chains inside it are left out.
    pub links: Vec<Link>,
}

/// One claim is a reason for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Link {
    /// The reason.
    pub from: Claim,
    /// What follows, perhaps only together with other reasons.
    pub to: Claim,
}

/// That a digit is, or is not, in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Claim {
    /// The digit and the cell.
    #[serde(flatten)]
    pub candidate: Candidate,
    /// Whether it is there.
    pub holds: bool,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)?;
        self.proof.iter().try_for_each(|line| write!(f, "\n  {line}"))
    }
}
