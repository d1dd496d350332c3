//! The grids of loose text: lists of lines, pasted blocks, posts and program text.

use std::mem;

use bstr::ByteSlice;

use super::block::{Gap, Placed, Rows};
use super::characters::{MAX_PUZZLE_BYTES, MIN_PUZZLE_BYTES, NARROWEST};
use super::found::Found;
use super::line::Line;
use super::names::Heading;
use super::options::Options;
use super::row::Row;
use super::rules;
use super::scope::Distance;
use super::source::lines;
use crate::grid::Grid;
use crate::text::error::Fault;
use crate::text::{ReadError, Record, variants};

/// A block that this many rows follow has its end in sight.
const IN_SIGHT: usize = 32;
/// Rows that touch wait longer, since where they end shows whether they come out even.
const MAX_WAITING: usize = 256;

/// The lines so far of a puzzle of Interactive Sudoku Solver.
#[derive(Clone, PartialEq)]
struct Items {
    text: String,
    first_line: u64,
    distance: Distance,
    run: variants::Run,
    /// A rule that a comment after the last item names, with its line and its distance. It may be
    /// that of the next grid.
    mention: Option<(Fault, u64, Distance)>,
}

/// Takes lines in their order, and gathers their rows into grids.
#[derive(Clone, Default)]
pub struct Gatherer {
    pub options: Options,
    pub found: Vec<Found>,
    /// What the next grid has been called, and how far it is from the last.
    pub heading: Option<Heading>,
    pub distance: Distance,
    rows: Vec<Placed>,
    gap: Gap,
    items: Option<Items>,
    /// Whether the last grid was a single line.
    follows_list: bool,
}

impl Gatherer {
    pub fn new(options: Options) -> Self {
        Self { options, ..Self::default() }
    }

    /// Whether the last line was a record of a list, so that nothing bears on the next.
    pub fn is_in_list(&self) -> bool {
        self.stands_like(&Self { follows_list: true, ..Self::default() })
    }

    /// Whether rows are waiting that cannot each be the smallest of grids.
    pub fn is_in_drawing(&self) -> bool {
        self.rows.iter().any(|it| it.row.width != NARROWEST * NARROWEST)
    }

    /// Whether both would make the same of any further lines.
    pub fn stands_like(&self, other: &Self) -> bool {
        (self.heading, self.distance, self.follows_list)
            == (other.heading, other.distance, other.follows_list)
            && (&self.rows, &self.gap, &self.items) == (&other.rows, &other.gap, &other.items)
    }

    pub fn continue_as(&mut self, mut other: Self) {
        self.found.append(&mut other.found);
        *self = Self { found: mem::take(&mut self.found), ..other };
    }

    /// Takes in a line if it goes on with the items before it, as a comment does.
    pub fn continues_items(&mut self, line: &[u8], number: u64) -> bool {
        let Some(items) = &mut self.items else { return false };
        let more = match line.trim_ascii() {
            [b'#', ..] | [b'/', b'/', ..] if !variants::has_open_grid(&line.to_str_lossy()) => {
                if let Some(rule) = rules::in_text(line, self.options.rules) {
                    items.mention = Some((rule, number, mem::take(&mut self.distance)));
                }
                String::new()
            }
            line => {
                let Some(more) = items.run.take(&line.to_str_lossy()) else { return false };
                (items.mention, self.distance) = (None, Distance::default());
                more
            }
        };
        // Past the limit it is an error, whatever else comes.
        if items.text.len() <= MAX_PUZZLE_BYTES {
            items.text.extend(["\n", &more]);
        }
        true
    }

    pub fn push(&mut self, number: u64, line: Line) {
        self.end_items();
        match line {
            Line::Items(text) => {
                self.close();
                let (run, distance) = (variants::Run::new(&text), mem::take(&mut self.distance));
                self.items = Some(Items { text, first_line: number, distance, run, mention: None });
            }
            Line::Empty => self.widen_gap(1, 0),
            Line::Rule(weight) => self.widen_gap(0, weight),
            Line::Spare(row) => {
                self.gap.strength.1 += 1;
                self.gap.spares.truncate(IN_SIGHT);
                self.gap.spares.push((number, row, self.gap.strength.0));
            }
            Line::Row(row, heading) if self.is_row(&row) => self.push_row(number, row, heading),
            Line::Row(_, heading) | Line::Prose(heading) => {
                self.close();
                self.heading = heading.or(self.heading);
                self.distance.add(Distance::PROSE);
            }
            Line::Grids(grids) => self.push_grids(grids),
        }
    }

    /// Adds a line that has no comment to hide a grid: in a field, `#` starts a Markdown heading.
    pub fn push_text(&mut self, text: &[u8], number: u64) {
        if self.continues_items(text, number) {
            return;
        }
        let simple = Line::simple(text, &self.options).map(|line| (line, Vec::new()));
        let (line, comment) = simple.unwrap_or_else(|| Line::of(text, number, &self.options));
        self.push(number, line);
        self.push_grids(comment);
    }

    pub fn push_grids(&mut self, grids: impl IntoIterator<Item = Found>) {
        for found in grids {
            self.close();
            self.follows_list |= found.is_grid();
            let (heading, distance) =
                (self.heading.take_if(|_| found.is_grid()), mem::take(&mut self.distance));
            self.found.push(Found { distance, ..found.headed(heading) });
        }
    }

