//! The route for any shape.

use crate::grid::{Candidates, DigitSet, Grid};

/// The solutions of a puzzle, in an order that depends on the puzzle alone.
pub(crate) struct Search {
    pending: Vec<Candidates>,
}

impl Search {
    pub(crate) fn new(candidates: &Candidates) -> Self {
        Self { pending: vec![candidates.clone()] }
    }
}

impl Iterator for Search {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        while let Some(mut marks) = self.pending.pop() {
            let shape = marks.shape();
            let (mut before, mut dead) = (None, false);
            while !dead && before.as_ref() != Some(&marks) {
                before = Some(marks.clone());
                for house in shape.houses() {
                    let [mut once, mut twice, mut placed] = [DigitSet::EMPTY; 3];
                    for set in shape.cells_of(house).map(|cell| marks[cell]) {
                        (once, twice) = (once | set, twice | (once & set));
                        if set.len() <= 1 {
                            dead |= (set - placed).is_empty();
                            placed |= set;
                        }
                    }
                    dead |= once != shape.digits();
                    for cell in shape.cells_of(house) {
                        let (set, hidden) = (marks[cell], marks[cell] - twice);
                        if set.len() > 1 {
                            marks.set(cell, if hidden.is_empty() { set - placed } else { hidden });
                        }
                    }
                }
            }
            if dead {
                continue;
            }
            let open = shape.cells().filter(|&cell| marks[cell].len() > 1);
            let Some(cell) = open.min_by_key(|&cell| marks[cell].len()) else {
                return Some(marks.singles());
            };
            for digit in marks[cell] {
                let mut branch = marks.clone();
                branch.set(cell, DigitSet::only(digit));
                self.pending.push(branch);
            }
        }
        None
    }
}
