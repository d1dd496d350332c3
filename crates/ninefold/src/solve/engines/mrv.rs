//! Minimum remaining values: branch on the cell with the fewest candidates.
//!
//! A cell with one candidate costs no guess, and a cell with none ends the branch now instead of
//! many levels down. Failing first keeps the tree narrow near its root, which is worth far more
//! than the scan of all blanks that each node now costs. The search itself is in `bitmask`.

use super::bitmask::{Blank, Board, Branch};

pub(super) fn fewest_candidates(board: &Board, blanks: &[Blank]) -> Branch {
    Branch::Digits(tightest_blank(board, blanks).0)
}

/// The place of the first blank with the fewest candidates, and their number.
#[inline(always)]
pub(super) fn tightest_blank(board: &Board, blanks: &[Blank]) -> (usize, usize) {
    let (mut best, mut fewest) = (0, usize::MAX);
    for (place, blank) in blanks.iter().enumerate() {
        let count = board.candidates(blank).len();
        if count < fewest {
            (best, fewest) = (place, count);
            if count == 0 {
                break;
            }
        }
    }
    (best, fewest)
}
