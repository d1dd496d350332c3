//! Sharing a hunt's walks among threads.
//!
//! Finds are given walk by walk. Each thread works on the first walk that no other has, and what it
//! finds waits for its turn, so the clock and the order of the work change nothing but the time.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::Best;
use super::family::{Fingerprint, Key};
use super::goal::Goal;
use super::origins::Origins;
use super::walk::{Brief, Reached, Walk};
use crate::runs::thread_count;
use crate::{Stopped, Watch, Work};

/// How long the threads work before they hand in what they have.
const ROUND: Duration = Duration::from_millis(200);
/// How many walks each thread may get ahead of the one whose turn it is.
const WALKS_PER_THREAD: usize = 16;

pub(super) struct Rounds {
    origins: Origins,
    /// The walks that have not had their turn, and the number of the next.
    entries: VecDeque<Entry>,
    next: u64,
}

struct Entry {
    number: u64,
    /// There is none once it has ended.
    walk: Option<Box<Walk>>,
    /// How many more finds it may make.
    quota: usize,
    finds: Vec<(Reached, Vec<Fingerprint>)>,
    best: Option<Best>,
}

/// Some finds of one walk.
pub(super) struct Harvest {
    pub family: Key,
    /// Each comes with its [kin](Goal::kin).
    pub finds: Vec<(Reached, Vec<Fingerprint>)>,
    /// Whether its turn is over.
    pub is_last: bool,
}

impl Rounds {
    /// The walks from number `next` on.
    pub fn new(origins: Origins, next: u64) -> Self {
        Self { origins, entries: VecDeque::new(), next }
    }

    /// Works until the time is up, or until the walks have made the finds that are `wanted`.
    pub fn work(
        &mut self,
        goal: &Goal,
        wanted: usize,
        is_full: &dyn Fn(Key) -> bool,
        watch: &Watch,
    ) -> Result<(), Stopped> {
        let (Self { origins, entries, next }, threads) = (self, thread_count());
        while entries.len() < WALKS_PER_THREAD * threads {
            let (number, is_needed) = (*next, !is_full(origins.start(*next).0));
            let walk = is_needed.then(|| Box::new(Walk::new(goal, origins.random(number))));
            let quota = origins.quota(number) as usize;
            entries.push_back(Entry { number, walk, quota, finds: Vec::new(), best: None });
            *next += 1;
        }
        let (end, made) = (Instant::now() + ROUND, AtomicUsize::new(0));
        let goes_on = || made.load(Relaxed) < wanted && Instant::now() < end;
        let waiting = Mutex::new(entries.iter_mut().filter(|entry| entry.walk.is_some()));
        let take = || waiting.lock().expect("nothing panics under the lock").next();
        (0..threads).into_par_iter().with_max_len(1).try_for_each(|_| {
            while let Some(entry) = take() {
                let (_, starts) = origins.start(entry.number);
                let brief = Brief { goal, starts, owned: &origins.owned };
                while entry.walk.is_some() {
                    made.fetch_add(entry.step(brief, watch)?, Relaxed);
                    if !goes_on() {
                        return Ok(());
                    }
                }
            }
            Ok(())
        })?;
        watch.check()
    }

    /// The best puzzle of each walk that has not had its turn.
    pub fn bests(&self) -> impl Iterator<Item = &Best> {
        self.entries.iter().filter_map(|entry| entry.best.as_ref())
    }

    /// Takes the finds whose turn has come, and `early` all the others too.
    pub fn harvest(&mut self, early: bool) -> Vec<Harvest> {
        let ended = self.entries.iter().take_while(|entry| entry.walk.is_none()).count();
        let due = self.entries.iter_mut().take(if early { usize::MAX } else { ended + 1 });
        let harvest = due.enumerate().map(|(place, entry)| Harvest {
            family: self.origins.start(entry.number).0,
            finds: std::mem::take(&mut entry.finds),
            is_last: place < ended,
        });
        let harvest = harvest.collect();
        self.entries.drain(..ended);
        harvest
    }
}

impl Entry {
    /// Takes a step, and says how many finds it made.
    fn step(&mut self, brief: Brief, watch: &Watch) -> Result<usize, Stopped> {
        let Some(walk) = &mut self.walk else { return Ok(0) };
        let before = walk.length();
        let mut finds = walk.step(brief, watch)?;
        let met = walk.length() - before;
        finds.truncate(self.quota);
        let count = finds.len();
        self.quota -= count;
        for find in finds {
            let kin = brief.goal.kin(&find.puzzle);
            self.finds.push((find, kin));
        }
        self.best.clone_from(&walk.best);
        if self.quota == 0 || walk.is_over() {
            self.walk = None;
        }
        watch.advance(Work::Tries, met as u64).map(|()| count)
    }
}
