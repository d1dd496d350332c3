//! The parts of a position that a line of cells does not show.

use itertools::Itertools;

use super::Format;
use crate::grid::{Candidates, DigitSet, Grid};
use crate::puzzle::Position;

/// Whether its cells alone would be read back as another position.
pub fn needs_saving(position: &Position) -> bool {
    position.entries().is_some_and(|entries| entries.given_count() > 0)
        || position.marks().is_some()
        || position.puzzle().allowed().is_some() && position.givens().given_count() > 0
}

/// What a line or a drawing loses of a position, in words.
pub fn lost(position: &Position, format: Format) -> Option<&'static str> {
    (!format.is_for_puzzles() && needs_saving(position)).then(|| match position.all_marks() {
        Some(_) => "givens, entries and marks are merged into candidates",
        None => "the player's entries are left out",
    })
}

/// The JSON of a position that needs saving, with the members that it has in JavaScript.
pub fn saved(position: &Position) -> Option<String> {
    needs_saving(position).then_some(())?;
    let digits = |grid: &Grid| grid.values().iter().join(",");
    let set = |&set: &DigitSet| match set == position.shape().digits() {
        true => "null".into(),
        false => format!("[{}]", set.iter().map(|digit| digit.get()).join(",")),
    };
    let marks = |marks: &Candidates| marks.sets().iter().map(set).join(",");
    let parts = [
        ("givens", Some(digits(position.givens()))),
        ("allowed", position.puzzle().allowed().map(marks)),
        ("entries", position.entries().map(digits)),
        ("marks", position.marks().map(marks)),
    ];
    let member = |(name, list): (&str, Option<String>)| Some(format!(r#""{name}":[{}]"#, list?));
    Some(format!("{{{}}}", parts.into_iter().filter_map(member).join(",")))
}
