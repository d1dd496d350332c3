//! Which grids are records, and which belong to the puzzle before them.

use std::collections::VecDeque;

use super::found::{Content, Found, Outcome};
use super::names::Heading;
use super::scope::{Distance, Scope};
use crate::grid::{Grid, Shape};
use crate::puzzle::Position;
use crate::text::Symbols;
use crate::text::error::Fault;

#[derive(Default)]
pub struct Sequence {
    /// Whether every grid is a record.
    pub takes_all: bool,
    /// Whether the grids are a column of puzzles, where a full one is a solution only if so headed.
    pub is_column: bool,
    pub ready: VecDeque<Outcome>,
    /// The latest record, to which the next grid may still be added.
    held: Option<Found>,
    /// The givens of the latest record, if it is a puzzle.
    puzzle: Option<Grid>,
    /// How the latest record that could be read was written.
    pub spelling: Option<(Shape, Symbols)>,
    /// Whether the grids since the last puzzle are headed as solutions.
    in_solutions: bool,
    pub scope: Scope,
    pub has_records: bool,
    /// How many grids were taken as solutions, although no field called them that.
    pub solutions: u64,
    /// How many grids lay in comments, or in lists beside a named puzzle.
    pub passed_over: u64,
}

impl Sequence {
    /// Whether a full grid could be anything but the next record.
    pub fn awaits_solution(&self) -> bool {
        !self.takes_all && (self.puzzle.is_some() || self.in_solutions)
    }

    /// Makes the latest record final.
    pub fn release(&mut self) {
        self.ready.extend(self.held.take().map(|found| found.outcome));
    }

    pub fn finish(&mut self) {
        self.advance(Distance::END);
        // A map of regions with no puzzle must not vanish.
        let map = self.scope.take_waiting();
        self.release();
        self.has_records |= map.is_some();
        self.ready.extend(map.map(Err));
    }

    pub fn push(&mut self, mut found: Found) {
        if found.content == Content::PassedOver {
            self.passed_over += 1;
            return;
        }
        self.advance(found.distance);
        if self.takes_all {
            return self.push_answer(found);
        } else if let Some(rule) = found.as_rule() {
            let above = if self.has_records { found.distance } else { Distance::END };
            let is_map = found.content == Content::Regions;
            return self.scope.add_rule(rule.at(found.line()), is_map, above);
        }
        let is_headed = found.heading.map_or(self.in_solutions, |it| it == Heading::Solution);
        self.in_solutions = found.content == Content::Full && is_headed;
        if found.is_named() || !self.joins_puzzle(&mut found) {
            self.hold(found);
        }
    }

    fn push_answer(&mut self, mut found: Found) {
        if let Err(error) = &mut found.outcome
            && matches!(error.fault, Fault::Missing | Fault::Verdict(_))
        {
            error.fault = Fault::NoAnswer;
        }
        if found.is_grid() {
            self.hold(found);
        }
    }

    /// Refuses the latest record if a rule turns out to be its own.
    fn advance(&mut self, distance: Distance) {
        let is_puzzle = self.held.as_ref().is_some_and(|held| held.outcome.is_ok());
        match (self.scope.advance(distance, is_puzzle), &mut self.held) {
            (Some(rule), Some(held)) => held.refuse(rule.fault),
            // A pipe has paused, and the puzzle has had its answer.
            (Some(rule), None) => self.ready.push_back(Err(rule)),
            (None, _) => {}
        }
    }

    /// Says whether a grid is only the state, the solution or the mask of some puzzle.
    fn joins_puzzle(&mut self, found: &mut Found) -> bool {
        if let (Some(Heading::State), Some(givens), Ok(state)) =
            (found.heading, &self.puzzle, &mut found.outcome)
        {
            state.position = with_state(givens, &state.position);
            // A state that comes after its puzzle has been answered is a record of its own.
            let held = self.held.as_mut().and_then(|held| held.outcome.as_mut().ok());
            let Some(held) = held.filter(|_| state.position.givens() == givens) else {
                return false;
            };
            held.position = state.position.clone();
            return true;
        }
        let completes =
            (self.in_solutions || !self.is_column) && found.completes(self.puzzle.as_ref());
        if completes && let Some(held) = &mut self.held {
            held.solve_with(found);
        }
        if found.content == Content::Mask && self.puzzle.is_none() {
            found.refuse(Fault::Mask);
        }
        self.solutions += u64::from(completes || self.in_solutions);
        completes || self.in_solutions || found.content == Content::Mask
    }

    fn hold(&mut self, mut found: Found) {
        self.release();
        self.puzzle = found.givens().filter(|_| found.content == Content::Open).cloned();
        if let Ok(record) = &found.outcome {
            self.spelling = Some((record.position.shape(), record.symbols));
        }
        if let Some(rule) = self.scope.bind() {
            found.refuse(rule.fault.clone());
        }
        (self.held, self.has_records) = (Some(found), true);
    }
}

/// A puzzle with a player's digits and marks, or else their state alone if it does not fit.
fn with_state(givens: &Grid, state: &Position) -> Position {
    let game = Position::from(givens.clone()).with_entries(state.filled());
    let mut marks = state.all_marks().into_iter().map(|marks| marks.into_owned());
    game.and_then(|game| marks.try_fold(game, Position::with_marks)).unwrap_or(state.clone())
}
