//! Second solutions of a 9x9 puzzle in which two digits trade some of their places.
//!
//! If a digit moves, its rival must move in the same row, column and box, and so on from there.
//! The cells that end up moving are those of the two digits in some set of rows. When none of them
//! is given, the puzzle has a second solution. About half of all needed givens are known this way.

use std::array;

use crate::grid::Digit;

/// A set of rows, as bits.
type Rows = u16;

/// Rows for each digit, listed twice so that the eight after any digit are its rivals.
#[derive(Clone, Copy)]
struct ByDigit([Rows; 18]);

impl ByDigit {
    #[inline(always)]
    fn toggle(&mut self, digit: usize, row: usize) {
        self.0[digit] ^= 1 << row;
        self.0[digit + 9] = self.0[digit];
    }

    #[inline(always)]
    fn rivals_of(&self, digit: usize) -> [Rows; 8] {
        array::from_fn(|rival| self.0[digit + 1 + rival])
    }
}

pub(super) struct Swaps {
    /// For a digit, a row and each rival, the rows in which the two trade if they do in that row.
    trades: [[[Rows; 8]; 9]; 9],
    /// The rows in which each digit is given.
    given: ByDigit,
}

impl Swaps {
    /// The swaps of a solution, with every cell given.
    pub fn new(digits: &[Digit; 81]) -> Self {
        let cells = || (0..9).flat_map(|row| (0..9).map(move |column| (row, column)));
        let box_of = |row: usize, column: usize| row / 3 * 3 + column / 3;
        let [mut in_column, mut in_box] = [[ByDigit([0; 18]); 9]; 2];
        cells().for_each(|(row, column)| {
            let digit = digits[9 * row + column].index();
            in_column[column].toggle(digit, row);
            in_box[box_of(row, column)].toggle(digit, row);
        });
        let mut trades = [[[0; 8]; 9]; 9];
        cells().for_each(|(row, column)| {
            let digit = digits[9 * row + column].index();
            let column_rows = in_column[column].rivals_of(digit);
            let box_rows = in_box[box_of(row, column)].rivals_of(digit);
            trades[digit][row] = array::from_fn(|k| 1 << row | column_rows[k] | box_rows[k]);
        });
        trades.iter_mut().for_each(follow_links);
        Self { trades, given: ByDigit([0x1ff; 18]) }
    }

    /// Blanks a given, or gives a blank.
    #[inline(always)]
    pub fn toggle(&mut self, digit: Digit, row: usize) {
        self.given.toggle(digit.index(), row);
    }

    /// Whether some rival can take the place of `digit` in `row` without moving a given.
    #[inline(always)]
    pub fn can_move(&self, digit: Digit, row: usize) -> bool {
        let (own, rivals) = (self.given.0[digit.index()], self.given.rivals_of(digit.index()));
        let trades = self.trades[digit.index()][row].iter().zip(rivals);
        trades.fold(false, |any, (rows, rival)| any | (rows & (own | rival) == 0))
    }
}

/// Adds to each row's links all that they lead to (Warshall's algorithm), for eight rivals at once.
#[inline(always)]
fn follow_links(links: &mut [[Rows; 8]; 9]) {
    for via in 0..9 {
        let onward = links[via];
        for rows in links.iter_mut() {
            let if_linked = |k: usize| (rows[k] >> via & 1).wrapping_neg();
            *rows = array::from_fn(|k| rows[k] | onward[k] & if_linked(k));
        }
    }
}
