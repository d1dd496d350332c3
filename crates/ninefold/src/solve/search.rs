//! Seeing a job through: by a kernel where one suits, and then in order for what that left.

use super::kernels::{Job, PATIENCE, Single};
use super::listing::STRETCH;
use super::route::{Route, VariantRole, patience};
use super::solutions;
use super::variant::{self, VariantSearch};
use crate::grid::Grid;
use crate::puzzle::PuzzleRef;
use crate::simd::level;
use crate::watch::{Stopped, Unsolved, Watch};

/// The dead ends after which one puzzle has branches enough to keep a kernel's slots busy.
const SINGLE_PATIENCE: u32 = 24;

impl Job<'_> {
    /// Searches every puzzle to its end or its limit, unless the report says to stop. A puzzle
    /// stays unfinished only if it uses up the budget.
    #[inline(always)]
    pub(super) fn search(&mut self, watch: &Watch) -> Result<(), Stopped> {
        if self.search_quickly(watch) { self.finish_in_order(watch) } else { Ok(()) }
    }

    /// Searches as far as the kernels go. Returns false if the report said to stop.
    #[inline(always)]
    pub(super) fn search_quickly(&mut self, watch: &Watch) -> bool {
        match Route::choose(self, self.budget(watch)) {
            Route::Single => (0..self.tallies.len()).all(|place| self.search_singly(place)),
            Route::Kernel(layout) => {
                self.patience = patience(self);
                self.run(level(), layout)
            }
            Route::InOrder => {
                self.tallies.iter_mut().for_each(|tally| tally.is_unfinished = true);
                true
            }
        }
    }

    #[inline(always)]
    fn budget(&self, watch: &Watch) -> Option<u64> {
        watch.budget().filter(|_| self.is_budgeted)
    }

    #[inline(always)]
    fn search_singly(&mut self, place: usize) -> bool {
        let (givens, spare) = (&self.puzzles.as_chunks().0[place], &mut [0; 81]);
        let first = self.solutions.as_chunks_mut().0.get_mut(place).unwrap_or(spare);
        let mut single = Single::new(self.marks);
        let (avoided, mut patience) = (self.avoided.get(place), SINGLE_PATIENCE);
        if let Some(&candidate) = avoided {
            // No kernel can take this search over, so it goes on for longer.
            single.avoid(candidate);
            patience = PATIENCE;
        }
        let found = single.run(level(), givens, self.limit, patience, first);
        self.tallies[place].found = found;
        let goes_on = self.report.is_none_or(|report| report(found));
        if !goes_on || found == self.limit || single.is_exhausted() {
            return goes_on;
        }
        if avoided.is_some() {
            self.tallies[place].is_unfinished = true;
            return true;
        }
        let mut rest = Job::new(self.rules, givens, self.limit, &mut self.tallies[place..=place]);
        (rest.marks, rest.solutions, rest.report) = (self.marks, first, self.report);
        rest.take_over(level(), &single)
    }

    /// Searches each unfinished puzzle afresh, by a search that cannot thrash.
    #[inline(always)]
    pub(super) fn finish_in_order(&mut self, watch: &Watch) -> Result<(), Stopped> {
        for place in 0..self.tallies.len() {
            if self.tallies[place].is_unfinished {
                match self.list(place, watch) {
                    Ok(true) => self.tallies[place].is_unfinished = false,
                    Ok(false) => break,
                    Err(Unsolved::Stopped) => return Err(Stopped),
                    Err(_) => {}
                }
            }
        }
        Ok(())
    }

    /// Returns false if the report said to stop.
    fn list(&mut self, place: usize, watch: &Watch) -> Result<bool, Unsolved> {
        let shape = self.rules.shape();
        let cells = place * shape.area()..(place + 1) * shape.area();
        let givens = Grid::from_valid(shape, &self.puzzles[cells.clone()]);
        let puzzle = PuzzleRef::from(&givens).under(self.rules).allowing(self.marks);
        let mut rest = match self.avoided.get(place) {
            None => solutions(puzzle),
            Some(avoided) => {
                let mut allowed = puzzle.candidates().into_owned();
                allowed.remove(avoided.cell, avoided.digit);
                solutions(puzzle.allowing(Some(&allowed)))
            }
        };
        let budget = self.budget(watch).unwrap_or(u64::MAX);
        let report = |more| self.report.is_none_or(|report| report(more));
        let (mut reported, mut found) = (self.tallies[place].found, 0);
        while found < self.limit && rest.advance(budget, watch)? {
            found += 1;
            if let (1, Some(first)) = (found, self.solutions.get_mut(cells.clone())) {
                first.copy_from_slice(rest.values());
            }
            if found == reported + STRETCH {
                reported = found;
                if !report(STRETCH) {
                    return Ok(false);
                }
            }
        }
        self.tallies[place].found = found;
        Ok(report(found.saturating_sub(reported)))
    }
}

/// Counts one puzzle's solutions up to `limit`. Unless `first` is empty, it gets one.
#[inline(always)]
pub(super) fn search_one(
    puzzle: PuzzleRef,
    limit: u64,
    first: &mut [u8],
    watch: &Watch,
) -> Result<u64, Unsolved> {
    let rules = puzzle.rules();
    let role = VariantRole::choose(&rules, limit, watch.budget());
    if role != VariantRole::None {
        let patience = (role == VariantRole::FirstTry).then_some(VariantRole::PATIENCE);
        if let Some(found) =
            variant::count(VariantSearch::new(puzzle), limit, patience, first, watch)?
        {
            return Ok(found);
        }
    }
    let (givens, marks) = (puzzle.borrow_digits(), puzzle.marked_candidates());
    let mut tallies = [Default::default()];
    let mut job = Job::new(&rules, givens.values(), limit, &mut tallies);
    (job.marks, job.solutions) = (marks.as_deref(), first);
    job.search(watch)?;
    if tallies[0].is_unfinished { Err(watch.gave_up().into()) } else { Ok(tallies[0].found) }
}
