//! Taking givens out of puzzles.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use ninefold::Runs;
use ninefold::generate::{self as making, Symmetry, Unminimized};
use ninefold::logic::Level;
use numpy::prelude::*;
use pyo3::exceptions::PyRuntimeWarning;
use pyo3::prelude::*;

use crate::arguments::{Natural, Parsed, from_tuple, parsed};
use crate::arrays::{self, Array};
use crate::batch::Givens;
use crate::counts::count_of;
use crate::errors::invalid;
use crate::single::Single;
use crate::task::Plan;

from_tuple! {
    /// The order in which givens are tried.
    pub struct Order {
        symmetry: Option<Parsed<Symmetry>>,
        seed: Natural,
    }
}

impl Order {
    fn symmetry(&self) -> Symmetry {
        self.symmetry.as_ref().map_or(Symmetry::None, |symmetry| symmetry.0)
    }
}

fn warn_unless_proved(py: Python<'_>, is_proved: bool) -> PyResult<()> {
    let message = c"a puzzle is proper, but keeps givens that were too hard to decide";
    if is_proved { Ok(()) } else { PyErr::warn(py, &py.get_type::<PyRuntimeWarning>(), message, 2) }
}

#[pyfunction]
pub fn minimize(
    py: Python<'_>,
    puzzle: Single,
    difficulty: Option<Parsed<Level>>,
    order: Order,
    plan: Plan,
) -> PyResult<Bound<'_, PyAny>> {
    let whole = puzzle.position.puzzle();
    let (ceiling, symmetry, seed) = (parsed(difficulty), order.symmetry(), order.seed.0);
    let minimized = plan.run(py, 1, |task| {
        match making::minimize_puzzle(whole, ceiling, symmetry, seed, &task.watch) {
            Err(Unminimized::Unsolved(why)) => Err(puzzle.unsolved(why)),
            left => left.map_err(invalid),
        }
    })?;
    warn_unless_proved(py, minimized.is_proved)?;
    match whole.rules().is_plain() {
        true => puzzle.reply(py, minimized.puzzle.givens().clone()),
        false => puzzle.reply_position(py, minimized.puzzle.into()),
    }
}

#[pyfunction]
pub fn minimize_batch<'py>(
    py: Python<'py>,
    input: Givens<'py>,
    order: Order,
    plan: Plan,
) -> PyResult<(Array<'py, u8>, Array<'py, u8>)> {
    let Givens(input) = input;
    let (puzzles, area) = (input.puzzles(), input.puzzles().shape.area());
    let answer = (input.empty_like(py, puzzles.len)?, arrays::empty(py, &[puzzles.len])?);
    let (mut grids, mut counts) = (answer.0.readwrite(), answer.1.readwrite());
    let (grids, counts) = (grids.as_slice_mut()?, counts.as_slice_mut()?);
    let is_proved = AtomicBool::new(true);
    plan.run(py, puzzles.len, |task| {
        puzzles.check(task)?;
        Runs::long(puzzles.len).fill_two(grids, counts, |run, grids, counts| {
            let (run, symmetry, seed) = (puzzles.run(run)?, order.symmetry(), order.seed.0);
            let answers = making::minimize_batch_watched(&run, symmetry, seed, &task.watch);
            let answers = answers.map_err(invalid)?;
            for ((grid, count), answer) in grids.chunks_mut(area).zip(counts).zip(&answers) {
                *count = count_of(answer);
                match answer {
                    Ok(minimized) => grid.copy_from_slice(minimized.puzzle.values()),
                    Err(_) => grid.fill(0),
                }
            }
            is_proved.fetch_and(answers.iter().flatten().all(|it| it.is_proved), Relaxed);
            Ok(())
        })
    })?;
    warn_unless_proved(py, is_proved.into_inner())?;
    Ok(answer)
}
