//! What can be wrong with an input.

use std::fmt;

use super::Fields;

/// A record that could not be read. It is shown as `line 3: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct ReadError {
    /// The line at fault, from 1.
    pub line: u64,
    /// The CSV row or the JSON object that held the damaged puzzle.
    pub fields: Fields,
    fault: Fault,
}

impl ReadError {
    /// What is wrong, without the line number.
    pub fn cause(&self) -> impl fmt::Display {
        &self.fault
    }

    /// Whether the input as a whole is at fault, so that nothing more was read from it.
    pub fn is_fatal(&self) -> bool {
        matches!(self.fault, Fault::NoPuzzle | Fault::Io(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("no puzzle found")]
    NoPuzzle,
    #[error("a second puzzle, where one is expected")]
    SecondPuzzle,
    #[error("{0}")]
    Io(String),
    #[error("{0} cells, which is not a whole grid")]
    Cells(usize),
}

impl Fault {
    pub fn at(self, line: u64) -> ReadError {
        ReadError { line, fields: Fields::default(), fault: self }
    }
}
