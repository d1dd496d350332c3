//! From a finding to a step: its sentence, and the parts of the grid to highlight.

mod chains;
mod patterns;

use std::fmt::Display;

use itertools::Itertools;

use super::board::Board;
use super::chains::Proof;
use super::finding::{Effect, Finding, Reason};
use super::layout::{Layout, Subject};
use super::mask::bits;
use super::{Pattern, Step};
use crate::grid::{Cell, Digit};
use crate::text::Symbols;

/// "a", "a and b" or "a, b and c".
pub fn list(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// Describes one finding, on the board as it is before the step.
pub struct Narrator<'a> {
    board: &'a Board,
    layout: &'static Layout,
    symbols: &'a Symbols,
    pattern: Pattern,
    proof: Vec<String>,
}

impl<'a> Narrator<'a> {
    pub fn new(board: &'a Board, symbols: &'a Symbols) -> Self {
        Self {
            board,
            layout: board.layout,
            symbols,
            pattern: Pattern::default(),
            proof: Vec::new(),
        }
    }

    /// A chain must come with its `proof`.
    pub fn step(mut self, finding: &Finding, proof: Option<&Proof>) -> Step {
        let (placed, outcome) = match &finding.effect {
            Effect::Place(placed) => (Some(*placed), self.placement(*placed)),
            Effect::Remove(victims) => (None, self.removals(victims)),
        };
        let text = match (&finding.reason, proof) {
            (_, Some(proof)) => self.chain(proof, &outcome),
            (Reason::Single(group), _) => self.single(finding.technique, *group),
            (Reason::Lock(lock), _) => format!("{}, so {outcome}.", self.lock(lock)),
            (Reason::Direct(lock, group), _) => self.direct(lock, *group, placed),
            (Reason::Wing(wing), _) => format!("{}, so {outcome}.", self.wing(wing)),
            (Reason::Deadly(deadly), _) => format!("{}, so {outcome}.", self.deadly(deadly)),
            (Reason::Aligned(aligned), _) => self.aligned(aligned, &outcome),
            (Reason::Trial | Reason::Path(_) | Reason::Forcing(_), None) => {
                self.highlight(placed);
                format!("No technique makes progress here. Trial and error shows that {outcome}.")
            }
        };
        let public = |&candidate: &usize| self.layout.public(candidate);
        Step {
            technique: finding.technique,
            rating: finding.rating,
            text,
            placements: placed.iter().map(public).collect(),
            removals: finding.removals().iter().map(public).collect(),
            proof: self.proof,
            pattern: self.pattern,
        }
    }

    /// "r4c2 is 7".
    fn placement(&self, candidate: usize) -> String {
        let placed = self.layout.public(candidate);
        format!("{} is {}", placed.cell, self.symbols.symbol(placed.digit))
    }

    /// "r1c5 and r1c8 cannot be 7, and r1c9 cannot be 2 or 7".
    fn removals(&self, victims: &[usize]) -> String {
        let mut clauses: Vec<(u32, Vec<usize>)> = Vec::new();
        for run in victims.chunk_by(|&a, &b| self.layout.cell_of(a) == self.layout.cell_of(b)) {
            let digits = run.iter().fold(0, |digits, &it| digits | 1 << self.layout.digit_of(it));
            let cell = self.layout.cell_of(run[0]);
            match clauses.iter_mut().find(|(lost, _)| *lost == digits) {
                Some((_, cells)) => cells.push(cell),
                None => clauses.push((digits, vec![cell])),
            }
        }
        let clause = |(digits, cells): &(u32, Vec<usize>)| {
            format!("{} cannot be {}", self.cells(cells, "and"), self.digits(*digits, "or"))
        };
        clauses.iter().map(clause).join(", and ")
    }

    fn cell(&self, cell: usize) -> Cell {
        self.layout.shape.cell(cell)
    }

    fn cells(&self, cells: &[usize], conjunction: &str) -> String {
        list(cells.iter().map(|&cell| self.cell(cell)), conjunction)
    }

    fn digit(&self, digit: usize) -> String {
        self.symbols.symbol(Digit::from_index(digit))
    }

    fn digits(&self, digits: u32, conjunction: &str) -> String {
        list(bits(digits).map(|digit| self.digit(digit)), conjunction)
    }

    /// Adds candidates and their cells to the pattern.
    fn highlight(&mut self, candidates: impl IntoIterator<Item = usize>) {
        for candidate in candidates.into_iter().map(|candidate| self.layout.public(candidate)) {
            add(&mut self.pattern.candidates, candidate);
            add(&mut self.pattern.cells, candidate.cell);
        }
    }

    /// Adds a group's members, and its house if it has one, to the pattern.
    fn highlight_group(&mut self, group: usize) {
        self.highlight(self.board.members(group));
        if let Subject::Digit { house, .. } = self.layout.subject(group) {
            self.highlight_house(house);
        }
    }

    fn highlight_house(&mut self, house: usize) {
        add(&mut self.pattern.houses, self.layout.house(house));
    }
}

fn add<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}
