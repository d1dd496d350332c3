//! Keeps every seat of a form busy with a list of puzzles.
//!
//! ```text
//! until every seat is empty
//!     give each empty seat its last alternative, else the next puzzle, else another's alternative
//!     apply the rules to all seats at once
//!     where a seat is stuck, guess, and keep the alternative
//!     where a seat is solved or dead, empty it
//! ```

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::form::Form;
use super::vector::{Sets, Values, each, sets_of};
use crate::grid::Candidate;

/// The dead ends since the last solution at which a search counts as thrashing.
/// The hardest known proper puzzles stay well below it.
pub(super) const PATIENCE: u32 = 2048;
/// The solutions between two calls of [`Job::report`].
const REPORT_EVERY: u64 = 4096;
const MAX_SEATS: usize = 32;

/// The puzzles of a job.
#[derive(Clone, Copy)]
pub(crate) enum Starts<'a> {
    Givens(&'a [Values]),
    /// Each puzzle with one candidate ruled out.
    Avoiding(&'a [Values], &'a [Candidate]),
    Marks(&'a [Sets]),
}

impl Starts<'_> {
    #[inline(always)]
    pub(super) fn sets<S: Simd>(self, simd: S, puzzle: usize) -> Sets {
        match self {
            Self::Givens(givens) => sets_of(simd, &givens[puzzle]),
            Self::Avoiding(givens, avoided) => {
                let (mut sets, Candidate { cell, digit }) =
                    (sets_of(simd, &givens[puzzle]), avoided[puzzle]);
                sets[usize::from(9 * cell.row + cell.column)] &= !(1 << digit.index());
                sets
            }
            Self::Marks(marks) => marks[puzzle],
        }
    }
}

/// What is known of one puzzle.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub found: u64,
    /// Since the last solution.
    dead_ends: u32,
    guesses: u32,
}

impl Tally {
    /// A puzzle in which guess after guess holds up probably has many solutions. The rules then
    /// find little, and it is quicker to guess again than to wait until they dry up.
    fn is_loose(self) -> bool {
        self.guesses >= 2 && self.dead_ends == 0
    }

    /// Whether the crew left this puzzle before its search was over.
    pub(super) fn is_abandoned(self) -> bool {
        self.dead_ends >= PATIENCE
    }
}

/// Puzzles to search, and room for the answers.
pub(crate) struct Job<'a> {
    pub starts: Starts<'a>,
    /// The number of solutions after which a puzzle is done; at least 1.
    pub limit: u64,
    /// Whether each puzzle's solutions must come in the order of [`super::Ordered`].
    /// Otherwise several seats may share a puzzle.
    pub ordered: bool,
    /// One for each puzzle.
    pub tallies: &'a mut [Tally],
    /// The first solution found of each puzzle. It may be left empty.
    pub solutions: &'a mut [Values],
    /// Hears now and then how many more solutions were found, and says whether to go on.
    pub report: Option<&'a dyn Fn(u64) -> bool>,
}

/// A stack of alternatives for each seat, linked through one buffer that stays small and warm.
struct Stacks<T> {
    entries: Vec<(T, u32)>,
    tops: [u32; MAX_SEATS],
    bottoms: [u32; MAX_SEATS],
    unused: u32,
    /// The seats whose stacks are not empty.
    filled: u64,
}

impl<T: Copy> Stacks<T> {
    const END: u32 = u32::MAX;

    #[inline(always)]
    fn new() -> Self {
        Self {
            entries: Vec::new(),
            tops: [Self::END; MAX_SEATS],
            bottoms: [0; MAX_SEATS],
            unused: Self::END,
            filled: 0,
        }
    }

    /// Adds an entry for the caller to overwrite.
    #[inline(always)]
    fn push(&mut self, seat: usize, blank: &T) -> &mut T {
        if self.unused == Self::END {
            self.unused = self.entries.len() as u32;
            self.entries.reserve(if self.entries.is_empty() { 16 } else { 1 });
            self.entries.push((*blank, Self::END));
        }
        let place = self.unused;
        let (entry, below) = &mut self.entries[place as usize];
        self.unused = std::mem::replace(below, self.tops[seat]);
        self.bottoms[seat] = if *below == Self::END { place } else { self.bottoms[seat] };
        self.tops[seat] = place;
        self.filled |= 1 << seat;
        entry
    }

