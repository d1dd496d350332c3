//! A player's entries and marks, in the fields beside their puzzle.

use bstr::ByteSlice;
use itertools::Itertools;

use super::lists::{items, member};
use super::names::{is_one_of, is_puzzle_name};
use crate::grid::{Candidates, Digit, DigitSet, Grid};
use crate::puzzle::{Position, Puzzle};
use crate::text::error::Fault;
use crate::text::record::{Field, GAME_PARTS, Kind, Role, SAVED_GAME};
use crate::text::{Record, write_cells};

/// Whether a field is a part of the game beside it. Tables and logs use the same names for other
/// things, so only a position of JavaScript counts, and in it only lists that fit its `givens`.
pub fn is_part(field: &Field, fields: &[Field]) -> bool {
    let fits = || {
        let givens = fields.iter().find(|it| it.is_named("givens") && it.kind == Kind::Json)?;
        let area = items(&givens.text).map(|it| items(it).count().max(1)).sum();
        let is_cell = |cell: &&[u8]| match cell {
            [b'[', ..] => !field.is_named("entries") && !cell.contains(&b'"'),
            _ => *cell == b"null" || field.is_named("entries") && value(cell).is_some(),
        };
        Some(area >= 16 && cells(&field.text, area)?.iter().all(is_cell))
    };
    match field.text.first() {
        Some(b'{') => field.is_named(SAVED_GAME) && field.text.contains_str("\"givens\""),
        Some(b'[') => {
            is_one_of(&GAME_PARTS, &field.name)
                && !fields.iter().any(|it| is_puzzle_name(&it.name))
                && fits() == Some(true)
        }
        _ => false,
    }
}

/// Moves the parts of a game from their fields into the position, which the writer takes them from.
pub fn apply(record: &mut Record) -> Result<(), Fault> {
    if !record.fields.0.iter().any(|it| is_part(it, &record.fields.0)) {
        return Ok(());
    }
    for name in GAME_PARTS.into_iter().chain([SAVED_GAME]) {
        let fields = &record.fields.0;
        let is_it = |it: &Field| it.is_named(name) && it.role == Role::Other && is_part(it, fields);
        let Some(at) = fields.iter().position(is_it) else { continue };
        let (text, position) = (&fields[at].text, record.position.clone());
        let position = match name {
            SAVED_GAME => saved(text, record),
            // To JavaScript, a cell whose last mark was erased is unmarked.
            "marks" => marks(text, record, record.position.shape().digits())
                .and_then(|it| position.with_clues_or_notes(it).ok()),
            _ => with_part(position, name, text, record),
        };
        record.position = position.ok_or(Fault::Misfit(name))?;
        record.fields.0[at].clear();
    }
    Ok(())
}

/// The game of an object, unless someone has changed the puzzle beside it since it was written.
fn saved(object: &[u8], record: &Record) -> Option<Position> {
    let givens = Puzzle::from(digits(member(object, &["givens"])?, record)?);
    let mut game = Position::from(givens.with_rules(record.position.rules().clone()).ok()?);
    for name in GAME_PARTS {
        if let Some(part) = member(object, &[name]) {
            game = with_part(game, name, part, record)?;
        }
    }
    let [own, shown] = [&game, &record.position].map(|position| {
        let mut cells = Vec::new();
        write_cells(position, &record.symbols, &mut cells);
        cells
    });
    (own == shown).then_some(game)
}

fn with_part(game: Position, name: &str, text: &[u8], like: &Record) -> Option<Position> {
    match name {
        "allowed" => game.with_allowed(marks(text, like, DigitSet::default())?).ok(),
        "marks" => game.with_marks(marks(text, like, DigitSet::default())?).ok(),
        _ => game.with_entries(digits(text, like)?).ok(),
    }
}

fn digits(text: &[u8], like: &Record) -> Option<Grid> {
    let shape = like.position.shape();
    let values: Option<Vec<u8>> = cells(text, shape.area())?.into_iter().map(value).collect();
    Grid::from_values(shape, &values?).ok()
}

/// The marks of each cell, where `[]` stands for `empty`.
fn marks(text: &[u8], like: &Record, empty: DigitSet) -> Option<Candidates> {
    let shape = like.position.shape();
    let digit = |text: &[u8]| Digit::new(value(text)?).filter(|&it| shape.digits().contains(it));
    let set = |cell: &[u8]| match cell {
        b"null" => Some(shape.digits()),
        [b'[', ..] if items(cell).next().is_none() => Some(empty),
        [b'[', ..] => items(cell).map(digit).collect(),
        _ => None,
    };
    let sets: Vec<DigitSet> =
        cells(text, shape.area())?.into_iter().map(set).collect::<Option<_>>()?;
    Some(Candidates::from_valid(shape, sets.into()))
}

/// The items of a list of cells, or of a list of rows.
fn cells(list: &[u8], area: usize) -> Option<Vec<&[u8]>> {
    let all = items(list).collect_vec();
    let cells =
        if all.len() == area.isqrt() { all.into_iter().flat_map(items).collect() } else { all };
    (cells.len() == area).then_some(cells)
}

fn value(cell: &[u8]) -> Option<u8> {
    if cell == b"null" { Some(0) } else { cell.to_str().ok()?.parse().ok() }
}
