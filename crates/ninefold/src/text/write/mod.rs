//! Writing puzzles, in forms that the reader takes back.

mod drawing;
mod fields;
#[cfg(feature = "xlsx")]
mod file;
mod format;
mod game;
mod line;
mod names;
mod row;
#[cfg(feature = "xlsx")]
mod sheet;
mod table;
mod value;

use std::io::Write;

pub use drawing::Drawing;
#[cfg(feature = "xlsx")]
pub use file::{FileFormat, write_file};
pub use format::{Format, WriteError};
pub use line::{hodoku_line, one_line, unusual_boxes, write_cells, write_lines};
pub use names::free_name;
#[cfg(feature = "xlsx")]
pub use sheet::{Sheet, SheetError};
pub use table::Table;
pub use value::Value;

use super::Record;
use super::variants::link_to;
use line::{fpuzzles, push_line};

/// Some records as the text of a file.
pub fn write<'a>(
    records: impl IntoIterator<Item = &'a Record>,
    format: Format,
) -> Result<String, WriteError> {
    let (records, mut text) = (Vec::from_iter(records), Vec::new());
    if format.has_fields() {
        let table = Table::of_all(format, &records);
        text = table.header();
        records.iter().for_each(|record| table.push_row(record, &[], &mut text));
    } else {
        records.iter().try_for_each(|record| write_record(record, format, &mut text))?;
    }
    Ok(String::from_utf8_lossy(&text).into_owned())
}

/// Appends a puzzle as a line, or as a drawing and an empty line. Fields need a [`Table`].
/// A format that cannot carry the puzzle's rules appends nothing.
pub fn write_record(record: &Record, format: Format, text: &mut Vec<u8>) -> Result<(), WriteError> {
    let Record { position, symbols, .. } = record;
    if let (Format::Grid | Format::Marks, Some(rule)) = (format, position.rules().variety()) {
        return Err(WriteError::Drawing(format, rule));
    }
    let mut draw = |drawing: Drawing| _ = write!(text, "{}", drawing.symbols(symbols));
    match (format, position.all_marks()) {
        (Format::Fpuzzles, _) => text.extend(fpuzzles(record)?.bytes()),
        (Format::Link, _) => {
            text.extend(link_to(&fpuzzles(record)?).ok_or(WriteError::Link)?.bytes())
        }
        (Format::Grid, None) => draw(Drawing::new(position.givens())),
        (Format::Marks, None) => {
            draw(Drawing::marks(&position.rules().candidates(position.givens())))
        }
        (Format::Grid | Format::Marks, Some(_)) => draw(Drawing::marks(&position.candidates())),
        _ => push_line(record, text),
    }
    text.push(b'\n');
    Ok(())
}
