//! The shape that pointing, claiming, subsets and fish have in common.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;

use crate::logic::Technique;
use crate::logic::board::Board;
use crate::logic::finding::{Finding, Reason};

/// Some groups, the bases, lie inside as many others, the covers. The true members of the bases
/// then use up the covers, and every other member of a cover is false.
#[derive(Clone)]
pub struct Lock {
    pub technique: Technique,
    pub bases: ArrayVec<usize, 4>,
    pub covers: ArrayVec<usize, 4>,
}

/// Is shown each lock that removes something, and may end the search.
pub type Visit<'a> = &'a mut dyn FnMut(Lock) -> ControlFlow<Lock>;

impl Lock {
    pub fn new(
        technique: Technique,
        bases: impl IntoIterator<Item = usize>,
        covers: impl IntoIterator<Item = usize>,
    ) -> Self {
        Self { technique, bases: bases.into_iter().collect(), covers: covers.into_iter().collect() }
    }

    /// Whether the candidate with these groups is in a base.
    pub fn in_base(&self, groups: [usize; 4]) -> bool {
        self.bases.iter().any(|base| groups.contains(base))
    }

    pub fn in_cover(&self, groups: [usize; 4]) -> bool {
        self.covers.iter().any(|cover| groups.contains(cover))
    }

    /// The candidates that the lock removes, in reading order.
    pub fn victims(&self, board: &Board) -> Vec<usize> {
        let covered = self.covers.iter().flat_map(|&cover| board.members(cover));
        let mut victims: Vec<_> =
            covered.filter(|&it| !self.in_base(board.layout.groups_of(it))).collect();
        victims.sort_unstable();
        victims
    }
}

/// The step of the first lock that `search` meets.
pub fn first_lock(
    board: &Board,
    search: impl FnOnce(Visit<'_>) -> ControlFlow<Lock>,
) -> Option<Finding> {
    let lock = search(&mut ControlFlow::Break).break_value()?;
    Some(Finding::removing(lock.technique, lock.victims(board), Reason::Lock(lock)))
}
