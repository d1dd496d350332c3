//! Sudoku puzzles as PDF books and SVG pictures.
//!
//! ```
//! use ninefold::text::Symbols;
//! use ninefold_print::{Book, Entry, Paper, Picture};
//!
//! let puzzle = "1..4.4....4.4.21".parse()?;
//! let mut entry = Entry::new(puzzle, Symbols::STANDARD);
//! entry.grade()?;
//!
//! let svg = Picture::default().svg(&entry)?;
//! assert!(svg.starts_with("<svg"));
//!
//! let book = Book { title: Some("Rainy days".into()), paper: Paper::Letter, ..Book::default() };
//! assert!(book.pdf(&[entry])?.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The same input always gives the same bytes. The `fonts` feature, which is on by default, sets
//! text in a font of your own.

mod book;
mod entry;
mod error;
mod figure;
mod options;
mod pdf;
mod shapes;
mod svg;

pub use book::Book;
pub use entry::Entry;
pub use error::PrintError;
pub use options::{Paper, PerPage};
#[cfg(feature = "fonts")]
pub use pdf::Font;
pub use svg::Picture;