    fn end_items(&mut self) {
        if let Some(Items { text: items, first_line, distance, mention, .. }) = self.items.take() {
            let whole = Some(&items).filter(|it| it.len() <= MAX_PUZZLE_BYTES);
            let outcome = whole.map(|items| variants::read_iss(items));
            let outcome = outcome.unwrap_or(Err(Fault::Overlong(items.len())));
            // The line at fault is the one by which the puzzle already has its fault.
            let ends = items.match_indices('\n').map(|(end, _)| end);
            let ends = Vec::from_iter(ends.filter(|_| outcome.is_err() && whole.is_some()));
            let is_sound = |&end: &usize| variants::read_iss(&items[..end]) != outcome;
            let line = first_line + ends.partition_point(is_sound) as u64;
            let below = mem::replace(&mut self.distance, distance);
            self.push_grids([Found::new(outcome, line)]);
            if let Some((rule, line, distance)) = mention {
                self.found.push(Found { distance, ..Found::rule(rule, line) });
            }
            self.distance = below;
        }
    }

    /// A few cells are a row only in a list that goes on, or where blanks have been lost.
    fn is_row(&self, row: &Row) -> bool {
        let last = self.rows.last().filter(|_| self.gap.strength.0 == 0).map(|it| &it.row);
        let is_continued = row.is_continued || last.is_some_and(|it| it.is_continued);
        let is_cut = row.may_lack_blanks && (row.is_spread || last.is_some());
        row.width >= NARROWEST || is_continued || is_cut
    }

    fn push_row(&mut self, line: u64, row: Row, heading: Option<Heading>) {
        if heading.is_some() {
            self.push(line, Line::Prose(heading));
        }
        let (above, distance) = (mem::take(&mut self.gap), mem::take(&mut self.distance));
        self.rows.push(Placed { line, row, above, distance });
        self.take_blocks(if self.rows.len() < MAX_WAITING { 0 } else { MAX_WAITING / 2 }, false);
    }

    /// A whole grid ends at a gap that divides as strongly as any before it.
    fn widen_gap(&mut self, empty_lines: usize, rules: usize) {
        self.gap.strength = (self.gap.strength.0 + empty_lines, self.gap.strength.1 + rules);
        self.take_blocks(self.rows.len().saturating_sub(IN_SIGHT), false);
        if self.rows.last().is_some_and(|last| last.row.width <= self.rows.len())
            && self.rows[1..].iter().all(|it| it.above.strength <= self.gap.strength)
        {
            self.take_if_whole();
        }
    }

    /// Gives out what need not wait for more lines: whole grids, or anything before two empty lines.
    pub fn pause(&mut self) {
        let is_one_line = |items: &str| items[1..].contains('.') && !items.contains('\n');
        match &self.items {
            Some(items) if is_one_line(&items.text) => self.end_items(),
            _ if self.gap.strength.0 > 1 => self.take_blocks(self.rows.len(), true),
            _ => self.take_if_whole(),
        }
    }

    /// Ends the rows that are waiting.
    pub fn close(&mut self) {
        self.end_items();
        self.take_blocks(self.rows.len(), true);
        self.gap = Gap::default();
    }

    fn take_if_whole(&mut self) {
        let before = (self.found.len(), self.heading, self.follows_list);
        if self.read_blocks(self.rows.len(), true).1 {
            self.rows.clear();
        } else {
            self.found.truncate(before.0);
            (_, self.heading, self.follows_list) = before;
        }
    }

    fn take_blocks(&mut self, end: usize, is_closed: bool) {
        let (count, _) = self.read_blocks(end, is_closed);
        self.rows.drain(..count);
    }

    /// Finds the grids of the rows up to `end`, and of any more that are sure. Says how many rows
    /// that was, and whether the last of them ended a whole grid.
    fn read_blocks(&mut self, end: usize, is_closed: bool) -> (usize, bool) {
        let (mut taken, mut is_whole) = (0, false);
        while let Some(first) = self.rows.get(taken) {
            let (below, follows_list) = (is_closed.then_some(&self.gap), self.follows_list);
            let rows =
                Rows { rows: &self.rows[taken..], below, follows_list, options: &self.options };
            if taken >= end && !rows.continue_list() {
                break;
            }
            let (count, grids) = rows.take();
            // A first row of 1 to 9 is a heading if one more row comes, unless it starts a solution.
            let is_solved = |grid: &Grid| grid.is_full() && grid.clashes().is_empty();
            let mut whole = grids.iter().filter_map(Found::givens);
            is_whole = whole.any(|grid| !first.row.is_heading() || is_solved(grid));
            for found in grids {
                self.found
                    .push(Found { distance: first.distance, ..found.headed(self.heading.take()) });
                self.follows_list = count == 1;
            }
            taken += count;
        }
        (taken, is_whole)
    }
}

/// Every grid of a field, all of which count as lying on one `line`.
pub fn grids(text: &[u8], line: u64, options: &Options) -> Vec<Found> {
    if text.len() < MIN_PUZZLE_BYTES && !text.contains(&b'+') {
        return Vec::new();
    } else if let Some(record) = options.plain_record(text) {
        return vec![Found::new(Ok(record), line)];
    }
    // The ends of the field fix where each cell is, so here a space can be a blank.
    let is_spaced = text.len() == 81 && text.iter().all(|byte| b" 123456789".contains(byte));
    let text = if is_spaced { &text.replace(" ", ".") } else { text };
    let mut gatherer = Gatherer::new(*options);
    for ((text, _), number) in lines(text).zip(0..) {
        gatherer.push_text(text, number);
    }
    gatherer.close();
    for found in &mut gatherer.found {
        let (Ok(Record { line: own, .. }) | Err(ReadError { line: own, .. })) = &mut found.outcome;
        (*own, found.distance) = (line, Distance::default());
    }
    gatherer.found
}
