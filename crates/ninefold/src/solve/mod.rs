//! Solving and counting.

pub mod engines;
mod general;
mod outcome;

pub use outcome::{Count, Improper, Verdict};

use crate::grid::{Batch, Candidate, Grid, Puzzle};
use crate::{Stopped, Watch};

/// The only solution, after proving that there is no other.
pub fn solve<'a>(puzzle: impl Into<Puzzle<'a>>) -> Result<Grid, Improper> {
    let puzzle = puzzle.into();
    let mut found = solutions(puzzle);
    let first = found.next().ok_or(puzzle.clash().map_or(Improper::NoSolution, Improper::Clash))?;
    found.next().map_or(Ok(first), |_| Err(Improper::Multiple))
}

/// The first solution, unchecked for uniqueness. The error is never [`Improper::Multiple`].
pub fn solve_first<'a>(puzzle: impl Into<Puzzle<'a>>) -> Result<Grid, Improper> {
    let puzzle = puzzle.into();
    solutions(puzzle).next().ok_or(puzzle.clash().map_or(Improper::NoSolution, Improper::Clash))
}

/// Every solution, in an order that depends on the puzzle alone.
pub fn solutions<'a>(puzzle: impl Into<Puzzle<'a>>) -> Solutions {
    Solutions(general::Search::new(&puzzle.into().candidates()))
}

/// The iterator of [`solutions`].
pub struct Solutions(general::Search);

impl Iterator for Solutions {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        self.0.next()
    }
}

/// The number of solutions, up to `limit`.
pub fn count<'a>(puzzle: impl Into<Puzzle<'a>>, limit: u64) -> Count {
    Count::up_to(limit, (0..limit).zip(solutions(puzzle)).count() as u64)
}

/// Like [`count`], with progress in solutions found.
pub fn count_watched<'a>(
    puzzle: impl Into<Puzzle<'a>>,
    limit: u64,
    watch: &Watch,
) -> Result<Count, Stopped> {
    let mut found = (0..limit).zip(solutions(puzzle));
    Ok(Count::up_to(limit, found.try_fold(0, |n, _| watch.advance(1).map(|()| n + 1))?))
}

/// The answers to a batch, in its order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solved {
    /// Each puzzle's solution, or an empty grid where the verdict is not unique.
    pub solutions: Batch,
    /// Each puzzle's verdict.
    pub verdicts: Vec<Verdict>,
}

/// Solves every puzzle, proving uniqueness, on the threads of the current `rayon` pool.
pub fn solve_batch(puzzles: &Batch) -> Solved {
    let (shape, mut values, mut verdicts) = (puzzles.shape(), Vec::new(), Vec::new());
    for answer in puzzles.iter().map(|puzzle| solve(&puzzle)) {
        verdicts.push(answer.as_ref().map_or_else(|&why| why.into(), |_| Verdict::Unique));
        values.extend(answer.unwrap_or(Grid::empty(shape)).values());
    }
    Solved { solutions: Batch::from_valid(shape, values), verdicts }
}

/// What [`solve_first`] gives for each puzzle, or an empty grid where there is no solution.
pub fn solve_first_batch(puzzles: &Batch) -> Batch {
    let shape = puzzles.shape();
    let first = |puzzle| solve_first(&puzzle).unwrap_or(Grid::empty(shape)).values().to_vec();
    Batch::from_valid(shape, puzzles.iter().flat_map(first).collect())
}

/// Counts the solutions of every puzzle up to `limit`.
pub fn count_batch(puzzles: &Batch, limit: u64) -> Vec<Count> {
    puzzles.iter().map(|puzzle| count(&puzzle, limit)).collect()
}

/// Like [`count_batch`], with progress in solutions found.
pub fn count_batch_watched(
    puzzles: &Batch,
    limit: u64,
    watch: &Watch,
) -> Result<Vec<Count>, Stopped> {
    puzzles.iter().map(|puzzle| count_watched(&puzzle, limit, watch)).collect()
}

/// For each puzzle, whether it has a solution that avoids its candidate. Runs on this thread.
#[allow(dead_code)]
pub(crate) fn solvable_without(puzzles: &Batch, avoided: &[Candidate]) -> Vec<bool> {
    let solvable = |(puzzle, avoid): (Grid, &Candidate)| {
        let mut marks = puzzle.candidates();
        marks.remove(avoid.cell, avoid.digit);
        solve_first(&marks).is_ok()
    };
    puzzles.iter().zip(avoided).map(solvable).collect()
}

/// The instruction set that the solver uses on this machine.
pub fn instruction_set() -> &'static str {
    "scalar"
}
