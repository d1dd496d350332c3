//! The measures by which researchers sort puzzles and grids.
//!
//! ```
//! use ninefold::Grid;
//! use ninefold::analyze::{Options, analyze};
//!
//! let puzzle: Grid =
//!     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
//!         .parse()?;
//! let analysis = analyze(&puzzle, &Options::default())?;
//! assert_eq!((analysis.te_depth, analysis.automorphisms), (Some(2), Some(1)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod backdoors;
mod depth;
mod guesses;
mod hardness;
mod options;
mod plane;
mod remainder;
mod trials;
mod unavoidable;

use std::cell::LazyCell;
use std::collections::BTreeMap;

use serde::Serialize;

pub use self::options::{Measure, Options, UnknownMeasure};
pub(crate) use self::remainder::Remainder;
pub use self::unavoidable::LARGEST_UNAVOIDABLE;
use crate::grid::{Batch, Cell, Grid, Shape};
use crate::puzzle::{Improper, NotPlain};
use crate::runs::{Runs, thread_count};
use crate::solve::{solve_batch, solve_watched};
use crate::symmetry::automorphisms;
use crate::watch::{Stopped, UNWATCHED, Unsolved, Watch, Work};

/// The measures of a puzzle. Those that were not taken are `None`, and are left out of its JSON.
/// *Singles* are naked and hidden ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Analysis {
    /// The fewest blanks that, filled from the solution, let singles finish.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub backdoor_size: Option<u32>,
    /// The number of such sets of blanks, or 0 if singles need none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub backdoors: Option<u64>,
    /// The depth of trial and error that solves it. Depth 0 is singles, and depth `k` removes each
    /// candidate whose assumption depth `k - 1` refutes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub te_depth: Option<u32>,
    /// The rearrangements of its cells that some relabelling turns back into it, with the identity.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub automorphisms: Option<u32>,
    /// The solver's guesses in finding the solution and proving it unique, averaged over isomorphs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guesses: Option<f64>,
    /// The number of a full grid's minimal unavoidable sets of up to [`LARGEST_UNAVOIDABLE`] cells.
    /// Such a set is where the grid differs from another, so each of its puzzles has a given there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unavoidables: Option<u32>,
    /// Their number for each size that occurs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unavoidables_by_size: Option<BTreeMap<u32, u32>>,
    /// The sets themselves, the smallest first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unavoidable_sets: Option<Vec<Vec<Cell>>>,
}

impl Analysis {
    /// The value of a measure, if it was taken and is a number.
    pub fn number(&self, measure: Measure) -> Option<f64> {
        match measure {
            Measure::BackdoorSize => self.backdoor_size.map(f64::from),
            Measure::Backdoors => self.backdoors.map(|count| count as f64),
            Measure::TeDepth => self.te_depth.map(f64::from),
            Measure::Automorphisms => self.automorphisms.map(f64::from),
            Measure::Guesses => self.guesses,
            Measure::Unavoidables => self.unavoidables.map(f64::from),
            Measure::UnavoidableSets => None,
        }
    }
}

