//! How much work is done at a time. No answer depends on it.

use std::ops::{Range, RangeInclusive};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use rayon::prelude::*;

use crate::grid::Shape;

/// The threads of the current `rayon` pool. WebAssembly has one, and to say so here lets the linker
/// drop the pool.
#[inline(always)]
pub(crate) fn thread_count() -> usize {
    let is_alone = cfg!(all(target_family = "wasm", not(target_feature = "atomics")));
    if is_alone { 1 } else { rayon::current_num_threads() }
}

/// A batch cut into runs of consecutive puzzles, for the threads of the current `rayon` pool.
///
/// ```
/// use ninefold::Runs;
///
/// let squares = Runs::of_length(5, 2).collect(|run| Ok::<_, ()>(run.map(|n| n * n).collect()));
/// assert_eq!(squares, Ok(vec![0, 1, 4, 9, 16]));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Runs {
    puzzles: usize,
    length: usize,
}

impl Runs {
    /// The most puzzles that stay in the processor's cache together.
    pub const LONGEST: usize = 4096;
    /// The fewest 9x9 puzzles that are worth another thread, whose waking costs about 100 of them.
    pub const SHORTEST: usize = 256;

    /// The longest runs, for work that only copies or that shares each run out by itself.
    pub fn long(puzzles: usize) -> Self {
        Self::of_length(puzzles, Self::LONGEST)
    }

    /// Runs of this length, and a last one with the rest.
    pub fn of_length(puzzles: usize, length: usize) -> Self {
        Self { puzzles, length: length.max(1) }
    }

    /// Runs for searching: few, since slots run empty at the end of each, but enough to share out.
    pub fn for_search(shape: Shape, puzzles: usize) -> Self {
        let (shortest, longest) = match shape.side() {
            9 => (Self::SHORTEST, 4 * Self::LONGEST),
            ..9 => (Self::SHORTEST, Self::LONGEST),
            10..=16 => (Self::SHORTEST / 8, Self::SHORTEST),
            _ => (1, 1),
        };
        // A caller with work queued for the other threads gains nothing by sharing one run out.
        let is_busy = rayon_core::current_thread_has_pending_tasks() == Some(true);
        if puzzles <= shortest || is_busy && puzzles <= longest {
            return Self::of_length(puzzles, longest);
        }
        let shares = match thread_count() {
            1 => 1,
            threads => 2 * threads,
        };
        Self::of_length(puzzles, puzzles.div_ceil(shares).clamp(shortest, longest))
    }

    /// The places of each run, in order.
    pub fn ranges(self) -> impl ExactSizeIterator<Item = Range<usize>> {
        let end = move |start: usize| self.puzzles.min(start + self.length);
        (0..self.puzzles).step_by(self.length).map(move |start| start..end(start))
    }

    /// Works on each run, and joins the answers in order.
    pub fn collect<T: Send, E: Send>(
        self,
        work: impl Fn(Range<usize>) -> Result<Vec<T>, E> + Sync,
    ) -> Result<Vec<T>, E> {
        let mut parts: Vec<_> = self.ranges().map(|run| (run, Vec::new())).collect();
        share_out(parts.iter_mut(), |(run, part)| work(run.clone()).map(|done| *part = done))?;
        Ok(parts.into_iter().flat_map(|(_, part)| part).collect())
    }

    /// Works on each run with its share of a buffer that has equally many items for every puzzle.
    pub fn fill<A: Send, E: Send>(
        self,
        buffer: &mut [A],
        work: impl Fn(Range<usize>, &mut [A]) -> Result<(), E> + Sync,
    ) -> Result<(), E> {
        self.fill_two::<A, (), E>(buffer, &mut [], |run, share, _| work(run, share))
    }

    /// Like [`Self::fill`], with two buffers.
    pub fn fill_two<A: Send, B: Send, E: Send>(
        self,
        mut first: &mut [A],
        mut second: &mut [B],
        work: impl Fn(Range<usize>, &mut [A], &mut [B]) -> Result<(), E> + Sync,
    ) -> Result<(), E> {
        let widths = [first.len(), second.len()].map(|items| items / self.puzzles.max(1));
        let shares = self.ranges().map(|run| {
            let [a, b] = widths.map(|width| ..width * run.len());
            let shares = first.split_off_mut(a).zip(second.split_off_mut(b));
            (run, shares.expect("the runs add up to the puzzles"))
        });
        share_out(shares, |(run, (first, second))| work(run, first, second))
    }
}

/// A single task stays on this thread, so that it starts no pool.
fn share_out<T: Send, E: Send>(
    mut tasks: impl ExactSizeIterator<Item = T>,
    work: impl Fn(T) -> Result<(), E> + Sync,
) -> Result<(), E> {
    if tasks.len() <= 1 || thread_count() == 1 {
        return tasks.try_for_each(work);
    }
    const SOUND: &str = "a panic in a task ends the whole call";
    let tasks: Vec<_> = tasks.map(|task| Mutex::new((Some(task), Ok(())))).collect();
    in_parallel(tasks.len(), &|place| {
        let (task, outcome) = &mut *tasks[place].lock().expect(SOUND);
        *outcome = task.take().map_or(Ok(()), &work);
        outcome.is_ok()
    });
    tasks.into_iter().try_for_each(|task| task.into_inner().expect(SOUND).1)
}

/// Works on each place until one says not to go on. It is not generic, so that `rayon`'s machinery
/// is compiled once and not for every caller.
fn in_parallel(places: usize, goes_on: &(dyn Fn(usize) -> bool + Sync)) {
    (0..places).into_par_iter().with_max_len(1).all(goes_on);
}

/// The lengths of the runs of a stream. They start short and grow until one takes a set time, so
/// that slow work is shown promptly and quick work goes in bulk.
#[derive(Debug)]
pub struct Pace {
    time: Duration,
    lengths: RangeInclusive<usize>,
    length: AtomicUsize,
}

impl Pace {
    /// A run is at most this many times as long as the one before, which may have been lucky.
    const GROWTH: usize = 16;

    /// For answering input, where each thread works on a run of its own.
    pub fn for_answering() -> Self {
        Self::new(Duration::from_millis(20), 1..=Runs::LONGEST)
    }

    /// For generating, where all the threads of the current pool share each run. If nobody watches
    /// the progress, every run is as long as can be.
    pub fn for_generating(is_watched: bool) -> Self {
        let threads = thread_count();
        let longest = 2 * Runs::LONGEST * threads;
        Self::new(Duration::from_millis(500), if is_watched { threads } else { longest }..=longest)
    }

    fn new(time: Duration, lengths: RangeInclusive<usize>) -> Self {
        Self { time, length: AtomicUsize::new(*lengths.start()), lengths }
    }

    /// How many puzzles the next run is to have.
    pub fn length(&self) -> usize {
        self.length.load(Relaxed)
    }

    /// Does the work of a run of this many puzzles, and learns from the time that it takes.
    pub fn timed<T>(&self, puzzles: usize, work: impl FnOnce() -> T) -> T {
        let started = Instant::now();
        let result = work();
        let in_time = self.time.div_duration_f64(started.elapsed()) * puzzles as f64;
        let length = (in_time as usize).min(Self::GROWTH * self.length());
        self.length.store(length.clamp(*self.lengths.start(), *self.lengths.end()), Relaxed);
        result
    }
}
