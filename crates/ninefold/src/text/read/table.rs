//! Tables: delimited rows, with or without a header.

use std::cell::RefCell;
use std::io::Read;
use std::ops::Range;
use std::sync::Arc;

use bstr::ByteSlice;
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use fearless_simd::Simd;
use itertools::Itertools;

use super::characters::{WIDEST_ROW, is_square};
use super::fields::Roles;
use super::found::Found;
use super::line::Line;
use super::names::{Heading, is_puzzle_name};
use super::source::{Source, lines};
use super::{loose, rules};
use crate::text::error::{Fault, MAX_FIELDS};
use crate::text::record::{Field, Kind, Role};
use crate::text::variants;
use crate::text::vectors::find_any;

const DELIMITERS: [u8; 4] = *b"\t;,|";
/// A quote that is still open after this many bytes is taken for a slip.
const MAX_QUOTED_BYTES: usize = 1 << 20;

#[derive(Clone, Debug)]
pub struct Header {
    pub delimiter: u8,
    pub line: u64,
    names: Vec<Arc<[u8]>>,
    /// The columns that each hold one cell, and together count as the first of them.
    cells: Range<usize>,
    pub roles: Roles,
}

fn is_identifier(name: &[u8]) -> bool {
    name.first().is_some_and(u8::is_ascii_alphabetic)
        && name.len() < WIDEST_ROW
        && name.iter().all(|it| it.is_ascii_alphanumeric() || b"_-.".contains(it))
}

/// Whether a word is what the user or a data set would call the column to mark.
fn is_name_of_replies(name: &[u8], roles: &Roles) -> bool {
    let name = name.trim_with(|it| it == '"' || it == ' ');
    let is_usual = || {
        let is_fit = |it| matches!(it, Heading::Attempt | Heading::Solution);
        is_identifier(name)
            && name[0].is_ascii_lowercase()
            && Heading::of_field(name).is_some_and(is_fit)
    };
    roles.are_answers()
        && roles.column.as_ref().map_or_else(is_usual, |it| it.eq_ignore_ascii_case(name))
}

impl Header {
    /// The header that a line would be, unless it is a comment.
    pub fn of(text: &[u8], line: u64, roles: &Roles) -> Option<Self> {
        (!matches!(text.trim_ascii(), [b'#', b' ' | b'#', ..] | [b'/', b'/', ..])).then_some(())?;
        let is_lone_name = is_puzzle_name(text) || is_name_of_replies(text, roles);
        let delimiter = delimiter(text).or(is_lone_name.then_some(b','))?;
        let mut names = split(text, delimiter).into_iter().map(Arc::from).collect_vec();
        let cells = columns_of_cells(&names).unwrap_or_default();
        names.splice(cells.clone(), (!cells.is_empty()).then(|| b"puzzle"[..].into()));
        Some(Self { delimiter, line, names, cells, roles: roles.clone() })
    }

    /// Whether it has a name that data sets give to puzzles or solutions.
    pub fn is_known(&self) -> bool {
        self.names.iter().any(|name| Heading::of_field(name).is_some())
    }

    pub fn names_a_puzzle(&self) -> bool {
        self.names.iter().any(|name| is_puzzle_name(name))
    }

    /// Whether it is that of a CSV of plain puzzles, whose rows are read as a list. With a capital,
    /// the word may as well be the caption of a post.
    pub fn is_only_puzzles(&self) -> bool {
        matches!(&self.names[..], [name] if is_puzzle_name(name) && name[0].is_ascii_lowercase())
    }

    /// Whether replies are its only column and this line starts one, as all do but those of a drawing.
    pub fn has_lone_reply(&self, line: &[u8]) -> bool {
        let is_whole = || {
            let kind = Line::of(line, 0, &self.roles.options).0;
            line.starts_with(b"\"") || matches!(kind, Line::Prose(_) | Line::Grids(_))
        };
        matches!(&self.names[..], [name] if is_name_of_replies(name, &self.roles)) && is_whole()
    }

