//! The route for any shape: a search that learns from its dead ends.
//!
//! It is the conflict-driven search of SAT solvers, with the rules of Sudoku built in as bitmasks
//! instead of spelt out as clauses:
//!
//! ```text
//! loop
//!     place singles, and apply the learned clauses               (board.rs, clauses.rs)
//!     now and then, look for a pigeonhole                        (matching.rs)
//!     on a conflict, learn a clause and jump back to its cause   (learning.rs)
//!     otherwise guess where the recent conflicts were            (branching.rs)
//! ```
//!
//! To list solutions, it takes the other side of the last guess after each one, and never again
//! jumps back over that point (the *floor*) until all below it is done. So no solution comes twice,
//! and none has to be remembered.

mod board;
mod branching;
mod clauses;
mod cover;
mod learning;
mod matching;
mod trail;

use self::board::{Board, Conflict};
use self::branching::Branching;
use self::learning::Learner;
use self::trail::Reason;
use crate::grid::{Candidates, Grid};

/// The number of conflicts in the shortest run between restarts.
const RESTART_UNIT: u64 = 64;
/// The most conflicts between two looks for a pigeonhole.
const MAX_MATCHING_GAP: u64 = 64;

/// The solutions of a puzzle, in an order that depends on the puzzle alone.
pub(crate) struct Search {
    /// `None` once there is nothing left to search.
    solver: Option<Box<Solver>>,
    nodes: u64,
    guesses: u64,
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
        let solver = Board::new(candidates).map(|board| Box::new(Solver::new(board)));
        Self { solver, nodes: 0, guesses: 0 }
    }

    /// Looks for the next solution in at most `budget` more nodes. How the work is cut into calls
    /// changes neither the solutions nor their order.
    pub(crate) fn next_within(&mut self, budget: u64) -> Progress {
        match (self.skip_within(budget), &self.solver) {
            (Progress::Found(()), Some(solver)) => {
                let Board { cover, trail, .. } = &solver.board;
                Progress::Found(Grid::from_valid(cover.shape, &trail.values))
            }
            (Progress::GaveUp, _) => Progress::GaveUp,
            _ => Progress::Exhausted,
        }
    }

    /// Like [`Self::next_within`], for counting: it does not copy the solution out.
    pub(crate) fn skip_within(&mut self, budget: u64) -> Progress<()> {
        for _ in 0..budget {
            let Some(solver) = &mut self.solver else { break };
            self.nodes += 1;
            match solver.visit() {
                Visit::Guessed => self.guesses += 1,
                Visit::Backtracked => {}
                Visit::Solved => return Progress::Found(()),
                Visit::Finished => self.solver = None,
            }
        }
        if self.solver.is_some() { Progress::GaveUp } else { Progress::Exhausted }
    }

    /// The positions visited so far. Each ends in a guess, a conflict or a solution.
    #[allow(dead_code)]
    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The guesses made so far.
    #[allow(dead_code)]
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

enum Visit {
    Guessed,
    Backtracked,
    Solved,
    Finished,
}

struct Solver {
    board: Board,
    branching: Branching,
    learner: Learner,
    conflict: Conflict,
    /// The guesses up to this level record which solutions were listed, so they must stay.
    floor: usize,
    at_solution: bool,
    conflicts: u64,
    restarts: u64,
    next_restart: u64,
    matching_gap: u64,
    next_matching: u64,
}

impl Solver {
    fn new(board: Board) -> Self {
        Self {
            branching: Branching::new(&board.cover),
            board,
            learner: Learner::default(),
            conflict: Conflict::new(),
            floor: 0,
            at_solution: false,
            conflicts: 0,
            restarts: 0,
            next_restart: RESTART_UNIT,
            matching_gap: 4,
            next_matching: 4,
        }
    }

    fn visit(&mut self) -> Visit {
        if std::mem::take(&mut self.at_solution) && !self.close(self.board.trail.level()) {
            return Visit::Finished;
        }
        if !self.board.propagate(&mut self.conflict) || !self.pigeons_fit() {
            return if self.backtrack() { Visit::Backtracked } else { Visit::Finished };
        }
        if self.conflicts >= self.next_restart {
            self.restarts += 1;
            self.next_restart = self.conflicts + RESTART_UNIT * luby(self.restarts + 1);
            self.board.trail.undo_to(&self.board.cover, self.floor);
        }
        let Some(guess) = self.branching.pick(&self.board) else {
            self.at_solution = true;
            return Visit::Solved;
        };
        self.board.trail.guess(&self.board.cover, guess);
        Visit::Guessed
    }

    /// Matching costs as much as many nodes, so it runs often only while it finds something.
    fn pigeons_fit(&mut self) -> bool {
        if self.conflicts < self.next_matching {
            return true;
        }
        let fit = matching::all_fit(&self.board, &mut self.conflict);
        self.matching_gap =
            if fit { (2 * self.matching_gap).clamp(1, MAX_MATCHING_GAP) } else { 0 };
        self.next_matching = self.conflicts + self.matching_gap;
        fit
    }

    /// Leaves a conflict behind. Returns false if there is nowhere left to go.
    fn backtrack(&mut self) -> bool {
        self.conflicts += 1;
        let levels = self.conflict.iter().map(|&literal| self.board.trail.level_of(literal));
        let level = levels.max().unwrap_or(0);
        if level <= self.floor {
            return self.close(level);
        }
        self.board.trail.undo_to(&self.board.cover, level);
        let glue = self.learner.learn(&self.board, &self.conflict, &mut self.branching);
        self.branching.fade();

        let (Board { cover, trail, clauses }, lesson) = (&mut self.board, &self.learner.clause);
        let forced_at = lesson.get(1).map_or(0, |&literal| trail.level_of(literal));
        trail.undo_to(cover, forced_at.max(self.floor));
        let clause = clauses.add(cover, lesson, glue);
        trail.assign(cover, lesson[0], Reason::Clause(clause));
        clauses.purge_if_full(cover, trail);
        true
    }

    /// Takes the other side of the guess at `level`, below which no solution is left.
    fn close(&mut self, level: usize) -> bool {
        if level == 0 {
            return false;
        }
        let Board { cover, trail, .. } = &mut self.board;
        let guess = trail.guess_of(level);
        self.floor = level - 1;
        trail.undo_to(cover, self.floor);
        trail.assign(cover, !guess, Reason::Assumed);
        true
    }
}

/// The sequence 1, 1, 2, 1, 1, 2, 4, ... of Luby, Sinclair and Zuckerman, counted from 1.
fn luby(place: u64) -> u64 {
    let half = 1 << place.ilog2();
    if place == 2 * half - 1 { half } else { luby(place - half + 1) }
}
