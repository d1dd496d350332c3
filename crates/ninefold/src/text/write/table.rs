//! CSV and JSON Lines: a record's own fields, followed by added ones.

use std::borrow::Cow;
use std::fmt::Display;
use std::sync::Arc;

use bstr::ByteSlice;
use serde::Serialize;

use super::{Format, push_position};
use crate::grid::Grid;
use crate::text::record::{Field, Role};
use crate::text::{Fields, Record, Symbols};

/// What an added field holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Value<'a> {
    /// Nothing: an empty field in CSV, and `null` in JSON.
    Empty,
    /// Text, which a spreadsheet never takes for a formula.
    Text(Cow<'a, str>),
    /// A grid in the record's symbols, which a spreadsheet never takes for a number.
    Grid(&'a Grid),
    /// A number, a truth value, a list or an object, as JSON.
    Json(String),
}

impl Value<'_> {
    /// The number that `number` shows, with its own count of decimals.
    pub fn number(number: impl Display) -> Self {
        Self::Json(number.to_string())
    }

    /// The JSON of anything, or [`Self::Empty`] if it has none.
    pub fn json(value: &impl Serialize) -> Self {
        serde_json::to_string(value).map_or(Self::Empty, Self::Json)
    }
}

macro_rules! value_from {
    ($($Type:ty => $make:expr),* $(,)?) => {$(
        impl<'a> From<$Type> for Value<'a> {
            fn from(value: $Type) -> Self {
                ($make)(value)
            }
        }
    )*};
}

value_from! {
    &'a str => |text| Value::Text(Cow::Borrowed(text)),
    String => |text| Value::Text(Cow::Owned(text)),
    &'a Grid => Value::Grid,
    u64 => Value::number,
    usize => Value::number,
    bool => Value::number,
}

impl<'a, T: Into<Value<'a>>> From<Option<T>> for Value<'a> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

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
    format: Format,
    /// The columns of the first record, without their text.
    kept: Vec<Field>,
    added: Vec<String>,
}

impl Table {
    /// A table with these added columns. The fields of its first record fix the CSV header.
    pub fn new(format: Format, added: &[&str], first: Option<&Fields>) -> Self {
        let mut kept = first.map_or(Vec::new(), |fields| fields.0.clone());
        kept.iter_mut().for_each(|column| column.text.clear());
        if !kept.iter().any(|column| column.role == Role::Puzzle) {
            let name = Arc::from(&b"puzzle"[..]);
            kept.insert(0, Field { name, text: Vec::new(), is_json: false, role: Role::Puzzle });
        }
        Self { format, kept, added: added.iter().map(|&name| name.into()).collect() }
    }

    /// The header line of CSV. It is empty for other formats.
    pub fn header(&self) -> Vec<u8> {
        let mut text = Vec::new();
        if self.format == Format::Csv {
            let kept = self.kept.iter().map(|column| column.name.to_vec());
            let added = self.added.iter().map(|name| free_name(name, &self.kept).as_bytes().into());
            let mut row = Row::new(self.format, &mut text);
            kept.chain(added).for_each(|name| row.push(b"", &name, false));
            row.finish();
        }
        text
    }

    /// The name of a field for which the CSV header has no column, so that it is left out.
    pub fn left_out<'a>(&self, fields: &'a Fields) -> Option<Cow<'a, str>> {
        let is_lost = |field: &&Field| !self.kept.iter().any(|column| is_same(column, field));
        let lost = fields.0.iter().filter(|_| self.format == Format::Csv).find(is_lost)?;
        Some(lost.name.to_str_lossy())
    }

    /// Appends the row of a record, with a value for each added column.
    pub fn push_row(&self, record: &Record, added: &[Value], text: &mut Vec<u8>) {
        let mut row = Row::new(self.format, text);
        self.push_fields(Some(record), &record.fields, added, &mut row);
        row.finish();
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
        let fields = record.map_or_else(|fields| fields, |record| &record.fields);
        let has_verdict = self.added.iter().position(|name| name == "verdict");
        let mut added = vec![Value::Empty; self.added.len()];
        let place = has_verdict.or((self.format == Format::Csv).then_some(0));
        if let Some(value) = place.and_then(|place| added.get_mut(place)) {
            *value = verdict.into();
        }
        let mut row = Row::new(self.format, text);
        self.push_fields(record.ok(), fields, &added, &mut row);
        if self.format == Format::Json {
            if has_verdict.is_none() {
                row.push(free_name("verdict", &fields.0).as_bytes(), verdict.as_bytes(), false);
            }
            row.push(free_name("cause", &fields.0).as_bytes(), cause.as_bytes(), false);
        }
        row.finish();
    }

    fn push_fields(
        &self,
        record: Option<&Record>,
        fields: &Fields,
        added: &[Value],
        row: &mut Row,
    ) {
        if self.format == Format::Csv {
            for (place, column) in self.kept.iter().enumerate() {
                let in_place = fields.0.get(place).into_iter();
                let field = in_place.chain(&fields.0).find(|field| is_same(column, field));
                row.push_field(field.unwrap_or(column), record);
            }
        } else {
            if !fields.0.iter().any(|field| field.role == Role::Puzzle) {
                row.push_puzzle(b"puzzle", record, b"");
            }
            fields.0.iter().for_each(|field| row.push_field(field, record));
        }
        let symbols = record.map_or(&Symbols::STANDARD, |record| &record.symbols);
        for (name, value) in
            self.added.iter().zip(added.iter().chain([Value::Empty].iter().cycle()))
        {
            row.push_value(free_name(name, &fields.0).as_bytes(), value, symbols);
        }
    }
}

