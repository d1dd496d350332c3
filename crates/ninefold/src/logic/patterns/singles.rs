//! Singles: a group with one member, or a house with one empty cell.

use std::hint::select_unpredictable;
use std::ops::Range;

use crate::logic::board::Board;
use crate::logic::finding::{Finding, Reason};
use crate::logic::mask::{bits, first, single};
use crate::logic::{Rating, Technique};

/// A hidden single is harder to see in a line than in a box.
pub const IN_LINE: Rating = *Technique::HiddenSingle.ratings().end();

pub fn last_cell(board: &Board) -> Option<Finding> {
    let layout = board.layout;
    let house = board.open.iter().position(|&open| single(open))?;
    let cell = layout.cell_at(house, first(board.open[house]));
    let candidate = board.members(cell).next()?;
    let group = layout.group(house, layout.digit_of(candidate));
    Some(Finding::placing(Technique::LastCell, candidate, Reason::Single(group)))
}

pub fn in_box(board: &Board) -> Option<Finding> {
    let area = board.layout.area;
    find(board, area..2 * area, Technique::HiddenSingle)
}

pub fn in_line(board: &Board) -> Option<Finding> {
    let area = board.layout.area;
    find(board, 2 * area..4 * area, Technique::HiddenSingle).map(|found| found.rated(IN_LINE))
}

pub fn naked(board: &Board) -> Option<Finding> {
    find(board, 0..board.layout.area, Technique::NakedSingle)
}

fn find(board: &Board, groups: Range<usize>, technique: Technique) -> Option<Finding> {
    let group = groups.start + board.masks[groups].iter().position(|&mask| single(mask))?;
    Some(Finding::placing(technique, board.first_member(group), Reason::Single(group)))
}

/// Places singles that are rated up to `ceiling`, in any order, until none is left.
/// It reads only the cells, so the board need not be indexed.
pub fn fill(board: &mut Board, ceiling: Rating) {
    let side = board.layout.side;
    while board.blanks > 0 {
        let blanks = board.blanks;
        if ceiling >= Technique::NakedSingle.base() {
            fill_naked(board);
        }
        if ceiling >= Technique::HiddenSingle.base() {
            (0..side).for_each(|house| fill_hidden(board, house));
        }
        if board.blanks == blanks && ceiling >= IN_LINE {
            (side..3 * side).for_each(|house| fill_hidden(board, house));
        } else if board.blanks == blanks && ceiling >= Technique::LastCell.base() {
            for house in board.layout.houses() {
                if single(board.open[house]) {
                    fill_hidden(board, house);
                }
            }
        }
        if board.blanks == blanks {
            return;
        }
    }
}

fn fill_naked(board: &mut Board) {
    for cell in 0..board.layout.area {
        if single(board.digits(cell)) {
            board.place_in_cells(cell, first(board.digits(cell)));
        }
    }
}

#[inline]
fn fill_hidden(board: &mut Board, house: usize) {
    let cells = board.layout.cells(house);
    let (once, twice) = cells.clone().fold((0, 0), |(once, twice), cell| {
        (once | board.digits(cell), twice | once & board.digits(cell))
    });
    for digit in bits(once & !twice) {
        let holds = |cell| board.digits(cell) >> digit & 1 == 1;
        let cell =
            cells.clone().fold(usize::MAX, |found, it| select_unpredictable(holds(it), it, found));
        // In a grid with no solution, another digit may have taken the cell just now.
        if cell != usize::MAX {
            board.place_in_cells(cell, digit);
        }
    }
}
