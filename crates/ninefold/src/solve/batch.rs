//! Solving many puzzles of one shape at once.

use rayon::prelude::*;

use super::counting::SHARED_FROM;
use super::lanes::{Job, Starts, Tally};
use super::{Count, Verdict, count, count_watched, solutions};
use crate::grid::{Batch, Candidate, Grid, Shape, largest};
use crate::simd::level;
use crate::watch::UNWATCHED;
use crate::{Stopped, Watch};

/// The answers to a batch, in its order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solved {
    /// Each puzzle's solution, or an empty grid where the verdict is not unique.
    pub solutions: Batch,
    /// Each puzzle's verdict.
    pub verdicts: Vec<Verdict>,
}

/// Solves every puzzle and proves uniqueness, on all cores.
///
/// At 9x9 this is several times as fast as one call for each puzzle, even on one core.
///
/// ```
/// use ninefold::solve::Verdict;
/// use ninefold::{Batch, Grid, solve_batch};
///
/// let grids: [Grid; 2] = ["1..4.4..2.4....1".parse()?, "11..............".parse()?];
/// let solved = solve_batch(&Batch::from_grids(grids[0].shape(), &grids)?);
/// assert_eq!(solved.verdicts, [Verdict::Unique, Verdict::None]);
/// assert_eq!(solved.solutions.get(0), Some("1234341221434321".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve_batch(puzzles: &Batch) -> Solved {
    solve_batch_watched(puzzles, &Watch::new()).expect(UNWATCHED)
}

/// Like [`solve_batch`], with progress in puzzles.
pub fn solve_batch_watched(puzzles: &Batch, watch: &Watch) -> Result<Solved, Stopped> {
    let (shape, mut values) = (puzzles.shape(), vec![0; puzzles.values().len()]);
    let mut verdicts = vec![Verdict::None; puzzles.len()];
    in_chunks(puzzles, &mut values, &mut verdicts, |puzzles, solutions, verdicts| {
        judge(shape, puzzles, solutions, verdicts, watch)
    })?;
    Ok(Solved { solutions: Batch::from_valid(shape, values), verdicts })
}

/// Like [`solve_batch_watched`], on this thread alone and in the caller's own buffers, which are
/// laid out as [`Batch::values`] is.
///
/// # Panics
///
/// If a value is too large for the shape, or the three lengths do not agree.
pub fn solve_into(
    shape: Shape,
    puzzles: &[u8],
    solutions: &mut [u8],
    verdicts: &mut [Verdict],
    watch: &Watch,
) -> Result<(), Stopped> {
    assert!(largest(puzzles) <= shape.side(), "a value is too large for a {shape} grid");
    assert_eq!([puzzles.len(), solutions.len()], [verdicts.len() * shape.area(); 2]);
    judge(shape, puzzles, solutions, verdicts, watch)
}

fn judge(
    shape: Shape,
    puzzles: &[u8],
    solutions: &mut [u8],
    verdicts: &mut [Verdict],
    watch: &Watch,
) -> Result<(), Stopped> {
    let tallies = search(shape, puzzles, Goal::Verdict, solutions, watch)?;
    let answers = solutions.chunks_exact_mut(shape.area()).zip(verdicts);
    for (tally, (solution, verdict)) in tallies.iter().zip(answers) {
        *verdict = [Verdict::None, Verdict::Unique, Verdict::Multiple][tally.found as usize];
        if *verdict != Verdict::Unique {
            solution.fill(0);
        }
    }
    Ok(())
}

/// What [`solve_first`](super::solve_first) gives for each puzzle, or an empty grid where there is
/// no solution.
pub fn solve_first_batch(puzzles: &Batch) -> Batch {
    solve_first_batch_watched(puzzles, &Watch::new()).expect(UNWATCHED)
}

/// Like [`solve_first_batch`], with progress in puzzles.
pub fn solve_first_batch_watched(puzzles: &Batch, watch: &Watch) -> Result<Batch, Stopped> {
    let (shape, mut values) = (puzzles.shape(), vec![0; puzzles.values().len()]);
    in_chunks(puzzles, &mut values, &mut vec![(); puzzles.len()], |puzzles, solutions, _| {
        search(shape, puzzles, Goal::First, solutions, watch).map(drop)
    })?;
    Ok(Batch::from_valid(shape, values))
}

/// Counts the solutions of every puzzle up to `limit`, on all cores.
pub fn count_batch(puzzles: &Batch, limit: u64) -> Vec<Count> {
    count_batch_watched(puzzles, limit, &Watch::new()).expect(UNWATCHED)
}

