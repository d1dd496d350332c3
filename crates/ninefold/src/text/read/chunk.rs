//! Consecutive records, with their plain grids in one flat batch.

use std::borrow::Cow;
use std::mem;
use std::sync::Arc;

use super::csv::Header;
use super::plain::CELLS;
use super::{Options, single};
use crate::grid::{Batch, Grid, Puzzle, Shape};
use crate::text::{Fields, ReadError, Record, Symbols};

/// Some consecutive records of an input, filled by [`Chunks::read`](super::Chunks::read).
///
/// Those that are givens alone, of the shape of the first, also lie in [`Self::grids`].
#[derive(Clone, Debug, Default)]
pub struct Chunk {
    grids: Batch,
    /// The values of `grids` while the chunk is being filled.
    values: Vec<u8>,
    shape: Shape,
    slots: Vec<Slot>,
    records: Vec<Result<Record, ReadError>>,
    /// The text of plain lines with other fields, which are parsed only on demand.
    rows: Vec<u8>,
    header: Option<Arc<Header>>,
}

#[derive(Clone, Copy, Debug)]
enum Slot {
    /// A line that took the fast path. If it has more than cells, its text lies in `rows`.
    Plain { place: u32, line: u64, row: [u32; 2] },
    /// A record that is at `index` in `records`.
    Other { place: Option<u32>, index: u32 },
}

impl Chunk {
    /// The number of records, damaged ones included.
    pub fn len(&self) -> usize {
        self.slots.len()
    }

    /// Whether there is no record.
    pub fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    /// The grids that a batch call can take.
    pub fn grids(&self) -> &Batch {
        &self.grids
    }

    /// The place in [`Self::grids`] of record `index`, if it is there.
    #[inline]
    pub fn place(&self, index: usize) -> Option<usize> {
        match self.slots[index] {
            Slot::Plain { place, .. } => Some(place as usize),
            Slot::Other { place, .. } => place.map(|place| place as usize),
        }
    }

    /// The symbols of record `index`.
    #[inline]
    pub fn symbols(&self, index: usize) -> &Symbols {
        if let Slot::Other { index, .. } = self.slots[index]
            && let Ok(record) = &self.records[index as usize]
        {
            return &record.symbols;
        }
        &Symbols::STANDARD
    }

    /// A copy of record `index`.
    pub fn record(&self, index: usize) -> Result<Record, ReadError> {
        let (place, line, [start, end]) = match self.slots[index] {
            Slot::Plain { place, line, row } => (place as usize, line, row),
            Slot::Other { index, .. } => return self.records[index as usize].clone(),
        };
        let grid = Grid::from_valid(Shape::CLASSIC, &self.grids.values()[place * CELLS..][..CELLS]);
        let record = Record { line, ..Record::new(grid, Symbols::STANDARD) };
        match (&self.header, &self.rows[start as usize..end as usize]) {
            (_, []) => Ok(record),
            (Some(header), row) => header.read(row, line, &Options::default()),
            (None, row) => Ok(single::with_rest_of_line(record, row, &Options::default())),
        }
    }

    /// The fields of the records, leaving out some whose names repeat those of an earlier one.
    pub fn fields(&self) -> impl Iterator<Item = Cow<'_, Fields>> {
        let has_row =
            |slot: &Slot| matches!(slot, Slot::Plain { row: [start, end], .. } if start < end);
        let first_row = self.slots.iter().position(has_row).and_then(|at| self.record(at).ok());
        let others = self.records.iter().map(|record| match record {
            Ok(Record { fields, .. }) | Err(ReadError { fields, .. }) => Cow::Borrowed(fields),
        });
        first_row.map(|record| Cow::Owned(record.fields)).into_iter().chain(others)
    }

    /// Empties the chunk for filling, and keeps its memory.
    pub(super) fn open(&mut self) {
        self.values = mem::take(&mut self.grids).into_values();
        self.values.clear();
        self.slots.clear();
        self.records.clear();
        self.rows.clear();
    }

    pub(super) fn close(&mut self) {
        self.grids = Batch::from_valid(self.shape, mem::take(&mut self.values));
    }

    pub(super) fn push(&mut self, record: Result<Record, ReadError>) {
        let place = match record.as_ref().map(|record| Puzzle::from(&record.position)) {
            Ok(Puzzle::Givens(grid)) if self.values.is_empty() || grid.shape() == self.shape => {
                self.shape = grid.shape();
                self.values.extend(grid.values());
                Some((self.values.len() / self.shape.area() - 1) as u32)
            }
            _ => None,
        };
        self.slots.push(Slot::Other { place, index: self.records.len() as u32 });
        self.records.push(record);
    }

    /// Prepares for plain lines under this header, and says whether they fit with what is here.
    pub(super) fn takes_plain(&mut self, header: Option<&Arc<Header>>) -> bool {
        if self.values.is_empty() {
            self.shape = Shape::CLASSIC;
        }
        if self.rows.is_empty() {
            self.header = header.cloned();
        }
        self.shape == Shape::CLASSIC
            && self.header.as_ref().map(Arc::as_ptr) == header.map(Arc::as_ptr)
    }

    #[inline(always)]
    pub(super) fn push_plain(&mut self, values: &[u8; CELLS], line: u64, row: &[u8]) {
        let (place, start) = ((self.values.len() / CELLS) as u32, self.rows.len() as u32);
        self.values.extend_from_slice(values);
        self.rows.extend_from_slice(row);
        self.slots.push(Slot::Plain { place, line, row: [start, self.rows.len() as u32] });
    }

    /// The grid of the plain line that was pushed last.
    pub(super) fn last_plain(&self) -> Grid {
        Grid::from_valid(Shape::CLASSIC, &self.values[self.values.len() - CELLS..])
    }
}
