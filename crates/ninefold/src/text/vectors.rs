//! The 81 cells of a plain line to values and back, a vector at a time.

use fearless_simd::{dispatch, prelude::*, u8x32};

/// The cells of a 9x9 grid.
pub const CELLS: usize = 81;

/// Room is made for this many lines at a time, so that it is still in cache when it is filled.
pub const STRIDE: usize = 32;

/// Three vectors cover a grid, with the last overlapping the second.
const OFFSETS: [usize; 3] = [0, 32, CELLS - 32];

/// Decodes digits and `blank`, and says whether that is all there was.
#[inline(always)]
pub fn decode<S: Simd>(simd: S, cells: &[u8; CELLS], blank: u8, values: &mut [u8; CELLS]) -> bool {
    let mut largest = u8x32::splat(simd, 0);
    for at in OFFSETS {
        let bytes = u8x32::from_slice(simd, &cells[at..at + 32]);
        let decoded = bytes.simd_eq(blank).select(u8x32::splat(simd, 0), bytes - b'0');
        decoded.store_slice(&mut values[at..at + 32]);
        largest = largest.max(decoded);
    }
    !largest.simd_gt(9).any_true()
}

/// Appends each grid as a line of digits and dots.
pub fn push_lines(grids: &[[u8; CELLS]], text: &mut Vec<u8>) {
    for grids in grids.chunks(STRIDE) {
        dispatch!(crate::simd::level(), simd => encode(simd, grids, text));
    }
}

#[inline(always)]
fn encode<S: Simd>(simd: S, grids: &[[u8; CELLS]], text: &mut Vec<u8>) {
    let start = text.len();
    text.resize(start + grids.len() * (CELLS + 1), b'\n');
    for (values, line) in grids.iter().zip(text[start..].as_chunks_mut::<{ CELLS + 1 }>().0) {
        for at in OFFSETS {
            let values = u8x32::from_slice(simd, &values[at..at + 32]);
            let cells = values.simd_eq(0).select(u8x32::splat(simd, b'.'), values + b'0');
            cells.store_slice(&mut line[at..at + 32]);
        }
    }
}
