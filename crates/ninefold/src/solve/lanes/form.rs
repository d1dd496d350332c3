//! What a search needs from a way of laying grids out in vectors.

use fearless_simd::prelude::*;

use super::vector::{Sets, Values};

/// What a round found, with one bit for each seat. The three sets do not overlap.
#[derive(Clone, Copy, Default)]
pub(super) struct Round {
    /// The grid has no solution.
    pub dead: u64,
    /// The grid is full and valid.
    pub solved: u64,
    /// The grid needs a guess.
    pub stuck: u64,
}

/// Several grids, each in a *seat*, to which the rules are applied at once.
pub(super) trait Form<S: Simd> {
    const SEATS: usize;
    /// A grid that waits outside the seats.
    type Saved: Copy;
    /// A value to overwrite.
    const BLANK: Self::Saved;

    /// With `exact`, a grid is stuck only when no rule can change it, so that it makes the same
    /// guesses in every form. Otherwise it is stuck when the rules have all but dried up.
    fn new(simd: S, exact: bool) -> Self;

    fn load(&mut self, seat: usize, sets: &Sets);

    fn restore(&mut self, seat: usize, saved: &Self::Saved);

    /// Applies the rules, and reports on the seats in `taken`.
    /// Those in `hasty` count as stuck even while the rules still make progress.
    fn round(&mut self, taken: u64, hasty: u64) -> Round;

    /// Makes a guess in a stuck seat, and writes the alternative to `other`.
    fn split(&mut self, seat: usize, other: &mut Self::Saved);

    /// The digits in a solved seat.
    fn solution(&self, seat: usize) -> Values;
}
