//! Counting one puzzle's solutions, on all cores when there are many.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::general::{Progress, Search};
use super::lanes::{DEEP_LIMIT, Job, Starts, Tally};
use super::{Count, STRETCH};
use crate::grid::{Candidates, DigitSet, Puzzle, Shape};
use crate::simd::level;
use crate::watch::UNWATCHED;
use crate::{Stopped, Watch};

/// The solutions that one thread finds in the time that it takes to share a count out.
pub(super) const SHARED_FROM: u64 = 1 << 14;
/// Parts differ greatly in size, so it takes many to keep the threads evenly busy.
const PARTS_PER_THREAD: usize = 64;

/// The number of solutions, up to `limit`. Pass `u64::MAX` to count them all.
///
/// ```
/// use ninefold::{Count, Grid, Shape, count};
///
/// assert_eq!(count(&Grid::empty(Shape::with_side(4)?), u64::MAX), Count::Exactly(288));
/// assert_eq!(count(&Grid::empty(Shape::CLASSIC), 1000).to_string(), "1000+");
/// # Ok::<(), ninefold::grid::ShapeError>(())
/// ```
pub fn count<'a>(puzzle: impl Into<Puzzle<'a>>, limit: u64) -> Count {
    count_watched(puzzle, limit, &Watch::new()).expect(UNWATCHED)
}

/// Like [`count`], with progress in solutions found. Small counts report no progress.
pub fn count_watched<'a>(
    puzzle: impl Into<Puzzle<'a>>,
    limit: u64,
    watch: &Watch,
) -> Result<Count, Stopped> {
    puzzle.into().count(limit, watch)
}

/// A count that several threads add to.
struct Total<'a> {
    found: AtomicU64,
    limit: u64,
    watch: &'a Watch,
}

impl Total<'_> {
    /// Adds some solutions, and says whether more are wanted.
    fn add(&self, more: u64) -> bool {
        let found = self.found.fetch_add(more, Relaxed) + more;
        self.watch.advance(more).is_ok() && found < self.limit
    }

    /// Adds the solutions of a puzzle, and says whether more are wanted.
    fn add_all_of(&self, puzzle: Puzzle) -> bool {
        if puzzle.shape() == Shape::CLASSIC {
            let (starts, report) = (Starts::Marks(&[puzzle.sets()]), |more| self.add(more));
            let (tallies, solutions) = (&mut [Tally::default()], &mut []);
            let (limit, report) = (self.limit, Some(&report as _));
            return Job { starts, limit, ordered: false, tallies, solutions, report }.run(level());
        }
        let (mut search, mut unreported) = (Search::new(&puzzle.candidates()), 0);
        loop {
            match search.skip_within(STRETCH) {
                Progress::Exhausted => return self.add(unreported),
                Progress::Found(()) if unreported + 1 < self.limit.min(STRETCH) => unreported += 1,
                progress => {
                    let more = u64::from(progress == Progress::Found(()));
                    if !self.add(std::mem::take(&mut unreported) + more) {
                        return false;
                    }
                }
            }
        }
    }
}

impl Puzzle<'_> {
    fn count(self, limit: u64, watch: &Watch) -> Result<Count, Stopped> {
        if limit == 0 {
            return Ok(Count::AtLeast(0));
        }
        // Most counts are small, so each costlier way starts only when a cheaper one overflows.
        if self.shape() == Shape::CLASSIC {
            let found = self.search(limit.min(DEEP_LIMIT), &mut []);
            if found < DEEP_LIMIT || found == limit {
                return Ok(Count::up_to(limit, found));
            }
        }
        let total = |limit| Total { found: AtomicU64::new(0), limit, watch };
        let alone = limit <= SHARED_FROM || rayon::current_num_threads() == 1;
        let mut counted = total(if alone { limit } else { SHARED_FROM });
        if !counted.add_all_of(self) && !alone && watch.check().is_ok() {
            counted = total(limit);
            let wanted = PARTS_PER_THREAD * rayon::current_num_threads();
            let parts = divide(self.candidates().into_owned(), wanted);
            parts.par_iter().with_max_len(1).all(|part| counted.add_all_of(part.into()));
        }
        watch.check()?;
        Ok(Count::up_to(limit, counted.found.into_inner()))
    }
}

/// Cuts a puzzle into about `wanted` puzzles that have each of its solutions exactly once.
fn divide(whole: Candidates, wanted: usize) -> VecDeque<Candidates> {
    let shape = whole.shape();
    let mut parts = VecDeque::from([whole]);
    for _ in 0..4 * wanted {
        let Some(part) = parts.pop_front() else { break };
        let open = shape.cells().filter(|&cell| part[cell].len() > 1);
        let Some(cell) = open.min_by_key(|&cell| part[cell].len()) else {
            parts.push_back(part);
            continue;
        };
        for digit in part[cell] {
            let mut branch = part.clone();
            shape.peers(cell).for_each(|peer| branch.remove(peer, digit));
            branch.set(cell, DigitSet::only(digit));
            parts.push_back(branch);
        }
        if parts.len() >= wanted {
            break;
        }
    }
    parts
}
