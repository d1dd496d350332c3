//! Chunks are read in order, worked on by all threads, and written in order.
//!
//! A worker reads its own chunk of a file, so the data stays in its cache. A pipe or a terminal is
//! read by the calling thread instead, so that no worker ever waits for input. A worker that
//! finishes a chunk leaves it in a queue, and writes whatever is then at the front. A fixed number
//! of buffers go round, which keeps memory constant.

use std::collections::BTreeMap;
use std::error::Error;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};

use ninefold::text::{Chunk, Format, Table};
use ninefold::{Pace, Watch};
use rayon::Scope;

use super::reply::Written;
use super::source::Source;
use super::{Inputs, Job, Result, Status, lock};

/// Spare buffers let the other threads go on while one has a slow chunk.
const BUFFERS_PER_THREAD: usize = 4;

/// A chunk, with the name of its input and the columns of the output.
pub(super) struct Piece {
    pub name: Arc<str>,
    pub chunk: Chunk,
    pub table: Arc<Table>,
}

/// The memory that goes round.
type Buffers = (Chunk, Written);

struct Task {
    turn: u64,
    piece: Piece,
    written: Written,
}

impl Job {
    /// Calls `work` for each chunk on any thread, and then `finish` for each in order.
    pub(super) fn stream<T: Send>(
        &self,
        inputs: &Inputs,
        columns: &[&str],
        work: impl Fn(&Piece, &mut Written, &Watch) -> T + Sync,
        mut finish: impl FnMut(&Piece, T, &mut Written, &Watch) -> Result + Send,
    ) -> Result {
        let source = Source::open(inputs, self)?;
        let (is_stream, is_interactive, watch) =
            (source.is_stream(), source.is_interactive, Watch::new());
        let pipeline = Pipeline {
            job: self,
            feed: Mutex::new(Feed { source, columns, table: None, turn: 0, has_warned: false }),
            pace: Pace::for_answering(),
            work: &work,
            queue: Mutex::new(Queue {
                waiting: BTreeMap::new(),
                turn: 0,
                finish: Some(&mut finish),
            }),
            watch: &watch,
            error: Mutex::new(None),
        };
        let run = || if is_stream { pipeline.run_on_stream() } else { pipeline.run_on_files() };
        if is_interactive {
            run()
        } else {
            self.show_progress(&watch, None, "puzzles", run)
        }
        lock(&pipeline.error).take().map_or(Ok(()), Err)
    }
}

struct Pipeline<'a, T> {
    job: &'a Job,
    feed: Mutex<Feed<'a>>,
    pace: Pace,
    work: &'a (dyn Fn(&Piece, &mut Written, &Watch) -> T + Sync),
    queue: Mutex<Queue<'a, T>>,
    watch: &'a Watch,
    error: Mutex<Option<Box<dyn Error + Send + Sync>>>,
}

/// Chunks that wait for earlier ones.
struct Queue<'a, T> {
    waiting: BTreeMap<u64, (Task, T)>,
    turn: u64,
    /// Taken by the worker that is writing, and never put back after an error.
    finish: Option<Finish<'a, T>>,
}

type Finish<'a, T> = &'a mut (dyn FnMut(&Piece, T, &mut Written, &Watch) -> Result + Send);

