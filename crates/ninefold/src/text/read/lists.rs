//! The grid that one value of a valid JSON document is.

use std::borrow::Cow;
use std::ops::Range;

use bstr::ByteSlice;
use itertools::Itertools;
use serde::de::IgnoredAny;

use super::characters::{MAX_PUZZLE_BYTES, WIDEST_ROW, fold};
use super::found::Found;
use super::names::is_one_of;
use super::options::Options;
use super::{decode, loose};
use crate::text::error::Fault;
use crate::text::{Record, variants};

const COORDINATES: Fault = Fault::RareForm("a list of cells with their coordinates");

/// Takes the first value or key from a part of a valid document.
pub fn next_value(text: &[u8], rest: &mut Range<usize>) -> Option<Range<usize>> {
    let start = rest.start + text[rest.clone()].iter().position(|it| !b" \t\r\n,:".contains(it))?;
    let value = &text[start..rest.end];
    let length = if b"[{\"".contains(&value[0]) {
        let mut values = serde_json::Deserializer::from_slice(value).into_iter::<IgnoredAny>();
        values.next()?.ok().map(|_| values.byte_offset())?
    } else {
        value.iter().take_while(|byte| !b" \t\r\n,".contains(byte)).count()
    };
    rest.start = start + length;
    Some(start..rest.start)
}

pub fn is_container(value: &[u8]) -> bool {
    matches!(value, [b'[' | b'{', _, ..])
}

/// The items of a list, or the keys and values of an object by turns.
pub fn items(container: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    let mut rest = if is_container(container) { 1..container.len() - 1 } else { 0..0 };
    std::iter::from_fn(move || next_value(container, &mut rest).map(|value| &container[value]))
}

/// The first member of an object that has one of these names.
pub fn member<'a>(object: &'a [u8], names: &[&str]) -> Option<&'a [u8]> {
    items(object).tuples().find(|(key, _)| is_one_of(names, unquoted(key))).map(|it| it.1)
}

/// The text of a string, or the JSON of anything else.
pub fn unquoted(value: &[u8]) -> Cow<'_, [u8]> {
    match value {
        [b'"', inside @ .., b'"'] if !inside.contains(&b'\\') => inside.into(),
        _ => {
            serde_json::from_slice(value).map_or(value.into(), |it: String| it.into_bytes().into())
        }
    }
}

/// The grids in a string, or the one that a list of cells, a list of rows or f-puzzles JSON is.
pub fn grids(value: &[u8], line: u64, options: &Options) -> Vec<Found> {
    let width = |row: &[u8]| unquoted(row).chars().filter(|c| !" |,".contains(*c)).count();
    let is_row = |row: &[u8]| row[0] == b'"' && width(row) <= WIDEST_ROW;
    let mut grids = match value[0] {
        b'"' => loose::grids(&unquoted(value), line, options),
        b'[' if value.len() <= MAX_PUZZLE_BYTES => match list(value, options) {
            Some(outcome) => vec![Found::new(outcome, line)],
            None if items(value).nth(3).is_none() || !items(value).all(is_row) => Vec::new(),
            None => loose::grids(&bstr::join("\n", items(value).map(unquoted)), line, options),
        },
        b'{' => Vec::from_iter(variants::read_object(value).map(|it| Found::new(it, line))),
        b'0'..=b'9' if value.len() > WIDEST_ROW => loose::grids(value, line, options),
        _ => Vec::new(),
    };
    // A short value that is no grid is a number or a date.
    grids.retain(|it| it.outcome.is_ok() || value.len() > WIDEST_ROW);
    grids
}

fn list(value: &[u8], options: &Options) -> Option<Result<Record, Fault>> {
    let cells =
        |list| items(list).map(|it| cell(it, options)).collect::<Option<Result<Vec<_>, _>>>();
    let decode =
        |cells: Vec<Cow<str>>| decode::whole(&cells.iter().map(|it| &**it).collect_vec(), options);
    let rows = items(value).collect_vec();
    let (count, width) = (rows.len(), items(rows.first()?).count());
    let is_triple = |list: &[u8]| list[0] == b'[' && items(list).count() == 3;
    let are_triples = |list| items(list).all(is_triple);
    if rows[0][0] != b'[' {
        // Short lists of other numbers are common.
        let is_grid =
            |it: &Result<_, _>| it.is_ok() || count >= 64 || matches!(it, Err(Fault::RareForm(_)));
        return Some(cells(value).filter(|_| count >= 16)?.and_then(decode)).filter(is_grid);
    } else if count == 3
        && width == 3
        && rows.iter().all(|it| are_triples(it) && items(it).all(are_triples))
    {
        return Some(Err(Fault::RareForm("a grid that is nested box by box")));
    } else if count > 16 && are_triples(value) && rows[0][1..].find_byteset("[{\"").is_none() {
        return Some(Err(COORDINATES));
    }
    ((4..=WIDEST_ROW).contains(&width) && count.abs_diff(width) <= width / 4).then_some(())?;
    let side = if count == 9 { 9 } else { width };
    let rows: Result<Vec<_>, _> = rows.into_iter().map(cells).collect::<Option<_>>()?;
    Some(rows.and_then(|rows| match rows.iter().position(|row| row.len() != side) {
        Some(at) => Err(Fault::Width { row: at + 1, found: rows[at].len(), expected: side }),
        None if count != side => Err(Fault::Rows { found: count, side }),
        None => decode(rows.concat()),
    }))
}

/// The text of one cell: a number, a symbol, a list of marks, or an object with a `value`.
fn cell<'a>(value: &'a [u8], options: &Options) -> Option<Result<Cow<'a, str>, Fault>> {
    let member = |names: &[&str]| member(value, names);
    let is_digit = |value: &[u8]| matches!(value, [b'1'..=b'9']);
    Some(Ok(match value[0] {
        b'0'..=b'9' | b'-' | b'n' if value.len() <= 4 => value.to_str_lossy(),
        b'"' if unquoted(value).chars().nth(2).is_none() => {
            fold(unquoted(value).trim_ascii(), options).to_string().into()
        }
        b'[' if items(value).all(is_digit) => {
            bstr::concat(items(value)).to_str_lossy().to_string().into()
        }
        b'{' if member(&["region"]).is_some() => return Some(Err(Fault::jigsaw())),
        b'{' => match member(&["value", "digit"]).filter(|it| it[0] != b'{') {
            Some(_) if member(&["row", "x", "position"]).is_some() => {
                return Some(Err(COORDINATES));
            }
            Some(digit) if is_digit(digit) && member(&["given", "fixed"]) == Some(b"false") => {
                format!("+{}", digit.as_bstr()).into()
            }
            Some(digit) => return cell(digit, options),
            None => items(value).next().is_none().then_some("")?.into(),
        },
        _ => return None,
    }))
}
