//! Books and pictures, read back from their bytes.

mod book;
#[cfg(feature = "fonts")]
mod fonts;
mod picture;
mod reading;

use ninefold::Shape;
use ninefold::generate::{Generator, Options};
use ninefold::logic::Level;
use ninefold::text::Symbols;
use ninefold_print::Entry;

/// Some medium puzzles with their solutions and levels.
fn entries(side: usize, count: usize) -> Vec<Entry> {
    let shape = Shape::with_side(side).unwrap();
    let options = Options { shape, difficulty: Some(Level::Medium), ..Options::default() };
    let graded = |puzzle| {
        let mut entry = Entry::new(puzzle, Symbols::STANDARD);
        entry.grade().unwrap();
        entry
    };
    Generator::new(&options, 1).unwrap().batch(0, count).puzzles.iter().map(graded).collect()
}
