//! Which columns of some rows are the grid.

use itertools::Itertools;

use super::characters::{each_character, is_blank, number};
use super::row::Row;
use super::single::WIDEST_ROW;

/// How the rows of one block are cut, as judged from the first few.
#[derive(Clone, Copy)]
pub struct Layout {
    /// The number of cells that most rows have, labels and margins included.
    pub width: usize,
    /// Whether blanks are spaces, so that only its position tells which cell a digit is in.
    is_positional: bool,
}

impl Layout {
    pub fn of(sample: &[&Row]) -> Self {
        let is_filled = |row: &&Row| {
            row.stacks().all_equal() && row.stacks().sum::<usize>() + 2 >= row.width().max(6)
        };
        let has_gaps = |row: &&&Row| {
            let is_spaced = |cells: Vec<&str>| {
                cells.contains(&"") && !cells.iter().any(|cell| cell.starts_with(is_blank))
            };
            row.width() < 25 && row.by_position().is_some_and(is_spaced)
        };
        let is_even =
            sample.iter().map(|row| row.width()).all_equal() && sample.iter().all(is_filled);
        let has_empty_fields = sample.iter().any(|row| {
            row.cells().any(str::is_empty) && row.stacks().next().is_none() && row.width() > 5
        });
        let is_positional = !is_even
            && !has_empty_fields
            && 2 * sample.iter().filter(has_gaps).count() > sample.len();
        let any_width = Self { width: 0, is_positional };
        let widths = sample.iter().map(|row| any_width.width_of(row)).collect_vec();
        let count = |width: &usize| widths.iter().filter(|other| *other == width).count();
        let width = widths.iter().copied().max_by_key(|width| (count(width), *width));
        Self { width: width.unwrap_or(0), is_positional }
    }

    pub fn cells<'a>(&self, row: &'a Row) -> Vec<&'a str> {
        if let Some(cells) = self.is_positional.then(|| row.by_position()).flatten() {
            return cells;
        }
        // A row such as `1234 5678 9ABC DEFG` looks like pencil marks until its neighbours are seen.
        let characters = || row.cells().flat_map(each_character);
        if row.width() < self.width
            && characters().count() == self.width
            && !row.cells().any(str::is_empty)
        {
            return characters().collect();
        }
        row.cells().collect()
    }

    pub fn width_of(&self, row: &Row) -> usize {
        if row.width() == self.width && !self.is_positional {
            self.width
        } else {
            self.cells(row).len()
        }
    }

    /// Whether a row beside a grid is a heading or a caption rather than a damaged row of it.
    pub fn is_caption(&self, row: &Row) -> bool {
        let difference = self.width_of(row).abs_diff(self.width);
        difference > 2 || difference > 0 && row.is_doubtful || is_heading(row)
    }
}

/// Whether a row numbers or letters the columns.
pub fn is_heading(row: &Row) -> bool {
    let is_corner = |(place, cell): &(usize, &str)| *place == 0 && cell.starts_with(is_blank);
    let labels =
        row.cells().enumerate().filter(|it| !it.1.is_empty() && !is_corner(it)).map(|it| it.1);
    let count = labels.clone().count();
    counts_up(labels) && (count + 2 >= row.width() || count >= 9 && row.width() <= WIDEST_ROW)
}

fn counts_up<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let value = |label: &str| {
        number(label).or_else(|| u32::from_str_radix(label, 36).ok().filter(|_| label.len() == 1))
    };
    let (mut count, mut last) = (0, None);
    for label in labels {
        // Rows are often lettered without I.
        match (last, value(label)) {
            (None, next @ Some(0 | 1 | 10)) | (Some(17), next @ Some(19)) => last = next,
            (Some(previous), Some(next)) if next == previous + 1 => last = Some(next),
            _ => return false,
        }
        count += 1;
    }
    count >= 4
}

/// The cells of the `side` columns that are left when labels, margins and dividers are dropped.
/// Rows with no cells are empty rows. All the others have one width.
pub fn trim<'a>(rows: &[Vec<&'a str>], side: usize) -> Option<Vec<&'a str>> {
    let column = |at: usize| rows.iter().filter_map(move |row| row.get(at).copied());
    let width = rows.iter().map(Vec::len).max()?;
    // A bullet or a divider is the same in every row, and is found only in such columns.
    let is_mark = |mark: &str| {
        mark.starts_with(is_blank)
            && (0..width).all(|at| column(at).map(|cell| cell == mark).all_equal())
    };
    let is_filler =
        |at: usize| column(at).all_equal_value().is_ok_and(|cell| cell.is_empty() || is_mark(cell));
    let mut kept = (0..width).collect_vec();
    while kept.len() > side {
        let (first, last, stacks) = (kept[0], kept[kept.len() - 1], kept.len() - side + 1);
        let is_divider = |at: &usize| (at - first + 1).is_multiple_of(side / stacks + 1);
        let is_divided = side.is_multiple_of(stacks)
            && (3..side).contains(&stacks)
            && kept.iter().copied().filter(is_divider).all(is_filler);
        if counts_up(column(first)) {
            kept.remove(0);
        } else if is_divided {
            kept.retain(|at| !is_divider(at));
        } else if is_filler(last) || counts_up(column(last)) {
            kept.pop();
        } else if is_filler(first) {
            kept.remove(0);
        } else {
            return None;
        }
    }
    let cells =
        rows.iter().flat_map(|row| kept.iter().map(|&at| row.get(at).copied().unwrap_or("")));
    (kept.len() == side).then(|| cells.collect())
}
