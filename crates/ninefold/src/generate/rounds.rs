//! Sharing tries among lanes and threads.
//!
//! A puzzle is the first of its tries that is accepted. Tries are made in rounds, several ahead
//! where they seldom succeed, so the order of the work changes nothing but the time.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::removal::puzzles_per_task;
use super::request::{Request, Try};
use super::{Generated, TooRare};
use crate::grid::{Batch, Grid};
use crate::runs::{Runs, thread_count};
use crate::watch::{Stopped, Watch, Work};

/// The most tasks that a round gives each thread.
const TASKS_PER_THREAD: usize = 8;

/// A puzzle that has not been found yet.
struct Wanted {
    /// Its place in the batch.
    place: usize,
    /// How many tries have failed.
    failed: u64,
    /// The first try that was accepted in this round, or [`NONE`].
    accepted: AtomicU64,
}

const NONE: u64 = u64::MAX;

struct Found<'a> {
    wanted: &'a Wanted,
    attempt: u64,
    values: Vec<u8>,
    solution: Grid,
}

pub(super) fn run(
    request: &Request,
    start: u64,
    count: usize,
    watch: &Watch,
) -> Result<Generated, Stopped> {
    let (shape, area, threads) = (request.shape, request.shape.area(), thread_count());
    let per_task = if request.source.is_some() { 1 } else { puzzles_per_task(shape) };
    let room = per_task * TASKS_PER_THREAD * threads;
    let (mut puzzles, mut solutions) = (Vec::new(), Vec::new());
    let (mut waiting, mut begun) = (Vec::<Wanted>::new(), 0);
    let gave_up = loop {
        let fresh = begun..count.min(begun + room - waiting.len());
        begun = fresh.end;
        waiting.extend(fresh.map(|place| Wanted { place, failed: 0, accepted: NONE.into() }));
        match waiting.first() {
            Some(first) if first.failed >= request.tries => break Some(first.place),
            Some(_) => {}
            None => break None,
        }
        puzzles.resize(begun * area, 0);
        solutions.resize(begun * area, 0);

        // Earlier puzzles come first, so that a hopeless request ends after one puzzle's tries.
        let mut plan = Vec::new();
        let mut ends = Vec::new();
        for wanted in &waiting {
            let ahead = (wanted.failed / 4).clamp(1, (room - plan.len()) as u64);
            let end = request.tries.min(wanted.failed + ahead);
            plan.extend((wanted.failed..end).map(|attempt| (wanted, attempt)));
            ends.push(end);
            if plan.len() == room {
                break;
            }
        }
        let tasks = Runs::of_length(plan.len(), plan.len().div_ceil(threads).min(per_task));
        // Each task's finds stay in a list of their own, since to join them would copy them all.
        let found =
            tasks.collect(|task| try_all(request, start, &plan[task], watch).map(|it| vec![it]))?;
        for Found { wanted, attempt, values, solution } in found.into_iter().flatten() {
            if wanted.accepted.load(Relaxed) == attempt {
                puzzles[wanted.place * area..][..area].copy_from_slice(&values);
                solutions[wanted.place * area..][..area].copy_from_slice(solution.values());
            }
        }
        waiting.iter_mut().zip(ends).for_each(|(wanted, end)| wanted.failed = end);
        waiting.retain(|wanted| wanted.accepted.load(Relaxed) == NONE);
    };
    let [puzzles, solutions] = [puzzles, solutions].map(|mut values| {
        values.truncate(gave_up.unwrap_or(count) * area);
        Batch::from_valid(shape, values)
    });
    let too_rare =
        |place| TooRare { index: start.wrapping_add(place as u64), tries: request.tries };
    let positions = request.syllabus.as_ref().map_or(Vec::new(), |it| it.positions(&puzzles));
    Ok(Generated { puzzles, solutions, positions, gave_up: gave_up.map(too_rare) })
}

fn try_all<'a>(
    request: &Request,
    start: u64,
    task: &[(&'a Wanted, u64)],
    watch: &Watch,
) -> Result<Vec<Found<'a>>, Stopped> {
    let index = |wanted: &Wanted| start.wrapping_add(wanted.place as u64);
    let tries = task.iter().map(|&(wanted, attempt)| Try { index: index(wanted), attempt });
    let (mut found, mut rater) = (Vec::new(), None);
    let is_needed = |wanted: &Wanted, attempt| attempt < wanted.accepted.load(Relaxed);
    let mut accept = |wanted: &'a Wanted, attempt, values, solution| {
        wanted.accepted.fetch_min(attempt, Relaxed);
        found.push(Found { wanted, attempt, values, solution });
    };
    if let Some(source) = &request.source {
        let accepts = &mut |values: &[u8]| request.has_techniques(values, &mut rater, watch);
        for (which, &(wanted, attempt)) in tries.zip(task) {
            if is_needed(wanted, attempt)
                && let Some((values, solution)) =
                    source.make(request.seed, which, accepts, watch)?
            {
                accept(wanted, attempt, values, solution);
            }
        }
    } else {
        for (puzzle, &(wanted, attempt)) in request.make(tries, watch)?.into_iter().zip(task) {
            if is_needed(wanted, attempt) && request.accepts(&puzzle, &mut rater, watch)? {
                accept(wanted, attempt, puzzle.values, puzzle.solution);
            }
        }
    }
    watch.advance(Work::Tries, task.len() as u64).map(|()| found)
}
