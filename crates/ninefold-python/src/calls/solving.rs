//! Solving and counting by the default route.

use std::sync::Mutex;

use ninefold::solve::{self as route, Verdict};
use ninefold::{Count, Grid, Improper, Puzzle, Shape, Watch};
use numpy::PyArray1;
use numpy::prelude::*;
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::arguments::{Natural, limit_of};
use crate::arrays::{self, Array};
use crate::batch::{Input, Puzzles};
use crate::errors::invalid;
use crate::single::Single;
use crate::task::{Plan, Task, run_alone};

/// The fewest puzzles that are worth handing to another thread.
const SHORTEST_RUN: usize = 256;
/// The solutions that are counted before it pays to hand a count to the pool.
const QUICK_COUNT: u64 = 1024;

#[pyfunction]
pub fn solve(py: Python<'_>, puzzle: Single, first: bool) -> PyResult<Bound<'_, PyAny>> {
    let solution = match (puzzle.is_small(), first) {
        (true, false) => ninefold::solve(puzzle.puzzle()),
        (true, true) => ninefold::solve_first(puzzle.puzzle()),
        (false, _) => run_alone(py, |watch| solve_large(puzzle.puzzle(), first, watch))?,
    };
    puzzle.reply(py, solution.map_err(|why| puzzle.improper(why))?)
}

fn solve_large(puzzle: Puzzle, first: bool, watch: &Watch) -> PyResult<Result<Grid, Improper>> {
    if !first {
        return route::solve_watched(puzzle, watch).map_err(invalid);
    }
    route::solve_first_watched(puzzle, watch).map_err(invalid)
}

#[pyfunction]
pub fn solve_batch<'py>(
    py: Python<'py>,
    input: Input<'py>,
    first: bool,
    plan: Plan,
) -> PyResult<(Array<'py, u8>, Array<'py, u8>)> {
    let puzzles = input.puzzles();
    let answer = (input.empty_like(py, puzzles.len)?, arrays::empty(py, &[puzzles.len])?);
    let (mut solutions, mut counts) = (answer.0.readwrite(), answer.1.readwrite());
    let (solutions, counts) = (solutions.as_slice_mut()?, counts.as_slice_mut()?);
    if !first && puzzles.shape == Shape::CLASSIC && puzzles.len <= SHORTEST_RUN {
        plan.run_here(py, puzzles.len, |task| solve_run(&puzzles, 0, solutions, counts, task))?;
        return Ok(answer);
    }
    plan.run(py, puzzles.len, |task| {
        let (length, work) =
            (run_length(&puzzles), if first { solve_first_run } else { solve_run });
        let shares = solutions.par_chunks_mut(length * puzzles.shape.area());
        let runs = shares.zip(counts.par_chunks_mut(length)).with_max_len(1).enumerate();
        runs.try_for_each(|(number, (solutions, counts))| {
            work(&puzzles, number * length, solutions, counts, task)
        })
    })?;
    Ok(answer)
}

fn run_length(puzzles: &Puzzles) -> usize {
    let share = puzzles.len.div_ceil(2 * rayon::current_num_threads());
    if puzzles.shape.side() > 9 { 1 } else { share.clamp(SHORTEST_RUN, Puzzles::RUN) }
}

/// Solves the puzzles from `start` on, straight from Python's memory and into it.
fn solve_run(
    puzzles: &Puzzles,
    start: usize,
    solutions: &mut [u8],
    counts: &mut [u8],
    task: &Task,
) -> PyResult<()> {
    let values = puzzles.values(start..start + counts.len())?;
    let mut verdicts = vec![Verdict::None; counts.len()];
    route::solve_into(puzzles.shape, &values, solutions, &mut verdicts, &task.shown)
        .map_err(invalid)?;
    counts.iter_mut().zip(verdicts).for_each(|(count, verdict)| *count = verdict as u8);
    Ok(())
}

fn solve_first_run(
    puzzles: &Puzzles,
    start: usize,
    solutions: &mut [u8],
    counts: &mut [u8],
    task: &Task,
) -> PyResult<()> {
    let run = puzzles.run(start..start + counts.len())?;
    let found = route::solve_first_batch_watched(&run, &task.shown).map_err(invalid)?;
    solutions.copy_from_slice(found.values());
    let grids = solutions.chunks_exact(puzzles.shape.area());
    counts.iter_mut().zip(grids).for_each(|(count, grid)| *count = u8::from(grid[0] != 0));
    Ok(())
}

/// The number of solutions that goes with an answer: 0, 1, or 2 for several.
pub fn count_of<T>(answer: &Result<T, Improper>) -> u8 {
    answer.as_ref().err().map_or(Verdict::Unique, |&why| why.into()) as u8
}

#[pyfunction]
pub fn count(py: Python<'_>, puzzle: Single, limit: Option<Natural>, plan: Plan) -> PyResult<u64> {
    let limit = limit_of(limit);
    if puzzle.is_small() {
        match plan
            .run_here(py, 1, |_| Ok(ninefold::count(puzzle.puzzle(), limit.min(QUICK_COUNT))))?
        {
            Count::AtLeast(found) if found < limit => {}
            count => return Ok(count.found()),
        }
    }
    plan.run(py, 1, |task| {
        Ok(route::count_watched(puzzle.puzzle(), limit, &task.unshown).map_err(invalid)?.found())
    })
}

#[pyfunction]
pub fn count_batch<'py>(
    py: Python<'py>,
    input: Input<'py>,
    limit: Option<Natural>,
    plan: Plan,
) -> PyResult<Bound<'py, PyArray1<i64>>> {
    let (puzzles, limit) = (input.puzzles(), limit_of(limit));
    let counts = plan.run(py, puzzles.len, |task| {
        let (mut counts, length) = (vec![0; puzzles.len], run_length(&puzzles));
        let runs = puzzles.runs(length).zip(counts.par_chunks_mut(length));
        runs.try_for_each(|(run, counts)| {
            let found = route::count_batch_watched(&run?, limit, &task.unshown).map_err(invalid)?;
            counts.iter_mut().zip(found).for_each(|(count, found)| *count = found.found() as i64);
            task.advance(counts.len())
        })?;
        Ok(counts)
    })?;
    Ok(counts.into_pyarray(py))
}

/// The iterator of a puzzle's solutions.
#[pyclass(module = "ninefold._native", frozen)]
pub struct Solutions {
    puzzle: Single,
    search: Mutex<route::Solutions>,
}

#[pymethods]
impl Solutions {
    #[new]
    fn new(puzzle: Single) -> Self {
        Self { search: ninefold::solutions(puzzle.puzzle()).into(), puzzle }
    }

    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        // `list(solutions(...))` runs no Python code that would look at signals.
        py.check_signals()?;
        let search = || self.search.lock().map_err(invalid);
        let solution = match self.puzzle.is_small() {
            true => search()?.next(),
            false => run_alone(py, |watch| search()?.next_watched(watch).map_err(invalid))?,
        };
        solution.map(|solution| self.puzzle.reply(py, solution)).transpose()
    }
}
