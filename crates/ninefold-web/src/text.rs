//! Reading and writing, and what a program needs in order to draw a grid.

use ninefold::text::{self, Format, Record, Symbols};
use ninefold::{Candidates, Digit, DigitSet, Grid, House, Shape};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::failure::{Failure, Result};
use crate::input::Source;
use crate::json;

#[derive(Serialize)]
struct Read<'a> {
    size: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    symbols: Option<String>,
    givens: &'a [u8],
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<&'a [u8]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Vec<Vec<Digit>>>,
}

impl<'a> Read<'a> {
    fn of(Record { position, symbols, .. }: &'a Record) -> Self {
        Self {
            size: size_name(position.shape()),
            symbols: (*symbols != Symbols::STANDARD).then(|| symbols.to_string()),
            givens: position.givens().values(),
            entries: position.entries().map(Grid::values),
            marks: position.marks().map(digit_lists),
        }
    }
}

/// The side, or the box if it is not the usual one for that side.
fn size_name(shape: Shape) -> String {
    if Shape::with_side(shape.side()) == Ok(shape) {
        shape.side().to_string()
    } else {
        format!("{}x{}", shape.box_rows(), shape.box_columns())
    }
}

pub fn digit_lists(candidates: &Candidates) -> Vec<Vec<Digit>> {
    candidates.sets().iter().map(|&set| DigitSet::iter(set).collect()).collect()
}

#[wasm_bindgen]
pub fn read(text: &str, notation: &Source, limit: usize) -> Result<String> {
    let mut records = Vec::new();
    for record in text::read(text, &notation.options()?).take(limit) {
        records.push(record?);
    }
    Ok(json(&records.iter().map(Read::of).collect::<Vec<_>>()))
}

#[wasm_bindgen]
pub fn write(puzzle: &Source, format: &str) -> Result<String> {
    let (input, format) = (puzzle.read()?, format.parse::<Format>().map_err(Failure::invalid)?);
    Ok(text::write([&Record::new(input.position, input.symbols)], format))
}

#[wasm_bindgen]
pub fn candidates(puzzle: &Source) -> Result<String> {
    Ok(json(&digit_lists(&puzzle.read()?.position.candidates())))
}

#[wasm_bindgen]
pub fn clashes(puzzle: &Source) -> Result<String> {
    Ok(json(&puzzle.read()?.position.digits().clashes()))
}

#[wasm_bindgen]
pub fn layout(size: &str) -> Result<String> {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Layout {
        side: usize,
        box_rows: usize,
        box_columns: usize,
        houses: Vec<Members>,
    }
    #[derive(Serialize)]
    struct Members {
        #[serde(flatten)]
        house: House,
        indices: Vec<usize>,
    }

    let shape: Shape = size.parse()?;
    let indices = |house| shape.cells_of(house).map(|cell| shape.index(cell)).collect();
    Ok(json(&Layout {
        side: shape.side(),
        box_rows: shape.box_rows(),
        box_columns: shape.box_columns(),
        houses: shape.houses().map(|house| Members { house, indices: indices(house) }).collect(),
    }))
}
