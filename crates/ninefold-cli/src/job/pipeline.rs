//! Chunks are read in order, worked on by all threads, and written in order.
//!
//! The calling thread only reads, so no worker ever waits for input. A worker that finishes a
//! chunk leaves it in a queue, and writes whatever is then at the front. A fixed number of buffers
//! go round, which keeps memory constant.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use ninefold::Watch;
use ninefold::text::{Chunk, Format, Table};

use super::input::Source;
use super::reply::Written;
use super::{Inputs, Job, Result, Status, lock};

/// Chunks are sized to take about this long, so that slow work is shared out and shown promptly.
const CHUNK_TIME: Duration = Duration::from_millis(20);
const MAX_RECORDS: usize = 4096;

/// A chunk, with the name of its input and the columns of the output.
pub(super) struct Piece {
    pub name: Arc<str>,
    pub chunk: Chunk,
    pub table: Arc<Table>,
}

/// The memory that goes round.
type Buffers = (Chunk, Written);

impl Job {
    /// Calls `work` for each chunk on any thread, and then `finish` for each in order.
    pub(super) fn stream<T: Send>(
        &self,
        inputs: &Inputs,
        columns: &[&str],
        first_size: usize,
        work: impl Fn(&Piece, &mut Written, &Watch) -> T + Sync,
        mut finish: impl FnMut(&Piece, T, &mut Written, &Watch) -> Result + Send,
    ) -> Result {
        let source = Source::open(inputs, self)?;
        let (watch, size) = (Watch::new(), AtomicUsize::new(first_size));
        let is_interactive = source.is_interactive;
        let mut feed = Feed {
            job: self,
            source,
            columns,
            size: &size,
            table: None,
            records: 0,
            has_warned: false,
        };
        let work = |piece: &Piece, written: &mut Written| {
            let started = Instant::now();
            let result = work(piece, written, &watch);
            let in_time = CHUNK_TIME.div_duration_f64(started.elapsed()) * piece.chunk.len() as f64;
            size.store(
                (in_time as usize).clamp(1, MAX_RECORDS.min(8 * size.load(Relaxed))),
                Relaxed,
            );
            result
        };
        let mut finish = |piece: Piece, result: T, mut written: Written| {
            finish(&piece, result, &mut written, &watch)?;
            self.send(&mut written)?;
            Ok((piece.chunk, written))
        };
        let mut run = || {
            // The threads start only when there is a second chunk for them.
            let Some((piece, mut written)) = feed.next(Buffers::default())? else { return Ok(()) };
            let result = work(&piece, &mut written);
            let Some(second) = feed.next(finish(piece, result, written)?)? else { return Ok(()) };
            if rayon::current_num_threads() > 1 {
                in_parallel(second, &mut feed, work, &mut finish)
            } else {
                // On the pool's own thread, the library's parallel calls need not change threads.
                rayon::scope(|_| in_sequence(second, &mut feed, work, &mut finish))
            }
        };
        if is_interactive { run() } else { self.show_progress(&watch, None, "puzzles", run) }
    }
}

/// The reading end.
struct Feed<'a> {
    job: &'a Job,
    source: Source,
    columns: &'a [&'a str],
    size: &'a AtomicUsize,
    table: Option<Arc<Table>>,
    records: u64,
    has_warned: bool,
}

