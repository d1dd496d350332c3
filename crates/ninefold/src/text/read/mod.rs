//! The reader.

mod chunk;

use std::io::{BufRead, BufReader, Read};

pub use chunk::Chunk;

use super::error::Fault;
use super::{ReadError, Record, Symbols};
use crate::grid::{Grid, Shape};

/// What the reader is told, rather than left to work out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The shape of every puzzle.
    pub shape: Option<Shape>,
    /// The symbols of every puzzle.
    pub symbols: Option<Symbols>,
}

/// Every record of a text, in order. A text with no puzzle gives one error.
pub fn read<'a>(text: &'a str, options: &Options) -> Reader<&'a [u8]> {
    Reader::new(text.as_bytes(), options)
}

/// The record of a text that must hold exactly one.
pub fn read_one(text: &str, options: &Options) -> Result<Record, ReadError> {
    let mut records = read(text, options);
    let first = records.next().unwrap_or(Err(Fault::NoPuzzle.at(1)))?;
    records.next().map_or(Ok(first), |second| Err(Fault::SecondPuzzle.at(second?.line)))
}

/// The records of a source, in order and in constant memory.
pub struct Reader<R> {
    chunks: Chunks<R>,
    chunk: Chunk,
    taken: usize,
}

impl<R: Read> Reader<R> {
    /// Reads `source`, which needs no buffer of its own.
    pub fn new(source: R, options: &Options) -> Self {
        Self { chunks: Chunks::new(source, options), chunk: Chunk::default(), taken: 0 }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.taken == self.chunk.len() {
            self.taken = 0;
            self.chunks.read(&mut self.chunk, 256).then_some(())?;
        }
        self.taken += 1;
        Some(self.chunk.record(self.taken - 1))
    }
}

/// The records of a source, a [`Chunk`] at a time.
pub struct Chunks<R> {
    source: BufReader<R>,
    options: Options,
    line: u64,
    found: bool,
}

impl<R: Read> Chunks<R> {
    /// Reads `source`, which needs no buffer of its own.
    pub fn new(source: R, options: &Options) -> Self {
        Self {
            source: BufReader::with_capacity(1 << 17, source),
            options: *options,
            line: 0,
            found: false,
        }
    }

    /// How many bytes have been taken from the source, but not yet given out as records.
    pub fn buffered(&self) -> usize {
        self.source.buffer().len()
    }

    /// Refills `chunk` with up to `limit` records, and says whether there were any. It does not
    /// wait for the source once it has a record.
    pub fn read(&mut self, chunk: &mut Chunk, limit: usize) -> bool {
        chunk.open();
        let (mut cells, mut text, mut first) = (Vec::new(), String::new(), 0);
        while chunk.is_empty() || chunk.len() < limit && !self.source.buffer().is_empty() {
            text.clear();
            match self.source.read_line(&mut text) {
                Ok(0) => break,
                Ok(_) => self.line += 1,
                Err(error) => {
                    chunk.push(Err(Fault::Io(error.to_string()).at(self.line)));
                    break;
                }
            }
            let value = |c: char| if c == '.' { Some(0) } else { c.to_digit(36).map(|v| v as u8) };
            let row: Vec<u8> = text.chars().filter_map(value).collect();
            if row.is_empty() || text.starts_with('#') || text.contains("is ") || text.contains(':')
            {
                continue;
            }
            first = if cells.is_empty() { self.line } else { first };
            cells.extend(&row);
            if row.len() < 16 && cells.len() < row.len() * row.len() {
                continue;
            }
            let shape = self.options.shape.or(Shape::with_side(cells.len().isqrt()).ok());
            let grid = shape.and_then(|shape| Grid::from_values(shape, &cells).ok());
            let record = |grid| Record { line: first, ..Record::new(grid, Symbols::STANDARD) };
            chunk.push(grid.map(record).ok_or(Fault::Cells(cells.len()).at(first)));
            cells.clear();
        }
        if !self.found && chunk.is_empty() {
            chunk.push(Err(Fault::NoPuzzle.at(1)));
        }
        self.found = true;
        chunk.close();
        !chunk.is_empty()
    }
}

/// Decodes 81 digits and dots, and says whether that is what they were.
pub(super) fn decode_plain(line: &[u8; 81], values: &mut [u8; 81]) -> bool {
    *values = line.map(|byte| if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') });
    values.iter().copied().fold(0, u8::max) <= 9
}
