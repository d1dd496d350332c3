//! Marking an attempt at a puzzle.
//!
//! Any valid completion is right, so an attempt is compared with the solution nearest to it.

use serde::Serialize;

use super::nearest::nearest_solution;
use super::questions::Questions;
use crate::grid::{Candidate, Digit, Grid, Shape};
use crate::puzzle::{Breach, PuzzleRef};
use crate::solve::{breaches, count, is_quick};
use crate::watch::{UNWATCHED, Unsolved, Watch};

/// How an attempt fared. [`Self::sentence`] puts it in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Marking {
    /// The result in one word.
    pub outcome: Outcome,
    /// The cells of the grid.
    pub cells: usize,
    /// The cells that the puzzle leaves blank.
    pub blanks: usize,
    /// The blanks that the attempt fills rightly.
    pub right: usize,
    /// The blanks that it leaves blank.
    pub unfilled: usize,
    /// Its wrong digits in reading order, including any written over a given.
    pub wrong: Vec<WrongEntry>,
    /// The constraints of a variant that its digits, with the givens, break.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub breaches: Vec<Breach>,
    /// Whether the puzzle is known to have several solutions. An empty grid with no rules always
    /// is, but only [`mark_to_tally`] and [`mark_batch`](super::mark_batch) search for a second.
    #[serde(skip)]
    pub is_ambiguous: bool,
}

/// An attempt in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    /// It is a solution.
    Correct,
    /// It has blanks, and can be completed to a solution.
    Incomplete,
    /// Some entry is wrong.
    Wrong,
    /// The puzzle has no solution, so nothing can be marked.
    Unsolvable,
}

/// A digit that differs from the solution nearest to the attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct WrongEntry {
    /// The digit and its cell.
    #[serde(flatten)]
    pub entry: Candidate,
    /// The digit that the solution has there.
    pub should_be: Digit,
    /// Whether the puzzle gives that digit.
    pub is_given: bool,
}

/// Why attempts could not be marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Mismatch {
    /// An attempt has another shape than its puzzle.
    #[error("the answer is a {attempt} grid, but the puzzle is {puzzle}")]
    Shape {
        /// The shape of the puzzle.
        puzzle: Shape,
        /// The shape of the attempt.
        attempt: Shape,
    },
    /// Two lists differ in length.
    #[error("the lists differ in length (puzzles: {puzzles}, answers: {attempts})")]
    Length {
        /// The number of puzzles.
        puzzles: usize,
        /// The number of attempts.
        attempts: usize,
    },
}

impl Mismatch {
    pub(super) fn of_shapes(puzzle: Shape, attempt: Shape) -> Result<(), Self> {
        if puzzle == attempt { Ok(()) } else { Err(Self::Shape { puzzle, attempt }) }
    }

    /// Checks that there are as many attempts as puzzles.
    pub fn of_lengths(puzzles: usize, attempts: usize) -> Result<(), Self> {
        if puzzles == attempts { Ok(()) } else { Err(Self::Length { puzzles, attempts }) }
    }
}

/// Why a watched call has marked nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unmarked {
    /// The attempts do not go with the puzzles.
    #[error(transparent)]
    Mismatch(#[from] Mismatch),
    /// The search gave up or was stopped. It is never [`Unsolved::Improper`].
    #[error(transparent)]
    Unsolved(#[from] Unsolved),
}

impl Unmarked {
    pub(super) fn unwatched(self) -> Mismatch {
        let Self::Mismatch(why) = self else { unreachable!("{UNWATCHED}") };
        why
    }
}

/// Marks a partial or full attempt, which may repeat the givens or leave them out.
///
/// ```
/// use ninefold::check::{Outcome, mark};
/// use ninefold::{Grid, text::Symbols};
///
/// let puzzle: Grid = "12.4.4....4.4..1".parse()?;
/// let marking = mark(&puzzle, &"1234242.........".parse()?)?;
/// assert_eq!(marking.outcome, Outcome::Wrong);
/// assert_eq!(marking.wrong[0].entry.cell.to_string(), "r2c1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn mark<'a>(puzzle: impl Into<PuzzleRef<'a>>, attempt: &Grid) -> Result<Marking, Mismatch> {
    mark_watched(puzzle, attempt, &Watch::new()).map_err(Unmarked::unwatched)
}

