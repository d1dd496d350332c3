//! Singles: a group with one member, or a house with one empty cell.

use std::ops::Range;

use crate::logic::board::Board;
use crate::logic::finding::{Finding, Reason};
use crate::logic::layout::{first, single};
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

/// Places hidden and naked singles that are rated up to `ceiling` until none is left.
pub fn fill(board: &mut Board, ceiling: Rating) {
    let area = board.layout.area;
    let groups = match ceiling {
        _ if ceiling >= Technique::NakedSingle.base() => 0..4 * area,
        _ if ceiling >= IN_LINE => area..4 * area,
        _ if ceiling >= Technique::HiddenSingle.base() => area..2 * area,
        _ => return,
    };
    loop {
        let blanks = board.blanks;
        for start in groups.clone().step_by(BLOCK) {
            let block = start..groups.end.min(start + BLOCK);
            if board.masks[block.clone()].iter().fold(false, |any, &mask| any | single(mask)) {
                for group in block {
                    if single(board.masks[group]) {
                        board.place(board.first_member(group));
                    }
                }
            }
        }
        if board.blanks == blanks || board.blanks == 0 {
            return;
        }
    }
}

/// Groups are screened this many at a time, which compiles to vector code.
const BLOCK: usize = 16;
