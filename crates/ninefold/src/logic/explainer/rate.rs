//! The grade of a puzzle: a solve that keeps nothing but the ratings of its steps.

use rayon::prelude::*;

use super::ahead::Ahead;
use super::ladder::{Climber, Rated, SINGLES};
use crate::grid::{Batch, Candidates, Grid, Shape};
use crate::logic::board::{Board, SmallSet};
use crate::logic::{Grade, Grader, Level, Rating, Technique, Unrated};
use crate::runs::thread_count;
use crate::solve::{Verdict, is_quick, solve, solve_batch_watched, solve_watched};
use crate::watch::UNWATCHED;
use crate::{Improper, PuzzleRef, Rules, Stopped, Watch, Work};

const NO_CEILING: &str = "no rating is above the highest";

/// How hard a puzzle is, on the scale of Sudoku Explainer.
///
/// Most puzzles take microseconds, but the hardest known take seconds, which the threads of the
/// current `rayon` pool share: see also [`rate_watched`].
/// Only a grid above 9x9, or one with very many candidates, can make it [give up](Unrated::GaveUp).
/// In a puzzle that is given as candidates, a cell with one candidate counts as a given.
/// A variant has no number on that scale, and gets its level as [`Unrated::Variant`].
pub fn rate<'a>(puzzle: impl Into<PuzzleRef<'a>>) -> Result<Grade, Unrated> {
    rate_watched(puzzle, &Watch::new())
}

/// Like [`rate`], with progress in nodes and in steps rated 8.0 or more. The watch's budget bounds
/// the proof of uniqueness, and then the chains in place of their usual budget.
pub fn rate_watched<'a>(puzzle: impl Into<PuzzleRef<'a>>, watch: &Watch) -> Result<Grade, Unrated> {
    Ok(climb(puzzle.into(), Rating::MAX, watch)?.expect(NO_CEILING))
}

/// Like [`rate`], but does no work above `ceiling`. It gives `None` unless the rating is within it,
/// and so for every variant.
///
/// ```
/// let puzzle: ninefold::Grid =
///     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
///         .parse()?;
/// assert_eq!(ninefold::logic::rate_up_to(&puzzle, "7.9".parse()?)?, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rate_up_to<'a>(
    puzzle: impl Into<PuzzleRef<'a>>,
    ceiling: Rating,
) -> Result<Option<Grade>, Improper> {
    let puzzle = puzzle.into();
    if puzzle.rules().is_variant() {
        return solve(puzzle).map(|_| None);
    }
    match climb(puzzle, ceiling, &Watch::new()) {
        Err(Unrated::Improper(why)) => Err(why),
        grade => Ok(grade.unwrap_or(None)),
    }
}

/// The level alone, of a variant too, which spares the costliest steps.
pub fn level<'a>(puzzle: impl Into<PuzzleRef<'a>>) -> Result<Level, Unrated> {
    level_watched(puzzle, &Watch::new())
}

/// Like [`level`], under a watch, whose budget counts as in [`rate_watched`].
pub fn level_watched<'a>(
    puzzle: impl Into<PuzzleRef<'a>>,
    watch: &Watch,
) -> Result<Level, Unrated> {
    match climb(puzzle.into(), *Level::Expert.ratings().end(), watch) {
        Err(Unrated::Variant { level, .. }) => Ok(level),
        grade => Ok(grade?.map_or(Level::Extreme, Grade::level)),
    }
}

fn climb(puzzle: PuzzleRef<'_>, ceiling: Rating, watch: &Watch) -> Climbed {
    solve_watched(puzzle, watch)?;
    if puzzle.rules().is_variant() {
        return Err(Grader::judge(puzzle, ceiling, watch));
    }
    Rater::of(Board::of(puzzle), watch).climb(Grade::default(), ceiling, watch)
}

/// Rates every puzzle, on the threads of the current `rayon` pool.
pub fn rate_batch(puzzles: &Batch) -> Vec<Result<Grade, Unrated>> {
    rate_batch_watched(puzzles, &Watch::new()).expect(UNWATCHED)
}

