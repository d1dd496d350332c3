//! Counting one puzzle's solutions, on all cores when there are many.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Count;
use super::kernels::{Job, Tally};
use super::route::{FEW_SOLUTIONS, MANY_SOLUTIONS};
use super::search::search_one;
use crate::grid::Grid;
use crate::puzzle::PuzzleRef;
use crate::runs::{Runs, thread_count};
use crate::watch::{UNWATCHED, Unsolved, Watch, Work};

/// Parts differ greatly in size, so it takes many to keep the threads evenly busy.
const PARTS_PER_THREAD: usize = 64;
/// Slots run empty at the end of each job, so a job has several parts.
const PARTS_PER_JOB: usize = 8;

/// The number of solutions, up to `limit`. Pass `u64::MAX` to count them all.
///
/// ```
/// use ninefold::{Count, Grid, Shape, count};
///
/// assert_eq!(count(&Grid::empty(Shape::with_side(4)?), u64::MAX), Count::Exactly(288));
/// assert_eq!(count(&Grid::empty(Shape::CLASSIC), 1000).to_string(), "1000+");
/// # Ok::<(), ninefold::grid::ShapeError>(())
/// ```
pub fn count<'a>(puzzle: impl Into<PuzzleRef<'a>>, limit: u64) -> Count {
    count_watched(puzzle, limit, &Watch::new()).expect(UNWATCHED)
}

/// Like [`count`], under a watch. A count with a budget runs on one thread. The error is never
/// [`Unsolved::Improper`].
pub fn count_watched<'a>(
    puzzle: impl Into<PuzzleRef<'a>>,
    limit: u64,
    watch: &Watch,
) -> Result<Count, Unsolved> {
    solutions_up_to(puzzle.into(), limit, watch).map(|found| Count::up_to(limit, found))
}

fn solutions_up_to(puzzle: PuzzleRef, limit: u64, watch: &Watch) -> Result<u64, Unsolved> {
    if limit == 0 {
        return Ok(0);
    }
    // Most counts are small, so each costlier way starts only when a cheaper one overflows.
    for cap in
        [FEW_SOLUTIONS, MANY_SOLUTIONS].into_iter().filter(|_| puzzle.rules().is_only_houses())
    {
        let found = search_one(puzzle, limit.min(cap), &mut [], watch)?;
        if found < cap || found == limit {
            return Ok(found);
        }
    }
    many_solutions(puzzle, limit, watch)
}

/// Counts in the way that pays for many solutions. It may pass the limit.
pub(super) fn many_solutions(
    puzzle: PuzzleRef,
    limit: u64,
    watch: &Watch,
) -> Result<u64, Unsolved> {
    if !puzzle.rules().is_only_houses() {
        return search_one(puzzle, limit, &mut [], watch);
    }
    // A budget is for the whole puzzle, so it cannot be shared out.
    let threads = if watch.budget().is_some() { 1 } else { thread_count() };
    let mut parts = divide(puzzle, if threads == 1 { 1 } else { PARTS_PER_THREAD * threads });
    let (rules, marks, total) = (puzzle.rules(), puzzle.marked_candidates(), AtomicU64::new(0));
    let report = |more| {
        let found = total.fetch_add(more, Relaxed) + more;
        watch.advance(Work::Solutions, more).is_ok() && found < limit
    };
    let runs = Runs::of_length(parts.len() / puzzle.shape().area(), PARTS_PER_JOB);
    runs.fill(&mut parts, |run, parts| {
        let mut tallies = vec![Tally::default(); run.len()];
        let mut job = Job::new(&rules, parts, limit, &mut tallies);
        job.marks = marks.as_deref();
        job.report = Some(&report);
        if report(0) {
            job.search(watch)?;
        }
        let gave_up = tallies.iter().any(|tally| tally.is_unfinished) && report(0);
        if gave_up { Err(watch.gave_up().into()) } else { Ok::<_, Unsolved>(watch.check()?) }
    })?;
    Ok(total.into_inner())
}

/// The givens of about `wanted` puzzles that have each solution of this one exactly once.
fn divide(whole: PuzzleRef, wanted: usize) -> Vec<u8> {
    let (rules, marks) = (whole.rules(), whole.marked_candidates());
    let mut parts = VecDeque::from([whole.digits()]);
    for _ in 0..4 * wanted {
        if parts.len() >= wanted {
            break;
        }
        let Some(part) = parts.pop_front() else { break };
        let left = PuzzleRef::from(&part).under(&rules).allowing(marks.as_deref()).candidates();
        let open = whole.shape().cells().filter(|&cell| left[cell].len() > 1);
        match open.min_by_key(|&cell| left[cell].len()) {
            None => parts.push_back(part.clone()),
            Some(cell) => parts.extend(left[cell].iter().map(|digit| {
                let mut branch = part.clone();
                branch.set(cell, Some(digit));
                branch
            })),
        }
    }
    parts.iter().flat_map(Grid::values).copied().collect()
}
