//! Which rows make one grid.
//!
//! Rows that touch form a *group*, and what lies between two groups is a *gap*. A grid is whole
//! groups that add up to its side, so a short block never takes rows from its neighbour.

use std::ops::Range;

use itertools::Itertools;

use super::layout::{Layout, is_heading, trim};
use super::row::{Line, Row};
use super::single::{self, is_tiny_cell};
use super::{Options, Outcome, decode, numbered};
use crate::grid::Shape;
use crate::text::error::Fault;

/// Lines that wait to be made into grids, with their numbers.
pub struct Block<'a> {
    pub lines: &'a [(u64, Line)],
    /// Whether more lines may follow.
    pub is_open: bool,
    /// Whether the record before them was a single line.
    pub follows_list: bool,
    pub options: &'a Options,
}

/// The record at the front of a block.
pub struct Taken {
    /// How many lines it used up.
    pub lines: usize,
    /// `None` if they were only prose with numbers in it.
    pub outcome: Option<Outcome>,
    pub is_one_line: bool,
}

/// How strongly a gap divides: its empty lines, then its rules.
type Strength = (usize, usize);

impl Block<'_> {
    /// Takes the first record, if there is any row.
    pub fn take(&self) -> Option<Taken> {
        let first = self.next_row(0)?;
        let (number, row) = (self.lines[first].0, self.row(first));
        if self.is_tiny_list(first) {
            let outcome = single::whole(&row.cells().collect_vec(), self.options);
            let outcome = Some(numbered(outcome, number));
            return Some(Taken { lines: first + 1, outcome, is_one_line: true });
        }
        let bands = self.group(first).map(|at| self.row(at)).take(4);
        if bands.clone().map(Row::width).eq([27; 3]) {
            let outcome = single::whole(&bands.flat_map(Row::cells).collect_vec(), self.options);
            return Some(self.taken(&[first + 2], Some(numbered(outcome, number))));
        }
        let sampled = self.group(first).len().clamp(5, 9);
        let sample = match self.group(first).len() {
            3.. => self.group(first).take(sampled).map(|at| self.row(at)).collect_vec(),
            _ => self.rows_from(first).take(sampled).map(|at| self.row(at)).collect_vec(),
        };
        let layout = Layout::of(&sample);

        // Labels and margins make rows wider than their grid, and captions may stand above it.
        let captions =
            self.rows_from(first).take(3).take_while(|&at| layout.is_caption(self.row(at)));
        let starts = self.rows_from(first).take(captions.count() + 1).collect_vec();
        let sides = [9]
            .into_iter()
            .chain((4..=layout.width.min(Shape::MAX_SIDE)).rev().filter(|&side| side != 9));
        let is_possible = |&side: &usize| {
            side <= layout.width
                && self
                    .options
                    .side()
                    .map_or(Shape::with_side(side).is_ok(), |wanted| wanted == side)
        };
        let mut damaged = None;
        for (&start, side) in starts.iter().rev().cartesian_product(sides.filter(is_possible)) {
            let rows = self.gather(start, side, &layout);
            let only_captions_above = self
                .rows_from(first)
                .take_while(|&at| at < start)
                .all(|at| self.is_harmless(at, &layout));
            match self.grid(&rows, side, &layout).filter(|_| only_captions_above) {
                Some(Ok(record)) => return Some(self.taken(&rows, Some(Ok(record)))),
                Some(error) => _ = damaged.get_or_insert(self.taken(&rows, Some(error))),
                None => {}
            }
        }
        damaged.or_else(|| Some(self.misshapen(first, &sample, &layout)))
    }

    pub(super) fn taken(&self, rows: &[usize], outcome: Option<Outcome>) -> Taken {
        Taken { lines: rows[rows.len() - 1] + 1, outcome, is_one_line: false }
    }

    pub(super) fn row(&self, at: usize) -> &Row {
        match &self.lines[at].1 {
            Line::Row(row) | Line::Spare(row) => row,
            _ => unreachable!("only the places of rows are kept"),
        }
    }

    pub(super) fn rows_from(&self, start: usize) -> impl Iterator<Item = usize> + Clone {
        (start..self.lines.len()).filter(|&at| matches!(self.lines[at].1, Line::Row(_)))
    }

    fn next_row(&self, start: usize) -> Option<usize> {
        self.rows_from(start).next()
    }

    pub(super) fn group(&self, start: usize) -> Range<usize> {
        let is_row = |(_, line): &&(u64, Line)| matches!(line, Line::Row(_));
        start..start + self.lines[start..].iter().take_while(is_row).count()
    }

    /// The lines between a row and the next.
    fn gap(&self, row: usize) -> impl Iterator<Item = &Line> + Clone {
        self.lines[row + 1..]
            .iter()
            .map(|(_, line)| line)
            .take_while(|line| !matches!(line, Line::Row(_)))
    }

    pub(super) fn strength(&self, row: usize) -> Strength {
        if self.next_row(row + 1).is_none() {
            return (usize::MAX, 0);
        }
        self.gap(row).fold((0, 0), |(empty, rules), line| match line {
            Line::Prose => (empty + 100, rules),
            Line::Empty => (empty + 1, rules),
            Line::Rule(true) => (empty, rules + 2),
            _ => (empty, rules + 1),
        })
    }

    /// Whether the row at `first` is a whole 4x4 rather than a row of a 16x16.
    fn is_tiny_list(&self, first: usize) -> bool {
        let is_near = |&at: &usize| (14..=18).contains(&self.row(at).width());
        if self.options.side().is_some_and(|side| side != 4) || !is_near(&first) {
            return false;
        }
        let is_small = |cell: &str| {
            cell.chars().count() <= 1 && cell.chars().all(|c| is_tiny_cell(c, self.options))
        };
        if self.follows_list && first == 0 && self.row(first).cells().all(is_small) {
            return true;
        }
        let rows = self.rows_from(first).take_while(is_near).take(17).collect_vec();
        let large = rows.iter().filter(|&&at| !self.row(at).cells().all(is_small)).count();
        let is_ruled = rows.len() >= 16
            && self.gap(rows[3]).any(|line| !matches!(line, Line::Empty | Line::Prose));
        let is_square = !self.follows_list && rows.len() == 16;
        let is_other_side = rows.len() >= 14 && rows.iter().all(|&at| self.row(at).width() != 16);
        self.options.side().is_some()
            || !is_ruled && !is_other_side && (large == 0 || !is_square && 3 * large <= rows.len())
    }

    /// The rows from `start` that belong together, if the grid has this side.
    pub(super) fn gather(&self, start: usize, side: usize, layout: &Layout) -> Vec<usize> {
        let (mut rows, mut next) = (Vec::new(), Some(start));
        while let Some(group) = next.map(|start| self.group(start)) {
            let room = side - rows.len();
            if group.len() > room {
                // Grids may touch if their rows come out even, as far as can be seen.
                let is_endless = self.is_open && group.end == self.lines.len();
                let after = self.row(group.start + room);
                let ends_here = layout.is_caption(after)
                    && (group.len() == room + 1
                        || !is_heading(after)
                        || group.len() % (side + 1) == side);
                if ends_here || rows.is_empty() && (group.len() % side == 0 || is_endless) {
                    rows.extend(group.take(room));
                } else if rows.is_empty() {
                    rows.extend(group);
                }
                break;
            }
            rows.extend(group.clone());
            let gap = self.gap(group.end - 1);
            next = self.next_row(group.end).filter(|_| rows.len() < side);
            if gap.clone().any(|line| matches!(line, Line::Prose)) {
                // Prose ends a grid, unless it seems to be one of its rows, badly damaged.
                let has_prose = |&at: &usize| self.gap(at).any(|line| matches!(line, Line::Prose));
                let rest = self.rows_from(group.end).take_while_inclusive(|at| !has_prose(at));
                next = next.filter(|_| rows.len() + rest.take(side).count() < side);
            } else if gap.clone().any(|line| matches!(line, Line::Empty))
                && self.with_spares(&rows, side, layout).is_some()
            {
                break;
            }
        }
        // A gap inside that is stronger than the one at the end is where the grid really ends.
        let gaps = rows.iter().map(|&row| self.strength(row)).collect_vec();
        let (&last, inner) = gaps.split_last().expect("the first group is always taken");
        if let Some(strongest) = inner.iter().position_max().filter(|&at| inner[at] > last)
            && (rows.len() < side || last > (0, 0) && inner.contains(&last))
        {
            rows.truncate(inner.iter().position(|&gap| gap == inner[strongest]).unwrap_or(0) + 1);
        }
        rows
    }

    /// The rows, made up to `side` with spare ones among or beside them, if there are enough.
    fn with_spares(
        &self,
        rows: &[usize],
        side: usize,
        layout: &Layout,
    ) -> Option<Result<Vec<usize>, Fault>> {
        let Some(needed @ 1..) = side.checked_sub(rows.len()) else {
            return (rows.len() == side).then(|| Ok(rows.to_vec()));
        };
        let is_used =
            |blank: &str| rows.iter().any(|&at| layout.cells(self.row(at)).contains(&blank));
        let fits = |&at: &usize| {
            matches!(&self.lines[at].1, Line::Spare(row) if layout.width_of(row) == layout.width
                && layout.cells(row).first().is_some_and(|blank| is_used(blank)))
        };
        let is_drawn = |&at: &usize| matches!(self.lines[at].1, Line::Spare(_) | Line::Rule(_));
        let (first, last) = (rows[0], rows[rows.len() - 1]);
        let inner = (first..last).filter(fits).collect_vec();
        let above = (0..first).rev().take_while(is_drawn).filter(fits).collect_vec();
        let below = (last + 1..self.lines.len()).take_while(is_drawn).filter(fits).collect_vec();
        let (spares, is_clear) = if inner.len() >= needed {
            let is_clear =
                inner.len() == needed || inner.iter().map(|&at| self.next_row(at)).all_equal();
            (inner, is_clear)
        } else {
            let spares = [&inner[..], &above, &below].concat();
            let is_clear = spares.len() == needed || above.is_empty() || below.is_empty();
            (spares, is_clear)
        };
        let all = rows.iter().chain(spares.get(..needed)?).copied().sorted().collect();
        Some(if is_clear { Ok(all) } else { Err(Fault::EmptyRows) })
    }

    /// The record of these rows, if they have the outline of a grid with this side.
    fn grid(&self, rows: &[usize], side: usize, layout: &Layout) -> Option<Outcome> {
        let rows = match self.with_spares(rows, side, layout)? {
            Ok(rows) => rows,
            Err(fault) => return Some(Err(fault.at(self.lines[rows[0]].0))),
        };
        let mut table = rows.iter().map(|&at| layout.cells(self.row(at))).collect_vec();
        table.iter().all(|row| row.len() == layout.width).then_some(())?;
        for (row, _) in table
            .iter_mut()
            .zip(&rows)
            .filter(|(_, at)| matches!(self.lines[**at].1, Line::Spare(_)))
        {
            row.clear();
        }
        let cells = trim(&table, side)?;
        let shape = self
            .options
            .shape
            .or_else(|| self.drawn_shape(&rows, side))
            .map_or_else(|| Shape::with_side(side), Ok);
        let outcome =
            shape.map_err(Fault::from).and_then(|shape| decode::cells(&cells, shape, self.options));
        let row = outcome.as_ref().err().and_then(Fault::cell).map_or(0, |cell| cell.row.into());
        Some(numbered(outcome, self.lines[rows[row]].0))
    }

    /// The shape that the bars or the rules show, where the side allows more than one.
    fn drawn_shape(&self, rows: &[usize], side: usize) -> Option<Shape> {
        if matches!(side, 4 | 9 | 25) {
            return None;
        }
        let across =
            self.row(rows[0]).stacks().all_equal_value().ok().filter(|&cells| cells < side);
        let rules = rows[..side - 1].iter().map(|&row| self.strength(row).1).collect_vec();
        let heaviest = rules.iter().copied().max()?;
        let down = rules.iter().position(|&rule| rule == heaviest)? + 1;
        let is_regular = rules
            .iter()
            .enumerate()
            .all(|(row, &rule)| (rule == heaviest) == ((row + 1) % down == 0));
        let box_rows = across.map(|across| side / across).or(is_regular.then_some(down))?;
        Shape::new(box_rows, side / box_rows).ok().filter(|shape| shape.side() == side)
    }
}