/// Like [`count_batch`], with progress in solutions found.
pub fn count_batch_watched(
    puzzles: &Batch,
    limit: u64,
    watch: &Watch,
) -> Result<Vec<Count>, Stopped> {
    let (shape, cap) = (puzzles.shape(), limit.min(SHARED_FROM));
    let mut counts = vec![Count::AtLeast(0); puzzles.len()];
    if limit > 0 && shape == Shape::CLASSIC {
        in_chunks(puzzles, &mut [], &mut counts, |puzzles, _, counts| {
            let mut tallies = vec![Tally::default(); counts.len()];
            let (starts, report) =
                (Starts::Givens(puzzles.as_chunks().0), |more| watch.advance(more).is_ok());
            let (solutions, report) = (&mut [], Some(&report as _));
            Job { starts, limit: cap, ordered: false, tallies: &mut tallies, solutions, report }
                .run(level());
            for (count, tally) in counts.iter_mut().zip(tallies) {
                *count = Count::up_to(cap, tally.found);
            }
            watch.check()
        })?;
    }

    // The others are counted one by one, so that a single large count can use every core.
    let is_open = |count: &Count| matches!(count, Count::AtLeast(found) if *found < limit);
    if counts.iter().any(is_open) {
        let grids = puzzles.values().par_chunks(shape.area());
        let open = grids.zip(&mut counts).filter(|(_, count)| is_open(count));
        open.try_for_each(|(values, count)| {
            *count = count_watched(&Grid::from_valid(shape, values), limit, watch)?;
            Ok(())
        })?;
    }
    Ok(counts)
}

/// For each puzzle, whether it has a solution that avoids its candidate. Runs on this thread.
pub(crate) fn solvable_without(puzzles: &Batch, avoided: &[Candidate]) -> Vec<bool> {
    if puzzles.shape() != Shape::CLASSIC {
        let solvable = |(puzzle, avoid): (Grid, &Candidate)| {
            let mut marks = puzzle.candidates();
            marks.remove(avoid.cell, avoid.digit);
            count(&marks, 1).found() == 1
        };
        return puzzles.iter().zip(avoided).map(solvable).collect();
    }
    let starts = Starts::Avoiding(puzzles.values().as_chunks().0, avoided);
    let mut tallies = vec![Tally::default(); avoided.len()];
    Job {
        starts,
        limit: 1,
        ordered: false,
        tallies: &mut tallies,
        solutions: &mut [],
        report: None,
    }
    .run(level());
    tallies.iter().map(|tally| tally.found == 1).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Verdict,
    First,
}

/// Finds as many of each puzzle's solutions as the goal needs, and writes out the first.
fn search(
    shape: Shape,
    puzzles: &[u8],
    goal: Goal,
    firsts: &mut [u8],
    watch: &Watch,
) -> Result<Vec<Tally>, Stopped> {
    let (limit, ordered) = if goal == Goal::First { (1, true) } else { (2, false) };
    let mut tallies = vec![Tally::default(); puzzles.len() / shape.area()];
    if shape == Shape::CLASSIC {
        let (starts, solutions) = (Starts::Givens(puzzles.as_chunks().0), firsts.as_chunks_mut().0);
        Job { starts, limit, ordered, tallies: &mut tallies, solutions, report: None }.run(level());
        return watch.advance(tallies.len() as u64).map(|()| tallies);
    }
    let pairs = puzzles.chunks_exact(shape.area()).zip(firsts.chunks_exact_mut(shape.area()));
    for ((puzzle, first), tally) in pairs.zip(&mut tallies) {
        let mut solutions = solutions(&Grid::from_valid(shape, puzzle));
        while tally.found < limit
            && let Some(solution) = solutions.next_watched(watch)?
        {
            first.copy_from_slice(solution.values());
            tally.found += 1;
        }
        watch.advance(1)?;
    }
    Ok(tallies)
}

/// Hands `work` runs of puzzles, each with its share of `grids` (if any) and of `answers`.
fn in_chunks<T: Send>(
    puzzles: &Batch,
    grids: &mut [u8],
    answers: &mut [T],
    work: impl Fn(&[u8], &mut [u8], &mut [T]) -> Result<(), Stopped> + Sync,
) -> Result<(), Stopped> {
    // Lanes run empty at the end of each run, and waking a thread costs about 100 easy puzzles.
    let (shortest, longest) = match puzzles.shape().side() {
        9 => (256, 4096),
        ..9 => (64, 1024),
        _ => (1, 4),
    };
    if puzzles.len() <= shortest {
        return work(puzzles.values(), grids, answers);
    }
    // A caller with work queued for the other threads gains nothing by sharing one run out.
    let is_busy =
        puzzles.len() <= longest && rayon_core::current_thread_has_pending_tasks() == Some(true);
    let threads = if is_busy { 1 } else { rayon::current_num_threads() };
    let shares = if threads == 1 { 1 } else { 2 * threads };
    let length = puzzles.len().div_ceil(shares).clamp(shortest, longest);
    let cells = length * puzzles.shape().area();
    let grids = grids.chunks_mut(cells).chain(std::iter::repeat_with(Default::default));
    let mut runs = puzzles.values().chunks(cells).zip(grids).zip(answers.chunks_mut(length));
    let work = |((puzzles, grids), answers)| work(puzzles, grids, answers);
    if threads == 1 {
        runs.try_for_each(work)
    } else {
        runs.collect::<Vec<_>>().into_par_iter().with_max_len(1).try_for_each(work)
    }
}