fn is_same(column: &Field, field: &Field) -> bool {
    column.role == field.role && (column.role != Role::Other || column.name == field.name)
}

fn free_name<'a>(name: &'a str, taken: &[Field]) -> Cow<'a, str> {
    let mut name = Cow::Borrowed(name);
    while taken.iter().any(|field| field.name.trim_ascii().eq_ignore_ascii_case(name.as_bytes())) {
        name = format!("ninefold_{name}").into();
    }
    name
}

/// One line of either format, as it is being written.
struct Row<'a> {
    is_json: bool,
    text: &'a mut Vec<u8>,
    width: usize,
}

impl<'a> Row<'a> {
    fn new(format: Format, text: &'a mut Vec<u8>) -> Self {
        Self { is_json: format == Format::Json, text, width: 0 }
    }

    fn finish(self) {
        self.text.extend(if self.is_json { &b"}\n"[..] } else { b"\n" });
    }

    fn push_field(&mut self, field: &Field, record: Option<&Record>) {
        let solution = record.and_then(|record| Some((record.solution.as_ref()?, &record.symbols)));
        match (field.role, solution) {
            (Role::Puzzle, _) => self.push_puzzle(&field.name, record, &field.text),
            (Role::Solution, Some((grid, symbols)))
                if *symbols.line(grid).as_bytes() != field.text =>
            {
                self.push_value(&field.name, &Value::Grid(grid), symbols);
            }
            _ => self.push(&field.name, &field.text, field.is_json),
        }
    }

    fn push_puzzle(&mut self, name: &[u8], record: Option<&Record>, damaged: &[u8]) {
        let Some(Record { position, symbols, .. }) = record else {
            return self.push(name, if damaged.is_empty() { b"error" } else { damaged }, false);
        };
        let mut line = Vec::with_capacity(position.shape().area());
        push_position(position, symbols, &mut line);
        self.push_cells(name, &line, position.shape().side());
    }

    fn push_value(&mut self, name: &[u8], value: &Value, symbols: &Symbols) {
        match value {
            Value::Empty => self.push(name, b"null", true),
            Value::Text(text) => self.push_text(name, text.as_bytes()),
            Value::Grid(grid) => {
                self.push_cells(name, symbols.line(grid).as_bytes(), grid.shape().side());
            }
            Value::Json(json) => self.push(name, json.as_bytes(), true),
        }
    }

    /// A spreadsheet would round cells that look like one number, so their rows are kept apart.
    fn push_cells(&mut self, name: &[u8], cells: &[u8], side: usize) {
        let is_numeric = |byte: &u8| matches!(byte, b'0'..=b'9' | b'.' | b'E' | b'e');
        if !self.is_json
            && memchr::memchr_iter(b'.', cells).nth(1).is_none()
            && cells.iter().fold(true, |all, byte| all & is_numeric(byte))
        {
            self.push(name, &bstr::join("/", cells.chunks(side)), false);
        } else {
            self.push_text(name, cells);
        }
    }

    /// A leading apostrophe keeps a spreadsheet from running the text as a formula.
    fn push_text(&mut self, name: &[u8], text: &[u8]) {
        if !self.is_json && text.first().is_some_and(|first| b"=+-@\t\r".contains(first)) {
            self.push(name, &[b"'", text].concat(), false);
        } else {
            self.push(name, text, false);
        }
    }

    fn push(&mut self, name: &[u8], text: &[u8], is_json: bool) {
        match self.width {
            0 if self.is_json => self.text.push(b'{'),
            0 => {}
            _ => self.text.push(b','),
        }
        self.width += 1;
        if self.is_json {
            self.push_string(name);
            self.text.push(b':');
            if is_json { self.text.extend(text) } else { self.push_string(text) }
        } else if text
            .iter()
            .fold(false, |any, byte| any | matches!(byte, b',' | b'"' | b'\r' | b'\n'))
        {
            self.text.extend([b"\"", &text.replace("\"", "\"\"")[..], b"\""].concat());
        } else if !(is_json && text == b"null") {
            self.text.extend(text);
        }
    }

    fn push_string(&mut self, text: &[u8]) {
        serde_json::to_writer(&mut *self.text, &text.to_str_lossy()).expect("a Vec takes any text");
    }
}