/// Like [`rate_batch`], with progress in puzzles too. Each has the watch's budget to itself.
pub fn rate_batch_watched(
    puzzles: &Batch,
    watch: &Watch,
) -> Result<Vec<Result<Grade, Unrated>>, Stopped> {
    let shape = puzzles.shape();
    // Only a large grid can take long to solve, and solving it in a batch would gain nothing.
    let quiet = &Watch::with_budget(watch.budget());
    let solved = is_quick(&Rules::of(shape)).then(|| solve_batch_watched(puzzles, quiet));
    let verdicts = solved.transpose()?.map(|solved| solved.verdicts);
    let grade = |rater: &mut Rater, place: usize, values: &[u8]| -> Result<Grade, Unrated> {
        if verdicts.as_ref().is_none_or(|verdicts| verdicts[place] != Verdict::Unique) {
            solve_watched(&Grid::from_valid(shape, values), watch)?;
        }
        rater.climber.load(values, watch);
        Ok(rater.climb(Grade::default(), Rating::MAX, watch)?.expect(NO_CEILING))
    };
    // One puzzle can cost as much as a million others, so no thread may claim a long run of them.
    let run = (puzzles.len() / (64 * thread_count())).max(1);
    let puzzles = puzzles.values().par_chunks_exact(shape.area()).enumerate();
    let rate_one = |rater: &mut Rater, (place, values)| {
        let grade = grade(rater, place, values);
        watch.advance(Work::Puzzles, 1).map(|()| grade)
    };
    puzzles.with_max_len(run).map_init(|| Rater::new(shape), rate_one).collect()
}

/// A grade, or `None` for one that is known to be above the ceiling.
type Climbed = Result<Option<Grade>, Unrated>;

/// What stands for an answer that was given up on, unless the watch was stopped.
fn or_stopped<T>(why: Unrated, given_up: T) -> Result<T, Stopped> {
    if why == Unrated::Stopped { Err(Stopped) } else { Ok(given_up) }
}

/// Rates one puzzle after another without allocating for each.
pub(crate) struct Rater {
    climber: Climber,
    ahead: Ahead,
}

impl Rater {
    pub fn new(shape: Shape) -> Self {
        Self::of(Board::new(&Rules::of(shape)), &Watch::new())
    }

    fn of(board: Board, watch: &Watch) -> Self {
        Self { climber: Climber::new(board, watch), ahead: Ahead::default() }
    }

    /// The grade of a puzzle that is known to be proper, if it is found to be within `ceiling`.
    pub fn rate(
        &mut self,
        values: &[u8],
        ceiling: Rating,
        watch: &Watch,
    ) -> Result<Option<Grade>, Stopped> {
        self.try_grid(values, Grade::default(), ceiling, watch).or_else(|why| or_stopped(why, None))
    }

    /// Like [`Self::rate`], with the lower bound of a rating that is not found.
    pub fn rate_or_bound(
        &mut self,
        values: &[u8],
        ceiling: Rating,
        watch: &Watch,
    ) -> Result<Grade, Unrated> {
        let grade = self.try_grid(values, Grade::default(), ceiling, watch)?;
        grade.ok_or(Unrated::GaveUp { at_least: ceiling.plus(1) })
    }

    /// Whether [`Self::rate`] would give a grade, for less work. With a ceiling up to 4.4 the puzzle
    /// need not be known to be proper, only free of clashes, and `true` proves that it is.
    pub fn solves_within(
        &mut self,
        values: &[u8],
        ceiling: Rating,
        watch: &Watch,
    ) -> Result<bool, Stopped> {
        let granted = Grade { er: ceiling, ..Grade::default() };
        let climbed = self.try_grid(values, granted, ceiling, watch);
        climbed.map(|grade| grade.is_some()).or_else(|why| or_stopped(why, false))
    }

    /// Whether a proper puzzle is proven to be rated `floor` or more. To give up proves nothing.
    pub fn reaches(
        &mut self,
        values: &[u8],
        floor: Rating,
        watch: &Watch,
    ) -> Result<bool, Stopped> {
        let granted = Grade { er: floor.just_below(), ..Grade::default() };
        let climbed = self.try_grid(values, granted, granted.er, watch);
        climbed.map(|grade| grade.is_none()).or_else(|why| or_stopped(why, false))
    }

