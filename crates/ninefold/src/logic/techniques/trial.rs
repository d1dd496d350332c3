//! What is left when the search for a step gives up: a digit from the solution.

use crate::grid::Grid;
use crate::logic::Technique;
use crate::logic::board::{Board, CandidateId, Layout};
use crate::logic::finding::{Finding, Reason};
use crate::logic::narrator::Narrator;

pub struct Trial;

/// Gives away the first of the cells that have the fewest candidates.
pub fn give_away(board: &Board, solution: &Grid) -> Option<Finding<Trial>> {
    let blanks = board.layout.all_cells().filter(|&cell| board.value(cell).is_none());
    let cell = blanks.min_by_key(|&cell| board.digits(cell).len())?;
    let candidate = CandidateId::new(cell, solution.get(board.layout.cell(cell))?);
    Some(Finding::placing(Technique::Trial, candidate, Trial))
}

impl Reason for Trial {
    fn tell(&self, narrator: &mut Narrator<'_>) -> String {
        narrator.highlight(narrator.placements.iter().copied());
        format!(
            "No technique leads to a digit here. Trial and error shows that {}.",
            narrator.outcome()
        )
    }

    fn may_rely_on(&self, _: &Layout, _: CandidateId) -> bool {
        false
    }
}
