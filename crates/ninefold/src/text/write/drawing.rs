//! Grids drawn with rules.

use std::fmt;

use itertools::Itertools;

use super::mark_symbols;
use crate::grid::{Candidate, Candidates, Cell, DigitSet, Grid, Shape};
use crate::text::Symbols;

/// A grid or its pencil marks as lines of text, each ending in a newline.
///
/// ```
/// use ninefold::text::Drawing;
///
/// let drawing = Drawing::new(&"1..4.4....4.4..1".parse()?).to_string();
/// assert!(drawing.starts_with("+-----+-----+\n| 1 . | . 4 |\n"));
/// # Ok::<(), ninefold::text::ReadError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Drawing<'a> {
    content: Content<'a>,
    symbols: &'a Symbols,
    box_lines: bool,
    decorate: Option<Decorate<'a>>,
}

#[derive(Clone, Copy)]
enum Content<'a> {
    Digits(&'a Grid),
    Marks(&'a Candidates),
}

type Decorate<'a> = &'a dyn Fn(Candidate, &str) -> String;

/// The left end, the crossings and the right end of the top, inner and bottom rules.
struct Pen {
    joints: [[&'static str; 3]; 3],
    across: &'static str,
    down: &'static str,
}

const ASCII: Pen = Pen { joints: [["+"; 3]; 3], across: "-", down: "|" };
const BOX_LINES: Pen =
    Pen {
        joints: [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]], across: "─", down: "│"
    };

impl<'a> Drawing<'a> {
    /// Draws digits, with `.` for a blank.
    pub fn new(grid: &'a Grid) -> Self {
        Self::of(Content::Digits(grid))
    }

    /// Draws the candidates of every cell, with `!` where there is none.
    pub fn marks(marks: &'a Candidates) -> Self {
        Self::of(Content::Marks(marks))
    }

    fn of(content: Content<'a>) -> Self {
        Self { content, symbols: &Symbols::STANDARD, box_lines: false, decorate: None }
    }

    /// Uses these symbols for the digits.
    pub fn symbols(self, symbols: &'a Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// Uses Unicode's box-drawing characters in place of ASCII.
    pub fn box_lines(self) -> Self {
        Self { box_lines: true, ..self }
    }

    /// Passes the symbol of every digit through a function, which may wrap it in markup.
    pub fn decorate(self, decorate: Decorate<'a>) -> Self {
        Self { decorate: Some(decorate), ..self }
    }

    fn shape(&self) -> Shape {
        match self.content {
            Content::Digits(grid) => grid.shape(),
            Content::Marks(marks) => marks.shape(),
        }
    }

    /// The text of a cell, and its width without markup.
    fn cell(&self, cell: Cell) -> (String, usize) {
        let (digits, symbols, empty) = match self.content {
            Content::Digits(grid) => {
                (grid.get(cell).map_or(DigitSet::EMPTY, DigitSet::only), self.symbols, ".")
            }
            Content::Marks(marks) => (marks[cell], mark_symbols(self.symbols), "!"),
        };
        let (mut text, mut width) = (String::new(), 0);
        for digit in digits {
            let symbol = symbols.symbol(digit);
            width += symbol.chars().count();
            match self.decorate {
                Some(decorate) => text += &decorate(Candidate { cell, digit }, &symbol),
                None => text += &symbol,
            }
        }
        if digits.is_empty() { (empty.into(), 1) } else { (text, width) }
    }
}

impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = self.shape();
        let is_taken = |symbol: &char| "+-|".contains(*symbol);
        let needs_box_lines = self.symbols.characters().iter().any(is_taken);
        let pen = if self.box_lines || needs_box_lines { BOX_LINES } else { ASCII };
        let cells = shape.cells().map(|cell| self.cell(cell)).collect_vec();
        let is_marks = matches!(self.content, Content::Marks(_));
        let width_of = |column: usize| {
            let (first, step) = if is_marks { (column, shape.side()) } else { (0, 1) };
            cells[first..].iter().step_by(step).fold(1, |widest, (_, width)| widest.max(*width))
        };
        let widths = (0..shape.side()).map(width_of).collect_vec();
        let rule = |[left, crossing, right]: [&str; 3]| {
            let stretch =
                |stack: &[usize]| pen.across.repeat(stack.iter().sum::<usize>() + stack.len() + 1);
            format!(
                "{left}{}{right}\n",
                widths.chunks(shape.box_columns()).map(stretch).join(crossing)
            )
        };

        let mut text = String::new();
        for (row, cells) in cells.chunks(shape.side()).enumerate() {
            if row % shape.box_rows() == 0 {
                text += &rule(pen.joints[row.min(1)]);
            }
            for (column, (cell, width)) in cells.iter().enumerate() {
                if column % shape.box_columns() == 0 {
                    text.extend([pen.down, " "]);
                }
                let padding = " ".repeat(widths[column] - width);
                text.extend(if is_marks { [cell, &padding, " "] } else { [&padding, cell, " "] });
            }
            text.extend([pen.down, "\n"]);
        }
        f.write_str(&(text + &rule(pen.joints[2])))
    }
}
