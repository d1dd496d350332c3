//! Counting one puzzle's solutions on every core that is free.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use rayon::Scope;

use super::VariantSearch;
use crate::runs::thread_count;
use crate::solve::Reached;
use crate::watch::{Stopped, Watch, Work};

/// The nodes between two looks at the watch and at the other threads. The first stretch runs
/// alone, so that an ordinary puzzle never wakes a thread.
const STRETCH: u64 = 1 << 10;

struct Shared<'a> {
    limit: u64,
    watch: &'a Watch,
    found: AtomicU64,
    first: OnceLock<Vec<u8>>,
    /// The searches that are running or waiting for a thread.
    searches: AtomicUsize,
}

/// Counts up to `limit`, unless that takes more than `patience` nodes in one search. If `first`
/// is not empty it gets a solution: any, if there are several.
pub(in crate::solve) fn count(
    mut search: VariantSearch,
    limit: u64,
    patience: Option<u64>,
    first: &mut [u8],
    watch: &Watch,
) -> Result<Option<u64>, Stopped> {
    watch.check()?;
    let searches = AtomicUsize::new(1);
    let shared =
        Shared { limit, watch, found: AtomicU64::new(0), first: OnceLock::new(), searches };
    if shared.goes_on(&mut search, patience.unwrap_or(STRETCH)) {
        if patience.is_some() {
            return Ok(None);
        }
        rayon::in_place_scope(|scope| shared.see_through(search, scope));
    }
    watch.check()?;
    if let Some(solution) = shared.first.get().filter(|_| !first.is_empty()) {
        first.copy_from_slice(solution);
    }
    Ok(Some(shared.found.into_inner().min(limit)))
}

impl Shared<'_> {
    fn see_through<'s>(&'s self, mut search: VariantSearch, scope: &Scope<'s>) {
        loop {
            if self.searches.load(Relaxed) < thread_count()
                && let Some(other) = search.split()
            {
                self.searches.fetch_add(1, Relaxed);
                scope.spawn(move |scope| self.see_through(other, scope));
            }
            if !self.goes_on(&mut search, STRETCH) {
                break;
            }
        }
        self.searches.fetch_sub(1, Relaxed);
    }

    /// Searches some nodes, and says whether there is more to do.
    fn goes_on(&self, search: &mut VariantSearch, nodes: u64) -> bool {
        let (end, before) = (search.nodes() + nodes, self.found.load(Relaxed));
        let (mut found, mut reached) = (0, Reached::Solution);
        while reached == Reached::Solution && before + found < self.limit {
            reached = search.advance_within(end.saturating_sub(search.nodes()));
            if reached == Reached::Solution {
                found += 1;
                self.first.get_or_init(|| search.values().to_vec());
            }
        }
        let is_short = self.found.fetch_add(found, Relaxed) + found < self.limit;
        reached == Reached::Limit
            && is_short
            && self.watch.advance(Work::Nodes, nodes).is_ok()
            && self.watch.advance(Work::Solutions, found).is_ok()
    }
}
