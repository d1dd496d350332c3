//! Aligned exclusion: the ways to fill two or three cells, less those that empty a common peer.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;

use crate::grid::Shape;
use crate::logic::Technique;
use crate::logic::board::{Board, Scope};
use crate::logic::finding::{Finding, Reason};
use crate::logic::layout::{Layout, MOST_PEERS};
use crate::logic::lists::Lists;
use crate::logic::mask::{at_most, bits, mask_if, several};

pub struct Aligned {
    pub bases: Vec<usize>,
    /// The common peers that the bases could leave without a candidate.
    pub excluders: Vec<usize>,
}

/// The peers of one cell that have few enough candidates to be emptied. A subset of them is a mask.
struct Excluders {
    cells: ArrayVec<usize, MOST_PEERS>,
    by_house: [u64; 3 * Shape::MAX_SIDE],
    /// Those that may have changed since the last search.
    fresh: u64,
}

impl Excluders {
    fn collect(&mut self, layout: &Layout, scope: Scope, cells: impl Iterator<Item = usize>) {
        self.cells.clear();
        self.by_house[layout.houses()].fill(0);
        self.fresh = 0;
        for (place, cell) in cells.enumerate() {
            self.cells.push(cell);
            self.fresh |= u64::from(scope.has_cell(layout, cell)) << place;
            layout.houses_of(cell).iter().for_each(|&house| self.by_house[house] |= 1 << place);
        }
    }

    /// Those that `cell` sees, which it does not if it is one itself.
    #[inline]
    fn seen_by(&self, layout: &Layout, cell: usize) -> u64 {
        let [a, b, c] = layout.houses_of(cell).map(|house| self.by_house[house]);
        (a | b | c) & !(a & b & c)
    }

    fn select(&self, mut mask: u64) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || {
            let &cell = self.cells.get(mask.trailing_zeros() as usize)?;
            mask &= mask - 1;
            Some(cell)
        })
    }
}

pub fn find(board: &Board, scope: Scope, size: usize) -> Option<Finding> {
    let layout = board.layout;
    let blanks: Vec<_> = (0..layout.area).filter(|&cell| board.digits(cell) != 0).collect();
    let is_small = |cell: usize| several(board.digits(cell)) & at_most(size, board.digits(cell));
    let mut small = Lists::<u16>::default();
    for &cell in &blanks {
        small.push_filtered(&layout.peers[cell], |peer| is_small(peer.into()));
    }
    let excluders_of = |place| small.get(place).iter().map(|&cell| usize::from(cell));
    let is_fresh = |cell| scope.has_cell(layout, cell);
    let mut own = Excluders { cells: ArrayVec::new(), by_house: [0; _], fresh: 0 };
    for (later, &second) in blanks.iter().enumerate() {
        own.collect(layout, scope, excluders_of(later));
        for (earlier, &first) in blanks[..later].iter().enumerate() {
            let common = own.seen_by(layout, first);
            if common & common.wrapping_sub(1) == 0 {
                continue;
            }
            let has_changed = is_fresh(first) || is_fresh(second);
            let try_with = |bases: &[usize], common: u64| {
                let is_new = has_changed | (common & own.fresh != 0) | is_fresh(bases[size - 1]);
                let is_worth = is_new & (common & common.wrapping_sub(1) != 0);
                is_worth.then(|| exclude(board, bases, own.select(common))).flatten()
            };
            let found = if size == 2 {
                try_with(&[first, second], common)
            } else {
                // A triple is met first with its two earliest cells, if the third is their excluder.
                let was_met = |third: usize| {
                    third == first
                        || third == second
                        || third < second && is_small(second) && layout.sees(second, third)
                };
                let thirds = excluders_of(earlier).chain(own.select(!common));
                thirds.filter(|&third| !was_met(third)).find_map(|third| {
                    try_with(&[first, second, third], common & own.seen_by(layout, third))
                })
            };
            if found.is_some() {
                return found;
            }
        }
    }
    None
}

fn exclude(
    board: &Board,
    bases: &[usize],
    common: impl Iterator<Item = usize> + Clone,
) -> Option<Finding> {
    let offered = bases.iter().fold(0, |offered, &base| offered | board.digits(base));
    let at_risk = common.filter(|&cell| board.digits(cell) & !offered == 0);
    let mut needs = ArrayVec::<u32, MOST_PEERS>::new();
    at_risk.clone().for_each(|cell| needs.push(board.digits(cell)));
    if needs.is_empty() {
        return None;
    }
    let kept = supported(board, bases, &needs);
    if bases.iter().zip(kept).all(|(&base, kept)| board.digits(base) == kept) {
        return None;
    }
    let lost = bases.iter().zip(kept).flat_map(|(&base, kept)| board.among(base, !kept));
    let technique = [Technique::AlignedPair, Technique::AlignedTriple][bases.len() - 2];
    let reason = Reason::Aligned(Aligned { bases: bases.to_vec(), excluders: at_risk.collect() });
    Some(Finding::removing(technique, lost.collect(), reason))
}

/// For each base, the digits that it has in some way of filling them all that leaves a digit of
/// each of `needs`.
fn supported(board: &Board, bases: &[usize], needs: &[u32]) -> [u32; 3] {
    // A pair is a triple whose last cell sees nothing and holds a digit that no other cell has.
    let options = |place: usize| bases.get(place).map_or(1 << 31, |&base| board.digits(base));
    let clash = |a: usize, b| mask_if(b < bases.len() && board.layout.sees(bases[a], bases[b]));
    let (xy, xz, yz) = (clash(0, 1), clash(0, 2), clash(1, 2));
    let mut kept = [0; 3];
    for z in bits(options(2)).map(|digit| 1 << digit) {
        for y in bits(options(1) & !(z & yz)).map(|digit| 1 << digit) {
            let mut x = options(0) & !(z & xz) & !(y & xy);
            for need in needs {
                let left = need & !(y | z);
                x &= select_unpredictable(several(left), !0, !left & mask_if(left != 0));
            }
            kept = [kept[0] | x, kept[1] | y & mask_if(x != 0), kept[2] | z & mask_if(x != 0)];
        }
    }
    kept
}
