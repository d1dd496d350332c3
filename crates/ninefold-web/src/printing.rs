//! PDF books and SVG pictures.

use ninefold::text::Record;
use ninefold_print::{Book, Entry, Picture};
use wasm_bindgen::prelude::*;

use crate::failure::{Failure, Result};
use crate::input::Source;
use crate::parsed;

/// An improper puzzle is printed as it stands, unless its solution is wanted.
fn entry(puzzle: &Source, needs_solution: bool) -> Result<Entry> {
    let input = puzzle.read()?;
    let mut entry = Entry::of(&Record::new(input.position, input.symbols));
    match entry.grade() {
        Err(why) if needs_solution => Err(Failure::improper(why, &entry.symbols)),
        _ => Ok(entry),
    }
}

#[wasm_bindgen]
pub fn pdf(
    puzzles: Vec<Source>,
    title: Option<String>,
    paper: Option<String>,
    per_page: Option<String>,
    solutions: bool,
) -> Result<Vec<u8>> {
    let (paper, per_page) = (parsed(paper)?.unwrap_or_default(), parsed(per_page)?);
    let mut entries = Vec::new();
    for (place, puzzle) in puzzles.iter().enumerate() {
        entries.push(entry(puzzle, solutions).map_err(|failure| failure.at(place))?);
    }
    Ok(Book { title, paper, per_page, solutions, ..Book::default() }.pdf(&entries)?)
}

#[wasm_bindgen]
pub fn svg(puzzle: &Source, title: Option<String>, solved: bool) -> Result<String> {
    Ok(Picture { title, solved, ..Picture::default() }.svg(&entry(puzzle, solved)?)?)
}
