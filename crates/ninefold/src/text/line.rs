//! A grid as one line of cells.

use std::fmt;
use std::str::FromStr;

use crate::grid::{Grid, Shape};

impl FromStr for Grid {
    type Err = Box<dyn std::error::Error>;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let value = |symbol: char| if symbol == '.' { Some(0) } else { symbol.to_digit(36) };
        let values: Option<Vec<u8>> = line.chars().map(|c| value(c).map(|v| v as u8)).collect();
        let values = values.ok_or("a cell is neither a digit nor a blank")?;
        Ok(Self::from_values(Shape::with_side(values.len().isqrt())?, &values)?)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |&value: &u8| char::from(b".123456789ABCDEFGHIJKLMNOP"[usize::from(value)]);
        f.pad(&self.values().iter().map(symbol).collect::<String>())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
