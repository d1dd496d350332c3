//! Solving one puzzle.

use super::general::{self, Progress};
use super::lanes::{Job, Ordered, Sets, Starts, Tally, Values};
use super::{Count, Improper, STRETCH};
use crate::grid::{Grid, Puzzle, Shape};
use crate::simd::level;
use crate::watch::UNWATCHED;
use crate::{Stopped, Watch};

/// The only solution, after proving that there is no other.
///
/// ```
/// use ninefold::{Grid, Improper, Shape, solve};
///
/// let puzzle: Grid = "1..4.4..2.4....1".parse()?;
/// assert_eq!(solve(&puzzle)?.to_string(), "1234341221434321");
/// assert_eq!(solve(&Grid::empty(Shape::CLASSIC)), Err(Improper::Multiple));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve<'a>(puzzle: impl Into<Puzzle<'a>>) -> Result<Grid, Improper> {
    solve_watched(puzzle, &Watch::new()).expect(UNWATCHED)
}

/// Like [`solve`], for large grids, whose search can take long. It reports no progress.
pub fn solve_watched<'a>(
    puzzle: impl Into<Puzzle<'a>>,
    watch: &Watch,
) -> Result<Result<Grid, Improper>, Stopped> {
    puzzle.into().solve(watch)
}

/// The first of [`solutions`], unchecked for uniqueness. The error is never
/// [`Improper::Multiple`].
///
/// ```
/// use ninefold::{Grid, Shape};
///
/// let full = ninefold::solve_first(&Grid::empty(Shape::CLASSIC))?;
/// assert!(full.is_full() && full.clashes().is_empty());
/// # Ok::<(), ninefold::Improper>(())
/// ```
pub fn solve_first<'a>(puzzle: impl Into<Puzzle<'a>>) -> Result<Grid, Improper> {
    solve_first_watched(puzzle, &Watch::new()).expect(UNWATCHED)
}

/// Like [`solve_first`], for large grids, whose search can take long. It reports no progress.
pub fn solve_first_watched<'a>(
    puzzle: impl Into<Puzzle<'a>>,
    watch: &Watch,
) -> Result<Result<Grid, Improper>, Stopped> {
    let puzzle = puzzle.into();
    Ok(solutions(puzzle).next_watched(watch)?.ok_or_else(|| puzzle.why_unsolvable()))
}

/// Every solution, in an order that depends on the puzzle alone, in constant memory.
///
/// ```
/// let empty = ninefold::Grid::empty(ninefold::Shape::with_side(4)?);
/// assert_eq!(ninefold::solutions(&empty).count(), 288);
/// # Ok::<(), ninefold::grid::ShapeError>(())
/// ```
pub fn solutions<'a>(puzzle: impl Into<Puzzle<'a>>) -> Solutions {
    puzzle.into().solutions()
}

/// The iterator of [`solutions`].
pub struct Solutions(Route);

enum Route {
    Lanes(Ordered),
    General(general::Search),
}

impl Solutions {
    /// Like `next`, for large grids, whose search can take long. After a stop it can go on.
    pub fn next_watched(&mut self, watch: &Watch) -> Result<Option<Grid>, Stopped> {
        loop {
            watch.check()?;
            let Route::General(search) = &mut self.0 else { return Ok(self.next()) };
            match search.next_within(STRETCH) {
                Progress::Found(solution) => return Ok(Some(solution)),
                Progress::Exhausted => return Ok(None),
                Progress::GaveUp => {}
            }
        }
    }
}

impl Iterator for Solutions {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        match &mut self.0 {
            Route::Lanes(search) => Some(Grid::from_valid(Shape::CLASSIC, &search.next()?)),
            Route::General(search) => search.next(),
        }
    }
}

/// What the default route does to count a puzzle's solutions one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// The solutions found.
    pub count: Count,
    /// The positions visited, each of which ends in a guess, a dead end or a solution.
    pub nodes: u64,
    /// The guesses made.
    pub guesses: u64,
}

/// Counts up to `limit` solutions, and the work that it takes, which is the same on any machine.
pub fn effort<'a>(puzzle: impl Into<Puzzle<'a>>, limit: u64) -> Effort {
    let mut solutions = solutions(puzzle);
    let found = (1..=limit).zip(&mut solutions).last().map_or(0, |(found, _)| found);
    let (nodes, guesses) = match solutions.0 {
        Route::Lanes(search) => (search.nodes, search.guesses),
        Route::General(search) => (search.nodes(), search.guesses()),
    };
    Effort { count: Count::up_to(limit, found), nodes, guesses }
}

// The public calls are generic only to convert their argument, so the work is compiled once, here.
impl Puzzle<'_> {
    fn solve(self, watch: &Watch) -> Result<Result<Grid, Improper>, Stopped> {
        let (first, several) = if self.shape() == Shape::CLASSIC {
            let mut first = [[0; 81]];
            let found = self.search(2, &mut first);
            ((found > 0).then(|| Grid::from_valid(Shape::CLASSIC, &first[0])), found > 1)
        } else {
            let mut solutions = self.solutions();
            (solutions.next_watched(watch)?, solutions.next_watched(watch)?.is_some())
        };
        Ok(if several {
            Err(Improper::Multiple)
        } else {
            first.ok_or_else(|| self.why_unsolvable())
        })
    }

    fn solutions(self) -> Solutions {
        Solutions(match self.shape() {
            Shape::CLASSIC => Route::Lanes(Ordered::new(level(), self.sets())),
            _ => Route::General(general::Search::new(&self.candidates())),
        })
    }

    /// The rules meet a clash before the first guess, so it is named only once they have failed.
    pub(crate) fn why_unsolvable(self) -> Improper {
        self.clash().map_or(Improper::NoSolution, Improper::Clash)
    }

    /// Counts a 9x9 puzzle's solutions up to `limit`, on this thread.
    pub(super) fn search(self, limit: u64, solutions: &mut [Values]) -> u64 {
        let (starts, mut tallies) = (Starts::Marks(&[self.sets()]), [Tally::default()]);
        Job { starts, limit, ordered: false, tallies: &mut tallies, solutions, report: None }
            .run(level());
        tallies[0].found
    }

    /// The candidates of a 9x9 puzzle.
    #[inline]
    pub(super) fn sets(self) -> Sets {
        if let Self::Givens(grid) = self {
            return Starts::Givens(grid.values().as_chunks().0).sets_at(level(), 0);
        }
        let candidates = self.candidates();
        std::array::from_fn(|index| candidates.sets()[index].bits() as u16)
    }
}
