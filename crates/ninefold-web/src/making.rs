//! New puzzles, and new forms of a puzzle.

use ninefold::generate::{self, Generator, Options};
use ninefold::symmetry;
use ninefold::text::Symbols;
use wasm_bindgen::prelude::*;

use crate::batch::lines;
use crate::failure::{Failure, Result};
use crate::input::Source;
use crate::parsed;

#[wasm_bindgen]
extern "C" {
    /// The generator's options, each as the command line would take it.
    pub type Request;

    #[wasm_bindgen(method, getter)]
    fn size(this: &Request) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn symmetry(this: &Request) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn difficulty(this: &Request) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn rating(this: &Request) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn needs(this: &Request) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn givens(this: &Request) -> Option<String>;
}

impl Request {
    fn options(&self) -> Result<Options> {
        Ok(Options {
            shape: parsed(self.size())?.unwrap_or_default(),
            symmetry: parsed(self.symmetry())?.unwrap_or_default(),
            difficulty: parsed(self.difficulty())?,
            rating: self.rating().as_deref().map(Options::parse_rating).transpose()?,
            needs: parsed(self.needs())?,
            givens: self.givens().as_deref().map(Options::parse_givens).transpose()?,
            ..Options::default()
        })
    }
}

/// The puzzles and the solutions, each as lines of one string.
#[wasm_bindgen]
pub fn generate(request: &Request, seed: u64, start: u64, count: usize) -> Result<Vec<String>> {
    let run = Generator::new(&request.options()?, seed)?.batch(start, count);
    match run.gave_up {
        Some(too_rare) => Err(Failure::gave_up(too_rare.to_string())),
        None => Ok([run.puzzles, run.solutions].map(|it| lines(&it, &Symbols::STANDARD)).into()),
    }
}

#[wasm_bindgen]
pub fn minimize(puzzle: &Source) -> Result<JsValue> {
    let input = puzzle.read()?;
    Ok(input.answer(&generate::minimize(input.grid()?).map_err(|why| input.improper(why))?))
}

#[wasm_bindgen]
pub fn shuffle(puzzle: &Source, seed: u64, index: u64) -> Result<JsValue> {
    let input = puzzle.read()?;
    Ok(input.answer(&symmetry::shuffle(input.grid()?, seed, index)))
}

#[wasm_bindgen]
pub fn canonical(puzzle: &Source) -> Result<JsValue> {
    let input = puzzle.read()?;
    Ok(input.answer(&symmetry::canonical(input.grid()?)?))
}
