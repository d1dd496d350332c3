//! Solving and counting.
//!
//! These calls take the default route, which finishes on any puzzle: the SIMD solver at 9x9, and a
//! search that learns from its dead ends at other sizes. The classic algorithms are in [`engines`].
//!
//! Calls that use several cores run on the current `rayon` pool. To choose the number of threads,
//! make the call inside `ThreadPool::install`. No answer depends on the number.

mod batch;
mod counting;
pub mod engines;
pub(crate) mod general;
mod lanes;
mod outcome;
mod single;

pub(crate) use batch::solvable_without;
pub use batch::{
    Solved, count_batch, count_batch_watched, solve_batch, solve_batch_watched, solve_first_batch,
    solve_first_batch_watched, solve_into,
};
pub use counting::{count, count_watched};
pub use outcome::{Count, Verdict};
pub use single::{
    Effort, Solutions, effort, solutions, solve, solve_first, solve_first_watched, solve_watched,
};

pub use crate::grid::Improper;
pub use crate::simd::instruction_set;

/// The nodes of the general search between two looks at a watch.
const STRETCH: u64 = 1 << 12;
