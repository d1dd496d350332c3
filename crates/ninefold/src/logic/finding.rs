//! What a technique finds: a step in indices, without words. The rater needs no more than this.

use super::board::{Board, Scope};
use super::chains::{Argument, Path};
use super::patterns::{Aligned, Deadly, Lock, Wing};
use super::{Rating, Technique};

pub struct Finding {
    pub technique: Technique,
    pub rating: Rating,
    pub effect: Effect,
    pub reason: Reason,
}

pub enum Effect {
    Place(usize),
    Remove(Vec<usize>),
}

/// Enough to put the step into words later.
pub enum Reason {
    /// The group has one member.
    Single(usize),
    Lock(Lock),
    /// The lock leaves the group with one member.
    Direct(Lock, usize),
    Wing(Wing),
    Deadly(Box<Deadly>),
    Aligned(Aligned),
    Path(Path),
    Forcing(Argument),
    Trial,
}

impl Finding {
    /// A placement with the lowest rating of its technique.
    pub fn placing(technique: Technique, candidate: usize, reason: Reason) -> Self {
        Self { technique, rating: technique.base(), effect: Effect::Place(candidate), reason }
    }

    /// Removals with the lowest rating of their technique.
    pub fn removing(technique: Technique, mut candidates: Vec<usize>, reason: Reason) -> Self {
        candidates.sort_unstable();
        Self { technique, rating: technique.base(), effect: Effect::Remove(candidates), reason }
    }

    pub fn rated(self, rating: Rating) -> Self {
        Self { rating, ..self }
    }

    pub fn places(&self) -> bool {
        matches!(self.effect, Effect::Place(_))
    }

    pub fn removals(&self) -> &[usize] {
        match &self.effect {
            Effect::Place(_) => &[],
            Effect::Remove(candidates) => candidates,
        }
    }

    /// Takes the step, and says what it touched.
    pub fn apply(&self, board: &mut Board) -> Scope {
        match &self.effect {
            Effect::Place(candidate) => {
                board.place(*candidate);
                Scope::ALL
            }
            Effect::Remove(candidates) => {
                candidates.iter().for_each(|&candidate| board.remove(candidate));
                Scope::of(board.layout, candidates.iter().copied())
            }
        }
    }

    /// Whether the step may need an earlier one to have removed `candidate`.
    pub fn may_rely_on(&self, board: &Board, candidate: usize) -> bool {
        let groups = board.layout.groups_of(candidate);
        match &self.reason {
            Reason::Single(group) => groups.contains(group),
            Reason::Lock(lock) => lock.in_base(groups),
            Reason::Direct(lock, group) => lock.in_base(groups) || groups.contains(group),
            Reason::Wing(wing) => wing.cells.contains(&groups[0]),
            Reason::Trial => false,
            _ => true,
        }
    }
}
