//! Branch on the shortest list of options, whether of a cell or of a digit in a house.
//!
//! "Which digit goes in this cell?" is only a quarter of the questions that a grid asks. "Where does
//! the 7 go in this row?" splits the search as well, and often has one answer (a hidden single) or
//! none while every cell still has several. Asking both kinds makes the tree far smaller, and each
//! node several times dearer. The search itself is in `bitmask`.

use super::bitmask::{Blank, Board, Branch};
use super::mrv::tightest_blank;
use crate::grid::DigitSet;

pub(super) fn shortest(board: &Board, blanks: &[Blank]) -> Branch {
    let (place, fewest) = tightest_blank(board, blanks);
    if fewest <= 1 {
        return Branch::Digits(place);
    }
    // Entry `n` of a house's tally holds the digits with more than `n` places in it. Counting all
    // digits at once, and only as far as can beat the cell, keeps this to a few operations a blank.
    let mut tallies = vec![DigitSet::EMPTY; 3 * board.shape.side() * fewest];
    for blank in blanks {
        let candidates = board.candidates(blank);
        for house in blank.houses {
            let mut carry = candidates;
            for more_than in &mut tallies[usize::from(house) * fewest..][..fewest] {
                (*more_than, carry) = (*more_than | carry, *more_than & carry);
            }
        }
    }
    for length in 0..fewest {
        for (house, tally) in tallies.chunks_exact(fewest).enumerate() {
            if let Some(digit) = (board.shape.digits() - board.held[house] - tally[length]).first()
            {
                return Branch::Places(house as u8, digit);
            }
        }
    }
    Branch::Digits(place)
}
