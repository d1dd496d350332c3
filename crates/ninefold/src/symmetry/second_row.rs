//! The orders of columns that can begin the minlex form of a full grid.
//!
//! Every order makes a full first row read 123456789, so that row rules none out. But the second
//! row then reads, at each place, where its digit stands in the first. The smallest such row comes
//! of putting each column that it points to in the earliest place left, which leaves few choices.

use std::array;

use itertools::iproduct;

/// An order of columns in the making.
#[derive(Clone, Copy, Default)]
struct Partial {
    /// The column at each place and the place of each column, both from 1, or 0 if still open.
    /// Each takes four bits, the first highest.
    columns: u64,
    places: u64,
    /// The next place for a column of each stack, or 0 if the stack has no place yet.
    next: [u8; 3],
    stacks_placed: u8,
}

fn nibble(nine: u64, number: u8) -> u8 {
    (nine >> (4 * (9 - number)) & 0xf) as u8
}

impl Partial {
    /// The order with `column` in the earliest place that is open to it, unless it has one.
    #[inline(always)]
    fn with(mut self, column: u8) -> Self {
        if nibble(self.places, column) == 0 {
            let next = &mut self.next[usize::from(column - 1) / 3];
            if *next == 0 {
                *next = 3 * self.stacks_placed + 1;
                self.stacks_placed += 1;
            }
            self.columns |= u64::from(column) << (4 * (9 - *next));
            self.places |= u64::from(*next) << (4 * (9 - column));
            *next += 1;
        }
        self
    }
}

struct Search {
    /// For each column of the second row, the column of the first that has its digit.
    sources: [u8; 10],
    is_transposed: bool,
    smallest: u64,
    orders: Vec<(bool, u64)>,
}

/// The orders that give the smallest second row, each with whether it is of the transposed grid.
/// An order has four bits for each column, counted from 0, the first highest.
pub(super) fn best_orders(lines: &[[u8; 16]; 18]) -> Vec<(bool, u64)> {
    let mut search =
        Search { sources: [0; 10], is_transposed: false, smallest: u64::MAX, orders: Vec::new() };
    for (first, step) in iproduct!(0..18, 1..3) {
        let second = first / 3 * 3 + (first + step) % 3;
        let mut column_of = [0; 10];
        (1..=9)
            .zip(lines[first])
            .for_each(|(column, digit)| column_of[usize::from(digit)] = column);
        let source = |column: usize| column_of[usize::from(lines[second][column.max(1) - 1])];
        (search.sources, search.is_transposed) = (array::from_fn(source), first >= 9);
        search.extend(Partial::default(), 1, 0);
    }
    search.orders.sort_unstable();
    search.orders.dedup();
    search.orders
}

impl Search {
    /// Goes on from `start`, where the second row so far reads `row`.
    fn extend(&mut self, mut order: Partial, start: u8, mut row: u64) {
        for place in start..=9 {
            let column = nibble(order.columns, place);
            if column == 0 {
                let choices = (1..=9).map(|column| order.with(column));
                let choices = choices.filter(|choice| nibble(choice.columns, place) != 0);
                return choices.for_each(|choice| self.extend(choice, place, row));
            }
            let source = self.sources[usize::from(column)];
            order = order.with(source);
            row |= u64::from(nibble(order.places, source)) << (4 * (9 - place));
            if row > self.smallest {
                return;
            }
        }
        if row < self.smallest {
            self.orders.clear();
            self.smallest = row;
        }
        self.orders.push((self.is_transposed, order.columns - 0x1_1111_1111));
    }
}
