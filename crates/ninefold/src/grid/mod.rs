//! The vocabulary: shapes, cells, houses, digits, grids and candidates.
//!
//! Rows, columns and boxes are numbered from 0 in code and from 1 when shown, as in `r4c5`.
//! A cell's *index* is its place in reading order.

mod batch;
mod candidates;
mod cell;
mod clash;
mod digit;
mod improper;
mod json;
mod position;
mod shape;
mod values;

pub use batch::Batch;
pub use candidates::Candidates;
pub use cell::{Candidate, Cell, House, HouseKind};
pub use clash::Clash;
pub use digit::{Digit, DigitSet, Digits};
pub use improper::Improper;
pub use position::{Position, Puzzle};
pub(crate) use shape::Geometry;
pub use shape::{Shape, ShapeError};
pub(crate) use values::largest;
pub use values::{Grid, GridError};
