//! A puzzle as a flat or nested list of numbers, of symbols or of lines.

use ninefold::Shape;
use ninefold::text::Options;
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};

use super::{Kind, Layout, Single};
use crate::arrays::{is_blank, out_of_range, shape_of};
use crate::errors::{invalid, unexpected};

impl Single {
    pub(super) fn of_list(list: &Bound<'_, PyAny>, options: &Options) -> PyResult<Self> {
        let (cells, dimensions) = flatten(list)?;
        let nested = dimensions.len() == 2;
        let shape = shape_of(&dimensions, options.shape, !options.rules.is_empty());
        if cells.iter().any(|cell| cell.is_instance_of::<PyString>()) {
            let is_long = |cell: &Bound<'_, PyAny>| cell.len().is_ok_and(|length| length > 2);
            let (layout, text) = match !nested && cells.iter().any(is_long) {
                true => (Layout::Lines, join_lines(&cells)?),
                false => (Layout::Symbols { nested }, spell(&cells, shape.map_err(invalid)?)?),
            };
            return Self::of_text(list.py(), &text, options, Kind::List(layout));
        }
        let shape = shape.map_err(invalid)?;
        let values = cells.iter().enumerate().map(|(index, cell)| value_of(cell, shape, index));
        let values = values.collect::<PyResult<Vec<u8>>>()?;
        Self::of_values(shape, &values, options, Kind::List(Layout::Numbers { nested }))
    }
}

pub fn is_list(value: &Bound<'_, PyAny>) -> bool {
    value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>()
}

/// The cells of a flat or nested list, and its dimensions.
fn flatten<'py>(list: &Bound<'py, PyAny>) -> PyResult<(Vec<Bound<'py, PyAny>>, Vec<usize>)> {
    let items: Vec<_> = list.try_iter()?.collect::<PyResult<_>>()?;
    let is_row = |item: &Bound<'_, PyAny>| !item.is_instance_of::<PyString>() && item.len().is_ok();
    let count = items.len();
    if !items.first().is_some_and(is_row) {
        return Ok((items, vec![count]));
    }
    let mut cells = Vec::with_capacity(count.min(Shape::MAX_SIDE).pow(2));
    for (number, row) in (1..).zip(&items) {
        let length = if is_row(row) { row.len()? } else { 1 };
        if length != count {
            let cause = format!("row {number} has {length} cells, but there are {count} rows");
            return Err(invalid(cause));
        }
        for cell in row.try_iter()? {
            cells.push(cell?);
        }
    }
    Ok((cells, vec![count, count]))
}

fn value_of(cell: &Bound<'_, PyAny>, shape: Shape, index: usize) -> PyResult<u8> {
    match cell.extract::<Option<u8>>() {
        Ok(value) => Ok(value.unwrap_or(0)),
        Err(error) if error.is_instance_of::<PyOverflowError>(cell.py()) => {
            Err(invalid(out_of_range(cell, shape, index)))
        }
        Err(_) if is_blank(cell) => Ok(0),
        Err(_) => Err(invalid(format_args!("{cell:?} in {} is not an integer", shape.cell(index)))),
    }
}

fn join_lines(lines: &[Bound<'_, PyAny>]) -> PyResult<String> {
    let expected =
        "one column of a data frame, such as frame[\"puzzle\"], or lines that are all str";
    let text = |line: &Bound<'_, PyAny>| line.extract().map_err(|_| unexpected(line, expected));
    Ok(lines.iter().map(text).collect::<PyResult<Vec<String>>>()?.join("\n"))
}

/// Writes cells out as a grid, so that the reader can work out their symbols.
fn spell(cells: &[Bound<'_, PyAny>], shape: Shape) -> PyResult<String> {
    let mut text = String::new();
    for (index, cell) in cells.iter().enumerate() {
        let word = if is_blank(cell) { String::new() } else { cell.str()?.to_string() };
        text += match word.trim() {
            "" => ".",
            word if word.chars().count() == 1 || word.bytes().all(|b| b.is_ascii_digit()) => word,
            // The reader would take the sign of "-1" for decoration.
            word => return Err(invalid(out_of_range(format_args!("{word:?}"), shape, index))),
        };
        text += if (index + 1) % shape.side() == 0 { "\n" } else { " " };
    }
    Ok(text)
}