impl Feed<'_> {
    fn next(&mut self, (mut chunk, mut written): Buffers) -> Result<Option<(Piece, Written)>> {
        let Some(name) = self.source.read(&mut chunk, self.size.load(Relaxed))? else {
            return Ok(None);
        };
        self.records += chunk.len() as u64;
        lock(&self.job.report).records += chunk.len() as u64;
        self.job.progress.expect(self.source.expected(self.records).unwrap_or(0));

        let first = chunk.record(0).map_or_else(|error| error.fields, |record| record.fields);
        let table = self.table.get_or_insert_with(|| {
            let table = Table::new(self.job.format, self.columns, Some(&first));
            written.text = table.header();
            Arc::new(table)
        });
        let table = table.clone();
        if self.job.format == Format::Csv && !self.has_warned {
            self.warn_of_lost_field(&table, &name, &chunk);
        }
        Ok(Some((Piece { name, chunk, table }, written)))
    }

    /// The header is written before later records are seen, and those may have more fields.
    fn warn_of_lost_field(&mut self, table: &Table, name: &str, chunk: &Chunk) {
        if let Some(field) =
            chunk.fields().find_map(|fields| table.left_out(&fields).map(String::from))
        {
            let message = format!("{name}: {field:?} is left out, as the first record lacks it");
            self.job.warn(Status::Answered, message);
            self.has_warned = true;
        }
    }
}

fn in_sequence<T>(
    first: (Piece, Written),
    feed: &mut Feed,
    work: impl Fn(&Piece, &mut Written) -> T,
    mut finish: impl FnMut(Piece, T, Written) -> Result<Buffers>,
) -> Result {
    let mut next = Some(first);
    while let Some((piece, mut written)) = next {
        let result = work(&piece, &mut written);
        next = feed.next(finish(piece, result, written)?)?;
    }
    Ok(())
}

fn in_parallel<T: Send>(
    first: (Piece, Written),
    feed: &mut Feed,
    work: impl Fn(&Piece, &mut Written) -> T + Sync,
    finish: impl FnMut(Piece, T, Written) -> Result<Buffers> + Send,
) -> Result {
    let (give_back, returned) = mpsc::channel();
    for _ in 0..2 * rayon::current_num_threads() + 1 {
        _ = give_back.send(Ok(Buffers::default()));
    }
    let queue = Mutex::new(Queue { waiting: BTreeMap::new(), turn: 0, finish: Some(finish) });
    rayon::in_place_scope(|scope| -> Result {
        let (work, queue) = (&work, &queue);
        let (mut next, mut place) = (Some(first), 0);
        while let Some((piece, mut written)) = next {
            let give_back = GiveBack(give_back.clone());
            scope.spawn(move |_| {
                let give_back = give_back;
                let result = work(&piece, &mut written);
                Queue::hand_in(queue, place, (piece, result, written), &give_back.0);
            });
            place += 1;
            next = feed.next(returned.recv()??)?;
        }
        Ok(())
    })?;
    returned.try_iter().try_for_each(|buffers| buffers.map(drop))
}

/// Chunks that wait for earlier ones.
struct Queue<T, F> {
    waiting: BTreeMap<u64, (Piece, T, Written)>,
    turn: u64,
    /// Taken by the worker that is writing, and never put back after an error.
    finish: Option<F>,
}

impl<T, F: FnMut(Piece, T, Written) -> Result<Buffers>> Queue<T, F> {
    fn hand_in(
        shared: &Mutex<Self>,
        place: u64,
        done: (Piece, T, Written),
        give_back: &Sender<Result<Buffers>>,
    ) {
        let mut queue = lock(shared);
        queue.waiting.insert(place, done);
        let Some(mut finish) = queue.finish.take() else { return };
        while let Some((piece, result, written)) = queue.take_front() {
            drop(queue);
            let buffers = finish(piece, result, written);
            let has_failed = buffers.is_err();
            if give_back.send(buffers).is_err() || has_failed {
                return;
            }
            queue = lock(shared);
        }
        queue.finish = Some(finish);
    }

    fn take_front(&mut self) -> Option<(Piece, T, Written)> {
        self.waiting.remove(&self.turn).inspect(|_| self.turn += 1)
    }
}

/// Wakes the reader if a worker panics, since its buffers would never come back.
struct GiveBack(Sender<Result<Buffers>>);

impl Drop for GiveBack {
    fn drop(&mut self) {
        if std::thread::panicking() {
            _ = self.0.send(Err("a worker failed".into()));
        }
    }
}