/// Why a grid has no analysis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unanalyzed {
    /// It is improper, the budget ran out, or the watch was stopped.
    #[error(transparent)]
    Unsolved(#[from] Unsolved),
    /// A measure is not taken of grids of its size.
    #[error("{measure} is measured up to {0}x{0}, and this grid is {shape}", measure.largest_side())]
    TooLarge {
        /// The first such measure.
        measure: Measure,
        /// The shape of the grid.
        shape: Shape,
    },
    /// No measure at all is taken of grids of its size.
    #[error("analysis goes up to {largest}x{largest}, and this grid is {0}", largest = options::LARGEST_SIDE)]
    NoMeasure(Shape),
    /// Unavoidable sets were asked of a grid with blanks.
    #[error("only a full grid has unavoidable sets: solve the puzzle first")]
    NotFull,
    /// It is not plain Sudoku.
    #[error(transparent)]
    NotPlain(#[from] NotPlain),
}

impl From<Improper> for Unanalyzed {
    fn from(why: Improper) -> Self {
        Self::Unsolved(why.into())
    }
}

/// Measures a proper puzzle or a valid full grid. The result depends on the grid and the options
/// alone.
pub fn analyze(grid: &Grid, options: &Options) -> Result<Analysis, Unanalyzed> {
    analyze_watched(grid, options, &Watch::new())
}

/// Like [`analyze`], under a watch. Its budget is for each search, and for the trials of depth 2
/// and more.
pub fn analyze_watched(
    grid: &Grid,
    options: &Options,
    watch: &Watch,
) -> Result<Analysis, Unanalyzed> {
    options.check(grid)?;
    Ok(measure(grid, &solve_watched(grid, watch)?, options, watch)?)
}

/// [`analyze`] for every grid, on all cores.
pub fn analyze_batch(grids: &Batch, options: &Options) -> Vec<Result<Analysis, Unanalyzed>> {
    analyze_batch_watched(grids, options, &Watch::new()).expect(UNWATCHED)
}

/// Like [`analyze_batch`], under a watch.
pub fn analyze_batch_watched(
    grids: &Batch,
    options: &Options,
    watch: &Watch,
) -> Result<Vec<Result<Analysis, Unanalyzed>>, Stopped> {
    let shares = 4 * thread_count();
    let length = grids.len().div_ceil(shares).min(Runs::SHORTEST);
    Runs::of_length(grids.len(), length).collect(|run| {
        let grids = Batch::from_valid(grids.shape(), grids.values_of(run).to_vec());
        let solutions = quick_solutions(&grids, watch);
        let analyze = |(place, grid): (usize, Grid)| {
            let analysis = match solutions.as_ref().and_then(|solutions| solutions.get(place)) {
                Some(solution) if solution.is_full() && options.check(&grid).is_ok() => {
                    measure(&grid, &solution, options, watch).map_err(Unanalyzed::from)
                }
                _ => analyze_watched(&grid, options, watch),
            };
            watch.advance(Work::Puzzles, 1).map(|()| analysis)
        };
        grids.iter().enumerate().map(analyze).collect()
    })
}

/// Small grids are solved together, which is several times as quick and never takes long.
fn quick_solutions(grids: &Batch, watch: &Watch) -> Option<Batch> {
    (grids.shape().side() <= 9 && watch.budget().is_none()).then(|| solve_batch(grids).solutions)
}

fn measure(
    grid: &Grid,
    solution: &Grid,
    options: &Options,
    watch: &Watch,
) -> Result<Analysis, Unsolved> {
    let wants = |measure| options.wants(measure, grid);
    let remainder = LazyCell::new(|| Remainder::of(grid, solution));
    let mut analysis = Analysis::default();
    if wants(Measure::Backdoors) {
        let backdoors = remainder.backdoors(u64::MAX, watch)?;
        (analysis.backdoor_size, analysis.backdoors) =
            (Some(backdoors.size), Some(backdoors.count));
    } else if wants(Measure::BackdoorSize) {
        analysis.backdoor_size = Some(remainder.backdoor_size(watch)?);
    }
    if wants(Measure::TeDepth) {
        analysis.te_depth = Some(remainder.te_depth(watch)?);
    }
    if wants(Measure::Automorphisms) {
        analysis.automorphisms = Some(automorphisms(grid));
    }
    if wants(Measure::Guesses) {
        analysis.guesses = Some(guesses::mean_guesses(grid, options, watch)?);
    }
    if wants(Measure::Unavoidables) || wants(Measure::UnavoidableSets) {
        let sets = unavoidable::unavoidable_sets(grid, watch)?;
        let by_size = analysis.unavoidables_by_size.insert(BTreeMap::new());
        sets.iter().for_each(|set| *by_size.entry(set.len() as u32).or_default() += 1);
        analysis.unavoidables = Some(sets.len() as u32);
        analysis.unavoidable_sets = wants(Measure::UnavoidableSets).then_some(sets);
    }
    Ok(analysis)
}
