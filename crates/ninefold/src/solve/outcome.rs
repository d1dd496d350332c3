//! What solving can find.

use std::fmt;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::grid::Improper;

/// How many solutions a puzzle has: none, one or several. As a number it is 0, 1 or 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Verdict {
    /// No solution.
    None = 0,
    /// Exactly one.
    Unique = 1,
    /// More than one.
    Multiple = 2,
}

impl From<Improper> for Verdict {
    fn from(improper: Improper) -> Self {
        if improper == Improper::Multiple { Self::Multiple } else { Self::None }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::None => "none",
            Self::Unique => "unique",
            Self::Multiple => "multiple",
        })
    }
}

/// The number of solutions, shown as `12` or `1000+`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Count {
    /// All were counted.
    Exactly(u64),
    /// Counting stopped at this limit.
    AtLeast(u64),
}

impl Count {
    pub(crate) fn up_to(limit: u64, found: u64) -> Self {
        if found < limit { Self::Exactly(found) } else { Self::AtLeast(limit) }
    }

    /// The number found, whether or not there are more.
    pub fn found(self) -> u64 {
        let (Self::Exactly(found) | Self::AtLeast(found)) = self;
        found
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(found) => write!(f, "{found}"),
            Self::AtLeast(limit) => write!(f, "{limit}+"),
        }
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Count", 2)?;
        object.serialize_field("found", &self.found())?;
        object.serialize_field("exact", &matches!(self, Self::Exactly(_)))?;
        object.end()
    }
}
