//! What is written in each field of a table's row.

use super::Value;
use super::line::{push_rules, push_size, write_cells};
use super::row::Row;
use crate::text::record::{Field, Kind, Role, SAVED_GAME};
use crate::text::{Record, Symbols};

/// Writes the fields that came with a record, which is missing if it was damaged.
#[derive(Clone, Copy)]
pub struct Own<'a> {
    pub record: Option<&'a Record>,
    pub rules: Option<&'a str>,
    pub game: Option<&'a str>,
    pub has_size_in_line: bool,
    pub has_rules_in_line: bool,
}

impl Own<'_> {
    pub fn push(self, name: &[u8], role: Role, field: Option<&Field>, row: &mut Row) {
        let (text, kind) = field.map_or((&[][..], Kind::Text), |it| (&it.text, it.kind));
        match (role, self.record) {
            (Role::Puzzle, Some(Record { position, symbols, .. })) => {
                let mut line = Vec::with_capacity(position.shape().area());
                write_cells(position, symbols, &mut line);
                if self.has_size_in_line {
                    push_size(position.shape(), &mut line);
                }
                if self.has_rules_in_line {
                    push_rules(position.rules(), &mut line);
                }
                row.push(name, &line, Kind::Text);
            }
            (Role::Rules, _) if self.rules.is_some() => {
                let rules = self.rules.unwrap_or_default();
                row.push(
                    name,
                    rules.as_bytes(),
                    if rules.starts_with('{') { Kind::Json } else { Kind::Text },
                );
            }
            (Role::Other, _)
                if self.game.is_some() && name.eq_ignore_ascii_case(SAVED_GAME.as_bytes()) =>
            {
                row.push(name, self.game.unwrap_or_default().as_bytes(), Kind::Json);
            }
            (Role::Puzzle, None) if text.is_empty() => row.push(name, b"error", Kind::Text),
            (Role::Puzzle, None) if kind == Kind::Json => row.push(name, text, Kind::Text),
            (Role::Solution, Some(Record { solution: Some(grid), symbols, .. })) => {
                push_value(name, &Value::Grid(grid), symbols, row);
            }
            _ => row.push(name, text, kind),
        }
    }
}

pub fn push_value(name: &[u8], value: &Value, symbols: &Symbols, row: &mut Row) {
    match value {
        Value::Empty => row.push(name, b"null", Kind::Json),
        Value::Text(text) => row.push(name, text.as_bytes(), Kind::Text),
        Value::Grid(grid) => row.push(name, symbols.line(grid).as_bytes(), Kind::Text),
        Value::Json(json) => row.push(name, json.as_bytes(), Kind::Json),
    }
}
