//! PDF books and SVG pictures.

use ninefold_print::{Book, Entry, Needs, Picture};
use wasm_bindgen::prelude::*;

use crate::failure::{Result, warn};
use crate::input::Source;

/// An improper puzzle is printed as it stands, unless its solution is wanted.
fn entry(puzzle: &Source, needs: Needs, is_solved: bool) -> Result<Entry> {
    let input = puzzle.read()?;
    let mut entry = Entry::of(&input.record);
    let flaw = match entry.work_out(needs, &puzzle.watch()) {
        Err(why) if is_solved => return Err(input.unsolved(why)),
        Err(why) => Some(entry.complaint(&why)),
        Ok(()) if needs == Needs::Nothing => entry.flaw(),
        Ok(()) => None,
    };
    if let Some(flaw) = flaw {
        warn(&format!("a puzzle is printed as it stands: {flaw}"));
    }
    Ok(entry)
}

/// `options` and `words` are names and their texts by turns.
#[wasm_bindgen]
pub fn pdf(puzzles: Vec<Source>, options: Vec<String>, words: Vec<String>) -> Result<Vec<u8>> {
    let mut book = Book::default();
    options.as_chunks().0.iter().try_for_each(|[name, text]| book.set(name, text))?;
    words.as_chunks().0.iter().try_for_each(|[name, text]| book.words.set(name, text))?;
    let mut entries = Vec::new();
    for (place, puzzle) in puzzles.iter().enumerate() {
        let entry = entry(puzzle, book.needs(), book.solutions);
        entries.push(entry.map_err(|failure| failure.at(place))?);
    }
    Ok(book.pdf(&entries)?)
}

#[wasm_bindgen]
pub fn svg(puzzle: &Source, title: Option<String>, solved: bool, colour: bool) -> Result<String> {
    let picture = Picture { title, solved, colour, ..Picture::default() };
    Ok(picture.svg(&entry(puzzle, picture.needs(), solved)?)?)
}
