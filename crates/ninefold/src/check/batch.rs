//! Checking and marking many puzzles at once.
//!
//! Proper puzzles, which most lists consist of, go through the batch solver. The rest go singly.

use std::ops::Range;

use super::answer::{compare, mark_alike, shows_several};
use super::{
    DEFAULT_LIMIT, Diagnosis, Finding, Marking, Mismatch, Proper, Summary, Unmarked, check_watched,
    minimality, summarize_watched,
};
use crate::grid::{Batch, Grid};
use crate::rules::Rules;
use crate::runs::Runs;
use crate::solve::{Solved, Verdict, is_quick, solve_batch, unless_stopped};
use crate::watch::{GaveUp, Stopped, UNWATCHED, Unsolved, Watch, Work};

/// An answer for each puzzle, unless its search used up the budget.
type Answers<T> = Vec<Result<T, GaveUp>>;

/// What [`check`](super::check) gives for each puzzle, on the threads of the current `rayon` pool.
pub fn check_batch(puzzles: &Batch) -> Vec<Diagnosis> {
    all_answered(check_batch_watched(puzzles, DEFAULT_LIMIT, &Watch::new()).expect(UNWATCHED))
}

/// What [`check_watched`] gives for each puzzle.
pub fn check_batch_watched(
    puzzles: &Batch,
    limit: u64,
    watch: &Watch,
) -> Result<Answers<Diagnosis>, Stopped> {
    let of_proper = |givens, proper| Diagnosis { givens, finding: Finding::Unique(proper) };
    examine_all(puzzles, watch, of_proper, |puzzle| check_watched(puzzle, limit, watch))
}

/// Like [`check_batch`], and far quicker for improper puzzles, since it looks for no repair.
pub fn summarize_batch(puzzles: &Batch) -> Vec<Summary> {
    all_answered(summarize_batch_watched(puzzles, &Watch::new()).expect(UNWATCHED))
}

/// Like [`summarize_batch`], under a watch.
pub fn summarize_batch_watched(
    puzzles: &Batch,
    watch: &Watch,
) -> Result<Answers<Summary>, Stopped> {
    let of_proper =
        |givens, it: Proper| Summary { verdict: Verdict::Unique, givens, minimal: it.minimal };
    examine_all(puzzles, watch, of_proper, |puzzle| summarize_watched(puzzle, watch))
}

/// What [`mark_to_tally`](super::mark_to_tally) gives for each pair, on the current `rayon` pool.
pub fn mark_batch(puzzles: &Batch, attempts: &Batch) -> Result<Vec<Marking>, Mismatch> {
    mark_batch_watched(puzzles, attempts, &Watch::new())
        .map(all_answered)
        .map_err(Unmarked::unwatched)
}

/// Like [`mark_batch`], under a watch.
pub fn mark_batch_watched(
    puzzles: &Batch,
    attempts: &Batch,
    watch: &Watch,
) -> Result<Answers<Marking>, Unmarked> {
    let shape = puzzles.shape();
    Mismatch::of_shapes(shape, attempts.shape())?;
    Mismatch::of_lengths(puzzles.len(), attempts.len())?;
    let marked = runs(puzzles).collect(|places| {
        let run = Run::of(puzzles, places.clone(), watch);
        run.answer(watch, |place, solution| {
            let puzzle = run.puzzles.values_of(place..place + 1);
            let attempt = attempts.values_of(places.start + place..places.start + place + 1);
            if solution.is_some() {
                return Ok(compare(shape, puzzle, attempt, solution));
            }
            let [puzzle, attempt] = [puzzle, attempt].map(|it| Grid::from_valid(shape, it));
            let mut marking = mark_alike((&puzzle).into(), &attempt, watch)?;
            marking.is_ambiguous |= match &run.solved {
                Some(solved) => solved.verdicts[place] == Verdict::Multiple,
                None => shows_several((&puzzle).into()),
            };
            Ok(marking)
        })
    });
    Ok(marked.map_err(Unsolved::from)?)
}

/// A large grid can raise seconds of questions, so each is a run of its own.
fn runs(puzzles: &Batch) -> Runs {
    match is_quick(&Rules::of(puzzles.shape())) {
        true => Runs::for_search(puzzles.shape(), puzzles.len()),
        false => Runs::of_length(puzzles.len(), 1),
    }
}

fn all_answered<T>(answers: Answers<T>) -> Vec<T> {
    answers.into_iter().map(|answer| answer.expect(UNWATCHED)).collect()
}

fn examine_all<T: Send>(
    puzzles: &Batch,
    watch: &Watch,
    of_proper: impl Fn(usize, Proper) -> T + Sync,
    singly: impl Fn(&Grid) -> Result<T, Unsolved> + Sync,
) -> Result<Answers<T>, Stopped> {
    runs(puzzles).collect(|places| {
        let run = Run::of(puzzles, places, watch);
        let proper = (0..run.puzzles.len()).filter(|&place| run.solution(place).is_some());
        let needless = minimality::first_needless(&run.puzzles, proper.collect());
        run.answer(watch, |place, solution| {
            let puzzle = run.puzzles.get(place).expect("the place is in the run");
            let Some(solution) = solution else { return singly(&puzzle) };
            let solution = Grid::from_valid(puzzle.shape(), solution);
            Ok(of_proper(puzzle.given_count(), Proper::tested(solution, needless[place])))
        })
    })
}

/// Some puzzles of a batch, solved together unless each has to count its own nodes.
struct Run {
    puzzles: Batch,
    solved: Option<Solved>,
}

impl Run {
    fn of(all: &Batch, places: Range<usize>, watch: &Watch) -> Self {
        let puzzles = Batch::from_valid(all.shape(), all.values_of(places).into());
        let is_free = is_quick(&Rules::of(all.shape())) && watch.budget().is_none();
        Self { solved: is_free.then(|| solve_batch(&puzzles)), puzzles }
    }

    /// The solution of a puzzle that is known to be proper.
    fn solution(&self, place: usize) -> Option<&[u8]> {
        let solved = self.solved.as_ref().filter(|it| it.verdicts[place] == Verdict::Unique)?;
        Some(solved.solutions.values_of(place..place + 1))
    }

    fn answer<T>(
        &self,
        watch: &Watch,
        answer: impl Fn(usize, Option<&[u8]>) -> Result<T, Unsolved>,
    ) -> Result<Answers<T>, Stopped> {
        let places = 0..self.puzzles.len();
        let answers = places.map(|place| unless_stopped(answer(place, self.solution(place))));
        let answers: Answers<T> = answers.collect::<Result<_, _>>()?;
        watch.advance(Work::Puzzles, answers.len() as u64).map(|()| answers)
    }
}
