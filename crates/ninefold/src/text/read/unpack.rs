//! The text of a file as it was saved: in UTF-16, compressed, or as a workbook.

use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::sync::Arc;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use flate2::bufread::MultiGzDecoder;

use super::found::Outcome;
use crate::text::record::Kind;
use crate::text::{ReadError, Record};

/// The line that follows each sheet of a workbook: a form feed.
pub const SHEET_END: &[u8] = b"\x0c";

pub type Unpacked<R> = DecodeReaderBytes<Packing<R>, Vec<u8>>;

/// What the text of a workbook does not show of one of its rows.
pub struct SheetRow {
    /// The line on which it starts, which is later than its number after a cell of several lines.
    pub line: u64,
    pub number: u64,
    /// The name of its sheet, unless that is the first.
    pub sheet: Option<Arc<str>>,
    /// The columns whose text would pass for a number.
    pub numerals: Vec<usize>,
    pub width: usize,
}

impl SheetRow {
    /// Gives a record of this row its number, and tells its texts from its numbers.
    pub fn restore(&self, outcome: &mut Outcome) {
        let (Ok(Record { line, fields, .. }) | Err(ReadError { line, fields, .. })) = outcome;
        *line = self.number;
        // A column for each cell has become one field, with commas between them.
        let (is_merged, mut column) = (fields.0.len() < self.width, 0);
        for field in &mut fields.0 {
            if is_merged && field.is_named("puzzle") {
                column += field.text.iter().filter(|&&it| it == b',').count();
            } else if self.numerals.binary_search(&column).is_ok() {
                field.kind = Kind::Text;
            }
            column += 1;
        }
    }
}

pub enum Packing<R> {
    None(BufReader<R>),
    Gzip(Box<MultiGzDecoder<BufReader<R>>>),
    Whole(io::Result<Cursor<Vec<u8>>>),
}

impl<R: Read> Read for Packing<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::None(source) => source.read(buffer),
            Self::Gzip(source) => source
                .read(buffer)
                .map_err(|it| io::Error::other(format!("cannot unpack gzip: {it}"))),
            Self::Whole(text) => {
                text.as_mut().map_err(|it| io::Error::other(it.to_string()))?.read(buffer)
            }
        }
    }
}

/// Waits for the first bytes of a source, and gives its text, and its rows if it is a workbook.
pub fn unpacked<R: Read>(source: R) -> (Unpacked<R>, Vec<SheetRow>) {
    #[cfg_attr(not(feature = "xlsx"), expect(unused_mut))]
    let mut rows = Vec::new();
    let mut source = BufReader::new(source);
    let packing = match source.fill_buf() {
        Ok([]) => Packing::Whole(Ok(Cursor::default())),
        Ok([0x1f, ..]) => Packing::Gzip(Box::new(MultiGzDecoder::new(source))),
        #[cfg(feature = "xlsx")]
        Ok([b'P', b'K', 3, 4, ..]) => Packing::Whole(sheets(source, &mut rows).map(Cursor::new)),
        Err(error) if error.kind() != io::ErrorKind::Interrupted => Packing::Whole(Err(error)),
        _ => Packing::None(source),
    };
    (DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(packing), rows)
}

/// Every sheet of a workbook as CSV.
#[cfg(feature = "xlsx")]
fn sheets(source: impl Read, places: &mut Vec<SheetRow>) -> io::Result<Vec<u8>> {
    use calamine::{Data, Reader, Xlsx};

    use super::source::lines;
    use super::table::is_workbook_number;
    use crate::text::error::{Fault, MAX_BYTES};

    let (mut bytes, mut text) = (Vec::new(), Vec::new());
    let check = |bytes: usize| {
        if bytes > MAX_BYTES { Err(io::Error::other(Fault::TooLong)) } else { Ok(()) }
    };
    check(source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?)?;
    let damaged = |error| {
        io::Error::other(format!(
            "this binary zip archive is no .xlsx workbook, or is damaged: {error}"
        ))
    };
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut line = 1;
    for name in workbook.sheet_names() {
        // A chart has no cells.
        let Ok(mut reader) = workbook.worksheet_cells_reader(&name) else { continue };
        let (mut cells, mut size) = (std::collections::BTreeMap::new(), text.len());
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let value = Data::from(cell.get_value().clone());
            let is_numeral =
                matches!(&value, Data::String(text) if is_workbook_number(text.as_bytes()));
            let shown = match value {
                Data::Float(number) if number >= 1e15 => format!("{number:E}").replace('E', "E+"),
                Data::String(text) if text.contains([',', '"', '\n', '\r']) => {
                    format!("\"{}\"", text.replace('"', "\"\""))
                }
                Data::DateTime(date) if date.is_datetime() => {
                    let (year, month, day, hour, minute, second, _) = date.to_ymd_hms_milli();
                    format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
                        .replace(" 00:00:00", "")
                }
                other => other.to_string(),
            };
            // Near the corner, even an empty cell with a border shows how far a grid reaches.
            let (row, column) = cell.get_position();
            size += shown.len() + 1;
            check(size)?;
            cells.extend(
                (!shown.is_empty() || row.max(column) < 27)
                    .then_some(((row, column), (shown, is_numeral))),
            );
        }
        let (rows, columns) =
            cells.keys().fold((0, 0), |most, at| (most.0.max(at.0), most.1.max(at.1)));
        check(size + (rows as usize + 1) * columns as usize)?;
        let sheet = (!text.is_empty()).then(|| Arc::from(name));
        for row in 0..=rows {
            let (start, mut numerals) = (text.len(), Vec::new());
            for column in 0..=columns {
                if let Some((shown, is_numeral)) = cells.get(&(row, column)) {
                    text.extend(shown.bytes());
                    numerals.extend(is_numeral.then_some(column as usize));
                }
                text.push(if column == columns { b'\n' } else { b',' });
            }
            if row == 0 || text.len() - start > columns as usize + 1 {
                places.push(SheetRow {
                    line,
                    number: u64::from(row) + 1,
                    sheet: sheet.clone(),
                    numerals,
                    width: columns as usize + 1,
                });
            }
            line += lines(&text[start..]).count() as u64;
        }
        line += 2;
        text.extend([b"\n", SHEET_END, b"\n"].concat());
    }
    Ok(text)
}
