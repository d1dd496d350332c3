//! Shuffles and canonical forms.

use std::collections::BTreeSet;

use ninefold::generate::check_run;
use ninefold::symmetry::{self, Classes, Isomorphism};
use ninefold::text::Options;
use ninefold::{Batch, Runs};
use numpy::PyArray1;
use numpy::prelude::*;
use pyo3::prelude::*;

use super::reading::{Row, row_of};
use crate::arguments::Natural;
use crate::arrays::Array;
use crate::batch::{Excluded, Givens, Input, Puzzles};
use crate::collection::read_record;
use crate::errors::invalid;
use crate::single::Single;
use crate::task::Plan;

type Mask<'py> = Bound<'py, PyArray1<bool>>;

#[pyfunction]
pub fn shuffle(
    py: Python<'_>,
    puzzle: Single,
    seed: Natural,
    index: Natural,
) -> PyResult<Bound<'_, PyAny>> {
    let disguise = Isomorphism::random(puzzle.shape(), seed.0, index.0);
    puzzle.reply_position(py, disguise.apply_to_position(&puzzle.position).map_err(invalid)?)
}

#[pyfunction]
pub fn shuffle_record(record: &Bound<'_, PyAny>, seed: Natural, index: Natural) -> PyResult<Row> {
    let record = read_record(0, record, &Options::default())?;
    let disguise = Isomorphism::random(record.position.shape(), seed.0, index.0);
    Ok(row_of(record.disguised(&disguise).map_err(invalid)?))
}

#[pyfunction]
pub fn shuffle_batch<'py>(
    py: Python<'py>,
    input: Input<'py>,
    copies: Natural,
    seed: Natural,
    start: Natural,
    plan: Plan,
) -> PyResult<Array<'py, u8>> {
    let (grids, copies) = (input.puzzles(), copies.size());
    let (total, area) = (grids.len.saturating_mul(copies), grids.shape.area());
    check_run(start.0, total as u64).map_err(invalid)?;
    let answer = input.empty_like(py, total)?;
    let mut images = answer.readwrite();
    let images = images.as_slice_mut()?;
    plan.run(py, total, |task| {
        // A run is some grids with all their copies, or else some of the copies of one grid.
        let runs = Runs::of_length(grids.len, Runs::LONGEST / copies.max(1));
        runs.fill(images, |run, share| {
            let (first, run) = (start.0 + (run.start * copies) as u64, grids.run(run)?);
            Runs::long(share.len() / area).fill(share, |part, images| {
                let (count, first) = (part.len(), first + part.start as u64);
                let made = symmetry::shuffle_batch(&run, count / run.len(), seed.0, first);
                images.copy_from_slice(made.values());
                task.advance(count)
            })
        })
    })?;
    Ok(answer)
}

#[pyfunction]
pub fn canonical(py: Python<'_>, puzzle: Single) -> PyResult<Bound<'_, PyAny>> {
    let givens = puzzle.position.puzzle().plain_givens().map_err(invalid)?;
    puzzle.reply(py, symmetry::canonical(givens).map_err(invalid)?)
}

#[pyfunction]
pub fn canonical_batch<'py>(
    py: Python<'py>,
    input: Givens<'py>,
    plan: Plan,
) -> PyResult<Array<'py, u8>> {
    let (input, grids) = (&input.0, input.0.puzzles());
    let answer = input.empty_like(py, grids.len)?;
    let mut forms = answer.readwrite();
    let forms = forms.as_slice_mut()?;
    plan.run(py, grids.len, |task| {
        // An 8x8 grid takes long to put in canonical form, so runs are short for the sake of Ctrl-C.
        Runs::of_length(grids.len, Runs::SHORTEST).fill(forms, |run, forms| {
            let found = symmetry::canonical_batch(&grids.run(run)?).map_err(invalid)?;
            forms.copy_from_slice(found.values());
            task.advance(found.len())
        })
    })?;
    Ok(answer)
}

/// The givens of each puzzle, and what [`dedup_mask`] says of them. The array has lost their boxes.
#[pyfunction]
pub fn dedup<'py>(
    py: Python<'py>,
    input: Givens<'py>,
    excluded: &Bound<'py, PyAny>,
    plan: Plan,
) -> PyResult<(Array<'py, u8>, Mask<'py>)> {
    let mask = first_of_classes(py, &input, excluded, &plan)?;
    Ok((super::writing::to_array(py, input.0, plan.without_progress())?, mask))
}

/// Whether each grid is the first of its class, counting the excluded ones as earlier.
#[pyfunction]
pub fn dedup_mask<'py>(
    py: Python<'py>,
    input: Givens<'py>,
    excluded: &Bound<'py, PyAny>,
    plan: Plan,
) -> PyResult<Mask<'py>> {
    first_of_classes(py, &input, excluded, &plan)
}

fn first_of_classes<'py>(
    py: Python<'py>,
    input: &Givens,
    excluded: &Bound<'py, PyAny>,
    plan: &Plan,
) -> PyResult<Mask<'py>> {
    let grids = input.0.puzzles();
    let Excluded(excluded, passed_over) = Excluded::read(excluded, grids.shape)?;
    let excluded = excluded.puzzles();
    let is_new = plan.run(py, excluded.len + grids.len, |task| {
        let (mut seen, length) = (Classes::new(), Runs::LONGEST * rayon::current_num_threads());
        let mut insert = |grids: &Puzzles, passed_over: &BTreeSet<usize>| {
            let mut is_new = Vec::with_capacity(grids.len);
            for rows in Runs::of_length(grids.len, length).ranges() {
                let mut run = grids.run(rows.clone())?;
                if !passed_over.is_empty() {
                    let kept = rows.zip(run.iter()).filter(|(row, _)| !passed_over.contains(row));
                    let kept = Vec::from_iter(kept.map(|(_, grid)| grid));
                    run = Batch::from_grids(grids.shape, &kept).map_err(invalid)?;
                }
                is_new.extend(seen.insert_batch(&run).map_err(invalid)?);
                task.advance(run.len())?;
            }
            Ok(is_new)
        };
        if passed_over.len() < excluded.len {
            insert(&excluded, &passed_over)?;
        }
        task.advance(passed_over.len())?;
        insert(&grids, &BTreeSet::new())
    })?;
    Ok(is_new.into_pyarray(py))
}