    /// The header with what it learns from `row`, if that is the first row of a table of puzzles.
    pub fn confirmed_by(&self, row: &[u8]) -> Option<Self> {
        let (mut header, texts) = (self.clone(), self.split(row));
        let named = fields(&self.names, texts.clone(), &self.roles);
        let options = self.roles.options.for_fields(&named);
        let has_grid = |text: &Vec<u8>| {
            let is_word = text.len() > WIDEST_ROW && !text.trim_ascii().contains(&b' ');
            let is_code = !self.is_known() && text.find_byteset("=(").is_some();
            !is_code
                && loose::grids(text, 0, &options).iter().any(|it| it.outcome.is_ok() || is_word)
        };
        let is_even = texts.len() == self.names.len();
        let has_grids =
            (is_even || self.is_known() && self.cells.is_empty()) && texts.iter().any(has_grid);
        // With no grid in it, the row may be one of units, or a sheet's below its title.
        let is_data = |text: &Vec<u8>| text == b"error" || text.iter().any(u8::is_ascii_digit);
        let is_named = self.names_a_puzzle() && !self.names[1..].iter().any(|it| it.is_empty());
        // A first reply may have no grid.
        let has_replies = self.roles.are_answers()
            && self.names.iter().all(|it| it.is_empty() || is_identifier(it))
            && self.names.iter().any(|it| it.len() > 1);
        (has_grids || is_even && (has_replies || is_named && texts.iter().any(is_data)))
            .then_some(())?;
        if let ([first], false) = (&mut self.read(row, 0)[..], self.roles.are_answers()) {
            let by_name =
                || self.names.iter().position(|name| is_puzzle_name(name)).filter(|_| !has_grids);
            let column = if first.is_named() { first.field } else { by_name() };
            header.roles.column = column.and_then(|at| self.names.get(at).cloned());
            header.roles.learn(first);
        }
        Some(header)
    }

    /// The bytes of the row that starts with the next line. It takes more lines only if they
    /// close a quote, and then make a field for each name.
    pub fn measure_row(&self, source: &mut Source<impl Read>) -> usize {
        let (mut is_open, mut length) = (false, 0);
        let longer = source.measure(|line| {
            (is_open, length) = (is_open ^ has_odd_quotes(line), length + line.len() + 1);
            (length < MAX_QUOTED_BYTES).then_some(is_open)
        });
        let fits = |row| {
            self.split(row)
                .get(self.names.len()..)
                .is_some_and(|more| more.iter().all(Vec::is_empty))
        };
        let bytes = lines(source.at_hand()).next().map_or(0, |(_, bytes)| bytes);
        let is_longer =
            longer > bytes && !is_open && fits(source.at_hand()[..longer].trim_ascii_end());
        if is_longer { longer } else { bytes }
    }

    fn split(&self, row: &[u8]) -> Vec<Vec<u8>> {
        let (mut texts, start) = (split(row, self.delimiter), self.cells.start);
        if !self.cells.is_empty() && texts.len() > start {
            // A row of the wrong length must not make up its cells from other columns.
            let end = (texts.len() + start + 1).saturating_sub(self.names.len()).max(start);
            let cells = bstr::join(",", texts.drain(start..end));
            texts.insert(start, cells);
        }
        texts
    }

    pub fn fields(&self, row: &[u8]) -> Vec<Field> {
        fields(&self.names, self.split(row), &self.roles)
    }

    /// The records of a row, of which there is at least one.
    pub fn read(&self, row: &[u8], line: u64) -> Vec<Found> {
        let texts = self.split(row);
        if texts.len() > MAX_FIELDS {
            return vec![Found::error(Fault::TooManyFields, line)];
        }
        let is_cut_short = texts.len() < self.names.len() && has_odd_quotes(row);
        let mut records = records(fields(&self.names, texts, &self.roles), line, &self.roles);
        if let Err(error) = &mut records[0].outcome {
            let has_no_grid = matches!(error.fault, Fault::Missing | Fault::Verdict(_));
            let is_sparse = error.fields.0.iter().filter(|it| !it.text.is_empty()).count() <= 2;
            if is_cut_short {
                error.fault = Fault::OpenQuote;
            } else if has_no_grid && is_sparse && !self.roles.are_answers() {
                error.fault = Fault::Row(error.fault.clone().into());
            }
        }
        records
    }

