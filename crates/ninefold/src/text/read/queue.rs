//! Records in their order, and the rows that wait to become records.

use std::collections::VecDeque;

use super::block::Block;
use super::layout::is_heading;
use super::row::Line;
use super::{Options, Outcome};
use crate::grid::Grid;

/// Grids are taken from the waiting lines once there are this many, but only from the first half,
/// so that the end of each is in sight.
const MAX_WAITING: usize = 512;

/// What a caption says about the grid below it.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    Solution,
    /// The digits that a player has entered.
    State,
}

#[derive(Default)]
pub struct Queue {
    options: Options,
    ready: VecDeque<Outcome>,
    /// Lines that may be part of a drawn grid, with their numbers.
    waiting: Vec<(u64, Line)>,
    has_rows: bool,
    sections: VecDeque<(u64, Section)>,
    /// The givens of the latest record, and whether it was a single line.
    previous: Option<Grid>,
    follows_list: bool,
    pub has_records: bool,
}

impl Queue {
    pub fn new(options: Options) -> Self {
        Self { options, ..Self::default() }
    }

    pub fn pop(&mut self) -> Option<Outcome> {
        // The latest grid stays while rows that may be its solution are waiting.
        let is_held = self.ready.len() == 1 && self.has_rows && !self.sections.is_empty();
        self.ready.pop_front_if(|_| !is_held)
    }

    /// Whether nothing that has been read bears on the next line.
    pub fn is_idle(&self) -> bool {
        !self.has_rows && self.sections.is_empty()
    }

    /// Whether the latest record was a single line, with no row since.
    pub fn is_in_list(&self) -> bool {
        self.follows_list && !self.has_rows
    }

    /// Notes that lines went round the queue, of which this was the last.
    pub fn bypass(&mut self, last: Grid) {
        self.waiting.clear();
        (self.previous, self.follows_list, self.has_records) = (Some(last), true, true);
    }

    /// Adds a record that needs no other line.
    pub fn push_record(&mut self, outcome: Outcome) {
        self.settle();
        self.emit(outcome, true);
    }

    pub fn push_line(&mut self, number: u64, line: Line) {
        self.has_rows |= matches!(line, Line::Row(_));
        self.waiting.push((number, line));
        if self.waiting.len() >= MAX_WAITING {
            self.settle_before(MAX_WAITING / 2);
        }
    }

    /// Notes a caption that makes the next grid a part of the one before.
    pub fn note_caption(&mut self, number: u64, text: &str) {
        let caption = text.trim_start_matches(|c: char| !c.is_alphabetic()).as_bytes();
        let starts_with = |word: &str| {
            caption.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word.as_bytes()))
        };
        if text.trim().eq_ignore_ascii_case("[state]") {
            self.sections.push_back((number, Section::State));
        } else if ["solution", "answer", "solved"].into_iter().any(starts_with) {
            self.sections.push_back((number, Section::Solution));
        }
    }

    /// Whether the waiting rows end with a whole grid, or with two empty lines.
    pub fn is_complete(&self) -> bool {
        if !self.has_rows || matches!(self.waiting[..], [.., (_, Line::Empty), (_, Line::Empty)]) {
            return self.has_rows;
        }
        let is_closed = matches!(self.waiting.last(), Some((_, Line::Empty | Line::Prose)));
        let (mut from, mut is_complete) = (0, false);
        while let Some(taken) = self.block(from, false).take() {
            let lines = &self.waiting[from..from + taken.lines];
            // A first row of 1 to 9 is a heading if one more row comes.
            let is_heading_at = |line| {
                lines
                    .iter()
                    .any(|it| matches!(it, (at, Line::Row(row)) if *at == line && is_heading(row)))
            };
            is_complete = matches!(taken.outcome, Some(Ok(record)) if is_closed || !is_heading_at(record.line));
            from += taken.lines;
        }
        is_complete
    }

    /// Makes records of all the waiting lines.
    pub fn settle(&mut self) {
        self.settle_before(self.waiting.len());
    }

    /// Makes records of the grids whose first row is among the first `end` waiting lines.
    fn settle_before(&mut self, end: usize) {
        let is_row = |(_, line): &(u64, Line)| matches!(line, Line::Row(_));
        let (is_open, mut from) = (end < self.waiting.len(), 0);
        while self.waiting.get(from..end).is_some_and(|lines| lines.iter().any(is_row))
            && let Some(taken) = self.block(from, is_open).take()
        {
            from += taken.lines;
            if let Some(outcome) = taken.outcome {
                self.emit(outcome, taken.is_one_line);
            }
        }
        // The lines just above a row may be empty rows of its grid.
        self.waiting.drain(..if is_open { from.max(end / 2) } else { end });
        self.has_rows = self.waiting.iter().any(is_row);
        let first = self.waiting.first().map_or(0, |&(number, _)| number);
        self.sections.retain(|&(number, _)| number >= first);
    }

    fn block(&self, from: usize, is_open: bool) -> Block<'_> {
        Block {
            lines: &self.waiting[from..],
            is_open,
            follows_list: self.follows_list,
            options: &self.options,
        }
    }

    /// Adds a record, unless it is the solution or the state of the one before.
    fn emit(&mut self, outcome: Outcome, is_one_line: bool) {
        let line = outcome.as_ref().map_or_else(|error| error.line, |record| record.line);
        let section =
            std::iter::from_fn(|| self.sections.pop_front_if(|(number, _)| *number <= line)).last();
        let grid = outcome.as_ref().ok().map(|record| record.position.givens().clone());
        if let (Some((_, section)), Some(grid), Some(puzzle)) = (section, &grid, &self.previous)
            && grid.shape() == puzzle.shape()
            && (section == Section::State || grid.is_full() && !puzzle.is_full())
            && puzzle.givens().all(|given| grid.get(given.cell) == Some(given.digit))
        {
            if let Some(Ok(record)) = self.ready.back_mut() {
                if section == Section::Solution {
                    record.solution = Some(grid.clone());
                    record.keep_solution();
                } else if let Ok(position) = record.position.clone().with_entries(grid.clone()) {
                    record.position = position;
                }
            }
            return;
        }
        (self.previous, self.follows_list, self.has_records) = (grid, is_one_line, true);
        self.ready.push_back(outcome);
    }
}