    /// The candidates that steps rated up to `ceiling` leave of a proper puzzle.
    pub fn left_by(&mut self, values: &[u8], ceiling: Rating) -> Candidates {
        self.solves_within(values, ceiling, &Watch::new()).expect(UNWATCHED);
        self.climber.board.candidates()
    }

    /// A quick guess at whether a proper 9x9 puzzle is extreme, which spares most searches for
    /// chains. Singles must leave it many cells with three candidates or more, and few with two.
    pub fn may_be_extreme(&mut self, values: &[u8]) -> bool {
        self.climber.load(values, &Watch::new());
        self.climber.fill_singles(Rating::MAX);
        let board = &self.climber.board;
        let pairs = board.layout.all_cells().filter(|&it| board.digits(it).has_two()).count();
        3 * (board.blanks() - pairs) >= 2 * pairs + 80
    }

    fn try_grid(
        &mut self,
        values: &[u8],
        granted: Grade,
        ceiling: Rating,
        watch: &Watch,
    ) -> Climbed {
        // A seed's puzzles must not depend on the caller's budget.
        self.climber.load(values, &Watch::new());
        self.climb(granted, ceiling, watch)
    }

    /// Solves the board, adding its steps to `grade`.
    fn climb(&mut self, mut grade: Grade, ceiling: Rating, watch: &Watch) -> Climbed {
        let Self { climber, ahead } = self;
        ahead.reset();
        // A budget that the caller chose pays for the same steps as in an explanation.
        let looks_ahead = !climber.has_chosen_budget();
        // EP and ED need the steps up to the first placement in their proper order.
        let mut opening = grade.er == Rating::default();
        // Most puzzles begin with singles. Each kind goes as far as it can before the next is tried.
        for &(_, technique, rating) in &SINGLES[..3] {
            if grade.er < rating && rating <= ceiling && climber.fill_singles(rating) {
                grade.record(technique, rating, opening);
                opening = false;
            }
        }
        loop {
            let reached = if opening { Rating::default() } else { grade.er };
            climber.fill_singles(reached);
            if climber.board.blanks() == 0 {
                return Ok(Some(grade));
            }
            let Rated { finding, rating } = match climber.next(reached, ceiling, watch) {
                Ok(Some(rated)) => rated,
                Ok(None) => return Ok(None),
                Err(Unrated::GaveUp { at_least }) => {
                    return Err(Unrated::GaveUp { at_least: at_least.max(grade.er) });
                }
                Err(why) => return Err(why),
            };
            if rating >= Technique::CellChain.base() {
                watch.advance(Work::Steps, 1)?;
            }
            grade.record(finding.technique, rating, opening);
            opening &= !finding.places();
            climber.apply(&finding);
            if looks_ahead
                && !opening
                && grade.er >= Technique::XChain.base()
                && ahead.finishes(climber, &finding, grade.er, watch)?
            {
                return Ok(Some(grade));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nested_chains_take_the_same_nodes_on_any_number_of_threads() {
        let puzzle: Grid =
            "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
                .parse()
                .unwrap();
        let [alone, shared] = [1, 3].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let watch = Watch::new();
            (pool.install(|| rate_watched(&puzzle, &watch)).unwrap(), watch.progress(Work::Nodes))
        });
        assert!(alone.0.er > Rating::from_tenths(100));
        assert_eq!(alone, shared);
    }

    #[test]
    fn a_puzzle_solves_within_its_rating_and_reaches_it() {
        let (mut rater, watch) = (Rater::new(Shape::CLASSIC), Watch::new());
        for line in include_str!("../../../tests/library/logic/ratings.tsv").lines().skip(1) {
            let puzzle: Grid = line[..81].parse().unwrap();
            let er: Rating = line[82..85].parse().unwrap();
            let mut within = |ceiling| rater.solves_within(puzzle.values(), ceiling, &watch);
            assert_eq!([er, er.just_below()].map(&mut within), [Ok(true), Ok(false)], "{line}");
            let mut reaches = |floor| rater.reaches(puzzle.values(), floor, &watch);
            assert_eq!([er, er.plus(1)].map(&mut reaches), [Ok(true), Ok(false)], "{line}");
        }
    }
}
