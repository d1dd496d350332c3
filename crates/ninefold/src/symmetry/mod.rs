//! The same puzzle in disguise: making disguises, and seeing through them.
//!
//! Two grids are *isomorphic* if one becomes the other by relabelling digits, reordering bands,
//! stacks, and the lines inside them, and transposing if the boxes are square.
//! They are then solved by the same steps. A [`Symmetry`] is about one grid: the turns and
//! reflections that keep the pattern of its givens.
//!
//! ```
//! use ninefold::{Grid, symmetry};
//!
//! let puzzle: Grid =
//!     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
//!         .parse()?;
//! let disguised = symmetry::shuffle(&puzzle, 1, 0);
//! assert_ne!(disguised, puzzle);
//! assert_eq!(symmetry::canonical(&disguised)?, symmetry::canonical(&puzzle)?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod any_grid;
mod canonical;
mod classes;
mod full_grids;
mod isomorphism;
mod orders;
mod pattern;
mod puzzles;

use rayon::prelude::*;

pub(crate) use canonical::automorphisms;
pub use canonical::{NoForm, canonical, canonical_batch};
pub use classes::{Class, Classes, excluded_by};
pub use isomorphism::Isomorphism;
pub(crate) use pattern::Orbit;
pub use pattern::{Symmetry, UnknownSymmetry};

use crate::grid::{Batch, Grid};
use crate::runs::Runs;

/// The grid under [`Isomorphism::random`]. The same `seed` and `index` carry its solution along.
pub fn shuffle(grid: &Grid, seed: u64, index: u64) -> Grid {
    Isomorphism::random(grid.shape(), seed, index).apply(grid)
}

/// `copies` isomorphs of each grid in turn. Place `i` of the result is shuffled with the index
/// `start + i`, so the same call on the solutions gives the solutions of the result.
pub fn shuffle_batch(grids: &Batch, copies: usize, seed: u64, start: u64) -> Batch {
    let (shape, area) = (grids.shape(), grids.shape().area());
    let mut values = vec![0; grids.values().len().saturating_mul(copies)];
    let images = values.par_chunks_mut(area).with_min_len(Runs::SHORTEST);
    images.enumerate().for_each(|(place, image)| {
        let original = &grids.values()[place / copies * area..][..area];
        Isomorphism::random(shape, seed, start.wrapping_add(place as u64)).write(original, image);
    });
    Batch::from_valid(shape, values)
}
