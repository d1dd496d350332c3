//! What can be wrong with an input.

use std::fmt;

use super::Fields;
use super::read::{MAX_BYTES, MAX_DEPTH};
use crate::grid::{Cell, Shape, ShapeError};

/// A record that could not be read. It is shown as `line 3: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct ReadError {
    /// The line at fault, from 1.
    pub line: u64,
    /// The CSV row or the JSON object that held the damaged puzzle.
    pub fields: Fields,
    pub(super) fault: Fault,
}

impl ReadError {
    /// What is wrong, without the line number.
    pub fn cause(&self) -> impl fmt::Display {
        &self.fault
    }

    /// Whether the input as a whole is at fault, so that nothing more was read from it.
    pub fn is_fatal(&self) -> bool {
        use Fault::{Binary, Io, NoPuzzle, TooDeep, TooLong};
        matches!(self.fault, NoPuzzle | Io(_) | Binary | TooLong | TooDeep)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("no puzzle found")]
    NoPuzzle,
    #[error("{0}")]
    Io(String),
    #[error("this is binary data: save it as text, in UTF-8 or with a byte-order mark")]
    Binary,
    #[error("a line or a JSON document is longer than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLong,
    #[error("brackets are nested deeper than the limit of {MAX_DEPTH}")]
    TooDeep,

    #[error("a second puzzle, where one is expected")]
    SecondPuzzle,
    #[error("invalid JSON: {0}")]
    Json(String),
    #[error("this record has no puzzle")]
    Missing,
    #[error("`{0}` stands in place of a puzzle")]
    Verdict(&'static str),
    #[error("a line of {0} bytes is longer than any puzzle; the limit on size is 25x25")]
    Overlong(usize),
    #[error(transparent)]
    Shape(#[from] ShapeError),

    #[error("{found} cells, where a {shape} grid has {}{hint}", shape.area())]
    Cells { found: usize, shape: Shape, hint: Hint },
    #[error("the digits were lost to number formatting: have the spreadsheet import them as text")]
    Rounded,
    #[error("{found} row{}, where a {side}x{side} grid has {side}", if *found == 1 { "" } else { "s" })]
    Rows { found: usize, side: usize },
    #[error("row {row} has {found} cells, where {expected} are expected")]
    Width { row: usize, found: usize, expected: usize },
    #[error("the cell positions are lost: write each blank as `.` or `0`, not as a space")]
    LostBlanks,
    #[error("it is unclear which of the empty rows belong to the grid")]
    EmptyRows,

    #[error("{}{symbol:?} in {cell} is not a symbol of a {shape} grid{hint}", at_column(*column))]
    Symbol { symbol: char, cell: Cell, shape: Shape, column: Option<usize>, hint: Hint },
    #[error("{number} is out of range in row {} ({cell}) of a {shape} grid{hint}", cell.row + 1)]
    Range { number: String, cell: Cell, shape: Shape, hint: Hint },
    #[error("`0`, `{0}` and another blank all occur: give the symbols")]
    ZeroClashes(String),
    #[error("`0` may be a blank or a value: give the symbols")]
    ZeroUnclear,
    #[error("{0} cells are not the pencil marks of a grid, and the limit on size is 25x25")]
    NotMarks(usize),
}

/// A likely reason, added to a cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hint {
    None,
    LostZeros,
    OtherSymbols,
    LargerGrid,
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::None => "",
            Self::LostZeros => "; leading zeros may have been lost when it was read as a number",
            Self::OtherSymbols => "; if the puzzle has its own, give the symbols",
            Self::LargerGrid => "; if this is a row of a larger grid, the limit is 25x25",
        })
    }
}

fn at_column(column: Option<usize>) -> String {
    column.map_or(String::new(), |column| format!("column {column}: "))
}

impl Fault {
    pub fn at(self, line: u64) -> ReadError {
        ReadError { line, fields: Fields::default(), fault: self }
    }

    /// The cell at fault, if it is one.
    pub fn cell(&self) -> Option<Cell> {
        match self {
            Self::Symbol { cell, .. } | Self::Range { cell, .. } => Some(*cell),
            _ => None,
        }
    }
}
