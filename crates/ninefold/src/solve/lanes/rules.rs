//! The rules of Sudoku for one band, with no branch and no shuffle.

use fearless_simd::prelude::*;

use super::band::{Band, others, thrice, triads};
use super::vector::{ALL, Vector, any, repeated};

/// The sum of a valid line's nine sets.
pub(super) const LINE_SUM: u16 = ALL;

/// Removes candidates by naked singles, hidden singles, locked candidates and full triads.
/// Returns the digits that have no place left in the band. Full triads cost a quarter of the work
/// and seldom matter early on, so they are left out unless `COUNT_TRIADS` is set.
///
/// On a grid that has a solution, fewer candidates before never means more after. So repeating
/// this over the six bands ends in the same grid whatever their order.
#[inline(always)]
pub(super) fn narrow<
    S: Simd,
    V: Vector<S>,
    const LINE: usize,
    const STEP: usize,
    const COUNT_TRIADS: bool,
>(
    band: &mut Band<V, LINE, STEP>,
) -> V {
    // A triad owns the digits of its solved cells, and all its digits if it has only three.
    let held = triads!(|line, part| {
        let cells = band.triad(line, part);
        let solved = thrice!(|cell| cells[cell].if_single());
        let cells = thrice!(|cell| {
            let (next, last) = others(cell);
            cells[cell].without(solved[next] | solved[last])
        });
        band.set_triad(line, part, cells);
        let digits = any(cells);
        (
            digits,
            if COUNT_TRIADS { digits.has_three().select(digits, any(solved)) } else { any(solved) },
        )
    });

    // What a triad owns is in no other triad of its line or its box.
    let free = triads!(|line, part| {
        let ((line_a, line_b), (part_a, part_b)) = (others(line), others(part));
        let in_line = held[line][part_a].1 | held[line][part_b].1;
        let in_box = held[line_a][part].1 | held[line_b][part].1;
        held[line][part].0.without(in_line).without(in_box)
    });

    // A digit may be in a triad only if the other two lines can complete a permutation.
    let may = triads!(|line, part| {
        let ((line_a, line_b), (part_a, part_b)) = (others(line), others(part));
        let (a, b) = (free[line_a], free[line_b]);
        free[line][part] & ((a[part_a] & b[part_b]) | (a[part_b] & b[part_a]))
    });

    // A triad must hold the digits that the rest of its line cannot. Three such digits fill it,
    // and one that fits a single cell solves that cell.
    triads!(|line, part| {
        let (part_a, part_b) = others(part);
        let must = may[line][part].without(may[line][part_a] | may[line][part_b]);
        let allowed = if COUNT_TRIADS {
            must.has_three_or_more().select(must, may[line][part])
        } else {
            may[line][part]
        };
        let cells = band.triad(line, part);
        let hidden = must.without(repeated(cells));
        let cells = thrice!(|cell| {
            cells[cell] & (cells[cell] & hidden).simd_eq(0).select(allowed, hidden)
        });
        band.set_triad(line, part, cells);
    });

    any(may[0]) ^ ALL
}

/// The digits that some line or box of the band lacks.
#[inline(always)]
pub(super) fn missing<S: Simd, V: Vector<S>, const LINE: usize, const STEP: usize>(
    band: &Band<V, LINE, STEP>,
) -> V {
    let may = triads!(|line, part| any(band.triad(line, part)));
    let everywhere = thrice!(|i| any(may[i]) & any(thrice!(|line| may[line][i])));
    (everywhere[0] & everywhere[1] & everywhere[2]) ^ ALL
}

/// Two summaries of some cells' sets as numbers. The sum falls whenever a candidate goes, and fits
/// 16 bits for a whole grid. The smallest is 0 where a cell has no candidate.
#[inline(always)]
pub(super) fn sum_and_smallest<S: Simd, V: Vector<S>>(cells: &[V]) -> (V, V) {
    let (mut sum, mut smallest) = (cells[0].nothing(), cells[0]);
    for nine in cells.as_chunks::<9>().0 {
        let sums = thrice!(|i| nine[i].saturating_add(nine[i + 3]).saturating_add(nine[i + 6]));
        let least = thrice!(|i| nine[i].min(nine[i + 3]).min(nine[i + 6]));
        // Nothing saturates: that only stops the compiler from making one long chain of the sums.
        sum += sums[0].saturating_add(sums[1]).saturating_add(sums[2]);
        smallest = smallest.min(least[0].min(least[1]).min(least[2]));
    }
    (sum, smallest)
}
