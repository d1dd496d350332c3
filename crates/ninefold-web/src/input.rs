//! Puzzles on their way in, and grids on their way out in the same form.

use ninefold::text::{self, Options, Record, Symbols};
use ninefold::{Candidates, DigitSet, Grid, Improper, Position, Rules, Shape, Unsolved, Watch};
use wasm_bindgen::prelude::*;

use crate::failure::{Failure, Result, warn};
use crate::parsed;

#[wasm_bindgen]
extern "C" {
    /// Text or cells, and how to read them. `api/input.ts` makes it.
    pub type Source;

    #[wasm_bindgen(method, getter)]
    pub fn text(this: &Source) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    pub fn cells(this: &Source) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn allowed(this: &Source) -> Option<Vec<u32>>;
    #[wasm_bindgen(method, getter)]
    fn entries(this: &Source) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter)]
    fn marks(this: &Source) -> Option<Vec<u32>>;
    #[wasm_bindgen(method, getter)]
    fn size(this: &Source) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn symbols(this: &Source) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn budget(this: &Source) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn rules(this: &Source) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn caveat(this: &Source) -> Option<String>;
    #[wasm_bindgen(method, getter, js_name = isObject)]
    fn is_object(this: &Source) -> bool;
}

/// How to read each puzzle of a source.
pub struct Notation {
    pub options: Options,
    /// The text of each set of rules that is to be added, with a NUL between them.
    rules: Option<String>,
}

impl Notation {
    /// The record with the caller's rules added to its own.
    pub fn ruled(&self, record: Record) -> Result<Record> {
        let Some(texts) = &self.rules else { return Ok(record) };
        texts.split('\0').try_fold(record, Record::with_rules_text).map_err(Failure::invalid)
    }

    /// Only under some rules may a grid have a side that no boxes tile.
    fn shape_with(&self, side: usize) -> Option<Shape> {
        if self.rules.is_some() { Shape::of_variant(side) } else { Shape::with_side(side) }.ok()
    }

    pub fn read(&self, text: &str) -> Result<Input> {
        let record = self.ruled(text::read_one(text, &self.options)?)?;
        Ok(Input { caveat: record.caveat(), record, is_text: true }.warned())
    }
}

impl Source {
    pub fn notation(&self) -> Result<Notation> {
        let options = Options { symbols: parsed(self.symbols())?, ..Options::default() };
        let mut notation = Notation { options, rules: self.rules() };
        if let Some(size) = self.size() {
            let by_side = size.parse().ok().and_then(|side| notation.shape_with(side));
            notation.options.shape = Some(by_side.map_or_else(|| size.parse(), Ok)?);
        }
        // The reader has to know of names, since with any it reads sides that no boxes tile.
        if let Some(names) = notation.rules.as_ref().and_then(|text| text.parse().ok()) {
            notation.options.rules = names;
        }
        Ok(notation)
    }

    /// The rules of its size and its notation, for a source that is no one puzzle.
    pub fn bare_rules(&self) -> Result<Rules> {
        let notation = self.notation()?;
        let blank = Grid::empty(notation.options.shape.unwrap_or_default());
        Ok(notation.ruled(Record::new(blank, Symbols::STANDARD))?.position.rules().clone())
    }

    /// A watch with the caller's budget.
    pub fn watch(&self) -> Watch {
        Watch::with_budget(self.budget().map(|nodes| nodes as u64))
    }

    pub fn read(&self) -> Result<Input> {
        let notation = self.notation()?;
        if let Some(text) = self.text() {
            return Ok(Input { is_text: !self.is_object(), ..notation.read(&text)? });
        }
        let (givens, symbols) =
            (self.givens(&notation)?, notation.options.symbols.unwrap_or_default());
        symbols.check(givens.shape())?;
        // The rules come first, since they decide whose the marks are.
        let mut record = notation.ruled(Record::new(givens, symbols))?;
        record.position = self.played(record.position)?;
        Ok(Input { record, caveat: self.caveat(), is_text: false }.warned())
    }

    fn givens(&self, notation: &Notation) -> Result<Grid> {
        let cells = self.cells();
        let square = notation.shape_with(cells.len().isqrt()).filter(|it| it.area() == cells.len());
        let shape = notation.options.shape.or(square).ok_or_else(|| {
            Failure::invalid(format!("{} cells make no grid from 4x4 to 25x25", cells.len()))
        })?;
        Ok(Grid::from_values(shape, &cells)?)
    }

    fn played(&self, mut position: Position) -> Result<Position> {
        let shape = position.shape();
        if let Some(masks) = self.allowed() {
            position = position.with_allowed(marks(shape, &masks)?)?;
        }
        if let Some(masks) = self.marks() {
            position = position.with_clues_or_notes(marks(shape, &masks)?)?;
        }
        if let Some(entries) = self.entries() {
            position = position.with_entries(Grid::from_values(shape, &entries)?)?;
        }
        Ok(position)
    }
}

/// Marks from a bitmask for each cell, in which bit `i` stands for digit `i + 1`.
fn marks(shape: Shape, masks: &[u32]) -> Result<Candidates> {
    if masks.len() != shape.area() {
        let cells = masks.len();
        return Err(Failure::invalid(format!("marks for {cells} cells do not fit a {shape} grid")));
    }
    Ok(Candidates::from_fn(shape, |cell| {
        let mask = masks[shape.index(cell)];
        shape.digits().iter().filter(|&digit| mask & DigitSet::only(digit).bits() != 0).collect()
    }))
}

/// A puzzle that has been read.
pub struct Input {
    pub record: Record,
    /// Why it may not be the puzzle that was meant.
    pub caveat: Option<String>,
    is_text: bool,
}

impl Input {
    /// Tells of the caveat, for which a count or a grid has no room.
    fn warned(self) -> Self {
        if let Some(caveat) = &self.caveat {
            warn(caveat);
        }
        self
    }

    pub fn position(&self) -> &Position {
        &self.record.position
    }

    pub fn symbols(&self) -> &Symbols {
        &self.record.symbols
    }

    /// The givens, for calls that cannot take entries or marks into account.
    pub fn givens(&self) -> Result<&Grid> {
        let position = self.position();
        match position.entries().is_none() && position.all_marks().is_none() {
            true => Ok(position.givens()),
            false => {
                Err(Failure::invalid("this call takes givens alone, not entries or marks".into()))
            }
        }
    }

    /// A grid as a line in the puzzle's symbols if the puzzle was text, and otherwise as bytes.
    pub fn answer(&self, grid: &Grid) -> JsValue {
        if self.is_text { self.symbols().line(grid).into() } else { grid.values().to_vec().into() }
    }

    pub fn unsolved(&self, why: Unsolved) -> Failure {
        match why {
            Unsolved::Improper(why) => self.improper(why),
            Unsolved::Variant(_) => why.into(),
            _ => Failure::gave_up(why.to_string()),
        }
    }

    pub fn improper(&self, why: Improper) -> Failure {
        Failure::improper(why, self.symbols()).with_caveat(self.caveat.as_deref())
    }
}