    #[inline(always)]
    fn pop(&mut self, seat: usize) -> &T {
        let place = self.tops[seat];
        let (entry, below) = &mut self.entries[place as usize];
        self.tops[seat] = std::mem::replace(below, self.unused);
        self.unused = place;
        self.filled ^= u64::from(self.tops[seat] == Self::END) << seat;
        entry
    }

    /// Empties a stack that is not empty.
    #[inline(always)]
    fn clear(&mut self, seat: usize) {
        self.entries[self.bottoms[seat] as usize].1 = self.unused;
        self.unused = std::mem::replace(&mut self.tops[seat], Self::END);
        self.filled ^= 1 << seat;
    }
}

/// Searches every puzzle of the job, but for those that it marks as abandoned.
/// Returns false if the report told it to stop.
#[simd]
pub(super) fn work<S: Simd, F: Form<S>>(simd: S, job: &mut Job) -> bool {
    let every_seat = u64::MAX >> (64 - F::SEATS);
    let mut form = F::new(simd, job.ordered);
    let mut stacks = Stacks::<F::Saved>::new();
    let mut puzzles = [0; MAX_SEATS];
    let (mut taken, mut next, mut unreported) = (0u64, 0, 0);
    // Whether two seats may hold the same puzzle.
    let mut shared = false;
    let mut hasty = 0u64;
    loop {
        for seat in each(stacks.filled & !taken) {
            form.restore(seat, stacks.pop(seat));
            taken |= 1 << seat;
        }
        for seat in each(every_seat & !taken) {
            // A hasty seat is about to find a solution or two without help.
            let lenders = stacks.filled & if job.limit > 2 { every_seat } else { !hasty };
            if next < job.tallies.len() {
                form.load(seat, &job.starts.sets(simd, next));
                puzzles[seat] = next;
                next += 1;
            } else if lenders != 0 && !job.ordered {
                let lender = lenders.trailing_zeros() as usize;
                form.restore(seat, stacks.pop(lender));
                puzzles[seat] = puzzles[lender];
                shared = true;
            } else {
                break;
            }
            taken |= 1 << seat;
        }
        if taken == 0 {
            return job.report.is_none_or(|report| report(unreported));
        }

        let round = form.round(taken, hasty);
        for seat in each(round.stuck) {
            let tally = &mut job.tallies[puzzles[seat]];
            tally.guesses = tally.guesses.saturating_add(1);
            hasty |= u64::from(tally.is_loose() && !job.ordered) << seat;
            form.split(seat, stacks.push(seat, &F::BLANK));
        }
        let mut finished = 0;
        for seat in each(round.dead) {
            let tally = &mut job.tallies[puzzles[seat]];
            tally.dead_ends += 1;
            finished |= u64::from(tally.is_abandoned()) << seat;
        }
        for seat in each(round.solved) {
            let tally = &mut job.tallies[puzzles[seat]];
            if tally.found == job.limit || tally.is_abandoned() {
                continue;
            }
            if let (0, Some(solution)) = (tally.found, job.solutions.get_mut(puzzles[seat])) {
                *solution = form.solution(seat);
            }
            *tally = Tally { found: tally.found + 1, dead_ends: 0, ..*tally };
            finished |= u64::from(tally.found == job.limit) << seat;
            unreported += 1;
        }
        if shared {
            for done in each(finished) {
                for seat in each(taken) {
                    finished |= u64::from(puzzles[seat] == puzzles[done]) << seat;
                }
            }
        }
        for seat in each(finished & stacks.filled) {
            stacks.clear(seat);
        }
        taken &= !(round.dead | round.solved | finished);
        hasty &= taken | (round.solved & stacks.filled);

        if let (REPORT_EVERY.., Some(report)) = (unreported, job.report)
            && !report(std::mem::take(&mut unreported))
        {
            return false;
        }
    }
}
