//! CSV and JSON Lines: a record's own fields, followed by added ones.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::sync::Arc;

use bstr::ByteSlice;

use super::fields::{Own, push_value};
use super::line::unusual_boxes;
use super::names::{added_name, distinct_names};
use super::row::{Dialect, Row};
use super::{Format, Value, game};
use crate::grid::Shape;
use crate::puzzle::Position;
use crate::rules::Rules;
use crate::text::record::{Field, GAME_PARTS, Kind, RULES_NAMES, Role, SAVED_GAME, SIZE_NAMES};
use crate::text::{Fields, Record, Symbols, rules_text};

/// The columns of some CSV or JSON Lines: those of the input, or else `puzzle`, and then the
/// added ones. An added column whose name is taken gets the prefix `ninefold_`.
///
/// ```
/// use ninefold::text::{Format, Record, Symbols, Table};
///
/// let record = Record::new("1..4.4....4.4..1".parse::<ninefold::Grid>()?, Symbols::STANDARD);
/// let table = Table::new(Format::Csv, &["givens"], None);
/// let mut text = table.header();
/// table.push_row(&record, &[6_usize.into()], &mut text);
/// assert_eq!(text, b"puzzle,givens\n1..4.4....4.4..1,6\n");
/// # Ok::<(), ninefold::text::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Table {
    /// There is none in a format that has no fields.
    dialect: Option<Dialect>,
    /// The fields of the first record.
    kept: Vec<Field>,
    /// A name for each of them, which differs from all the others, as JSON needs.
    distinct_names: Vec<Arc<[u8]>>,
    added: Vec<String>,
    /// Whether the header ends with a column for unusual boxes.
    has_size: bool,
    /// Whether it then has one for rules, which the input had not.
    has_rules: bool,
    /// Likewise for a game in progress.
    has_game: bool,
}

impl Table {
    /// A table with these added columns. The fields of its first record fix the CSV header.
    pub fn new(format: Format, added: &[&str], first: Option<&Fields>) -> Self {
        let mut kept = first.map_or(Vec::new(), |fields| fields.0.clone());
        if !kept.iter().any(|column| column.role == Role::Puzzle) {
            kept.insert(0, Field::named("puzzle", Role::Puzzle));
        }
        let dialect = if format == Format::Json { Dialect::Json } else { Dialect::Csv };
        Self {
            dialect: format.has_fields().then_some(dialect),
            distinct_names: distinct_names(&kept),
            kept,
            added: added.iter().map(|&name| name.into()).collect(),
            has_size: false,
            has_rules: false,
            has_game: false,
        }
    }

    /// A table with a column for every field of these records.
    pub(super) fn of_all(format: Format, records: &[&Record]) -> Self {
        let mut table = Self::new(format, &[], records.first().map(|first| &first.fields));
        for record in records {
            let more: Vec<Field> =
                table.arrange(&record.fields, |_| ()).into_iter().cloned().collect();
            table.kept.extend(more);
            table = table.for_rules(record.position.rules()).for_game(&record.position);
        }
        table
    }

    /// Gives the header a column `size` if these boxes are unusual, and `rules` for a variant. A
    /// record that has no column for either carries it after its cells.
    pub fn for_rules(mut self, rules: &Rules) -> Self {
        self.has_size |= unstated_boxes(rules.shape(), self.kept.iter()).is_some();
        self.has_rules =
            (self.has_rules || rules.variety().is_some()) && !has_rules(self.kept.iter());
        self
    }

    /// Gives the header a column `saved_game` if this position is more than its cells show, or if
    /// the input is positions of JavaScript, of which a later one may be.
    pub fn for_game(self, position: &Position) -> Self {
        let has =
            |name: &str| self.kept.iter().any(|it| it.kind == Kind::Json && it.is_named(name));
        let are_games = || has("givens") && GAME_PARTS.into_iter().any(has);
        let is_wanted = self.has_game || game::needs_saving(position) || are_games();
        if is_wanted { self.for_games() } else { self }
    }

    /// Gives the header a column `saved_game`, whatever the first position is.
    pub fn for_games(self) -> Self {
        Self { has_game: self.adds_game(&self.kept), ..self }
    }

    /// The reading of a picture has a column of its own for the entries.
    fn adds_game(&self, fields: &[Field]) -> bool {
        !fields.iter().any(|it| it.is_named(SAVED_GAME))
            && !self.added.iter().any(|it| it == "entries")
    }

