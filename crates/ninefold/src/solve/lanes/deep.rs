//! The form for one puzzle: a grid's six bands are six lanes of a block.
//!
//! One call of the rules then covers the whole grid. Each cell is held twice, in its band of rows
//! and in its band of columns, and the copies are reconciled after each call. A vector of several
//! blocks seats several branches of the same search.

use fearless_simd::{prelude::*, u16x8};

use super::band::{Rows, thrice};
use super::form::{Form, Round};
use super::guess::{BAND_SHIFT, Guess, Guesses, best_in};
use super::rules::{LINE_SUM, missing, narrow, smallest, sum};
use super::vector::{ALL, BLOCK, Sets, Values, Vector, values_of};

/// The lanes of a block that hold bands. They are numbered as [`Guess::band`] is.
const BANDS: u64 = 0b11_1111;

/// One seat's block of each cell.
pub(super) type Bands = [[u16; BLOCK]; 27];

/// The same grid in reading order.
#[inline(always)]
pub(super) fn sets_in(bands: &Bands) -> Sets {
    let mut sets = [0; 81];
    for (index, block) in bands.iter().enumerate() {
        thrice!(|band| sets[27 * band + index] = block[2 * band]);
    }
    sets
}

pub(super) struct Deep<S, V> {
    simd: S,
    exact: bool,
    /// The 27 cells of a band, line after line.
    cells: [V; 27],
    guesses: Guesses<V>,
}

/// Intersects the two copies of each cell, and returns the candidates that this removed.
#[inline(always)]
fn reconcile<S: Simd, V: Vector<S>>(cells: &mut [V; 27]) -> V {
    /// For each box of each band, a cell as the crossing band sees it, given the three cells that
    /// mirror it across the diagonal of their boxes.
    #[inline(always)]
    fn twins<S: Simd, V: Vector<S>>([a, b, c]: [V; 3]) -> [V; 3] {
        let (low, high) =
            (a.pick(b, [0, 1, 8, 9, 2, 3, 10, 11]), a.pick(b, [4, 5, 12, 13, 6, 7, 14, 15]));
        [
            low.pick(c, [1, 0, 3, 2, 9, 8, 9, 8]),
            low.pick(c, [5, 4, 7, 6, 11, 10, 11, 10]),
            high.pick(c, [1, 0, 3, 2, 13, 12, 13, 12]),
        ]
    }

    let mut removed = cells[0].nothing();
    for (line, cell) in [(0, 0), (0, 1), (0, 2), (1, 1), (1, 2), (2, 2)] {
        let here = thrice!(|part| cells[9 * line + 3 * part + cell]);
        let mirrored = thrice!(|part| cells[9 * cell + 3 * part + line]);
        let (from_mirrored, from_here) = (twins(mirrored), twins(here));
        thrice!(|part| {
            removed |= here[part] ^ from_mirrored[part];
            cells[9 * line + 3 * part + cell] = here[part] & from_mirrored[part];
            cells[9 * cell + 3 * part + line] = mirrored[part] & from_here[part];
        });
    }
    removed
}

impl<S: Simd, V: Vector<S>> Deep<S, V> {
    /// The seats in which some band is among `lanes`.
    #[inline(always)]
    fn seats_with(lanes: u64) -> u64 {
        let mut seats = 0;
        for seat in 0..Self::SEATS {
            seats |= u64::from(lanes >> (BLOCK * seat) & BANDS != 0) << seat;
        }
        seats
    }

    #[inline(always)]
    pub fn read(&self, seat: usize, saved: &mut Bands) {
        for (block, cell) in saved.iter_mut().zip(&self.cells) {
            *block = cell.block(seat % Self::SEATS);
        }
    }
}

impl<S: Simd, V: Vector<S>> Form<S> for Deep<S, V> {
    const SEATS: usize = V::LEN / BLOCK;
    type Saved = Bands;
    const BLANK: Self::Saved = [[0; BLOCK]; 27];

    #[inline(always)]
    fn new(simd: S, exact: bool) -> Self {
        let all = V::splat(simd, ALL);
        Self { simd, exact, cells: [all; 27], guesses: Guesses { key: all, digit: all } }
    }

    #[inline(always)]
    fn load(&mut self, seat: usize, sets: &Sets) {
        for (index, cell) in self.cells.iter_mut().enumerate() {
            let [top, middle, bottom] = thrice!(|band| sets[27 * band + index]);
            cell.set_block(seat % Self::SEATS, [top, ALL, middle, ALL, bottom, ALL, ALL, ALL]);
        }
        reconcile(&mut self.cells);
    }

    #[inline(always)]
    fn restore(&mut self, seat: usize, saved: &Self::Saved) {
        for (cell, block) in self.cells.iter_mut().zip(saved) {
            cell.set_block(seat % Self::SEATS, *block);
        }
    }

    #[inline(always)]
    fn round(&mut self, taken: u64) -> Round {
        let cells = &mut self.cells;
        let before = if self.exact { sum(cells) } else { cells[0] };
        let homeless = narrow(&mut Rows::of(cells, 0));
        let removed = reconcile(cells);
        let after = sum(cells);
        let changed = if self.exact { before ^ after } else { removed };

        let dead =
            taken & Self::seats_with(!homeless.empty_lanes() | smallest(cells).empty_lanes());
        let full = taken & !dead & !Self::seats_with(after.simd_ne(3 * LINE_SUM).to_bitmask());
        let mut stuck = taken & !dead & !full & !Self::seats_with(!changed.empty_lanes());
        let band = Rows::of(cells, 0);
        let solved =
            if full == 0 { 0 } else { full & !Self::seats_with(!missing(&band).empty_lanes()) };
        if stuck != 0 {
            self.guesses = best_in(&band);
            stuck &= Self::seats_with(!self.guesses.digit.empty_lanes());
        }
        Round { dead: dead | (full & !solved), solved, stuck }
    }

    #[inline(always)]
    fn split(&mut self, seat: usize, other: &mut Self::Saved) {
        let lanes = u16x8::simd_from(self.simd, [0, 1, 2, 3, 4, 5, 6, 7]);
        let keys = u16x8::simd_from(self.simd, self.guesses.key.block(seat)) | lanes << BAND_SHIFT;
        let key = keys.only_where(lanes.simd_lt(6)).reduce_max();
        let guess = Guess::new(key);
        let lane = BLOCK * seat + guess.band;
        let digit = self.guesses.digit[lane];
        self.read(seat, other);
        for position in guess.outside() {
            self.cells[9 * guess.line + position][lane] &= !digit;
        }
        for position in guess.inside() {
            other[9 * guess.line + position][guess.band] &= !digit;
        }
    }

    #[inline(always)]
    fn solution(&self, seat: usize) -> Values {
        let mut saved = Self::BLANK;
        self.read(seat, &mut saved);
        values_of(self.simd, &sets_in(&saved))
    }
}
