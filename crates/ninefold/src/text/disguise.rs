//! Disguising every grid of a record alike.

use bstr::ByteSlice;
use itertools::Itertools;
use serde::de::IgnoredAny;
use serde_json::from_str;

use super::read::{every_grid, field_grid};
use super::record::{Field, Kind, Role};
use super::{Fields, Options, Record, write_cells};
use crate::grid::{Digit, Grid, largest};
use crate::puzzle::{NotPlain, Position};
use crate::symmetry::Isomorphism;

const BLANKS: [char; 4] = ['.', '0', '_', '*'];

impl Record {
    /// The record with its puzzle, its solution and each grid in its other fields under one
    /// disguise. A canonical form stays, since all disguises share it. Panics if the disguise is
    /// for another shape.
    pub fn disguised(&self, disguise: &Isomorphism) -> Result<Self, NotPlain> {
        Ok(Self {
            position: disguise.apply_to_position(&self.position)?,
            solution: self.solution.as_ref().map(|solution| disguise.apply(solution)),
            fields: Fields(self.fields.0.iter().map(|it| self.field(it, disguise)).try_collect()?),
            ..*self
        })
    }

    /// The name of a field that speaks of single cells, as a hint or a list of steps does. A
    /// disguise leaves it as it is, and so makes it untrue.
    pub fn field_about_cells(&self) -> Option<String> {
        let is_name =
            |it: &[u8]| matches!(it, [b'r' | b'R', b'0'..=b'9', b'c' | b'C', b'1'..=b'9']);
        let names_cells = |it: &&Field| {
            it.role == Role::Other
                && (it.text.windows(4).any(is_name) || it.text.contains_str("\"row\":"))
        };
        Some(self.fields.0.iter().find(names_cells)?.name.to_str_lossy().into())
    }

    fn field(&self, field: &Field, disguise: &Isomorphism) -> Result<Field, NotPlain> {
        let is_rewritten = match field.role {
            Role::Puzzle => true,
            Role::Solution => self.solution.is_some(),
            Role::Rules | Role::Other => false,
        };
        let is_canonical = field.is_named("canonical") || field.is_named("ninefold_canonical");
        if is_rewritten || is_canonical || field.text.len() < self.position.shape().area() {
            return Ok(field.clone());
        }
        let text = field.text.to_str_lossy();
        let grids = self.grids_in(&text);
        if grids.is_empty() {
            return Ok(field.clone());
        }
        let images: Vec<_> = grids.iter().map(|grid| image(grid, disguise)).try_collect()?;
        Ok(match self.respell(&text, &grids, &images) {
            // A number cannot start with 0.
            Some(text) if field.kind == Kind::Json && from_str::<IgnoredAny>(&text).is_err() => {
                Field::new(field.name.clone(), text.into_bytes(), Kind::Text, field.role)
            }
            Some(text) => Field { text: text.into_bytes(), ..field.clone() },
            None => {
                let text = bstr::join("\n", images.iter().map(|image| self.cells(image)));
                Field::new(field.name.clone(), text, Kind::Text, field.role)
            }
        })
    }

    /// The grids of the puzzle's shape that a field holds.
    fn grids_in(&self, text: &str) -> Vec<Position> {
        let shape = self.position.shape();
        if let Some(Some(grid)) = self.cells_alone(text).then(|| field_grid(text.as_bytes(), self))
        {
            return vec![grid];
        }
        let words = text.split(|character| self.value(character).is_none());
        let is_grid = |word: &&str| word.chars().count() == shape.area();
        let words = words.filter_map(|word| word.strip_suffix('.').filter(is_grid).or(Some(word)));
        let words = words.filter(is_grid);
        let mut grids = words.filter_map(|word| field_grid(word.as_bytes(), self)).collect_vec();
        let options =
            Options { shape: Some(shape), symbols: Some(self.symbols), ..Options::default() };
        let others = every_grid(text, &options).into_iter().flatten().map(|it| it.position);
        for grid in others.filter(|grid| grid.shape() == shape) {
            if !grids.contains(&grid) {
                grids.push(grid);
            }
        }
        grids
    }

    /// Writes each image over its grid, so that a prompt, a drawing or a list keeps its form.
    /// It fails if a grid is spelled in some other way than a character for each cell.
    fn respell(&self, text: &str, grids: &[Position], images: &[Position]) -> Option<String> {
        let is_alone = self.cells_alone(text);
        let original = text.chars().filter(|&it| it != '/' || !is_alone).collect_vec();
        let mut characters = original.clone();
        let values = original.iter().enumerate();
        let (places, values): (Vec<usize>, Vec<u8>) =
            values.filter_map(|(place, &it)| Some((place, self.value(it)?))).unzip();
        for (grid, image) in grids.iter().zip(images) {
            let starts = values.find_iter(grid.givens().values()).collect_vec();
            if starts.is_empty() || grid.all_marks().is_some() {
                return None;
            }
            for start in starts {
                let blank = (start..start + grid.shape().area()).find(|&at| values[at] == 0);
                let blank = blank.map_or('.', |at| original[places[at]]);
                for (&place, &value) in places[start..].iter().zip(image.givens().values()) {
                    let symbol = |digit: Digit| self.symbols.characters().get(digit.index());
                    characters[place] = *Digit::new(value).map_or(Some(&blank), symbol)?;
                }
            }
        }
        Some(characters.into_iter().collect())
    }

    /// Whether a text has nothing but cells, and perhaps slashes between its rows.
    fn cells_alone(&self, text: &str) -> bool {
        text.chars().all(|character| character == '/' || self.value(character).is_some())
    }

    /// The value of the cell that a character stands for, with 0 for a blank.
    fn value(&self, character: char) -> Option<u8> {
        let symbols = self.symbols.characters().iter().take(self.position.shape().side());
        let digit = symbols.zip(1..).find(|(symbol, _)| **symbol == character);
        digit.map(|(_, value)| value).or(BLANKS.contains(&character).then_some(0))
    }

    fn cells(&self, position: &Position) -> Vec<u8> {
        let mut line = Vec::new();
        write_cells(position, &self.symbols, &mut line);
        line
    }
}

/// A mask, which has more ones than a puzzle could and no other digit, moves but keeps its ones.
fn image(grid: &Position, disguise: &Isomorphism) -> Result<Position, NotPlain> {
    let (shape, givens) = (grid.shape(), grid.givens());
    if largest(givens.values()) > 1 || givens.given_count() <= shape.side() {
        return disguise.apply_to_position(grid);
    }
    let ones = disguise.apply(givens).values().iter().map(|&value| value.min(1)).collect_vec();
    Ok(Grid::from_valid(shape, &ones).into())
}
