//! Aligned exclusion: the ways to fill two or three cells, less those that empty a common peer.

use arrayvec::ArrayVec;

use crate::grid::Shape;
use crate::logic::Technique;
use crate::logic::board::Board;
use crate::logic::finding::{Finding, Reason};
use crate::logic::layout::{bits, count, several};

/// No cell of any shape has more peers.
const MOST_PEERS: usize = 64;

pub struct Aligned {
    pub bases: Vec<usize>,
    /// The common peers that the bases could leave without a candidate.
    pub excluders: Vec<usize>,
}

/// The peers of one cell that have few enough candidates to be emptied. A subset of them is a mask.
struct Excluders {
    cells: ArrayVec<usize, MOST_PEERS>,
    by_house: [u64; 3 * Shape::MAX_SIDE],
}

impl Excluders {
    fn of(board: &Board, cells: impl Iterator<Item = usize>) -> Self {
        let mut own = Self { cells: cells.collect(), by_house: [0; 3 * Shape::MAX_SIDE] };
        for (place, &cell) in own.cells.iter().enumerate() {
            for house in board.layout.houses_of(cell) {
                own.by_house[house] |= 1 << place;
            }
        }
        own
    }

    /// Those that `cell` sees, which it does not if it is one itself.
    #[inline]
    fn seen_by(&self, board: &Board, cell: usize) -> u64 {
        let [a, b, c] = board.layout.houses_of(cell).map(|house| self.by_house[house]);
        (a | b | c) & !(a & b & c)
    }

    fn select(&self, mut mask: u64) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let place = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
            mask &= mask - 1;
            Some(self.cells[place])
        })
    }
}

pub fn find(board: &Board, size: usize) -> Option<Finding> {
    let layout = board.layout;
    let blanks: Vec<_> = (0..layout.area).filter(|&cell| board.digits(cell) != 0).collect();
    let small: Vec<_> =
        (0..layout.area).map(|it| (2..=size).contains(&count(board.digits(it)))).collect();
    let excluders_of = |cell| layout.peers(cell).filter(|&peer| small[peer]);
    let is_plural = |mask: u64| mask & mask.wrapping_sub(1) != 0;
    for (place, &second) in blanks.iter().enumerate() {
        let own = Excluders::of(board, excluders_of(second));
        for &first in &blanks[..place] {
            let common = own.seen_by(board, first);
            if !is_plural(common) {
                continue;
            }
            if size == 2 {
                if let Some(finding) = exclude(board, &[first, second], own.select(common)) {
                    return Some(finding);
                }
                continue;
            }
            for third in excluders_of(first).chain(own.select(!common & full(own.cells.len()))) {
                let common = common & own.seen_by(board, third);
                if is_plural(common)
                    && third != first
                    && third != second
                    && let Some(found) = exclude(board, &[first, second, third], own.select(common))
                {
                    return Some(found);
                }
            }
        }
    }
    None
}

fn full(len: usize) -> u64 {
    u64::MAX.checked_shr(64 - len as u32).unwrap_or(0)
}

fn exclude(board: &Board, bases: &[usize], common: impl Iterator<Item = usize>) -> Option<Finding> {
    let offered = bases.iter().fold(0, |offered, &base| offered | board.digits(base));
    let excluders: ArrayVec<usize, MOST_PEERS> =
        common.filter(|&cell| board.digits(cell) & !offered == 0).collect();
    if excluders.is_empty() {
        return None;
    }
    let kept = supported(board, bases, &excluders);
    let lost = bases.iter().zip(kept).flat_map(|(&base, kept)| board.among(base, !kept));
    let victims: Vec<_> = lost.collect();
    if victims.is_empty() {
        return None;
    }
    let technique = [Technique::AlignedPair, Technique::AlignedTriple][bases.len() - 2];
    let reason = Reason::Aligned(Aligned { bases: bases.to_vec(), excluders: excluders.to_vec() });
    Some(Finding::removing(technique, victims, reason))
}

/// For each base, the digits that it has in some way of filling them all.
fn supported(board: &Board, bases: &[usize], excluders: &[usize]) -> [u32; 3] {
    // A pair is a triple whose last cell sees nothing and holds a digit that no other cell has.
    let options = |place: usize| bases.get(place).map_or(1 << 31, |&base| board.digits(base));
    let clash = |a: usize, b: usize| match bases.get(b) {
        Some(&other) if board.layout.sees(bases[a], other) => !0,
        _ => 0u32,
    };
    let (xy, xz, yz) = (clash(0, 1), clash(0, 2), clash(1, 2));
    let mut kept = [0; 3];
    for z in bits(options(2)).map(|digit| 1 << digit) {
        for y in bits(options(1) & !(z & yz)).map(|digit| 1 << digit) {
            let mut x = options(0) & !(z & xz) & !(y & xy);
            for &excluder in excluders {
                let left = board.digits(excluder) & !(y | z);
                x &= if several(left) {
                    !0
                } else if left == 0 {
                    0
                } else {
                    !left
                };
            }
            if x != 0 {
                kept = [kept[0] | x, kept[1] | y, kept[2] | z];
            }
        }
    }
    kept
}
