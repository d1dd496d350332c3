//! Progress and cancellation for calls that can take long.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// Shared between a long call and the thread that watches it.
///
/// ```
/// let watch = ninefold::Watch::new();
/// assert!(watch.advance(3).is_ok());
/// watch.stop();
/// assert!(watch.advance(1).is_err());
/// assert_eq!(watch.progress(), 4);
/// ```
#[derive(Debug, Default)]
pub struct Watch {
    progress: AtomicU64,
    stopped: AtomicBool,
}

/// The call ended early because [`Watch::stop`] was called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stopped before the work was done")]
pub struct Stopped;

/// Why a call that makes its own watch cannot be stopped.
pub(crate) const UNWATCHED: &str = "nothing else can reach this watch";

impl Watch {
    /// A watch with no progress, not stopped.
    pub const fn new() -> Self {
        Self { progress: AtomicU64::new(0), stopped: AtomicBool::new(false) }
    }

    /// The work done so far, in the unit that the watched call names.
    pub fn progress(&self) -> u64 {
        self.progress.load(Relaxed)
    }

    /// Asks the watched call to return [`Stopped`] soon.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    /// For the worker: records more work, and says whether to go on.
    pub fn advance(&self, work: u64) -> Result<(), Stopped> {
        self.progress.fetch_add(work, Relaxed);
        self.check()
    }

    /// For the worker: says whether to go on.
    pub fn check(&self) -> Result<(), Stopped> {
        if self.stopped.load(Relaxed) { Err(Stopped) } else { Ok(()) }
    }
}
