//! The formats that carry a variant's rules.
//!
//! | Module | Knows |
//! |---|---|
//! | `fpuzzles` | f-puzzles JSON, both ways |
//! | `links`, `lz` | which site a link is for, and how its payload is packed |
//! | `sudokupad`, `shortened` | SudokuPad's own format |
//! | `iss` | the text of Interactive Sudoku Solver |
//! | `killers`, `jigsaws`, `solo` | the one-line forms |
//! | `as_text`, `grid_rules` | rules as one piece of text, for a column, a line and `--rules` |
//! | `draft` | what all readers share: from regions and clues to a record |
//!
//! Each reader first decides cheaply whether a text is its own. From then on it gives the puzzle
//! that was meant or an error, and never passes over a rule.

mod as_text;
mod draft;
mod fpuzzles;
mod grid_rules;
mod iss;
mod jigsaws;
mod killers;
mod links;
mod lz;
mod shortened;
mod solo;
mod sudokupad;

pub use as_text::{parse_rules, rules_text};
pub(super) use as_text::{ruled_by_field, rules_field, states_rules};
pub(super) use fpuzzles::{is_meant as is_fpuzzles, write as fpuzzles_json};
pub use grid_rules::GridRules;
pub(super) use iss::{Run, items as iss_items, read_items as read_iss};
pub(super) use links::link_to;
pub(super) use solo::numbers as solo_numbers;

use bstr::ByteSlice;

use super::error::Fault;
use super::vectors::plain_grid;
use super::{Record, Symbols};
use crate::grid::Shape;
use crate::rules::need_variants;

/// An error says why a text is not the variant that it appears to be.
type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// `None` for a text of some other format.
type Reading = Option<std::result::Result<Record, Fault>>;

/// Reads the givens of a grid of this shape: a character for each cell, or SudokuWiki's packing.
pub(super) type Givens<'a> = &'a dyn Fn(&str, Shape) -> std::result::Result<Record, Fault>;

/// The record of a line or a field, if it is a variant in any one-line form.
pub(super) fn read_line(text: &str, symbols: Option<&Symbols>, givens: Givens) -> Reading {
    let text = text.trim();
    if text.starts_with('{') {
        return read_object(without_rating(text.as_bytes()));
    }
    let reading = links::read(text)
        .or_else(|| iss::read(text))
        .or_else(|| killers::read(text, symbols))
        .or_else(|| jigsaws::read(text, givens))
        .or_else(|| solo::read(text))?;
    Some(
        reading
            .and_then(|it| if has_further_puzzle(text) { Err(Fault::SharedLine) } else { Ok(it) }),
    )
}

/// Whether a line has a second link, or a grid with blanks beside its link or its id.
fn has_further_puzzle(line: &str) -> bool {
    let queries = ["?q=.", "&q=.", "?bd=", "&bd=", "?load=", "sudokupad.app/"];
    match queries.iter().map(|query| line.matches(query).count()).sum() {
        // A jigsaw's line has such a grid of its own.
        0 => has_open_grid(line) && (line.contains(":k:") || solo::read(line).is_some()),
        1 => has_open_grid(line),
        _ => true,
    }
}

/// Whether some word of a text is a 9x9 grid with blanks.
pub(super) fn has_open_grid(text: &str) -> bool {
    let mut words = text.split([' ', '\t', ',', ';', '|', '"', '\'']);
    words.any(|word| plain_grid(word.as_bytes()).is_some_and(|grid| !grid.is_full()))
}

/// An object without the words and short numbers that follow it after tabs, as a rating does.
pub(super) fn without_rating(line: &[u8]) -> &[u8] {
    let is_word = |word: &[u8]| {
        word.iter().all(|it| it.is_ascii_alphabetic() || b"- ".contains(it))
            || word.len() < 6 && word.iter().all(|it| it.is_ascii_digit() || *it == b'.')
    };
    match line.rfind_byte(b'}').map(|end| line.split_at(end + 1)) {
        Some((json, [b'\t', rest @ ..])) if rest.split_str("\t").all(is_word) => json,
        _ => line,
    }
}

/// Whether a line with commas is one variant, although a piece of it may look like a grid.
pub(super) fn is_one_field(line: &[u8]) -> bool {
    let Ok(line) = str::from_utf8(line.trim_ascii()) else { return false };
    let first = line.split(',').next().unwrap_or_default();
    killers::may_have_commas(line) || first.contains(':') && solo::read(line).is_some()
}

/// The record of a JSON object, if it is f-puzzles JSON.
pub(super) fn read_object(json: &[u8]) -> Reading {
    fpuzzles::is_meant(json).then(|| decode(|| fpuzzles::read(json)))
}

/// Runs a decoder, unless this build has none.
#[inline(always)]
fn decode<T>(decoder: impl FnOnce() -> Result<T>) -> std::result::Result<T, Fault> {
    let fault = |error: &dyn std::error::Error| Fault::Variant(error.to_string());
    need_variants().map_err(|error| fault(&error))?;
    decoder().map_err(|error| fault(&*error))
}

/// A piece of the input, cut short enough for a message.
fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

fn unknown_rule(names: &str) -> Box<dyn std::error::Error> {
    format!("this puzzle has a rule that is not known: {names}").into()
}