/// Like [`mark`], under a watch.
pub fn mark_watched<'a>(
    puzzle: impl Into<PuzzleRef<'a>>,
    attempt: &Grid,
    watch: &Watch,
) -> Result<Marking, Unmarked> {
    let puzzle = puzzle.into();
    Mismatch::of_shapes(puzzle.shape(), attempt.shape())?;
    Ok(mark_alike(puzzle, attempt, watch)?)
}

/// Like [`mark_watched`], and it asks whether the puzzle has several solutions, for
/// [`Tally::caveat`](super::Tally::caveat). That takes a second search, so it is asked only under
/// plain rules up to 9x9.
pub fn mark_to_tally<'a>(
    puzzle: impl Into<PuzzleRef<'a>>,
    attempt: &Grid,
    watch: &Watch,
) -> Result<Marking, Unmarked> {
    let puzzle = puzzle.into();
    let mut marking = mark_watched(puzzle, attempt, watch)?;
    marking.is_ambiguous |= shows_several(puzzle);
    Ok(marking)
}

/// Whether a search that is sure to be quick finds two solutions.
pub(super) fn shows_several(puzzle: PuzzleRef) -> bool {
    is_quick(&puzzle.rules()) && count(puzzle.unplayed().unwrap_or(puzzle), 2).found() > 1
}

/// Marks an attempt that has the puzzle's shape.
pub(super) fn mark_alike(
    puzzle: PuzzleRef,
    attempt: &Grid,
    watch: &Watch,
) -> Result<Marking, Unsolved> {
    let nearest = nearest_solution(puzzle, attempt, &mut Questions::new(watch))?;
    let (filled, mut digits) = (puzzle.filled(), attempt.clone());
    if let (None, Some(unplayed)) = (&nearest, puzzle.unplayed()) {
        // A player's slip is to be marked, and not blamed on the puzzle.
        digits.fill_blanks(&filled);
        return mark_alike(unplayed, &digits, watch);
    }
    let solution = nearest.as_ref().map(Grid::values);
    let mut marking = compare(puzzle.shape(), filled.values(), attempt.values(), solution);
    marking.is_ambiguous = marking.blanks == marking.cells && puzzle.as_grid().is_some();
    if matches!(marking.outcome, Outcome::Wrong | Outcome::Unsolvable) {
        digits.fill_blanks(&filled);
        marking.breaches = breaches(&puzzle.rules(), &digits);
    }
    Ok(marking)
}

pub(super) fn compare(
    shape: Shape,
    puzzle: &[u8],
    attempt: &[u8],
    solution: Option<&[u8]>,
) -> Marking {
    // Sums of 16-bit flags, with no branch, compile to vector code.
    let blanks_where = |test: fn(u8, u8) -> bool, other: &[u8]| {
        let cells = itertools::izip!(puzzle, attempt, other);
        let flags =
            cells.map(|(&given, &entry, &other)| u16::from((given == 0) & test(entry, other)));
        usize::from(flags.fold(0, u16::wrapping_add))
    };
    let (blanks, unfilled) =
        (blanks_where(|_, _| true, puzzle), blanks_where(|entry, _| entry == 0, puzzle));
    let mut marking = Marking {
        outcome: Outcome::Unsolvable,
        cells: shape.area(),
        blanks,
        right: 0,
        unfilled,
        wrong: Vec::new(),
        breaches: Vec::new(),
        is_ambiguous: false,
    };
    let Some(solution) = solution else { return marking };
    marking.right = blanks_where(|entry, digit| entry == digit, solution);
    if attempt != solution {
        let wrong_at = |index: usize| {
            let (digit, should_be) = (Digit::new(attempt[index])?, Digit::new(solution[index])?);
            let entry = || Candidate { cell: shape.cell(index), digit };
            (digit != should_be).then(|| WrongEntry {
                entry: entry(),
                should_be,
                is_given: puzzle[index] != 0,
            })
        };
        marking.wrong.extend((0..shape.area()).filter_map(wrong_at));
    }
    marking.outcome = match (marking.wrong.len(), unfilled) {
        (0, 0) => Outcome::Correct,
        (0, _) => Outcome::Incomplete,
        _ => Outcome::Wrong,
    };
    marking
}