impl<T: Send> Pipeline<'_, T> {
    fn run_on_files(&self) {
        let Some(first) = self.read(Buffers::default()) else { return };
        // The threads start only when there is a second chunk for them.
        let Some(second) = self.read(Buffers::default()) else { return self.complete(first, drop) };
        keep_freed_memory();
        rayon::scope(|scope| {
            // A thread takes its newest job first, so the spare buffers stay unused until needed.
            (2..buffer_count()).for_each(|_| self.spawn_reader(scope, Buffers::default()));
            scope.spawn(|scope| self.complete(second, |freed| self.spawn_reader(scope, freed)));
            self.complete(first, |freed| self.spawn_reader(scope, freed));
        });
    }

    fn spawn_reader<'s>(&'s self, scope: &Scope<'s>, buffers: Buffers) {
        scope.spawn(move |scope| {
            if let Some(task) = self.read(buffers) {
                self.complete(task, |freed| self.spawn_reader(scope, freed));
            }
        });
    }

    fn run_on_stream(&self) {
        self.read(Buffers::default()).into_iter().for_each(|first| self.complete(first, drop));
        let Some(second) = self.read(Buffers::default()) else { return };
        let mut next = Some(second);
        keep_freed_memory();
        if rayon::current_num_threads() == 1 {
            // On the pool's own thread, the library's parallel calls need not change threads.
            return rayon::scope(|_| {
                while let Some(task) = next.take() {
                    self.complete(task, |freed| next = self.read(freed));
                }
            });
        }
        let (give_back, returned) = mpsc::channel();
        (1..buffer_count()).for_each(|_| _ = give_back.send(Some(Buffers::default())));
        rayon::in_place_scope(|scope| {
            while let Some(task) = next.take() {
                let give_back = GiveBack(give_back.clone(), self.watch);
                scope.spawn(move |_| self.complete(task, |freed| give_back.send(freed)));
                next = returned.recv().ok().flatten().and_then(|buffers| self.read(buffers));
            }
        });
    }

    /// The next chunk, unless the input has ended or something has failed.
    fn read(&self, buffers: Buffers) -> Option<Task> {
        self.watch.check().ok()?;
        let task = lock(&self.feed).next(self.job, buffers, self.pace.length());
        task.unwrap_or_else(|error| {
            self.fail(error);
            None
        })
    }

    fn fail(&self, error: Box<dyn Error + Send + Sync>) {
        lock(&self.error).get_or_insert(error);
        self.watch.stop();
    }

    /// Works on a chunk, and writes every chunk whose turn has then come.
    fn complete(&self, mut task: Task, mut recycle: impl FnMut(Buffers)) {
        let work = || (self.work)(&task.piece, &mut task.written, self.watch);
        let result = self.pace.timed(task.piece.chunk.len(), work);

        let mut queue = lock(&self.queue);
        queue.waiting.insert(task.turn, (task, result));
        let Some(finish) = queue.finish.take() else { return };
        while let Some((Task { piece, mut written, .. }, result)) = queue.take_front() {
            drop(queue);
            let finished = finish(&piece, result, &mut written, self.watch);
            if let Err(error) = finished.and_then(|()| self.job.send(&mut written)) {
                return self.fail(error);
            }
            recycle((piece.chunk, written));
            queue = lock(&self.queue);
        }
        queue.finish = Some(finish);
    }
}

/// The allocator of glibc hands freed memory back to the system, and faults it in again for the
/// next chunk, until it has once freed a block larger than all that a chunk needs.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
}

fn buffer_count() -> usize {
    BUFFERS_PER_THREAD * rayon::current_num_threads()
}

impl<T> Queue<'_, T> {
    fn take_front(&mut self) -> Option<(Task, T)> {
        self.waiting.remove(&self.turn).inspect(|_| self.turn += 1)
    }
}

/// Returns buffers to the reading thread, and wakes it if they will never come.
struct GiveBack<'a>(Sender<Option<Buffers>>, &'a Watch);

impl GiveBack<'_> {
    fn send(&self, buffers: Buffers) {
        _ = self.0.send(Some(buffers));
    }
}

impl Drop for GiveBack<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() || self.1.check().is_err() {
            _ = self.0.send(None);
        }
    }
}

/// The reading end.
struct Feed<'a> {
    source: Source,
    columns: &'a [&'a str],
    table: Option<Arc<Table>>,
    turn: u64,
    has_warned: bool,
}

impl Feed<'_> {
    fn next(
        &mut self,
        job: &Job,
        (mut chunk, mut written): Buffers,
        size: usize,
    ) -> Result<Option<Task>> {
        let Some(name) = self.source.read(job, &mut chunk, size)? else { return Ok(None) };
        let records = job.count_records(chunk.len());
        job.progress.expect(self.source.expected(records).unwrap_or(0));

        let table = Arc::clone(self.table.get_or_insert_with(|| {
            let table = job.table_for(self.columns, chunk.record(0).as_ref());
            written.text = table.header();
            Arc::new(table)
        }));
        // The header is written before later records are seen, and those may have more fields.
        if job.format == Format::Csv
            && job.keeps_fields
            && !self.has_warned
            && let Some(field) = chunk.fields().find_map(|it| table.left_out(&it).map(String::from))
        {
            job.warn(
                Status::Answered,
                format!("{name}: {field:?} is left out, as the first record lacks it"),
            );
            self.has_warned = true;
        }
        self.turn += 1;
        Ok(Some(Task { turn: self.turn - 1, piece: Piece { name, chunk, table }, written }))
    }
}