    /// Where a row has its puzzle's cells, and its length, unless another field may bear on them.
    #[inline(always)]
    pub fn locate<S: Simd>(&self, simd: S, text: &[u8], area: usize) -> Option<(usize, usize)> {
        let (mut left, mut start, mut is_quoted) =
            (self.roles.plain.filter(|_| self.cells.is_empty())?, 0, false);
        while left > 0 {
            match *text.get(start)? {
                b'"' if is_quoted || start == 0 || text[start - 1] == self.delimiter => {
                    is_quoted ^= true
                }
                b'\n' | b'\r' | b'"' | b'#' | 0 => return None,
                byte => left -= usize::from(byte == self.delimiter && !is_quoted),
            }
            start += 1;
        }
        let quotes = usize::from(*text.get(start)? == b'"');
        let end = start + area + 2 * quotes;
        let (rest, may_have_spaces) = end_of_row(simd, text.get(end..)?)?;
        let row = &text[..end + rest];
        let is_field = row.get(end).map_or(start > 0, |&next| next == self.delimiter)
            && (quotes == 0 || row[end - 1] == b'"');
        // A further grid may be a map of regions.
        let grids = self.roles.first.iter().filter(|field| field.role != Role::Other).count();
        let has_more = row.len() > (grids + 1) * area
            && row.split(|&it| it == self.delimiter).filter(|it| it.len() >= area).count() > grids;
        let has_only_grids = self.names.len() == grids && row.len() + 1 == grids * (area + 1);
        let has_rule = (may_have_spaces || start > 0) && rules::may_be_in_prose(row)
            || !has_only_grids
                && (may_have_bare_name(simd, text, start)
                    || may_have_bare_name(simd, &text[end..], rest));
        (is_field && !has_more && !has_rule).then_some((start + quotes, row.len()))
    }
}

/// [`rules::may_be_bare`] for the first `length` bytes of a text, which it may look beyond.
#[inline(always)]
fn may_have_bare_name<S: Simd>(simd: S, text: &[u8], length: usize) -> bool {
    if length <= "windoku".len() {
        return false;
    }
    // The search takes only whole vectors.
    let (Some(text), mut from) = (text.get(..length + 31), 0) else { return true };
    while let Some(at) = find_any(simd, &text[from..], *b"nN").filter(|at| from + at < length) {
        if rules::may_be_bare_at(text, from + at) {
            return true;
        }
        from += at + 1;
    }
    false
}

/// The next line end, unless it lies within quotes, and whether a space may come before it.
#[inline(always)]
pub fn end_of_row<S: Simd>(simd: S, text: &[u8]) -> Option<(usize, bool)> {
    match find_any(simd, text, *b"\n\r\" ") {
        Some(end) if matches!(text[end], b'\n' | b'\r') => Some((end, false)),
        _ => Some((end_outside_quotes(text)?, true)),
    }
}

fn end_outside_quotes(text: &[u8]) -> Option<usize> {
    let mut is_quoted = false;
    let mut stops = memchr::memchr3_iter(b'\n', b'\r', b'"', text);
    let end = stops.find(|&at| {
        is_quoted ^= text[at] == b'"';
        text[at] != b'"'
    });
    end.filter(|_| !is_quoted)
}

/// A run of names that differ only in their digits, with one for each cell of a 6x6 or more.
fn columns_of_cells(names: &[Arc<[u8]>]) -> Option<Range<usize>> {
    let stem = |name: &Arc<[u8]>| name.iter().map(|&it| it.max(b'9')).dedup().collect_vec();
    let mut end = 0;
    names.iter().map(stem).dedup_with_count().find_map(|(count, stem)| {
        end += count;
        (count >= 36 && is_square(count) && !stem.is_empty()).then_some(end - count..end)
    })
}

/// The record of a line with no header, if one of its fields is a puzzle. It keeps the others.
pub fn headless_row(text: &[u8], line: u64, roles: &Roles) -> Option<Found> {
    memchr::memchr3(b',', b';', b'\t', text)?;
    if text.ends_with(b"}\"") && text.contains_str("{\"\"size\"\":") {
        return row_with_json_rules(text, line, roles);
    }
    let delimiter = delimiter(text).filter(|&it| it != b'|')?;
    let is_word = |field: &[u8]| {
        let cells = field.trim_with(|it| it == ' ' || it == '"');
        matches!(cells.len(), 16 | 36 | 64..) && cells.find_byteset(" '\"[:=").is_none()
    };
    let has_remark = || {
        ["#", "//", " size=", ",rules=", ";rules=", "\trules=", "\"rules="]
            .iter()
            .any(|it| text.contains_str(it))
            || rules::is_in_text(text)
    };
    (text.split(|&it| it == delimiter).any(is_word)
        && !has_remark()
        && !variants::is_one_field(text))
    .then_some(())?;
    let fields = fields(&[], split(text, delimiter), roles);
    let mut record = records(fields, line, &roles.afresh()).into_iter().exactly_one().ok()?;
    let place = record.field.filter(|_| record.outcome.is_ok())?;
    let field = &mut record.fields()[place];
    is_word(&field.text).then(|| field.name = b"puzzle"[..].into())?;
    Some(record)
}

