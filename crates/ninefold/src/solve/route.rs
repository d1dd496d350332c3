//! The choice of an engine.

use super::kernels::{Job, Layout, MAX_SIDE, PATIENCE, lane_count};
use crate::grid::Shape;
use crate::rules::{Rules, has_variants};
use crate::runs::Runs;
use crate::simd::level;

/// The limit up to which one puzzle's solutions are too few to fill many slots.
pub(super) const FEW_SOLUTIONS: u64 = 32;
/// The limit beyond which they repay the widest kernel, and several threads.
pub(super) const MANY_SOLUTIONS: u64 = 1 << 12;

/// The fewest puzzles that repay setting up a kernel with a lane for each slot.
const PUZZLES_FOR_LANES: usize = 10;
/// The same where each avoids a candidate, which slows only the search of one at a time.
const QUESTIONS_FOR_LANES: usize = 5;
/// The fewest puzzles for each slot with which the sliced kernel is the faster.
const PUZZLES_PER_BIT: usize = 4;

/// How a job's puzzles are searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Route {
    /// One at a time in registers, unless one proves hard enough to fill the slots of a kernel.
    Single,
    /// Many at once. The work that this takes depends on the instruction set.
    Kernel(Layout),
    /// One at a time as [`solutions`](super::solutions) lists them, with the same work everywhere.
    InOrder,
}

impl Route {
    /// The fastest way that can keep to a budget.
    #[inline(always)]
    pub fn choose(job: &Job, budget: Option<u64>) -> Self {
        let (shape, puzzles) = (job.rules.shape(), job.tallies.len());
        if budget.is_some() || !has_kernel(shape) || !job.rules.is_only_houses() {
            return Self::InOrder;
        }
        let is_few = |enough| puzzles < enough && job.limit <= FEW_SOLUTIONS;
        if job.rules.is_classic() {
            if is_few(if job.avoided.is_empty() { PUZZLES_FOR_LANES } else { QUESTIONS_FOR_LANES })
            {
                return Self::Single;
            }
            let is_long =
                puzzles >= PUZZLES_PER_BIT * 16 * lane_count(level()) || job.limit > MANY_SOLUTIONS;
            let is_sliced = is_long && job.marks.is_none();
            return Self::Kernel(if is_sliced { Layout::Sliced } else { Layout::Lanes });
        }
        let has_lines = job.rules.is_plain() && job.marks.is_none();
        match (shape.box_rows(), shape.box_columns()) {
            (2, 3) if has_lines && !is_few(2) => Self::Kernel(Layout::Boxes2x3),
            (3, 4) if has_lines => Self::Kernel(Layout::Boxes3x4),
            (4, 4) if has_lines => Self::Kernel(Layout::Boxes4x4),
            _ if is_few(PUZZLES_FOR_LANES) => Self::InOrder,
            _ => Self::Kernel(Layout::Table),
        }
    }
}

/// The dead ends after which a kernel leaves a puzzle to the learning solver, which starts it again.
/// That pays later on a large grid, and later still in a long count, whose work would be lost.
pub(super) fn patience(job: &Job) -> u32 {
    match job.rules.shape().side() {
        _ if job.limit > MANY_SOLUTIONS => 64 * PATIENCE,
        13.. => 4 * PATIENCE,
        _ => PATIENCE,
    }
}

/// How a batch is cut up. A variant takes a thousand times as long as a grid in a kernel.
pub(super) fn runs(rules: &Rules, puzzles: usize) -> Runs {
    match rules.is_only_houses() {
        true => Runs::for_search(rules.shape(), puzzles),
        false => Runs::of_length(puzzles, 4),
    }
}

/// Whether a kernel can search grids of this shape, so that it pays to collect many.
pub(crate) fn has_kernel(shape: Shape) -> bool {
    shape.side() <= MAX_SIDE
}

/// What lists a puzzle's solutions one after another.
pub(super) enum Lister {
    Kernel,
    Learning,
    Variant,
}

impl Lister {
    #[inline]
    pub fn choose(rules: &Rules) -> Self {
        match rules.is_only_houses() {
            true if rules.is_classic() => Self::Kernel,
            true => Self::Learning,
            false => Self::Variant,
        }
    }
}

/// How the variant search serves a count of one puzzle.
#[derive(PartialEq, Eq)]
pub(super) enum VariantRole {
    /// It is not the fastest, or it may not share a budget among threads.
    None,
    /// It is ready soonest, but the engines for houses are better at a long search.
    FirstTry,
    Whole,
}

impl VariantRole {
    /// The nodes of a first try.
    pub const PATIENCE: u64 = 512;

    #[inline(always)]
    pub fn choose(rules: &Rules, limit: u64, budget: Option<u64>) -> Self {
        if !has_variants() || rules.is_plain() || budget.is_some() {
            Self::None
        } else if !rules.is_only_houses() {
            Self::Whole
        } else if limit <= FEW_SOLUTIONS && rules.shape().side() <= Rules::MAX_VARIANT_SIDE {
            Self::FirstTry
        } else {
            Self::None
        }
    }
}

/// Whether any puzzle with these rules gets its verdict within milliseconds, so that it
/// needs no thread of its own to stay interruptible.
pub fn is_quick(rules: &Rules) -> bool {
    rules.is_plain() && rules.shape().side() <= Shape::CLASSIC.side()
}
