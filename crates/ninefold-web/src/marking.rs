//! What is wrong with an attempt at a puzzle.

use ninefold::Grid;
use ninefold::check::{self, Unmarked};
use ninefold::rules::need_variants;
use wasm_bindgen::prelude::*;

use crate::convert::Worded;
use crate::input::Source;
use crate::{Result, json};

#[wasm_bindgen]
pub fn mark(puzzle: &Source, attempt: &Source) -> Result<String> {
    let input = puzzle.read()?;
    let attempt = match attempt.text() {
        Some(reply) => {
            // The page marks only cells, so its first module has no room for the reader of replies.
            need_variants()?;
            check::read_attempt(&reply, input.position(), input.symbols())?
        }
        None => {
            // Cells say nothing of their boxes, so they have those of the puzzle.
            let (given, shape) = (attempt.read()?.position().filled(), input.position().shape());
            Grid::from_values(shape, given.values()).unwrap_or(given)
        }
    };
    let result = match check::mark_watched(input.position(), &attempt, &puzzle.watch()) {
        Err(Unmarked::Unsolved(why)) => return Err(input.unsolved(why)),
        result => result?,
    };
    Ok(json(&Worded {
        sentences: vec![result.sentence(input.symbols())],
        caveat: input.caveat,
        result,
    }))
}
