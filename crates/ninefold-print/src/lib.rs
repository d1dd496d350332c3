//! Sudoku puzzles as PDF books, and as SVG and PNG pictures.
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
//! The same input always gives the same bytes. These features are on by default:
//!
//! | Feature | Adds |
//! |---|---|
//! | `descriptions` | whole books from a TOML file |
//! | `fonts` | fonts of your own, kerning, and scripts that join their letters or run leftward |
//! | `png` | PNG pictures |

mod book;
mod caption;
mod clues;
#[cfg(feature = "descriptions")]
mod description;
mod drawing;
mod entry;
mod error;
mod legend;
mod paper;
mod pdf;
mod picture;
#[cfg(feature = "png")]
mod png;
mod repeats;
mod shapes;
mod svg;
mod typeset;
mod words;

pub use book::{Book, Chapter, Printed};
#[cfg(feature = "descriptions")]
pub use description::{Description, Fault, Made, Selection};
pub use entry::{Entry, Needs, prepare};
pub use error::PrintError;
pub use paper::{Length, Paper, PerPage};
pub use picture::{Picture, diagram, thumbnail};
pub use repeats::{Repeat, repeats};
pub use typeset::{FONT_LICENCES, Font};
pub use words::Words;