/// A row as it is written here, whose last field is the JSON of its rules, or has that after its cells.
fn row_with_json_rules(text: &[u8], line: u64, roles: &Roles) -> Option<Found> {
    let mut fields = fields(&[], split(text, b','), roles);
    if let [_, .., last] = &mut fields[..]
        && last.text.starts_with(b"{")
        && !variants::is_fpuzzles(&last.text)
    {
        last.name = b"rules"[..].into();
    }
    let mut record = records(fields, line, &roles.afresh()).into_iter().exactly_one().ok()?;
    let place = record.field?;
    record.fields()[place].name = b"puzzle"[..].into();
    Some(record)
}

fn records(fields: Vec<Field>, line: u64, roles: &Roles) -> Vec<Found> {
    roles.records(fields, line, &|_, field, options| loose::grids(&field.text, line, options))
}

/// A field for each name, and for each further text up to the last that is not empty.
fn fields(names: &[Arc<[u8]>], mut texts: Vec<Vec<u8>>, roles: &Roles) -> Vec<Field> {
    let filled = texts.iter().rposition(|text| !text.is_empty()).map_or(0, |last| last + 1);
    texts.resize(filled.max(names.len()), Vec::new());
    let field = |(at, text): (usize, Vec<u8>)| {
        let name =
            names.get(at).cloned().unwrap_or_else(|| format!("column{}", at + 1).as_bytes().into());
        let kind = match roles.are_typed {
            true if is_workbook_number(&text) => Kind::Json,
            true => Kind::Text,
            false => Kind::Csv,
        };
        Field::new(name, text, kind, Role::Other)
    };
    texts.into_iter().enumerate().map(field).collect()
}

/// Whether a cell is spelled as a workbook's numbers are. So `1.10` and `2e4` were text there.
pub fn is_workbook_number(text: &[u8]) -> bool {
    let figures = text.split_once_str("E+").map_or(text, |(figures, _)| figures);
    text.len() < 16
        && figures.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'-'))
        && !(figures.contains(&b'.') && figures.ends_with(b"0"))
        && serde_json::from_slice::<f64>(text).is_ok()
}

fn has_odd_quotes(text: &[u8]) -> bool {
    memchr::memchr_iter(b'"', text).count() % 2 == 1
}

/// The commonest delimiter of a line.
fn delimiter(line: &[u8]) -> Option<u8> {
    let count = |&delimiter: &u8| memchr::memchr_iter(delimiter, line).count();
    DELIMITERS.into_iter().rev().max_by_key(count).filter(|it| line.contains(it))
}

fn split(mut row: &[u8], delimiter: u8) -> Vec<Vec<u8>> {
    thread_local! {
        /// Building a reader takes far longer than reading a row.
        static READERS: RefCell<[Reader; 4]> =
            RefCell::new(DELIMITERS.map(|it| ReaderBuilder::new().delimiter(it).build()));
    }
    if !row.contains(&b'"') {
        return row.split_str(&[delimiter]).take(MAX_FIELDS + 1).map(Vec::from).collect();
    }
    READERS.with_borrow_mut(|readers| {
        let reader = &mut readers[DELIMITERS.iter().position(|&it| it == delimiter).unwrap_or(0)];
        reader.reset();
        let (mut fields, mut text, mut length) = (Vec::new(), vec![0; row.len() + 1], 0);
        while fields.len() <= MAX_FIELDS {
            let (result, read, written) = reader.read_field(row, &mut text[length..]);
            (row, length) = (&row[read..], length + written);
            match result {
                ReadFieldResult::InputEmpty => continue,
                ReadFieldResult::Field { .. } => fields.push(text[..length].to_vec()),
                ReadFieldResult::OutputFull | ReadFieldResult::End => break,
            }
            length = 0;
        }
        fields
    })
}
