//! XY-wings and XYZ-wings: a pivot that forces a digit into one of two pincers.

use crate::logic::Technique;
use crate::logic::board::Board;
use crate::logic::finding::{Finding, Reason};
use crate::logic::layout::MOST_PEERS;
use crate::logic::mask::{count, first, single};

pub struct Wing {
    /// The pivot, then the two pincers.
    pub cells: [usize; 3],
    /// The digit that the pincers share.
    pub digit: usize,
}

pub fn find(board: &Board, technique: Technique) -> Option<Finding> {
    let pivot_size = if technique == Technique::XyWing { 2 } else { 3 };
    let is_pair = |digits: u32| single(digits & digits.wrapping_sub(1));
    for pivot in (0..board.layout.area).filter(|&cell| count(board.digits(cell)) == pivot_size) {
        let own = board.digits(pivot);
        let fits = |digits: u32| {
            is_pair(digits)
                & if pivot_size == 2 { single(digits & own) } else { digits & !own == 0 }
        };
        let mut pincers = [0; MOST_PEERS + 1];
        let len = board.layout.peers(pivot).fold(0, |len, peer| {
            pincers[len] = peer as u16;
            len + usize::from(fits(board.digits(peer)))
        });
        let pincers = &pincers[..len];
        for (place, &one) in pincers.iter().enumerate() {
            for &other in &pincers[place + 1..] {
                let (one, other) = (usize::from(one), usize::from(other));
                let (a, b) = (board.digits(one), board.digits(other));
                if !single(a & b) || (a ^ b) | (a & b & own) != own {
                    continue;
                }
                let digit = first(a & b);
                let victims = board.seeing_all(&[one, other, pivot][..pivot_size], digit);
                if !victims.is_empty() {
                    let wing = Wing { cells: [pivot, one, other], digit };
                    return Some(Finding::removing(technique, victims, Reason::Wing(wing)));
                }
            }
        }
    }
    None
}
