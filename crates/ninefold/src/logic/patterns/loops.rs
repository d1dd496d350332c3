//! Unique rectangles and loops: cells in which two digits could swap without anyone noticing.

use std::ops::ControlFlow::{Break, Continue};

use super::deadly::naked_set;
use super::sets::Choices;
use super::{Deadly, Escape};
use crate::logic::board::Board;
use crate::logic::finding::{Finding, Reason};
use crate::logic::mask::{bits, count, first, several, single};
use crate::logic::{Rating, Technique};

/// The number of loops can grow exponentially with the grid, so a search from one cell extends
/// its path at most this often.
const MOST_EXTENSIONS: u32 = 20_000;
/// The largest set that type 3 looks for.
const LARGEST_SET: usize = 7;

pub fn find(board: &Board) -> Option<Finding> {
    let mut search = Search { board, pair: 0, path: Vec::new(), extensions: 0, best: None };
    for start in (0..board.layout.area).filter(|&cell| count(board.digits(cell)) == 2) {
        (search.pair, search.extensions) = (board.digits(start), 0);
        if let Some(holders) = search.holders(start) {
            search.extend(start, holders, Walk { roofs: 0, seen: 0, came_by: 3, visited: [0; 2] });
        }
    }
    search.best.map(|(_, finding)| finding)
}

/// Lower is better: twice the rating in tenths, then the type.
type Rank = (u16, u8);

struct Search<'a> {
    board: &'a Board,
    pair: u32,
    path: Vec<usize>,
    extensions: u32,
    best: Option<(Rank, Finding)>,
}

#[derive(Clone, Copy)]
struct Walk {
    /// The number of cells on the path that have extras.
    roofs: usize,
    /// The extras of every cell that was considered, even if it was not taken.
    seen: u32,
    /// Whether the last step went through the box, the row or the column.
    came_by: usize,
    /// The houses of every second cell of the path from its end, and those of the others.
    /// A loop has one cell of each sort in each of its houses.
    visited: [u128; 2],
}

