//! Why a puzzle does not work, and what is wrong in an attempt at one.
//!
//! ```
//! use ninefold::{Grid, check::check, text::Symbols};
//!
//! let puzzle: Grid = "1..1.4....4.4...".parse()?;
//! let sentences = check(&puzzle).sentences(&Symbols::STANDARD);
//! assert_eq!(sentences[0], "There is no solution: r1c1 and r1c4 both hold 1 in row 1.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Every result is a plain value that `serde` can write, with rows and columns counted from 1.

mod ambiguity;
mod answer;
mod batch;
mod candidates;
mod clues;
mod contradiction;
mod diagnosis;
mod minimality;
mod nearest;
mod questions;
mod repair;
mod reply;
mod sentences;
mod tally;
mod typos;

pub use answer::{
    Marking, Mismatch, Outcome, Unmarked, WrongEntry, mark, mark_to_tally, mark_watched,
};
pub use batch::{
    check_batch, check_batch_watched, mark_batch, mark_batch_watched, summarize_batch,
    summarize_batch_watched,
};
pub use candidates::{candidates, candidates_watched};
pub use clues::{Clue, Surplus, SuspectClue};
pub use diagnosis::{
    Ambiguous, DeadEnd, Diagnosis, Finding, Impossible, Proper, Suggestion, Summary,
};
pub use reply::read_attempt;
pub use tally::Tally;
pub use typos::{Content, Fix, Repair, Suspect, Typos};

use self::questions::Questions;
pub use crate::puzzle::Breach;
use crate::puzzle::PuzzleRef;
use crate::solve::Verdict;
pub use crate::solve::breaches;
use crate::watch::{UNWATCHED, Unsolved, Watch};

/// The number of solutions at which [`check`] stops counting.
pub const DEFAULT_LIMIT: u64 = 1000;

/// Finds out whether a puzzle is proper, and if not, what would mend it.
pub fn check<'a>(puzzle: impl Into<PuzzleRef<'a>>) -> Diagnosis {
    check_watched(puzzle, DEFAULT_LIMIT, &Watch::new()).expect(UNWATCHED)
}

/// Like [`check`], under a watch, counting solutions up to `limit` (at least 2). It gives up only
/// if the verdict takes more than the budget: with too little for the details, it tells fewer.
/// The error is never [`Unsolved::Improper`].
pub fn check_watched<'a>(
    puzzle: impl Into<PuzzleRef<'a>>,
    limit: u64,
    watch: &Watch,
) -> Result<Diagnosis, Unsolved> {
    let (position, questions) = (puzzle.into().to_position(), &mut Questions::new(watch));
    let mut found = questions.first((&position).into(), 2)?;
    let finding = match (found.pop(), found.pop()) {
        (None, _) => Finding::None(Box::new(contradiction::examine(&position, questions)?)),
        (Some(second), Some(first)) => {
            let ambiguous = ambiguity::examine(&position, [first, second], limit, questions)?;
            Finding::Multiple(Box::new(ambiguous))
        }
        (Some(only), None) => Finding::Unique(minimality::examine(&position, only, questions)?),
    };
    Ok(Diagnosis { givens: position.givens().given_count(), finding })
}

/// Like [`check_watched`], in brief, and far quicker for an improper puzzle.
pub fn summarize_watched<'a>(
    puzzle: impl Into<PuzzleRef<'a>>,
    watch: &Watch,
) -> Result<Summary, Unsolved> {
    let (puzzle, questions) = (puzzle.into().to_position(), &mut Questions::new(watch));
    let mut found = questions.first((&puzzle).into(), 2)?;
    let verdict = [Verdict::None, Verdict::Unique, Verdict::Multiple][found.len()];
    let minimal = match found.pop().filter(|_| verdict == Verdict::Unique) {
        Some(only) => minimality::examine(&puzzle, only, questions)?.minimal,
        None => None,
    };
    Ok(Summary { verdict, givens: puzzle.givens().given_count(), minimal })
}
