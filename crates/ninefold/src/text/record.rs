//! One puzzle of an input, with what came along with it.

use std::borrow::Cow;
use std::sync::Arc;

use super::Symbols;
use crate::grid::Grid;
use crate::puzzle::Position;

/// The field that says what a file had, besides the puzzle, that may be rules.
pub(super) const NOT_APPLIED: &str = "not_applied";
/// The field that carries rules, and its name where that one is taken.
pub(super) const RULES_NAMES: [&str; 2] = ["rules", "ninefold_rules"];
/// Likewise for unusual boxes.
pub(super) const SIZE_NAMES: [&str; 2] = ["size", "ninefold_size"];
/// The field that carries a position whose line of cells does not show all its parts.
pub(super) const SAVED_GAME: &str = "saved_game";
/// What JavaScript's positions have beside their `givens`, in the order in which they are added.
pub(super) const GAME_PARTS: [&str; 3] = ["allowed", "marks", "entries"];

/// A puzzle that was read, or is to be written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The line of the input on which it starts, from 1.
    pub line: u64,
    /// Its givens, and any entries and pencil marks.
    pub position: Position,
    /// How its digits were written.
    pub symbols: Symbols,
    /// A full grid that came beside it. Nothing has checked that it solves the puzzle.
    pub solution: Option<Grid>,
    /// The other columns of its CSV row, or the other members of its JSON object.
    pub fields: Fields,
}

impl Record {
    /// The field that says why a puzzle from a picture may have been misread. It is empty if the
    /// reading is sure.
    pub const NOT_SURE: &str = "not_sure";

    /// A record of a puzzle alone.
    pub fn new(puzzle: impl Into<Position>, symbols: Symbols) -> Self {
        let position = puzzle.into();
        Self { line: 1, position, symbols, solution: None, fields: Fields::default() }
    }

    /// The record with a solution, which CSV and JSON write beside the puzzle.
    pub fn with_solution(mut self, solution: Grid) -> Self {
        self.solution = Some(solution);
        self.keep_solution();
        self
    }

    /// The rules in the setter's own words, if the file had them.
    pub fn ruleset(&self) -> Option<Cow<'_, str>> {
        self.fields.get("ruleset").filter(|prose| !prose.is_empty())
    }

    /// What to show beside any verdict, if the file had drawings or prose that may be rules, or
    /// the puzzle [may have been misread](Self::is_unsure).
    pub fn caveat(&self) -> Option<String> {
        let doubt = self.fields.stated(Self::NOT_SURE).map(|why| {
            format!("the reading of the picture is not sure. {}", why.trim_end_matches('.'))
        });
        self.rules_caveat().into_iter().chain(doubt).reduce(|a, b| format!("{a}, and {b}"))
    }

    /// Whether it was read from a picture, and a person should check it.
    pub fn is_unsure(&self) -> bool {
        self.fields.stated(Self::NOT_SURE).is_some()
    }

    pub(super) fn rules_caveat(&self) -> Option<String> {
        let what = self.fields.stated(NOT_APPLIED)?;
        Some(format!(
            "the puzzle comes with {what}: any rule that is stated only there was not applied"
        ))
    }

    /// Gives a solution that came outside any column a field, so that CSV and JSON keep it.
    pub(super) fn keep_solution(&mut self) {
        let fields = &mut self.fields.0;
        if self.solution.is_some() && fields.iter().all(|field| field.role != Role::Solution) {
            fields.push(Field::named("solution", Role::Solution));
        }
    }
}

/// The named values that came with a puzzle, in their order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields(pub(super) Vec<Field>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Field {
    pub name: Arc<[u8]>,
    /// Bytes, so that a column in an old encoding is written back as it was.
    pub text: Vec<u8>,
    pub kind: Kind,
    pub role: Role,
}

impl Field {
    pub fn new(name: Arc<[u8]>, text: Vec<u8>, kind: Kind, role: Role) -> Self {
        Self { name, text, kind, role }
    }

    /// A field with no text yet.
    pub fn named(name: &str, role: Role) -> Self {
        Self::new(name.as_bytes().into(), Vec::new(), Kind::Text, role)
    }

    /// Empties it, once the record holds what it said.
    pub fn clear(&mut self) {
        self.text = if self.kind == Kind::Json { b"null".into() } else { Vec::new() };
    }

    /// Whether it has this name, in any letter case.
    pub fn is_named(&self, name: &str) -> bool {
        self.name.trim_ascii().eq_ignore_ascii_case(name.as_bytes())
    }
}

/// Where the text of a field came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Delimited text, which goes back into CSV as it was.
    Csv,
    /// A string of another format, which must not become a formula.
    Text,
    /// A number, a truth value, a list or an object, as JSON.
    Json,
}

/// What a field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Puzzle,
    Solution,
    Rules,
    Other,
}

impl Fields {
    /// The text of the field with this name, in any letter case.
    pub fn get(&self, name: &str) -> Option<Cow<'_, str>> {
        let field = self.0.iter().find(|field| field.is_named(name))?;
        Some(String::from_utf8_lossy(&field.text))
    }

    fn stated(&self, name: &str) -> Option<Cow<'_, str>> {
        self.get(name).filter(|text| !text.is_empty() && text != "null")
    }

    /// The text of the field that the puzzle was read from.
    pub fn source(&self) -> Option<Cow<'_, str>> {
        let field = self.0.iter().find(|field| field.role == Role::Puzzle)?;
        Some(String::from_utf8_lossy(&field.text))
    }

    /// The name and the text of each field other than the puzzle, its rules and its solution.
    pub fn iter(&self) -> impl Iterator<Item = (Cow<'_, str>, Cow<'_, str>)> {
        let others = self.0.iter().filter(|field| field.role == Role::Other);
        others.map(|field| {
            (String::from_utf8_lossy(&field.name), String::from_utf8_lossy(&field.text))
        })
    }
}

/// Fields of text, from pairs of a name and a value.
impl<Name: AsRef<str>, Text: Into<String>> FromIterator<(Name, Text)> for Fields {
    fn from_iter<Pairs: IntoIterator<Item = (Name, Text)>>(pairs: Pairs) -> Self {
        let field = |(name, text): (Name, Text)| Field {
            text: text.into().into_bytes(),
            ..Field::named(name.as_ref(), Role::Other)
        };
        Self(pairs.into_iter().map(field).collect())
    }
}
