//! Answers about a 9x9 puzzle's givens that need no search.

use std::array;

use super::swaps::Swaps;
use crate::grid::{Digit, DigitSet, Grid, Shape};

/// A set of cells, with the bit of each one's index.
type Cells = u128;

const EVERY_CELL: Cells = (1 << 81) - 1;

/// Where a cell lies.
#[derive(Clone, Copy)]
struct Place {
    /// The cell alone.
    itself: Cells,
    /// The cells of its row, of its column and of its box.
    houses: [Cells; 3],
    /// The numbers of those houses.
    numbers: [u8; 3],
}

static PLACES: [Place; 81] = {
    let mut places = [Place { itself: 0, houses: [0; 3], numbers: [0; 3] }; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        let houses = [
            0o777 << (9 * row),
            0o001_001_001_001_001_001_001_001_001 << column,
            0o007_007_007 << (row / 3 * 27 + column / 3 * 3),
        ];
        let numbers = [row, 9 + column, 18 + row / 3 * 3 + column / 3];
        places[cell as usize] = Place { itself: 1 << cell, houses, numbers };
        cell += 1;
    }
    places
};

/// What is known about a given that was just taken from a proper puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Removal {
    /// The puzzle is still proper.
    Safe,
    /// It now has several solutions.
    Unsafe,
    /// Only a search can tell.
    Unknown,
}

/// A 9x9 solution with some cells given.
pub(super) struct Known {
    digits: [Digit; 81],
    swaps: Swaps,
    givens: Cells,
    /// The digits that are given in each house.
    held: [DigitSet; 27],
    /// For each digit, the cells of the rows, of the columns and of the boxes where it is given.
    barred: [[Cells; 3]; 9],
}

impl Known {
    /// The solution with the cells given that are filled in `puzzle`.
    pub fn new(puzzle: &[u8], solution: &Grid) -> Self {
        let digit = |cell| Digit::from_index(usize::from(solution.values()[cell]) - 1);
        let digits = array::from_fn(digit);
        let mut known = Self {
            digits,
            swaps: Swaps::new(&digits),
            givens: EVERY_CELL,
            held: [Shape::CLASSIC.digits(); 27],
            barred: [[EVERY_CELL; 3]; 9],
        };
        if puzzle != solution.values() {
            (0..81).filter(|&cell| puzzle[cell] == 0).for_each(|cell| known.toggle(cell));
        }
        known
    }

    /// Blanks a given, or gives a blank.
    #[inline(always)]
    pub fn toggle(&mut self, cell: usize) {
        let (place, digit) = (&PLACES[cell], self.digits[cell]);
        self.givens ^= place.itself;
        self.swaps.toggle(digit, place.numbers[0].into());
        for kind in 0..3 {
            let held = &mut self.held[usize::from(place.numbers[kind])];
            *held = DigitSet::from_bits(held.bits() ^ DigitSet::only(digit).bits());
            self.barred[digit.index()][kind] ^= place.houses[kind];
        }
    }

    /// Judges a cell that was just blanked.
    #[inline(always)]
    pub fn judge(&self, cell: usize) -> Removal {
        let (place, digit) = (&PLACES[cell], self.digits[cell]);
        let [row, column, in_box] = place.numbers.map(|house| self.held[usize::from(house)]);
        let rivals = Shape::CLASSIC.digits() - (row | column | in_box | DigitSet::only(digit));
        let [rows, columns, boxes] = self.barred[digit.index()];
        let elsewhere = !(rows | columns | boxes | self.givens | place.itself);
        let [row, column, in_box] = place.houses.map(|house| house & elsewhere == 0);
        if rivals.is_empty() | row | column | in_box {
            // It is a naked or a hidden single.
            Removal::Safe
        } else if self.swaps.can_move(digit, place.numbers[0].into()) {
            Removal::Unsafe
        } else {
            Removal::Unknown
        }
    }
}
