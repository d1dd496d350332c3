//! The route for any shape: a search that learns from its dead ends.
//!
//! It is the conflict-driven search of SAT solvers, with the rules of Sudoku built in as bitmasks
//! instead of spelt out as clauses, and with the counting arguments that SAT solvers lack:
//!
//! ```text
//! place singles, which may be enough                             singles.rs
//! loop                                                           solver.rs
//!     apply singles, learned clauses and locked candidates       board.rs, clauses.rs, locked.rs
//!     now and then, look for a pigeonhole                        matching.rs
//!     on a conflict, learn a clause and jump back to its cause   learning.rs
//!     after many conflicts, restart, and try fractions           balance.rs
//!     otherwise guess where the recent conflicts were            branching.rs
//! ```

mod balance;
mod board;
mod branching;
mod clauses;
mod cover;
mod learning;
mod locked;
mod matching;
mod singles;
mod solver;
mod trail;

use self::board::Board;
use self::solver::{Solver, Visit};
use crate::grid::{Candidates, Grid, Shape};

/// The solutions of a puzzle, in an order that depends on the puzzle alone.
pub(crate) struct Search {
    shape: Shape,
    stage: Stage,
    nodes: u64,
    guesses: u64,
}

enum Stage {
    /// The first pass left this solution or none, to be told at the first node.
    Decided(Option<Vec<u8>>),
    Searching(Box<Solver>),
    Finished,
}

/// Where a stretch of search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Progress<T = Grid> {
    /// At the next solution.
    Found(T),
    /// At the end: there is no further solution.
    Exhausted,
    /// At the end of the budget. A later call goes on from there.
    GaveUp,
}

impl Search {
    pub(crate) fn new(candidates: &Candidates) -> Self {
        let stage = match singles::reduce(candidates) {
            Some(puzzle) if puzzle.open.is_empty() => Stage::Decided(Some(puzzle.values)),
            puzzle => match puzzle.and_then(Board::new) {
                Some(board) => Stage::Searching(Box::new(Solver::new(board))),
                None => Stage::Decided(None),
            },
        };
        Self { shape: candidates.shape(), stage, nodes: 0, guesses: 0 }
    }

    /// Looks for the next solution in at most `budget` more nodes. How the work is cut into calls
    /// changes neither the solutions nor their order.
    pub(crate) fn next_within(&mut self, budget: u64) -> Progress {
        let shape = self.shape;
        self.advance(budget, |values| Grid::from_valid(shape, values))
    }

    /// Like [`Self::next_within`], for counting: it does not copy the solution out.
    pub(crate) fn skip_within(&mut self, budget: u64) -> Progress<()> {
        self.advance(budget, |_| ())
    }

    fn advance<T>(&mut self, budget: u64, keep: impl FnOnce(&[u8]) -> T) -> Progress<T> {
        for _ in 0..budget {
            self.nodes += u64::from(!matches!(self.stage, Stage::Finished));
            match &mut self.stage {
                Stage::Finished => break,
                Stage::Decided(solution) => {
                    let solution = solution.take();
                    self.stage = Stage::Finished;
                    return solution
                        .map_or(Progress::Exhausted, |values| Progress::Found(keep(&values)));
                }
                Stage::Searching(solver) => match solver.visit() {
                    Visit::Guessed => self.guesses += 1,
                    Visit::Backtracked => {}
                    Visit::Solved => return Progress::Found(keep(&solver.board.trail.values)),
                    Visit::Finished => self.stage = Stage::Finished,
                },
            }
        }
        if matches!(self.stage, Stage::Finished) { Progress::Exhausted } else { Progress::GaveUp }
    }

    /// The positions visited so far. Each ends in a guess, a conflict or a solution.
    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The guesses made so far.
    pub(crate) fn guesses(&self) -> u64 {
        self.guesses
    }
}

impl Iterator for Search {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        let Progress::Found(solution) = self.next_within(u64::MAX) else { return None };
        Some(solution)
    }
}
