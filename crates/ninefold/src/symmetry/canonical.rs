//! Canonical forms, each by the quickest of three searches that suits the grid.

use rayon::prelude::*;

use super::orders::MAX_SIDE;
use super::puzzles::{Arrangements, Lines};
use super::{any_grid, full_grids};
use crate::grid::{Batch, Grid, Shape};
use crate::runs::Runs;

/// A canonical form was asked of a grid that is too large, or has no boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("only grids with boxes, up to 9x9, have a canonical form, and this one is {0}")]
pub struct NoForm(pub Shape);

/// The row-minlex form: of all the grid's isomorphs, the one that is smallest when read row by
/// row with blanks lowest. The grid need not be proper, nor even free of clashes.
pub fn canonical(grid: &Grid) -> Result<Grid, NoForm> {
    let shape = checked(grid.shape())?;
    let values = &mut [0; MAX_SIDE * MAX_SIDE][..shape.area()];
    values.copy_from_slice(grid.values());
    minimize_each(shape, values);
    Ok(Grid::from_valid(shape, values))
}

/// The [`canonical`] form of every grid, on the threads of the current `rayon` pool.
pub fn canonical_batch(grids: &Batch) -> Result<Batch, NoForm> {
    let (shape, mut values) = (checked(grids.shape())?, grids.values().to_vec());
    let tasks = values.par_chunks_mut(shape.area() * Runs::SHORTEST);
    tasks.for_each(|task| minimize_each(shape, task));
    Ok(Batch::from_valid(shape, values))
}

pub(super) fn checked(shape: Shape) -> Result<Shape, NoForm> {
    if shape.has_boxes() && shape.side() <= MAX_SIDE { Ok(shape) } else { Err(NoForm(shape)) }
}

/// The automorphisms of a proper puzzle that has a canonical form: as many arrangements give the form.
pub(crate) fn automorphisms(puzzle: &Grid) -> u32 {
    minimize(puzzle.shape(), puzzle.clone().values_mut(), &mut Arrangements::default())
}

fn minimize_each(shape: Shape, grids: &mut [u8]) {
    let mut arrangements = Arrangements::default();
    for values in grids.chunks_exact_mut(shape.area()) {
        minimize(shape, values, &mut arrangements);
    }
}

/// Puts a grid in its form, and returns the number of arrangements that give it. That number may
/// be too low if two lines of a band are equal, as they never are in a proper puzzle.
#[inline]
fn minimize(shape: Shape, values: &mut [u8], arrangements: &mut Arrangements) -> u32 {
    let lines = (shape == Shape::CLASSIC).then(|| Lines::of(values));
    let ties = match lines.filter(|lines| !lines.repeat_a_digit()) {
        Some(lines) if values.contains(&0) => Some(arrangements.minimize(&lines, values)),
        Some(_) => full_grids::minimize(values),
        None => None,
    };
    ties.unwrap_or_else(|| any_grid::minimize(shape, values))
}
