//! Sudoku as an exact cover problem, solved with dancing links.
//!
//! A 9x9 grid makes 324 demands, the columns: each of 81 cells needs a digit, and each of 27 houses
//! needs each of 9 digits. There are 729 ways to put a digit in a cell, the rows, and each meets four
//! demands. A solution is a set of rows that meets every demand exactly once. Rows that contradict a
//! given or a pencil mark are left out.
//!
//! The search, in `exact_cover`, knows nothing of Sudoku. Yet by taking the column with the fewest
//! rows it finds naked singles (a cell's column) and hidden singles (any other) alike.

use super::meter::{Flow, Meter};
use super::{ExactCover, Start};
use crate::grid::{Digit, Shape};

pub(super) fn search(start: &Start, meter: &mut Meter) -> Flow {
    let shape = start.digits.shape();
    let mut matrix = ExactCover::new(4 * shape.area(), 0);
    let mut meanings = Vec::new();
    for (cell, digits) in start.candidates().sets().iter().enumerate() {
        for digit in *digits {
            matrix.add_row(&demands(shape, cell, digit)).expect("the four demands differ");
            meanings.push((cell, digit.get()));
        }
    }

    let values = |matrix: &ExactCover| {
        let mut values = start.digits.values().to_vec();
        matrix.taken_rows().for_each(|row| values[meanings[row].0] = meanings[row].1);
        values
    };
    while let Some(is_guess) = matrix.advance() {
        if is_guess {
            meter.guess(matrix.taken_rows().next_back().map(|row| meanings[row].0));
        }
        meter.node(|| values(&matrix))?;
        if matrix.is_solved() {
            meter.solution(&values(&matrix))?;
        }
    }
    Ok(())
}

/// The four demands that are met by a digit in the cell with this index.
pub(super) fn demands(shape: Shape, cell: usize, digit: Digit) -> [usize; 4] {
    let in_house = |house| shape.area() + usize::from(house) * shape.side() + digit.index();
    let [row, column, around] = shape.geometry().houses_of[cell].map(in_house);
    [cell, row, column, around]
}