impl Search<'_> {
    /// The positions that hold both digits in each house of `cell`, unless one has no second cell
    /// for a loop.
    #[inline]
    fn holders(&self, cell: usize) -> Option<[u32; 3]> {
        let (a, b) = (first(self.pair), first(self.pair & (self.pair - 1)));
        let mut holders = [0; 3];
        for (holders, home) in holders.iter_mut().zip(&self.board.layout.homes[cell]) {
            let places = self.board.places_by_digit(home.within.into());
            *holders = places[a] & places[b] & !home.bit;
        }
        holders.iter().fold(true, |all, &it| all & (it != 0)).then_some(holders)
    }

    fn extend(&mut self, cell: usize, holders: [u32; 3], mut walk: Walk) {
        let (board, layout) = (self.board, self.board.layout);
        self.extensions += 1;
        self.path.push(cell);
        walk.visited = [walk.visited[1] | layout.house_bits[cell], walk.visited[0]];
        if walk.visited[0] == walk.visited[1] && layout.sees(cell, self.path[0]) {
            self.assess();
        } else if self.extensions < MOST_EXTENSIONS {
            for kind in (0..3).filter(|&kind| kind != walk.came_by) {
                for position in bits(holders[kind]) {
                    let next = layout.cell_at(layout.homes[cell][kind].within.into(), position);
                    let extras = board.digits(next) & !self.pair;
                    walk.seen |= extras;
                    let is_allowed = (extras == 0) | (walk.roofs < 2) | single(walk.seen);
                    if is_allowed & (walk.visited[1] & layout.house_bits[next] == 0)
                        && let Some(holders) = self.holders(next)
                    {
                        let roofs = walk.roofs + usize::from(extras != 0);
                        self.extend(next, holders, Walk { roofs, came_by: kind, ..walk });
                    }
                }
            }
        }
        self.path.pop();
    }

    /// Tries each type on the loop that the path has closed.
    fn assess(&mut self) {
        let (board, pair) = (self.board, self.pair);
        let roof: Vec<_> =
            self.path.iter().copied().filter(|&it| board.digits(it) != pair).collect();
        let extra = roof.iter().fold(0, |extra, &cell| extra | board.digits(cell)) & !pair;
        if let [cell] = roof[..] {
            return self.offer(0, Escape::OneCell, board.among(cell, pair).collect());
        }
        if single(extra) {
            self.offer(0, Escape::OneDigit, board.seeing_all(&roof, first(extra)));
        }
        if let [one, other] = roof[..] {
            let homes = board.layout.homes[one].into_iter().zip(board.layout.homes[other]);
            let shared = homes.filter(|(a, b)| a.within == b.within);
            let shared = shared.map(|(a, b)| (usize::from(a.within), a.bit | b.bit));
            if several(extra) {
                for size in count(extra)..=LARGEST_SET {
                    for (house, positions) in shared.clone() {
                        self.naked(house, [one, other], size, extra);
                        self.hidden(house, positions, size, extra);
                    }
                }
            }
            let locked = bits(pair).find_map(|digit| {
                let mut shared = shared.clone();
                let (house, _) = shared.find(|&(house, own)| board.places(house, digit) == own)?;
                Some((house, digit))
            });
            if let Some((house, digit)) = locked {
                let victims = roof.iter().flat_map(|&it| board.among(it, pair & !(1 << digit)));
                self.offer(0, Escape::Locked { house, digit }, victims.collect());
            }
        }
    }

    fn naked(&mut self, house: usize, roof: [usize; 2], size: usize, extra: u32) {
        let board = self.board;
        if board.room(house) >= 2 * size {
            let others: Vec<_> =
                board.layout.cells(house).filter(|it| !roof.contains(it)).collect();
            let in_both = board.digits(roof[0]) & board.digits(roof[1]);
            if let Some((escape, victims)) = naked_set(board, house, &others, size, extra, in_both)
            {
                self.offer(size - 1, escape, victims);
            }
        }
    }

    fn hidden(&mut self, house: usize, roof: u32, size: usize, extra: u32) {
        let (board, pair) = (self.board, self.pair);
        if board.room(house) <= 2 * size {
            return;
        }
        // The two roof cells count as one, since the loop's digits take at most one of them.
        let places = |digit| board.places(house, digit) & !roof | 1 << first(roof);
        let seed = bits(pair).fold(0, |seed, digit| seed | places(digit));
        let free = bits(board.layout.shape.digits().bits() & !pair & !extra);
        let choices = Choices::new(size, free.map(|digit| (digit, places(digit))));
        let found = choices.search(size - 2, seed, |taken, positions| {
            let (digits, cell_at) = (taken | pair, |it| board.layout.cell_at(house, it));
            let cells: Vec<_> = bits(positions & !roof).map(cell_at).collect();
            let victims: Vec<_> = cells.iter().flat_map(|&it| board.among(it, !digits)).collect();
            if victims.is_empty() {
                return Continue(());
            }
            Break((Escape::Hidden { house, cells, digits }, victims))
        });
        if let Break((escape, victims)) = found {
            self.offer(size - 2, escape, victims);
        }
    }

    fn offer(&mut self, increment: usize, escape: Escape, victims: Vec<usize>) {
        let (technique, base) = match self.path.len() {
            4 => (Technique::UniqueRectangle, 45),
            6 => (Technique::UniqueLoop, 46),
            8 => (Technique::UniqueLoop, 47),
            _ => (Technique::UniqueLoop, 50),
        };
        let rating = Rating::from_tenths(base).plus(increment);
        // The scale ranks sums of floating-point numbers, and these two fall just short.
        let falls_short = base == 46 && matches!(increment, 1 | 3);
        let rank = (2 * rating.tenths() - u16::from(falls_short), escape.type_number());
        if !victims.is_empty() && self.best.as_ref().is_none_or(|(best, _)| rank < *best) {
            let extras =
                self.path.iter().flat_map(|&it| self.board.among(it, !self.pair)).collect();
            let deadly = Deadly { ring: Some((self.path.clone(), self.pair)), extras, escape };
            let finding = Finding::removing(technique, victims, Reason::Deadly(Box::new(deadly)));
            self.best = Some((rank, finding.rated(rating)));
        }
    }
}
