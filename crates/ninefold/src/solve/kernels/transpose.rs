//! Moving grids in and out of vectors that have a lane for each slot.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::kernel::{Bits, MAX_LANES, Node, Places};
use super::vector::{Block, Vector, bytes, eight};

/// Transposes the 8x8 square of lanes that each block of eight vectors makes.
#[inline(always)]
pub(super) fn transposed<S: Simd, V: Vector<S>>(mut square: [V; 8]) -> [V; 8] {
    for _ in 0..3 {
        square = eight!(|i| square[i / 2].riffle::<2>(square[i / 2 + 4], i % 2));
    }
    square
}

/// Eight vectors whose lanes `s` together are the block `from(s)`.
#[inline(always)]
fn gather<S: Simd, V: Vector<S>>(simd: S, from: impl Fn(usize) -> Block) -> [V; 8] {
    transposed(eight!(|i| V::from_blocks(simd, |block| from(8 * block + i))))
}

/// The reverse of [`gather`].
#[inline(always)]
fn scatter<S: Simd, V: Vector<S>>(square: [V; 8], mut to: impl FnMut(usize, Block)) {
    let square = transposed(square);
    eight!(|i| for block in 0..V::LEN / 8 {
        to(8 * block + i, square[i].block(block));
    });
}

/// Each slot's item, so that its index is checked once and not for every block.
#[inline(always)]
fn items_at<'a, T>(all: &'a [T], at: &[u32]) -> [&'a T; MAX_LANES] {
    let mut items = [&all[0]; MAX_LANES];
    for (item, &at) in items.iter_mut().zip(at) {
        *item = &all[at as usize];
    }
    items
}

/// Fills a board from nodes, a block for every eight vectors.
#[simd]
pub(super) fn read<S: Simd, V: Vector<S>, const SIZE: usize>(
    simd: S,
    board: &mut [V],
    nodes: &[Node<SIZE>],
    at: &Places,
) {
    let nodes = items_at(nodes, &at[..V::LEN]);
    for (block, square) in board.as_chunks_mut().0.iter_mut().enumerate() {
        *square = gather(simd, |slot| nodes[slot].block(block).get());
    }
}

/// The reverse of [`read`].
#[simd]
pub(super) fn write<S: Simd, V: Vector<S>, const SIZE: usize>(
    _: S,
    board: &[V],
    nodes: &[Node<SIZE>],
    at: &Places,
) {
    let nodes = items_at(nodes, &at[..V::LEN]);
    for (block, square) in board.as_chunks().0.iter().enumerate() {
        scatter(*square, |slot, bytes| nodes[slot].block(block).set(bytes));
    }
}

/// The starts of runs of sixteen that cover a grid. The last overlaps the one before.
#[inline(always)]
fn runs(area: usize) -> impl Iterator<Item = usize> {
    (0..area.div_ceil(16)).map(move |run| (16 * run).min(area - 16))
}

/// Sets each cell of each slot to its given, or to nothing.
#[inline(always)]
pub(super) fn load_cells<S: Simd, V: Vector<S>>(
    simd: S,
    cells: &mut [V],
    from: &[u8],
    at: &Places,
) {
    let (area, at) = (cells.len(), &at[..V::LEN]);
    let mut puzzles = [&from[..area]; MAX_LANES];
    for slot in 0..V::LEN {
        puzzles[slot] = &from[at[slot] as usize * area..][..area];
    }
    const TWICE: [Block; 2] = [bytes!(|i| i & 14), bytes!(|i| i | 1)];
    for start in runs(area) {
        let run = |slot: usize| *puzzles[slot][start..].first_chunk().expect("it is on the grid");
        let (pairs, cells): ([V; 8], _) = (gather(simd, run), &mut cells[start..][..16]);
        eight!(|pair| for half in 0..2 {
            let twice = V::table(simd, TWICE[half]);
            cells[2 * pair + half] = pairs[pair].at(twice).digit_as_set();
        });
    }
}

/// Writes out the digit of each cell of each slot.
#[inline(always)]
pub(super) fn print_cells<S: Simd, V: Vector<S>>(cells: &[V], to: &mut [u8], at: &Places) {
    let (area, at) = (cells.len(), &at[..V::LEN]);
    for start in runs(area) {
        let sets = &cells[start..][..16];
        scatter(eight!(|pair| sets[2 * pair].digits_with(sets[2 * pair + 1])), |slot, run| {
            to[at[slot] as usize * area + start..][..16].copy_from_slice(&run);
        });
    }
}
