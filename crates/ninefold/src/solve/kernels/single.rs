//! The classic kernel for one puzzle: six registers, with a lane for each box.
//!
//! Lane `4 * r + c` holds box `(r % 3, c % 3)`, so a band's boxes are a rotation apart. The width
//! is the same on every processor, and so are the order of the solutions and the work.

use std::array::from_fn;

use fearless_simd::{Level, dispatch, prelude::*, u8x32, u16x16, u64x4};
use fearless_simd_macros::simd;

use super::kernel::Branch;
use super::merits::{CRITERIA, QUICK_CRITERIA, effects, sum};
use super::triads::*;
use super::vector::{Block, Vector, any, bytes, odd, repeated, thrice};
use crate::grid::{Candidate, Candidates, DigitSet, Shape};

/// The box in each lane.
const BOXES: [u16; 16] = [0, 1, 2, 0, 3, 4, 5, 3, 6, 7, 8, 6, 0, 1, 2, 0];

/// The room that the first guess makes, which is small enough for the allocator's quickest way.
const FIRST_BRANCHES: usize = 5;

/// A set for each box, outside the registers.
type Sets = [u16; 16];

/// A search that can pause, and go on.
pub(crate) struct Single {
    allowed: Option<Box<Cells<Sets>>>,
    /// The alternatives to the guesses, the latest last.
    waiting: Vec<Triads<Sets>>,
    has_failed: bool,
    /// The grids visited, each of which ends in a guess, a dead end or a solution.
    pub nodes: u64,
    pub guesses: u64,
}

impl Single {
    #[inline]
    pub fn new(marks: Option<&Candidates>) -> Self {
        let by_box = |marks: &Candidates| {
            let set = |own: u16, i, j| marks.sets()[cell_of(own.into(), i, j)].bits() as u16;
            Box::new(thrice!(|i, j| BOXES.map(|own| set(own, i, j))))
        };
        let allowed = marks.map(by_box);
        Self { allowed, waiting: Vec::new(), has_failed: false, nodes: 0, guesses: 0 }
    }

    /// Leaves out the solutions that have this candidate. Call it before the first run.
    pub fn avoid(&mut self, Candidate { cell, digit }: Candidate) {
        let allowed = self.allowed.get_or_insert_with(|| Box::new([[[ALL; 16]; 3]; 3]));
        let sets = &mut allowed[usize::from(cell.row % 3)][usize::from(cell.column % 3)];
        let (home, bit) = (cell.row / 3 * 3 + cell.column / 3, DigitSet::only(digit).bits() as u16);
        for (set, own) in sets.iter_mut().zip(BOXES) {
            *set &= if own == u16::from(home) { !bit } else { ALL };
        }
    }

    /// Goes on until it has found `wanted` more solutions, met `patience` dead ends, or seen all.
    /// Returns the number found, and writes the first of them. Only the first run looks at the givens.
    #[inline]
    pub fn run(
        &mut self,
        level: Level,
        givens: &[u8; 81],
        wanted: u64,
        patience: u32,
        first: &mut [u8; 81],
    ) -> u64 {
        dispatch!(level, simd => match self.allowed {
            None => search::<_, false>(simd, self, givens, wanted, patience, first),
            Some(_) => search::<_, true>(simd, self, givens, wanted, patience, first),
        })
    }

    pub fn is_exhausted(&self) -> bool {
        self.nodes > 0 && self.waiting.is_empty()
    }

    /// The candidates of the alternative that is next in turn.
    pub fn next_branch(&self) -> Option<Candidates> {
        let [rows, columns] = self.waiting.last()?;
        Some(Candidates::from_fn(Shape::CLASSIC, |cell| {
            let (row, column) = (usize::from(cell.row), usize::from(cell.column));
            let (lane, i, j) = (row / 3 * 4 + column / 3, row % 3, column % 3);
            let allowed = self.allowed.as_ref().map_or(ALL, |allowed| allowed[i][j][lane]);
            DigitSet::from_bits((rows[i][lane] & columns[j][lane] & allowed).into())
        }))
    }

    pub fn skip_branch(&mut self) {
        self.waiting.pop();
    }

    /// The waiting alternatives as the bytes of nodes of `lanes`, the oldest first.
    pub(super) fn branches(&self) -> impl Iterator<Item = Branch> {
        self.waiting.iter().map(|triads| {
            let mut node = [[0; 2]; 56];
            for (own, sets) in node.as_chunks_mut::<6>().0.iter_mut().enumerate() {
                *sets = from_fn(|triad| triads.as_flattened()[triad][own + own / 3].to_le_bytes());
            }
            *node.as_flattened().first_chunk().expect("56 pairs")
        })
    }
}

