//! A puzzle with what is printed about it, and how that is worked out.

use ninefold::logic::{self, Level, Unrated};
use ninefold::solve::solve_watched;
use ninefold::text::{Record, Symbols};
use ninefold::{Grid, Position, Puzzle, Stopped, Unsolved, Watch, Work};
use rayon::prelude::*;

/// The nodes spent on checking a puzzle whose picture does not need its solution.
const CHECK_BUDGET: u64 = 20_000;

/// A puzzle to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The puzzle as it was set.
    pub puzzle: Puzzle,
    /// The answer, for the back of a book.
    pub solution: Option<Grid>,
    /// The level to show above the grid.
    pub level: Option<Level>,
    /// How the digits are written.
    pub symbols: Symbols,
}

/// What has to be worked out about a puzzle before it is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    /// Any grid will do.
    Nothing,
    /// Its solution.
    Solution,
    /// Its level, and so its solution too.
    Level,
}

impl Needs {
    pub(crate) fn of(solution: bool, level: bool) -> Self {
        match (solution, level) {
            (_, true) => Self::Level,
            (true, false) => Self::Solution,
            (false, false) => Self::Nothing,
        }
    }
}

impl Entry {
    /// Any grid as it stands, with no solution and no level.
    pub fn new(givens: Grid, symbols: Symbols) -> Self {
        Self { puzzle: givens.into(), solution: None, level: None, symbols }
    }

    /// The puzzle of a record, without a player's entries and marks or a solution that came with it.
    pub fn of(Record { position, symbols, .. }: &Record) -> Self {
        Self { puzzle: position.puzzle().clone(), solution: None, level: None, symbols: *symbols }
    }

    /// Works out the solution and the level. A full grid has no level.
    pub fn grade(&mut self) -> Result<(), Unsolved> {
        self.work_out(Needs::Level, &Watch::new())
    }

    /// Works out what is needed. An entry that fails can still be printed, as its grid alone.
    /// A level that is out of reach is left out, unless it is the watch's budget that ran out.
    pub fn work_out(&mut self, needs: Needs, watch: &Watch) -> Result<(), Unsolved> {
        if needs == Needs::Level && !self.puzzle.filled().is_full() {
            self.level = match logic::level_watched(&self.puzzle, watch) {
                Ok(level) => Some(level),
                Err(Unrated::Improper(why)) => return Err(why.into()),
                Err(Unrated::Stopped) => return Err(Unsolved::Stopped),
                Err(_) if watch.budget().is_some() => {
                    return Err(Unsolved::GaveUp(watch.gave_up()));
                }
                Err(_) => None,
            };
        }
        if needs != Needs::Nothing && self.solution.is_none() {
            self.solution = Some(solve_watched(&self.puzzle, watch)?);
        }
        Ok(())
    }

    /// Why the puzzle is improper, if a short search shows that it is. A picture that
    /// [needs nothing](Needs::Nothing) is drawn all the same, with this as a warning.
    pub fn flaw(&self) -> Option<String> {
        match solve_watched(&self.puzzle, &Watch::with_budget(Some(CHECK_BUDGET))) {
            Err(Unsolved::Improper(why)) => Some(self.symbols.improper(&why)),
            _ => None,
        }
    }

    /// Why it failed, in its own symbols.
    pub fn complaint(&self, why: &Unsolved) -> String {
        match why {
            Unsolved::Improper(why) => self.symbols.improper(why),
            _ => why.to_string(),
        }
    }

    pub(crate) fn position(&self) -> Position {
        self.puzzle.clone().into()
    }

    pub(crate) fn has_solution(&self) -> bool {
        self.solution.as_ref().is_some_and(|solution| solution.shape() == self.puzzle.shape())
    }

    pub(crate) fn solved_position(&self) -> Option<Position> {
        self.position().with_entries(self.solution.clone()?).ok()
    }
}

/// Works out what all entries need, on the current `rayon` pool, with progress in puzzles.
/// It gives the place of each that failed, and why, in order.
pub fn prepare(
    entries: &mut [Entry],
    needs: Needs,
    watch: &Watch,
) -> Result<Vec<(usize, Unsolved)>, Stopped> {
    let fault = |(place, entry): (usize, &mut Entry)| {
        watch.check().ok()?;
        let outcome = entry.work_out(needs, watch);
        watch.advance(Work::Puzzles, 1).ok()?;
        outcome.err().map(|why| (place, why))
    };
    let faults = entries.par_iter_mut().with_max_len(64).enumerate().filter_map(fault).collect();
    watch.check().map(|()| faults)
}
