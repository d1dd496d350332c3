//! A player's entries and marks, in the fields beside their puzzle.

use bstr::ByteSlice;
use itertools::Itertools;

use super::characters::is_square;
use super::field_grid;
use super::lists::{items, member, unquoted};
use super::names::is_one_of;
use crate::grid::{Candidates, Digit, DigitSet, Grid, Shape};
use crate::puzzle::{Position, Puzzle};
use crate::text::error::Fault;
use crate::text::record::{Field, Role, SAVED_GAME};
use crate::text::{Record, write_cells};

/// What JavaScript's positions have beside their `givens`, in the order in which they are added.
pub const PARTS: [&str; 3] = ["allowed", "marks", "entries"];

/// Whether a field is a part of the game beside it. Under other names for the puzzle than `givens`,
/// only a list for each cell or row is.
pub fn is_part(field: &Field, fields: &[Field]) -> bool {
    let is_grid = || {
        let (count, width) =
            (items(&field.text).count(), items(&field.text).take(1).flat_map(items).count());
        !field.text.contains(&b'"') && (count == width || count >= 16 && is_square(count))
    };
    let is_beside_givens = || fields.iter().any(|it| it.is_named("givens") && it.text.len() >= 16);
    field.text.len() >= 16
        && (field.is_named(SAVED_GAME)
            || is_one_of(&PARTS, &field.name)
                && (is_beside_givens() || field.text[0] == b'[' && is_grid()))
}

/// Moves the parts of a game from their fields into the position, which the writer takes them from.
pub fn apply(record: &mut Record) -> Result<(), Fault> {
    if !record.fields.0.iter().any(|it| is_part(it, &record.fields.0)) {
        return Ok(());
    }
    for name in PARTS.into_iter().chain([SAVED_GAME]) {
        let fields = &record.fields.0;
        let is_it = |it: &Field| it.is_named(name) && it.role == Role::Other && is_part(it, fields);
        let Some(at) = fields.iter().position(is_it) else { continue };
        let (text, position) = (&fields[at].text, record.position.clone());
        let position = match name {
            SAVED_GAME => saved(text, record),
            "marks" => marks(text, record).and_then(|it| position.with_clues_or_notes(it).ok()),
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
    for name in PARTS {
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
        "allowed" => game.with_allowed(marks(text, like)?).ok(),
        "marks" => game.with_marks(marks(text, like)?).ok(),
        _ => game.with_entries(digits(text, like)?).ok(),
    }
}

fn digits(text: &[u8], like: &Record) -> Option<Grid> {
    let shape = like.position.shape();
    if !text.starts_with(b"[") {
        return Grid::from_values(shape, field_grid(&unquoted(text), like)?.digits().values()).ok();
    }
    let values: Option<Vec<u8>> = cells(text, shape)?.into_iter().map(value).collect();
    Grid::from_values(shape, &values?).ok()
}

fn marks(text: &[u8], like: &Record) -> Option<Candidates> {
    let shape = like.position.shape();
    let digit = |text: &[u8]| Digit::new(value(text)?).filter(|&it| shape.digits().contains(it));
    let set = |cell: &[u8]| match cell {
        b"null" => Some(shape.digits()),
        [b'[', ..] => items(cell).map(digit).collect(),
        _ => None,
    };
    let sets: Vec<DigitSet> = cells(text, shape)?.into_iter().map(set).collect::<Option<_>>()?;
    Some(Candidates::from_valid(shape, sets.into()))
}

/// The items of a list of cells, or of a list of rows.
fn cells(list: &[u8], shape: Shape) -> Option<Vec<&[u8]>> {
    let all = items(list).collect_vec();
    let cells =
        if all.len() == shape.side() { all.into_iter().flat_map(items).collect() } else { all };
    (cells.len() == shape.area()).then_some(cells)
}

fn value(cell: &[u8]) -> Option<u8> {
    if cell == b"null" { Some(0) } else { cell.to_str().ok()?.parse().ok() }
}
