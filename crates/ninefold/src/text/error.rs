//! What can be wrong with an input.

use std::fmt;

use super::Fields;
use crate::grid::{Cell, Shape, ShapeError};

/// The most that one line, document or workbook may hold.
pub(super) const MAX_BYTES: usize = 64 << 20;
/// How deeply JSON may nest.
pub(super) const MAX_DEPTH: usize = 32;
/// The most fields that one row or object may have.
pub(super) const MAX_FIELDS: usize = 1 << 14;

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
    /// The error of a record that is a whole input of another kind than text, such as a picture.
    pub fn other(cause: impl fmt::Display) -> Self {
        Fault::Other(cause.to_string()).at(1)
    }

    /// What is wrong, without the line number.
    pub fn cause(&self) -> impl fmt::Display {
        &self.fault
    }

    /// Whether the input as a whole is at fault, so that nothing more was read from it.
    pub fn is_fatal(&self) -> bool {
        use Fault::*;
        matches!(self.fault, NoPuzzle | OnlySolutions | NoColumn(_) | WhichColumn(_))
            || matches!(self.fault, Io(_) | Binary(_) | TooLong | TooDeep)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("no puzzle found")]
    NoPuzzle,
    #[error("{0}")]
    Io(String),
    #[error("no puzzle found: every grid is headed as a solution")]
    OnlySolutions,
    #[error("there is no column or member called {0:?}")]
    NoColumn(String),
    #[error("the answers may be in {0}: name their column, as --answer-column does")]
    WhichColumn(String),
    #[error("this is {0}")]
    Binary(&'static str),
    #[error("a line, a document or a workbook is longer than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLong,
    #[error("brackets are nested deeper than the limit of {MAX_DEPTH}")]
    TooDeep,

    #[error("a second puzzle, where one is expected")]
    SecondPuzzle,
    #[error("this line has a variant and a further puzzle: give each a line of its own")]
    SharedLine,
    #[error("invalid JSON: {0}")]
    Json(String),
    #[error("this record has no puzzle")]
    Missing,
    #[error("no answer found")]
    NoAnswer,
    #[error("the answer has several different grids")]
    TwoAnswers,
    #[error("this record has no {0:?}, and so no answer")]
    NoField(String),
    #[error("a quotation mark is never closed")]
    OpenQuote,
    #[error("`{0}` stands in place of a puzzle")]
    Verdict(String),
    #[error("this puzzle has rules that cannot be applied: {0}")]
    Rules(String),
    #[error("this puzzle has rules that cannot be applied: {}, as the field {:?} says {:?}; if that is no rule of this puzzle, reword or drop it", .0.names, .0.field, .0.words)]
    Mention(Box<Mention>),
    #[error("{0}; if the row is a heading or a total, delete it or start it with \"# \"")]
    Row(Box<Fault>),
    #[error("{0}")]
    Variant(String),
    #[error("{0}")]
    Other(String),
    #[error("{0} cannot be read: write the cells row by row")]
    RareForm(&'static str),
    #[error("this {0} is damaged")]
    Damaged(&'static str),
    #[error("the field `{0}` is damaged, or does not fit the puzzle beside it")]
    Misfit(&'static str),
    #[error("a mask of zeros and ones is no puzzle")]
    Mask,
    #[error("more than the limit of {MAX_FIELDS} fields")]
    TooManyFields,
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
    #[error("the first {0} looks like labels, and without it the grid is one {0} short")]
    Labels(&'static str),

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

/// The words of a field that name some rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Mention {
    pub names: String,
    pub field: String,
    pub words: String,
    /// Whether they may well speak of something else, as an editor's note does.
    pub is_doubtful: bool,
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

/// What `serde_json` says is wrong, less a position that counts within some part of the input.
pub(super) fn json_cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.split(" at line ").next().unwrap_or_default().chars().take(800).collect()
}

fn at_column(column: Option<usize>) -> String {
    column.map_or(String::new(), |column| format!("column {column}: "))
}

impl Fault {
    pub fn at(self, line: u64) -> ReadError {
        ReadError { line, fields: Fields::default(), fault: self }
    }

    /// Says what kind of file starts with these bytes, if it is not text.
    pub fn of_binary(line: &[u8]) -> Option<Self> {
        let kinds: [(&[u8], _); 12] = [
            (b"PK\x03\x04", "a binary workbook or zip archive: save its puzzles as CSV or text"),
            (b"\xd0\xcf\x11\xe0", "an old or locked binary workbook: save it as .xlsx or CSV"),
            (b"\x1f\x8b", "binary data, compressed with gzip: unpack it first"),
            (b"BZh91AY", "binary data, compressed with bzip2: unpack it first"),
            (b"\xfd7zXZ", "binary data, compressed with xz: unpack it first"),
            (b"\x28\xb5\x2f\xfd", "binary data, compressed with zstd: unpack it first"),
            (b"PAR1\x15", "a binary Parquet file: save its puzzles as CSV"),
            (b"\x93NUMPY", "a binary NumPy array: save it as text"),
            (b"\x89PNG", "a binary picture, not text"),
            (b"\xff\xd8\xff", "a binary picture, not text"),
            (b"%PDF-", "a binary PDF, not text"),
            (b"version https://git-lfs", "only a Git LFS pointer: fetch the file itself"),
        ];
        let kind = kinds.iter().find(|(start, _)| line.starts_with(start)).map(|(_, kind)| *kind);
        let other = "binary data: save it as text, in UTF-8 or with a byte-order mark";
        kind.or(line.contains(&0).then_some(other)).map(Self::Binary)
    }

    pub fn jigsaw() -> Self {
        Self::Rules("jigsaw regions".into())
    }

    /// The rules that it names, if it is about some.
    pub fn rule_names(&self) -> Option<&str> {
        match self {
            Self::Rules(names) => Some(names),
            Self::Mention(mention) => Some(&mention.names),
            _ => None,
        }
    }

    pub fn is_doubtful(&self) -> bool {
        matches!(self, Self::Mention(mention) if mention.is_doubtful)
    }

    /// The cell at fault, if it is one.
    pub fn cell(&self) -> Option<Cell> {
        match self {
            Self::Symbol { cell, .. } | Self::Range { cell, .. } => Some(*cell),
            _ => None,
        }
    }
}
