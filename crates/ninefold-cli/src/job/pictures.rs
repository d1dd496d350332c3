//! Pictures as input.

use std::fs::{self, File};
use std::sync::{Arc, Mutex};
use std::thread;

use ninefold::{Watch, Work};
use ninefold_scan::{Content, Digits, Scan, ScanError};

use super::input::Input;
use super::reply::Written;
use super::source::{Opened, Source};
use super::{Inputs, Job, Reply, Result, lock};

/// With several pictures for each thread, little time is lost in waiting for the slowest.
const AHEAD_PER_THREAD: usize = 16;

/// A longer file waits for its turn, so that many threads do not each hold a huge picture.
const MOST_BYTES_AHEAD: u64 = 16 << 20;

pub(super) type Scanned = std::result::Result<Box<Scan>, ScanError>;

fn scan(file: &[u8]) -> Scanned {
    ninefold_scan::scan(file).map(Box::new)
}

/// Scans a picture, and meanwhile those among the next few inputs.
///
/// It has threads of its own. The caller holds the lock on the input, and a thread of the pool that
/// waited here would take up a job that needs that lock.
pub(super) fn scan_with_later(file: &[u8], later: &mut [(Arc<str>, Input)]) -> Scanned {
    let helpers = if later.is_empty() { 0 } else { rayon::current_num_threads() - 1 };
    let (threads, ahead) = (helpers.min(later.len()), AHEAD_PER_THREAD * helpers);
    let queue = Mutex::new(later.iter_mut().take(ahead));
    let next = || lock(&queue).next();
    let work = || std::iter::from_fn(next).for_each(|(_, input)| scan_early(input));
    thread::scope(|scope| {
        (0..threads).for_each(|_| _ = scope.spawn(work));
        let scanned = scan(file);
        work();
        scanned
    })
}

/// Only an ordinary file can be read twice. Whatever fails here fails again in its turn.
fn scan_early(input: &mut Input) {
    if let Input::File(path) = input
        && fs::metadata(&path).is_ok_and(|it| it.is_file() && it.len() <= MOST_BYTES_AHEAD)
        && let Ok(Content::Picture(file)) = File::open(path).and_then(Content::of)
    {
        *input = Input::Scanned(scan(&file), file.len() as u64);
    }
}

impl Job {
    /// Answers each input as a picture, in order. The record of the reply has the givens, and
    /// whatever makes them unsure has been told.
    pub fn answer_pictures(
        &self,
        inputs: &Inputs,
        columns: &[&str],
        answer: impl Fn(&Scan, &mut Reply),
    ) -> Result {
        let (mut source, mut table, done) = (Source::open(inputs, self)?, None, Watch::new());
        self.show_progress(&done, None, "pictures", || {
            while let Some((name, opened)) = source.open_next()? {
                self.progress.expect(source.expected(self.count_records(1)).unwrap_or(0));
                let scan = match opened {
                    Opened::Picture(scan) => scan,
                    Opened::Text(_) => Err(ScanError::NotAPicture),
                };
                let record =
                    ninefold_scan::record(scan.as_deref(), &name, Digits::Givens, &self.options());
                let mut written = Written::default();
                let table = table.get_or_insert_with(|| {
                    let table = self.table_for(columns, record.as_ref());
                    written.text = table.header();
                    table
                });
                self.answer_outcome(&name, table, &record, &mut written, &|_, reply| {
                    scan.iter().for_each(|scan| answer(scan, reply));
                });
                self.send(&mut written)?;
                done.advance(Work::Puzzles, 1)?;
            }
            Ok(())
        })
    }
}
