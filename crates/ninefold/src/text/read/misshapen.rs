//! What is wrong with rows that make no grid.

use itertools::Itertools;

use super::block::{Block, Taken};
use super::characters::is_blank;
use super::layout::{Layout, is_heading};
use super::row::Row;
use super::single;
use crate::grid::Shape;
use crate::text::error::Fault;

impl Block<'_> {
    /// Whether a row that fits no grid can be passed over in silence.
    pub(super) fn is_harmless(&self, at: usize, layout: &Layout) -> bool {
        let row = self.row(at);
        let has_blank = row.cells().any(|cell| cell.starts_with(is_blank));
        let is_cut_short = self.follows_list && has_blank && row.width() > 4;
        is_heading(row)
            || row.is_doubtful && row.width() < 14
            || row.width() < 9 && !is_cut_short
            || row.width() < 14 && !has_blank && !self.follows_list && row.width() != layout.width
    }

    /// Says what is wrong with rows that have the outline of no grid.
    pub(super) fn misshapen(&self, first: usize, sample: &[&Row], layout: &Layout) -> Taken {
        let digits =
            sample.iter().flat_map(|row| row.cells()).filter_map(|cell| cell.parse::<usize>().ok());
        let largest = digits.filter(|&digit| digit <= Shape::MAX_SIDE).max().unwrap_or(0);
        let has_labels =
            matches!(layout.width, 10 | 11) && largest <= 9 && self.group(first).len() != 10;
        let side = self.options.side().unwrap_or(if has_labels {
            9
        } else {
            layout.width.max(largest.min(9))
        });
        let mut rows = self.gather(first, side.max(1), layout);
        // A block with a row too many is still one record.
        if let Some(inner) = rows[..rows.len() - 1].iter().map(|&row| self.strength(row)).max() {
            let section =
                self.rows_from(first).take_while_inclusive(|&row| self.strength(row) <= inner);
            let section = section.take(side + 3).collect_vec();
            if (rows.len()..side + 3).contains(&section.len()) {
                rows = section;
            }
        }
        let width = |at: usize| layout.width_of(self.row(at));

        let is_ragged = !rows.iter().map(|&at| width(at)).all_equal();
        let is_prose = rows.iter().all(|&at| self.is_harmless(at, layout))
            && (rows.len() < 3 || is_ragged && rows.iter().all(|&at| self.row(at).is_doubtful));
        if is_prose {
            return self.taken(&rows, None);
        }
        // Puzzles of a list that were cut short are one error each.
        let is_one_line =
            rows.len() < 3 && (self.follows_list || width(first) > 12 && rows.len() == 1);
        if is_one_line {
            rows.truncate(1);
        } else if rows.len() > 1 && is_heading(self.row(first)) && rows.len() != side {
            rows.remove(0);
        }
        let odd = rows.iter().position(|&at| width(at) != layout.width);
        let (at, fault) = match odd {
            _ if is_ragged
                && rows.iter().filter(|&&at| self.row(at).may_lack_blanks()).count()
                    > rows.len() / 2 =>
            {
                (first, Fault::LostBlanks)
            }
            _ if is_one_line => {
                let row = self.row(first);
                let fault = single::whole(&row.cells().collect_vec(), self.options).err();
                let fault = fault.filter(|_| {
                    !row.may_lack_blanks()
                        || row.cells().all(|cell| cell.len() == 1) && row.is_regular()
                });
                (first, fault.unwrap_or(Fault::LostBlanks))
            }
            Some(row) => (
                rows[row],
                Fault::Width { row: row + 1, found: width(rows[row]), expected: layout.width },
            ),
            None => match Shape::with_side(layout.width) {
                Err(error) if rows.len() == layout.width => (first, error.into()),
                _ if rows.len() == side => {
                    (first, Fault::Width { row: 1, found: layout.width, expected: side })
                }
                _ => (first, Fault::Rows { found: rows.len(), side }),
            },
        };
        Taken { is_one_line, ..self.taken(&rows, Some(Err(fault.at(self.lines[at].0)))) }
    }
}
