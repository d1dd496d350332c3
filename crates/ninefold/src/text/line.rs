//! A grid as one line of cells.

use std::fmt;
use std::str::FromStr;

use super::read::decode_plain;
use super::{Options, ReadError, Symbols, read_one};
use crate::grid::{Grid, Shape};

/// Reads one puzzle in any form that [`read_one`] knows. Of pencil marks it keeps only the cells
/// that have a single digit.
impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut values = [0; 81];
        if text.as_bytes().try_into().is_ok_and(|line| decode_plain(line, &mut values)) {
            return Ok(Self::from_valid(Shape::CLASSIC, &values));
        }
        let position = read_one(text, &Options::default())?.position;
        Ok(match position.marks() {
            Some(marks) if position.givens().given_count() == 0 => marks.singles(),
            _ => position.givens().clone(),
        })
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Symbols::STANDARD.line(self))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
