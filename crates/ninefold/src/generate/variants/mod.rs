//! Making variants.
//!
//! A try draws regions, lines and a solution, and reads the other clues off it. A quick [`sketch`]
//! of the medium level then chooses the givens, or cuts a killer's cages. From there the [`draft`]
//! is made harder a step at a time, under the same grader that `rate` uses.

mod attempt;
mod cages;
mod clues;
mod draft;
mod fill;
mod frame;
mod givens;
mod grids;
mod judge;
mod killer;
mod lines;
mod plan;
mod regions;
mod sketch;
mod variant;

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;
pub use variant::{UnknownVariant, Variant};

use super::{OptionError, Options, TooRare};
use crate::grid::{Grid, Shape};
use crate::logic::Level;
use crate::puzzle::Puzzle;
use crate::random::Random;
use crate::watch::{Stopped, UNWATCHED, Watch, Work};
use judge::Judge;
use plan::Plan;

/// The most puzzles that a thread claims at once.
const LONGEST_TASK: usize = 64;

/// An endless numbered list of variants. Each depends on the options, the seed and its index alone.
///
/// ```
/// use ninefold::generate::{Options, VariantGenerator};
/// use ninefold::logic::{self, Level};
///
/// let options = Options::parse([("variant", "killer"), ("difficulty", "hard")])?;
/// let made = VariantGenerator::new(&options, 42)?.puzzle(0)?;
/// assert_eq!(made.puzzle.givens().given_count(), 0);
/// assert_eq!(ninefold::solve(&made.puzzle)?, made.solution);
/// assert_eq!(logic::level(&made.puzzle)?, Level::Hard);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct VariantGenerator {
    plan: Arc<Plan>,
    seed: u64,
}

/// A puzzle from a [`VariantGenerator`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VariantPuzzle {
    /// The rules and the givens.
    pub puzzle: Puzzle,
    /// Its only solution.
    pub solution: Grid,
}

/// A run of puzzles from a [`VariantGenerator`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VariantRun {
    /// The puzzles, in order. There are as many as were asked for, unless it gave up.
    pub puzzles: Vec<VariantPuzzle>,
    /// Why the run ends early, if it does.
    pub gave_up: Option<TooRare>,
}

impl VariantGenerator {
    /// The puzzles of a seed. Options that plainly cannot be met are refused.
    pub fn new(options: &Options, seed: u64) -> Result<Self, OptionError> {
        Ok(Self { plan: Arc::new(Plan::new(options)?), seed })
    }

    /// The size of its puzzles.
    pub fn shape(&self) -> Shape {
        self.plan.shape
    }

    /// The same request with another seed.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The puzzle at `index`.
    pub fn puzzle(&self, index: u64) -> Result<VariantPuzzle, TooRare> {
        let made = self.make(index, &mut Judge::default(), || true, &Watch::new());
        made.expect(UNWATCHED).ok_or(self.too_rare(index))
    }

    /// `count` puzzles from the index `start` on, made on the current `rayon` pool.
    pub fn batch(&self, start: u64, count: usize) -> VariantRun {
        self.batch_watched(start, count, &Watch::new()).expect(UNWATCHED)
    }

    /// Like [`Self::batch`], under a watch, which counts tries. Its budget plays no part.
    pub fn batch_watched(
        &self,
        start: u64,
        count: usize,
        watch: &Watch,
    ) -> Result<VariantRun, Stopped> {
        // The run ends at its first failure, so a hopeless request costs one puzzle's tries.
        let (end, index) = (AtomicUsize::new(count), |place| start.wrapping_add(place as u64));
        let make = |judge: &mut Judge, place| {
            let made = self.make(index(place), judge, || place < end.load(Relaxed), watch)?;
            if made.is_none() {
                end.fetch_min(place, Relaxed);
            }
            Ok(made)
        };
        let places = (0..count).into_par_iter().with_max_len(LONGEST_TASK);
        let made: Vec<_> = places.map_init(Judge::default, make).collect::<Result<_, Stopped>>()?;
        let puzzles: Vec<_> = made.into_iter().map_while(|made| made).collect();
        let gave_up = (puzzles.len() < count).then(|| self.too_rare(index(puzzles.len())));
        Ok(VariantRun { puzzles, gave_up })
    }

    /// The level of each puzzle of a run. It takes no work if a level was asked for.
    pub fn levels(&self, run: &VariantRun) -> Vec<Option<Level>> {
        let level = |judge: &mut Judge, VariantPuzzle { puzzle, .. }: &VariantPuzzle| {
            self.plan.level.or_else(|| judge.grader(puzzle.rules()).level(puzzle.givens()))
        };
        run.puzzles.par_iter().map_init(Judge::default, level).collect()
    }

    fn make(
        &self,
        index: u64,
        judge: &mut Judge,
        is_wanted: impl Fn() -> bool,
        watch: &Watch,
    ) -> Result<Option<VariantPuzzle>, Stopped> {
        for attempt in (0..self.plan.tries).take_while(|_| is_wanted()) {
            let random = &mut Random::for_purpose(self.seed, self.plan.purpose, attempt, index);
            let made = attempt::attempt(&self.plan, attempt, random, judge, watch)?;
            watch.advance(Work::Tries, 1)?;
            if made.is_some() {
                return Ok(made);
            }
        }
        Ok(None)
    }

    fn too_rare(&self, index: u64) -> TooRare {
        TooRare { index, tries: self.plan.tries }
    }
}

impl fmt::Debug for VariantGenerator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("VariantGenerator");
        fields
            .field("variants", &self.plan.variants)
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}
