//! A step as data: what a front end prints, draws or saves.

use std::fmt;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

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
    #[serde(serialize_with = "from_one")]
    pub placements: Vec<Candidate>,
    /// The candidates that it removes, in reading order.
    #[serde(serialize_with = "from_one")]
    pub removals: Vec<Candidate>,
    /// What to highlight.
    pub pattern: Pattern,
}

/// The parts of the grid that a step argues from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Pattern {
    /// The cells.
    #[serde(serialize_with = "from_one")]
    pub cells: Vec<Cell>,
    /// The houses.
    #[serde(serialize_with = "from_one")]
    pub houses: Vec<House>,
    /// The candidates.
    #[serde(serialize_with = "from_one")]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    /// The digit and the cell.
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

impl Serialize for Claim {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Claim", 4)?;
        self.candidate.write(&mut fields)?;
        fields.serialize_field("holds", &self.holds)?;
        fields.end()
    }
}

/// A place on the grid as named fields that count from 1.
pub(super) trait Fields {
    const COUNT: usize;

    fn write<S: SerializeStruct>(&self, fields: &mut S) -> Result<(), S::Error>;
}

impl Fields for Cell {
    const COUNT: usize = 2;

    fn write<S: SerializeStruct>(&self, fields: &mut S) -> Result<(), S::Error> {
        fields.serialize_field("row", &(self.row + 1))?;
        fields.serialize_field("column", &(self.column + 1))
    }
}

impl Fields for Candidate {
    const COUNT: usize = 3;

    fn write<S: SerializeStruct>(&self, fields: &mut S) -> Result<(), S::Error> {
        self.cell.write(fields)?;
        fields.serialize_field("digit", &self.digit.get())
    }
}

impl Fields for House {
    const COUNT: usize = 2;

    fn write<S: SerializeStruct>(&self, fields: &mut S) -> Result<(), S::Error> {
        fields.serialize_field("kind", &self.kind.to_string())?;
        fields.serialize_field("number", &(self.number + 1))
    }
}

pub(super) fn from_one<T: Fields, S: Serializer>(list: &[T], out: S) -> Result<S::Ok, S::Error> {
    struct Place<'a, T>(&'a T);

    impl<T: Fields> Serialize for Place<'_, T> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let mut fields = serializer.serialize_struct("Place", T::COUNT)?;
            self.0.write(&mut fields)?;
            fields.end()
        }
    }

    out.collect_seq(list.iter().map(Place))
}
