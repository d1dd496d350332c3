//! New puzzles, and new forms of a puzzle.

use ninefold::generate::{self, Generator, Options, Symmetry, Unminimized, VariantGenerator};
use ninefold::symmetry;
use ninefold::text::{Record, Symbols, one_line};
use wasm_bindgen::prelude::*;

use crate::convert::{json, lines, played};
use crate::failure::{Failure, Result};
use crate::input::Source;

/// The names of the generator's options.
#[wasm_bindgen(js_name = optionNames)]
pub fn option_names() -> Vec<String> {
    Options::NAMES.iter().map(|&name| name.into()).collect()
}

/// The puzzles and the solutions, each as lines of one string, and any positions to practise at as
/// JSON. `options` has names and values in turn, as the command line would take them.
#[wasm_bindgen]
pub fn generate(options: Vec<String>, seed: u64, start: u64, count: usize) -> Result<Vec<String>> {
    generate::check_run(start, count as u64)?;
    let options = Options::parse(options.as_chunks().0.iter().map(|[name, text]| (name, text)))?;
    if !options.variant.is_empty() {
        return generate_variants(&options, seed, start, count);
    }
    let run = Generator::new(&options, seed)?.batch(start, count);
    if let Some(too_rare) = run.gave_up {
        return Err(Failure::gave_up(too_rare.to_string()));
    }
    let [puzzles, solutions] =
        [run.puzzles, run.solutions].map(|it| lines(&it, &Symbols::STANDARD));
    Ok(vec![puzzles, solutions, json(&run.positions.iter().map(played).collect::<Vec<_>>())])
}

fn generate_variants(
    options: &Options,
    seed: u64,
    start: u64,
    count: usize,
) -> Result<Vec<String>> {
    let run = VariantGenerator::new(options, seed)?.batch(start, count);
    if let Some(too_rare) = run.gave_up {
        return Err(Failure::gave_up(too_rare.to_string()));
    }
    let (mut puzzles, mut solutions) = (Vec::new(), Vec::new());
    for made in run.puzzles {
        solutions.push(Symbols::STANDARD.line(&made.solution));
        puzzles.push(one_line(&Record::new(made.puzzle, Symbols::STANDARD)));
    }
    Ok(vec![puzzles.join("\n"), solutions.join("\n")])
}

/// A variant comes back as a line whatever its form was, since that carries its rules.
#[wasm_bindgen]
pub fn minimize(puzzle: &Source) -> Result<JsValue> {
    let input = puzzle.read()?;
    let (whole, watch) = (input.position().puzzle(), puzzle.watch());
    let least = match generate::minimize_puzzle(whole, None, Symmetry::None, 0, &watch) {
        Err(Unminimized::Unsolved(why)) => return Err(input.unsolved(why)),
        left => left?.puzzle,
    };
    Ok(match whole.rules().is_plain() {
        true => input.answer(least.givens()),
        false => one_line(&Record::new(least, *input.symbols())).into(),
    })
}

#[wasm_bindgen]
pub fn shuffle(puzzle: &Source, seed: u64, index: u64) -> Result<JsValue> {
    let input = puzzle.read()?;
    input.givens()?;
    Ok(input.answer(&symmetry::shuffle(input.position().puzzle().plain_givens()?, seed, index)))
}

#[wasm_bindgen]
pub fn canonical(puzzle: &Source) -> Result<JsValue> {
    let input = puzzle.read()?;
    Ok(input.answer(&symmetry::canonical(input.position().puzzle().plain_givens()?)?))
}
