//! Reading and writing puzzles.

mod line;
