//! Making puzzles: proper, graded and repeatable.
//!
//! A try draws a random full grid, then removes givens in random order for as long as exactly one
//! solution remains. Tries are repeated until one meets the [`Options`].
//!
//! ```
//! use ninefold::generate::{Generator, Options, Symmetry};
//! use ninefold::logic::{self, Level};
//!
//! let options =
//!     Options { difficulty: Some(Level::Hard), symmetry: Symmetry::Rotate180, ..Options::default() };
//! let generator = Generator::new(&options, 42)?;
//! let (puzzle, solution) = generator.puzzle(7)?;
//! assert_eq!(ninefold::solve(&puzzle)?, solution);
//! assert_eq!(logic::rate(&puzzle)?.level(), Level::Hard);
//! assert_eq!(generator.batch(0, 10).puzzles.get(7), Some(puzzle));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod exercise;
mod full;
mod minimize;
mod minimize_puzzle;
mod options;
mod possible;
mod removal;
mod request;
mod rounds;
mod shortcuts;
mod source;
mod spread;
mod swaps;
mod syllabus;
mod variants;
mod working;

pub use exercise::exercise;
pub use minimize::{Minimized, minimize, minimize_batch, minimize_batch_watched, minimize_watched};
pub use minimize_puzzle::{MinimizedPuzzle, Unminimized, minimize_puzzle};
pub use options::{OptionError, Options};
pub use variants::{UnknownVariant, Variant, VariantGenerator, VariantPuzzle, VariantRun};

pub use crate::symmetry::Symmetry;

pub(crate) use full::random_grid;
pub(crate) use request::Try;
pub(crate) use source::Source;

use rayon::prelude::*;

use crate::grid::{Batch, Grid, Shape};
use crate::logic::{Grade, Rater, Unrated};
use crate::puzzle::Position;
use crate::runs::Runs;
use crate::watch::{Stopped, UNWATCHED, Watch};
use request::Request;

/// An endless numbered list of puzzles. Each depends on the options, the seed and its index alone.
#[derive(Clone, Debug)]
pub struct Generator(Request);

/// A run of puzzles from a [`Generator`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzles, in order. There are as many as were asked for, unless it gave up.
    pub puzzles: Batch,
    /// Their solutions.
    pub solutions: Batch,
    /// With [`Options::practice`], each puzzle played up to where the technique is the next step.
    pub positions: Vec<Position>,
    /// Why the run ends early, if it does.
    pub gave_up: Option<TooRare>,
}

/// No try at a puzzle met the options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "gave up after {tries} tries at one puzzle: such puzzles are very rare, or do not exist \
     (`hunt` finds plain puzzles with fewer givens or higher ratings)"
)]
pub struct TooRare {
    /// The index of the puzzle.
    pub index: u64,
    /// How many tries were made.
    pub tries: u64,
}

/// Checks that a seed's list has `count` places from `start` on.
pub fn check_run(start: u64, count: u64) -> Result<(), OptionError> {
    start.checked_add(count.saturating_sub(1)).map(drop).ok_or(OptionError::PastTheEnd)
}

impl Generator {
    /// The puzzles of a seed. Options that plainly cannot be met are refused, and so are
    /// variants, which a [`VariantGenerator`] makes.
    pub fn new(options: &Options, seed: u64) -> Result<Self, OptionError> {
        if !options.variant.is_empty() {
            return Err(OptionError::IsVariant);
        }
        Request::new(options, seed).map(Self)
    }

    /// The size of its puzzles.
    pub fn shape(&self) -> Shape {
        self.0.shape
    }

    /// The same request with another seed.
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.0.seed = seed;
        self
    }

    /// The puzzle at `index`, and its solution.
    pub fn puzzle(&self, index: u64) -> Result<(Grid, Grid), TooRare> {
        let Generated { puzzles, solutions, .. } = self.batch(index, 1);
        puzzles.get(0).zip(solutions.get(0)).ok_or(TooRare { index, tries: self.0.tries })
    }

    /// `count` puzzles from the index `start` on, made on the current `rayon` pool.
    /// At 9x9 this is several times as quick as asking for one at a time.
    pub fn batch(&self, start: u64, count: usize) -> Generated {
        self.batch_watched(start, count, &Watch::new()).expect(UNWATCHED)
    }

    /// Like [`Self::batch`], under a watch, which counts tries. Its budget plays no part.
    pub fn batch_watched(
        &self,
        start: u64,
        count: usize,
        watch: &Watch,
    ) -> Result<Generated, Stopped> {
        rounds::run(&self.0, start, count, watch)
    }

    /// The grade of each puzzle of a run. Above 9x9, an extreme puzzle has only a lower bound unless
    /// a rating was asked for, since its exact rating can take hours to find.
    pub fn grades(&self, run: &Generated) -> Vec<Result<Grade, Unrated>> {
        self.grades_watched(run, &Watch::new()).expect(UNWATCHED)
    }

    /// Like [`Self::grades`], under a watch.
    pub fn grades_watched(
        &self,
        run: &Generated,
        watch: &Watch,
    ) -> Result<Vec<Result<Grade, Unrated>>, Stopped> {
        let (shape, ceiling) = (run.puzzles.shape(), self.0.affordable_rating());
        let grade = |rater: &mut Rater, values| rater.rate_or_bound(values, ceiling, watch);
        let puzzles = run.puzzles.values().par_chunks_exact(shape.area());
        let grades = puzzles.with_max_len(Runs::SHORTEST).map_init(|| Rater::new(shape), grade);
        let unless_stopped = |grade| watch.check().map(|()| grade);
        grades.map(unless_stopped).collect()
    }
}
