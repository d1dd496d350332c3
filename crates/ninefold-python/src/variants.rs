//! A batch whose puzzles may be variants.

use std::cell::RefCell;
use std::ops::Range;

use ninefold::text::{Record, Symbols};
use ninefold::{Batch, Grid, Puzzle, Rules, Runs, Shape};
use pyo3::prelude::*;

use crate::batch::{Input, Puzzles, read_item};
use crate::errors::{in_row, invalid};
use crate::rules::{RulesColumn, options_under};
use crate::single::digits_of;
use crate::task::Task;

/// The puzzles for a thread at a time, where each is worked on alone.
const SHORT_RUN: usize = 8;

/// A batch as Python passes it: `(puzzles, size, rules)`. Its items may bring rules of their own.
pub struct Ruled<'py> {
    pub input: Input<'py>,
    /// Nothing if all are plain, one if all have the same, and otherwise those of each row.
    rules: Vec<Rules>,
}

impl<'py> FromPyObject<'_, 'py> for Ruled<'py> {
    type Error = PyErr;

    fn extract(triple: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let (puzzles, size, column): (Bound<'py, PyAny>, Bound<'py, PyAny>, RulesColumn) =
            triple.extract()?;
        let first = options_under(column.first(), Some(&size), None)?;
        let own = RefCell::new(Vec::new());
        let input = Input::read(&puzzles, &first, column.first().is_some(), &|row, item, _| {
            let options = options_under(column.get(row), Some(&size), None)?;
            let position = read_item(row, item, &options)?.position;
            let digits = digits_of(&position).map_err(|why| in_row(row, why))?;
            if position.rules().is_plain() {
                return Ok(digits);
            }
            // Rows may differ in whether they have boxes, which their rules remember.
            own.borrow_mut().push((row, position.rules().clone()));
            let common = first.shape.map_or(Shape::of_variant(digits.shape().side()), Ok);
            Grid::from_values(common.map_err(invalid)?, digits.values())
                .map_err(|why| in_row(row, why))
        })?;
        let rules = rules_of_rows(&input.puzzles(), own.into_inner(), &column)?;
        Ok(Self { input, rules })
    }
}

/// What [`Ruled`] keeps, from the rules that some rows brought and those of the column.
fn rules_of_rows(
    puzzles: &Puzzles,
    own: Vec<(usize, Rules)>,
    column: &RulesColumn,
) -> PyResult<Vec<Rules>> {
    column.check_length(puzzles.len)?;
    let (plain, is_shared) =
        (Rules::of(puzzles.shape), own.is_empty() && matches!(column, RulesColumn::Shared(_)));
    let mut all = vec![plain.clone(); if is_shared { 1 } else { puzzles.len }];
    own.into_iter().for_each(|(row, own)| all[row] = own);
    let mut last: Option<(Rules, Rules)> = None;
    for (row, rules) in all.iter_mut().enumerate().filter(|(row, _)| column.get(*row).is_some()) {
        // A column that repeats one text is read once.
        let is_repeat = row > 0 && column.get(row) == column.get(row - 1);
        let known = last.take().filter(|(before, _)| is_repeat && before == rules);
        *rules = last.insert(known.map_or_else(|| with_row(column, row, rules), Ok)?).1.clone();
    }
    if all.iter().all(|rules| *rules == all[0]) {
        all.truncate(usize::from(all.first().is_some_and(|rules| *rules != plain)));
    }
    Ok(all)
}

/// A row's own rules, and the same with those of the column.
fn with_row(column: &RulesColumn, row: usize, own: &Rules) -> PyResult<(Rules, Rules)> {
    let blank = Puzzle::from(Grid::empty(own.shape())).with_rules(own.clone()).map_err(invalid)?;
    let record = column.apply(row, Record::new(blank, Symbols::STANDARD))?;
    Ok((own.clone(), record.position.rules().clone()))
}

impl Ruled<'_> {
    /// The puzzles with their rules, unless all are plain.
    pub fn variants(&self) -> Option<Variants<'_>> {
        let rules = &self.rules;
        (!rules.is_empty()).then(|| Variants { puzzles: self.input.puzzles(), rules })
    }
}

/// The puzzles of a [`Ruled`], for work without the GIL.
pub struct Variants<'a> {
    puzzles: Puzzles<'a>,
    rules: &'a [Rules],
}

impl Variants<'_> {
    /// Joins the answers to runs of puzzles that share their rules, worked out on all threads.
    pub fn together<T: Send>(
        &self,
        task: &Task,
        answer: impl Fn(&Rules, &Batch) -> PyResult<Vec<T>> + Sync,
    ) -> PyResult<Vec<T>> {
        let Puzzles { shape, len, .. } = self.puzzles;
        let runs = match self.rules {
            [shared] if shared.is_only_houses() => Runs::for_search(shape, len),
            [_] => Runs::of_length(len, Runs::SHORTEST),
            _ => Runs::of_length(len, 1),
        };
        self.puzzles.check(task)?;
        runs.collect(|run| answer(self.rules(run.start), &self.batch(run)?))
    }

    /// The answer to each row's puzzle, worked out on all threads.
    pub fn singly<T: Send>(
        &self,
        task: &Task,
        answer: impl Fn(usize, &Puzzle) -> PyResult<T> + Sync,
    ) -> PyResult<Vec<T>> {
        let one = |row: usize| {
            let givens = self.batch(row..row + 1)?.get(0).expect("the batch has one row");
            let puzzle = Puzzle::from(givens).with_rules(self.rules(row).clone());
            answer(row, &puzzle.map_err(invalid)?).and_then(|it| task.advance(1).map(|()| it))
        };
        self.puzzles.check(task)?;
        let length = SHORT_RUN.min(self.puzzles.len / rayon::current_num_threads() / SHORT_RUN);
        Runs::of_length(self.puzzles.len, length).collect(|run| run.map(one).collect())
    }

    pub fn rules(&self, row: usize) -> &Rules {
        &self.rules[row.min(self.rules.len() - 1)]
    }

    fn batch(&self, rows: Range<usize>) -> PyResult<Batch> {
        let (shape, values) = (self.rules(rows.start).shape(), self.puzzles.values(rows)?);
        Batch::from_values(shape, values.into_owned()).map_err(|(_, why)| invalid(why))
    }
}