    /// What is lost of a position in this format and under this header, in words.
    pub fn loses(&self, position: &Position, format: Format) -> Option<&'static str> {
        let has_room = !self.has_header() || self.has_game || !self.adds_game(&self.kept);
        game::lost(position, format).filter(|_| !format.has_fields() || !has_room)
    }

    /// Writes the rows that a [`Sheet`](super::Sheet) takes.
    #[cfg(feature = "xlsx")]
    pub fn for_sheet(self) -> Self {
        Self { dialect: Some(Dialect::Sheet), ..self }
    }

    /// The header line of CSV. It is empty for other formats.
    pub fn header(&self) -> Vec<u8> {
        let mut text = Vec::new();
        if let Some(dialect) = self.dialect.filter(|_| self.has_header()) {
            let mut row = Row::new(dialect, &mut text);
            for Field { name, kind, .. } in &self.kept {
                row.push(b"", name, if *kind == Kind::Csv { Kind::Csv } else { Kind::Text });
            }
            let size = self.has_size.then_some(SIZE_NAMES[0]);
            let rules = self.has_rules.then_some(RULES_NAMES[0]);
            let game = self.has_game.then_some(SAVED_GAME);
            for name in self.added.iter().map(String::as_str).chain(size).chain(rules).chain(game) {
                row.push(b"", added_name(name, &self.kept).as_bytes(), Kind::Text);
            }
            row.finish();
        }
        text
    }

    /// The name of a field for which the CSV header has no column, so that it is left out.
    pub fn left_out<'a>(&self, fields: &'a Fields) -> Option<Cow<'a, str>> {
        let left_over = self.has_header().then(|| self.arrange(fields, |_| ()))?;
        // Boxes that have no column follow the cells.
        let is_boxes =
            |it: &Field| SIZE_NAMES.iter().any(|name| it.is_named(name)) && it.text.contains(&b'x');
        Some(
            left_over
                .into_iter()
                .find(|it| !self.may_follow(it) && !is_boxes(it) && it.role != Role::Rules)?
                .name
                .to_str_lossy(),
        )
    }

    /// Appends the row of a record, with a value for each added column.
    pub fn push_row(&self, record: &Record, added: &[Value], text: &mut Vec<u8>) {
        self.push_fields(Ok(record), added, text).finish();
    }

    /// Appends the row of a record that got no answer, with a `verdict` such as `none` or `error`.
    /// In JSON it has a `cause` too. In CSV the word goes in the column `verdict`, or else in the
    /// first added one.
    pub fn push_failure(
        &self,
        record: Result<&Record, &Fields>,
        verdict: &str,
        cause: &str,
        text: &mut Vec<u8>,
    ) {
        self.push_partial(record, verdict, cause, &[], text);
    }

    /// Like [`Self::push_failure`], with what is `known` all the same. A value goes in the added
    /// column of its name. If there is none, only JSON gets it.
    pub fn push_partial(
        &self,
        record: Result<&Record, &Fields>,
        verdict: &str,
        cause: &str,
        known: &[(&str, Value)],
        text: &mut Vec<u8>,
    ) {
        let has_verdict = self.added.iter().position(|name| name == "verdict");
        let value = |column: &String| known.iter().find(|(name, _)| name == column).map(|it| &it.1);
        let mut added: Vec<_> =
            self.added.iter().map(|it| value(it).cloned().unwrap_or(Value::Empty)).collect();
        let place = has_verdict.or(self.has_header().then_some(0));
        if let Some(value) = place.and_then(|place| added.get_mut(place)) {
            *value = verdict.into();
        }
        let mut row = self.push_fields(record, &added, text);
        if !self.has_header() {
            let verdict = has_verdict.is_none().then_some(("verdict", verdict));
            for (name, text) in verdict.into_iter().chain([("cause", cause)]) {
                let name = added_name(name, &fields_of(record).0);
                row.push(name.as_bytes(), text.as_bytes(), Kind::Text);
            }
            for (name, value) in
                known.iter().filter(|(name, _)| !self.added.iter().any(|it| it == name))
            {
                let name = added_name(name, &fields_of(record).0);
                push_value(name.as_bytes(), value, &Symbols::STANDARD, &mut row);
            }
        }
        row.finish();
    }

    /// Whether a field that has no column may follow the last one. Only a table that was ragged
    /// already becomes so, since many loaders refuse that, and no field loses its heading.
    fn may_follow(&self, field: &Field) -> bool {
        let has_no_heading = matches!(field.name.strip_prefix(b"column"), Some([b'1'..=b'9', ..]));
        has_no_heading
            && field.kind == Kind::Csv
            && self.kept.iter().any(|column| column.kind == Kind::Csv)
    }

    fn has_header(&self) -> bool {
        self.dialect.is_some_and(|dialect| dialect != Dialect::Json)
    }

    /// Shows `visit` each column with its field, if it has one, and gives the fields left over.
    fn arrange<'a>(
        &self,
        fields: &'a Fields,
        mut visit: impl FnMut((&Field, Option<&Field>)),
    ) -> VecDeque<&'a Field> {
        let mut left: VecDeque<&Field> = fields.0.iter().collect();
        for column in &self.kept {
            let place = left.iter().position(|field| is_same(column, field));
            visit((column, place.and_then(|place| left.remove(place))));
        }
        left
    }

    fn push_fields<'t>(
        &self,
        source: Result<&Record, &Fields>,
        added: &[Value],
        text: &'t mut Vec<u8>,
    ) -> Row<'t> {
        let (record, fields) = (source.ok(), fields_of(source));
        let is_written =
            |it: &&Field| !self.has_header() || self.kept.iter().any(|column| is_same(column, it));
        let written = fields.0.iter().filter(is_written);
        let boxes = record.and_then(|record| unstated_boxes(record.position.shape(), written));
        let has_size = if self.has_header() { self.has_size } else { boxes.is_some() };
        let rules = record.and_then(|record| rules_text(record.position.rules()));
        let are_unstated = rules.is_some()
            && !has_rules(if self.has_header() { &self.kept } else { &fields.0 }.iter());
        let has_rules = if self.has_header() { self.has_rules } else { are_unstated };
        let game = record.and_then(|record| game::saved(&record.position));
        let has_game = if self.has_header() {
            self.has_game
        } else {
            game.is_some() && self.adds_game(&fields.0)
        };
        let own = Own {
            record,
            game: game.as_deref(),
            rules: rules.as_deref(),
            has_size_in_line: boxes.is_some() && !has_size,
            has_rules_in_line: are_unstated && !has_rules,
        };
        let mut row = Row::new(self.dialect.unwrap_or(Dialect::Csv), text);

        let left_over = self.has_header().then(|| {
            self.arrange(fields, |(column, field)| {
                own.push(&column.name, column.role, field, &mut row)
            })
        });
        if !self.has_header() {
            self.push_members(fields, own, &mut row);
        }
        let symbols = record.map_or(&Symbols::STANDARD, |record| &record.symbols);
        let values = added.iter().chain(std::iter::repeat(&Value::Empty));
        for (name, value) in self.added.iter().zip(values) {
            push_value(added_name(name, &fields.0).as_bytes(), value, symbols, &mut row);
        }
        if has_size {
            let name = added_name(SIZE_NAMES[0], &fields.0);
            push_value(name.as_bytes(), &boxes.into(), symbols, &mut row);
        }
        if has_rules {
            own.push(added_name(RULES_NAMES[0], &fields.0).as_bytes(), Role::Rules, None, &mut row);
        }
        if has_game {
            own.push(SAVED_GAME.as_bytes(), Role::Other, None, &mut row);
        }
        for field in left_over.into_iter().flatten().filter(|field| self.may_follow(field)) {
            own.push(b"", field.role, Some(field), &mut row);
        }
        row
    }

    fn push_members(&self, fields: &Fields, own: Own, row: &mut Row) {
        let lacks_puzzle = !fields.0.iter().any(|field| field.role == Role::Puzzle);
        if lacks_puzzle {
            own.push(b"puzzle", Role::Puzzle, None, row);
        }
        let mut columns = self.kept.iter().zip(&self.distinct_names).skip(lacks_puzzle.into());
        for field in &fields.0 {
            let column = columns.next().filter(|(column, _)| column.name == field.name);
            own.push(column.map_or(&field.name, |(_, name)| name), field.role, Some(field), row);
        }
    }
}

fn fields_of<'a>(record: Result<&'a Record, &'a Fields>) -> &'a Fields {
    record.map_or_else(|fields| fields, |record| &record.fields)
}

fn is_same(column: &Field, field: &Field) -> bool {
    match (column.role, field.role) {
        // One column may have rules in some rows, and prose in others.
        (Role::Other | Role::Rules, Role::Other | Role::Rules) => column.name == field.name,
        (column, field) => column == field,
    }
}

fn has_rules<'a>(mut fields: impl Iterator<Item = &'a Field>) -> bool {
    fields.any(|field| field.role == Role::Rules)
}

/// Unusual boxes, unless one of the fields says them already.
fn unstated_boxes<'a>(
    shape: Shape,
    fields: impl Iterator<Item = &'a Field> + Clone,
) -> Option<String> {
    let boxes = unusual_boxes(shape)?;
    let field =
        SIZE_NAMES.iter().rev().find_map(|name| fields.clone().find(|it| it.is_named(name)));
    field.is_none_or(|field| field.text != boxes.as_bytes()).then_some(boxes)
}
