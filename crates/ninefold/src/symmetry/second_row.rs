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
    /// The columns that have a place, and those whose stack has one, as bits.
    placed: u16,
    stack_placed: u16,
    /// The next place for a column of each stack that has a place, at four bits each.
    next: u16,
    stacks: u16,
}

fn nibble(nine: u64, number: u8) -> u8 {
    (nine >> (4 * (9 - number)) & 0xf) as u8
}

impl Partial {
    /// The order with `column` in the earliest place that is open to it, unless it has one.
    #[inline(always)]
    fn with(mut self, column: u8) -> Self {
        // Whether the column or its stack is new cannot be foreseen, so there is no branch on it.
        let stack = (column - 1) / 3;
        let is_new = !self.placed >> (column - 1) & 1;
        let opens_stack = !self.stack_placed >> (column - 1) & 1;
        self.next |= (opens_stack * (3 * self.stacks + 1)) << (4 * stack);
        self.stacks += opens_stack;
        let place = is_new * (self.next >> (4 * stack) & 0xf);
        self.columns |= (u64::from(is_new) * u64::from(column)) << (4 * (9 - place));
        self.places |= u64::from(place) << (4 * (9 - column));
        self.next += is_new << (4 * stack);
        self.placed |= 1 << (column - 1);
        self.stack_placed |= 0b111 << (3 * stack);
        self
    }

    /// The columns that may take the first open place, as bits.
    fn choices(self, place: u8) -> u16 {
        if place % 3 == 1 {
            0x1ff & !self.stack_placed
        } else {
            0b111 << ((nibble(self.columns, place - 1) - 1) / 3 * 3) & !self.placed
        }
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
                let mut choices = order.choices(place);
                while choices != 0 {
                    self.extend(order.with(choices.trailing_zeros() as u8 + 1), place, row);
                    choices &= choices - 1;
                }
                return;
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
