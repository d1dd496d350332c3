//! What the user has said about the puzzles.

use super::own_rules;
use crate::grid::{Shape, ShapeError};
use crate::text::error::Fault;
use crate::text::record::Field;
use crate::text::vectors::plain_grid;
use crate::text::{GridRules, ReadError, Record, Symbols, variants};

/// What the reader is told, rather than left to work out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The shape of every puzzle that does not state its own boxes.
    pub shape: Option<Shape>,
    /// The symbols of every puzzle. A puzzle that has none of them is read as usual, and then
    /// takes these symbols.
    pub symbols: Option<Symbols>,
    /// Rules that every puzzle has beside its own. With any, a side that no boxes tile is read too.
    pub rules: GridRules,
}

impl Options {
    /// Gives these symbols and rules to a record that did not come as text, if it has this shape.
    pub fn apply(&self, record: Record) -> Result<Record, ReadError> {
        let (shape, symbols) = (record.position.shape(), self.symbols.unwrap_or(record.symbols));
        self.shape.unwrap_or(shape).expect(shape).map_err(ReadError::other)?;
        symbols.check(shape).map_err(ReadError::other)?;
        self.with_rules(Record { symbols, ..record })
    }

    pub(super) fn side(&self) -> Option<usize> {
        self.shape.map(Shape::side).or_else(|| self.symbols?.side())
    }

    /// A quick way to the record of 81 digits and dots, if those have their usual meaning.
    pub(super) fn plain_record(&self, text: &[u8]) -> Option<Record> {
        let are_usual = self.shape.is_none_or(|shape| shape == Shape::CLASSIC)
            && self.symbols.is_none_or(|symbols| symbols == Symbols::STANDARD);
        Some(Record::new(plain_grid(text).filter(|_| are_usual)?, Symbols::STANDARD))
    }

    pub(super) fn with_rules(&self, record: Record) -> Result<Record, ReadError> {
        let line = record.line;
        self.rules.apply(record).map_err(|fault| fault.at(line))
    }

    /// The options for a grid whose rules come with it, so that it may have no boxes.
    pub(super) fn for_any_side(&self) -> Self {
        Self { rules: self.rules.for_any_side(), ..*self }
    }

    /// The options for the grids among some fields.
    pub(super) fn for_fields(&self, fields: &[Field]) -> Self {
        match variants::rules_field(fields) {
            Some(at) if variants::states_rules(&fields[at]) => self.for_any_side(),
            _ if fields.iter().any(own_rules::is_stray) => self.for_any_side(),
            _ => *self,
        }
    }

    pub(super) fn allows(&self, side: usize) -> bool {
        self.side().map_or(self.usual_shape(side).is_ok(), |wanted| wanted == side)
    }

    pub(super) fn shape_with_side(&self, side: usize) -> Result<Shape, Fault> {
        Ok(self.shape.map_or_else(|| self.usual_shape(side), Ok)?)
    }

    fn usual_shape(&self, side: usize) -> Result<Shape, ShapeError> {
        if self.rules.is_empty() { Shape::with_side(side) } else { Shape::of_variant(side) }
    }

    /// The options for a record that gives its `size` as a box, such as `3x2`.
    pub(super) fn with_box(&self, size: &str) -> Option<Self> {
        let shape = size.parse::<Shape>().ok().filter(|it| size.contains('x') && it.has_boxes())?;
        self.allows(shape.side()).then_some(Self { shape: Some(shape), ..*self })
    }
}