#[simd]
fn search<S: Simd, const MARKED: bool>(
    simd: S,
    single: &mut Single,
    givens: &[u8; 81],
    wanted: u64,
    mut patience: u32,
    first: &mut [u8; 81],
) -> u64 {
    let marks = single.allowed.as_deref().filter(|_| MARKED).unwrap_or(&[[[ALL; 16]; 3]; 3]);
    let marks = thrice!(|i, j| u16x16::simd_from(simd, marks[i][j]));
    let (allowed, mut found) = (MARKED.then_some(&marks), 0);
    while found < wanted && patience > 0 {
        let mut triads = match single.waiting.pop() {
            None if single.nodes == 0 => load(simd, givens),
            Some([rows, columns]) => {
                [thrice!(|i| rows[i].simd_into(simd)), thrice!(|j| columns[j].simd_into(simd))]
            }
            None => break,
        };
        loop {
            triads = step::<S, NAKED_SINGLES>(triads, allowed).triads;
            let grid = step::<S, FULL_TRIADS>(triads, allowed);
            let is_dead = (grid.smallest.simd_eq(0) | grid.present.simd_ne(ALL)).any_true();
            if is_dead || grid.unplaced.simd_eq(0).all_true() {
                single.has_failed = is_dead || !lines_are_whole(grid.triads);
                if !single.has_failed && found == 0 {
                    print(&grid.cells, first);
                }
                found += u64::from(!single.has_failed);
                patience -= u32::from(single.has_failed);
                single.nodes += 1;
                break;
            }
            // Guesses that hold up suggest many solutions. The rules then find little, and it is
            // quicker to guess again than to wait until they dry up.
            let is_loose = single.guesses >= 2 && !single.has_failed;
            let is_calm = changes(triads, grid.triads).simd_eq(0).all_true();
            triads = grid.triads;
            let guess = match (is_loose, is_calm) {
                (true, _) => split::<S, QUICK_CRITERIA>(simd, &grid),
                (_, true) => split::<S, CRITERIA>(simd, &grid),
                _ => None,
            };
            if let Some([yes, [rows, columns]]) = guess {
                single.waiting.reserve(if single.waiting.is_empty() { FIRST_BRANCHES } else { 1 });
                single.waiting.push([thrice!(|i| rows[i].into()), thrice!(|j| columns[j].into())]);
                (triads, single.guesses, single.nodes) =
                    (yes, single.guesses + 1, single.nodes + 1);
            }
        }
    }
    found
}

/// For each box, the one that is `by` further along its band of rows (side 0) or of columns.
#[inline(always)]
fn along<S: Simd>(boxes: u16x16<S>, side: usize, by: usize) -> u16x16<S> {
    const ACROSS: [Block; 3] = thrice!(|by| bytes!(|i| i & 9 | ((i / 2 % 4 + by) % 3 * 2)));
    const DOWN: [[u8; 32]; 3] = thrice!(|by| bytes!(|i| (i / 8 + by) % 3 * 8 + i % 8));
    let simd = boxes.token();
    if by == 0 {
        boxes
    } else if side == 0 {
        boxes.at(u16x16::table(simd, ACROSS[by]))
    } else {
        boxes.swizzle_dyn(u8x32::simd_from(simd, DOWN[by]))
    }
}

/// Narrows all boxes at once.
#[inline(always)]
fn step<S: Simd, const RULES: u8>(
    triads: Triads<u16x16<S>>,
    allowed: Option<&Cells<u16x16<S>>>,
) -> Narrowed<u16x16<S>> {
    let [rows, a, b] = thrice!(|by, i| along(triads[0][i], 0, by));
    let [columns, c, d] = thrice!(|by, i| along(triads[1][i], 1, by));
    Narrowed::of::<S, RULES>([permuted(rows, a, b), permuted(columns, c, d)], allowed)
}

/// Boxes that were filled in the same step have not yet seen each other's digits.
#[inline(always)]
fn lines_are_whole<S: Simd>([rows, columns]: Triads<u16x16<S>>) -> bool {
    let held = thrice!(|i| {
        any(thrice!(|by| along(rows[i], 0, by))) & any(thrice!(|by| along(columns[i], 1, by)))
    });
    (held[0] & held[1] & held[2]).simd_eq(ALL).all_true()
}

