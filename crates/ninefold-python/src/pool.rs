//! Thread pools that survive `fork`.
//!
//! Work never goes to rayon's global pool, which a forked child would inherit without its threads
//! and wait on for ever. Each Python thread has its own pools, so that one thread's long call
//! never holds up another's.

use std::cell::Cell;
use std::process;

use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

thread_local! {
    /// The idle pool of one thread.
    static SINGLE: Cell<Option<Pool>> = const { Cell::new(None) };
    /// The last one used of any other size.
    static SEVERAL: Cell<Option<Pool>> = const { Cell::new(None) };
}

/// Lends a pool of this many threads, where 0 is one for each core.
pub fn with_pool<T>(threads: usize, work: impl FnOnce(&ThreadPool) -> T) -> PyResult<T> {
    let idle = if threads == 1 { &SINGLE } else { &SEVERAL };
    let pool = idle.take().filter(|pool| pool.threads == threads && pool.is_alive());
    let pool = pool.map_or_else(|| Pool::start(threads), Ok)?;
    let result = work(pool.workers.as_ref().expect("only a drop takes the workers"));
    idle.set(Some(pool));
    Ok(result)
}

struct Pool {
    workers: Option<ThreadPool>,
    threads: usize,
    process: u32,
}

impl Pool {
    fn start(threads: usize) -> PyResult<Self> {
        match ThreadPoolBuilder::new().num_threads(threads).build() {
            Ok(workers) => Ok(Self { workers: Some(workers), threads, process: process::id() }),
            Err(why) => Err(PyOSError::new_err(format!("cannot start threads: {why}"))),
        }
    }

    fn is_alive(&self) -> bool {
        self.process == process::id()
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        // Telling the workers to end takes locks, which they may have held at the fork.
        if !self.is_alive() {
            std::mem::forget(self.workers.take());
        }
    }
}
