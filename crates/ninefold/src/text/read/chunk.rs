//! Consecutive records, with their plain grids in one flat batch.

use std::mem;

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
}

#[derive(Clone, Copy, Debug)]
struct Slot {
    place: Option<u32>,
    detail: Detail,
}

/// Where the rest of a record is.
#[derive(Clone, Copy, Debug)]
enum Detail {
    /// It is a bare line, with this number.
    Line(u64),
    /// It is at this place in `records`.
    Record(usize),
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
        self.slots[index].place.map(|place| place as usize)
    }

    /// The symbols of record `index`.
    #[inline]
    pub fn symbols(&self, index: usize) -> &Symbols {
        match self.slots[index].detail {
            Detail::Record(at) => {
                self.records[at].as_ref().map_or(&Symbols::STANDARD, |r| &r.symbols)
            }
            _ => &Symbols::STANDARD,
        }
    }

    /// A copy of record `index`.
    pub fn record(&self, index: usize) -> Result<Record, ReadError> {
        let grid = || {
            let grid = self.place(index).and_then(|place| self.grids.get(place));
            grid.unwrap_or_else(|| Grid::empty(self.shape))
        };
        match self.slots[index].detail {
            Detail::Line(line) => Ok(Record { line, ..Record::new(grid(), Symbols::STANDARD) }),
            Detail::Record(at) => self.records[at].clone(),
        }
    }

    /// The fields of the records, leaving out some whose names repeat those of an earlier one.
    pub fn fields(&self) -> impl Iterator<Item = &Fields> {
        self.records.iter().map(|record| record.as_ref().map_or_else(|e| &e.fields, |r| &r.fields))
    }

    /// Empties the chunk for filling, and keeps its memory.
    pub(super) fn open(&mut self) {
        self.values = mem::take(&mut self.grids).into_values();
        self.values.clear();
        self.slots.clear();
        self.records.clear();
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
        self.slots.push(Slot { place, detail: Detail::Record(self.records.len()) });
        self.records.push(record);
    }
}