/// The digits that meet each criterion in a box's band.
#[inline(always)]
fn criteria<S: Simd>(grid: &Narrowed<u16x16<S>>, side: usize) -> [u16x16<S>; CRITERIA] {
    #[inline(always)]
    fn count<S: Simd>(triads: [u16x16<S>; 3], side: usize) -> [u16x16<S>; 3] {
        let (ones, twos) = (odd(triads), repeated(triads));
        sum(thrice!(|by| along(ones, side, by)), thrice!(|by| along(twos, side, by)))
    }

    let [lines, narrowing, solving] = effects(&grid.triads, &grid.cells, side);
    let everywhere = lines[0] & lines[1] & lines[2];
    let ([a, b, c], [d, e, f]) = (count(narrowing, side), count(solving, side));
    [!any(thrice!(|by| along(everywhere, side, by))), a, b, c, d, e, f]
}

/// A guess and its alternative, if any digit has a choice.
#[inline(always)]
fn split<S: Simd, const WEIGHED: usize>(
    simd: S,
    grid: &Narrowed<u16x16<S>>,
) -> Option<[Triads<u16x16<S>>; 2]> {
    let (criteria, triads) = ([criteria(grid, 0), criteria(grid, 1)], grid.triads);
    let (mut rows, mut columns) = (repeated(triads[0]), repeated(triads[1]));
    // Each criterion keeps a box's digits that meet it, if any do, and gives its merit the next bit.
    let (zero, mut merit) = (u16x16::splat(simd, 0), (rows | columns).min(1));
    for i in 0..WEIGHED {
        let meeting = (rows & criteria[0][i]) | (columns & criteria[1][i]);
        let waived = meeting.simd_eq(0).select(!zero, zero);
        (rows, columns) = (rows & (criteria[0][i] | waived), columns & (criteria[1][i] | waived));
        merit = merit + merit + 1 + waived;
    }
    let keys = merit << 4 | u16x16::simd_from(simd, BOXES);
    let best = keys.reduce_max();
    let rows = rows & (zero - rows);
    let columns = rows.simd_eq(0).select(columns & (zero - columns), zero);
    let (mut yes, mut no) = (triads, triads);
    for (side, digit) in [rows, columns].into_iter().enumerate() {
        let digit = keys.simd_eq(best).select(digit, zero);
        let first = triads[side][0] & digit;
        let tried = [first, digit & !first, zero];
        yes[side] = thrice!(|i| triads[side][i] & !(digit & !tried[i]));
        no[side] = thrice!(|i| triads[side][i] & !tried[i]);
    }
    (best >= 16).then_some([yes, no])
}

#[inline(always)]
fn load<S: Simd>(simd: S, givens: &[u8; 81]) -> Triads<u16x16<S>> {
    const PLACES: [Block; 3] = thrice!(|j| bytes!(|k| k & 8 | (k / 2 % 4 % 3 * 3 + j - j / 2)));
    let cells = thrice!(|i, j| {
        // Eight cells of a row for each band of rows.
        let rows = u64x4::from_fn(simd, |band| {
            let run = givens[band % 3 * 27 + 9 * i + j / 2..].first_chunk();
            u64::from_le_bytes(*run.expect("it is on the grid"))
        });
        rows.bitcast::<u16x16<S>>().at(u16x16::table(simd, PLACES[j])).digit_as_set()
    });
    beside([[u16x16::splat(simd, ALL); 3]; 2], unions(cells))
}

#[inline(always)]
fn print<S: Simd>(cells: &Cells<u16x16<S>>, solution: &mut [u8; 81]) {
    let simd = cells[0][0].token();
    // Within the eight bytes of a band, the first eight cells of one of its rows.
    const PLACES: Block = bytes!(|k| k & 8 | (k % 8 / 3 * 2 + k % 8 % 3 % 2));
    const IS_LAST: Block = bytes!(|k| if k % 8 % 3 == 2 { 0xff } else { 0 });
    let (places, is_last) = (u16x16::table(simd, PLACES), u16x16::table(simd, IS_LAST));
    thrice!(|i| {
        let (pairs, lasts) =
            (cells[i][0].digits_with(cells[i][1]), cells[i][2].digits_with(cells[i][2]));
        let rows: u64x4<S> =
            ((pairs.at(places) & !is_last) | (lasts.at(places) & is_last)).bitcast();
        thrice!(|band| {
            let row = &mut solution[27 * band + 9 * i..][..9];
            row[..8].copy_from_slice(&rows[band].to_le_bytes());
            row[8] = lasts[4 * band + 2] as u8;
        });
    });
}
