//! Grids drawn with rules.

use std::fmt;
use std::iter::repeat_n;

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
    across: char,
    down: char,
}

const ASCII: Pen = Pen { joints: [["+"; 3]; 3], across: '-', down: '|' };
const BOX_LINES: Pen =
    Pen {
        joints: [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]], across: '─', down: '│'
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

    /// The digits of a cell, their symbols, and what stands for no digit.
    fn cell(&self, cell: Cell) -> (DigitSet, &Symbols, char) {
        match self.content {
            Content::Digits(grid) => {
                (grid.get(cell).map_or(DigitSet::EMPTY, DigitSet::only), self.symbols, '.')
            }
            Content::Marks(marks) => (marks[cell], mark_symbols(self.symbols), '!'),
        }
    }

    /// The width of a cell without markup.
    fn width(&self, cell: Cell) -> usize {
        let (digits, symbols, _) = self.cell(cell);
        let is_two_digits = symbols.characters().is_empty() && digits.bits() >> 9 != 0;
        digits.len().max(1) + usize::from(is_two_digits)
    }

    fn push_cell(&self, cell: Cell, text: &mut String) {
        let (digits, symbols, empty) = self.cell(cell);
        text.extend(digits.is_empty().then_some(empty));
        for digit in digits {
            match (self.decorate, symbols.characters().get(digit.index())) {
                (None, Some(&symbol)) => text.push(symbol),
                (None, None) => *text += &symbols.symbol(digit),
                (Some(decorate), _) => {
                    *text += &decorate(Candidate { cell, digit }, &symbols.symbol(digit))
                }
            }
        }
    }
}

impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (shape, is_marks) = (self.shape(), matches!(self.content, Content::Marks(_)));
        let needs_box_lines =
            self.symbols.characters().iter().any(|symbol| matches!(symbol, '+' | '-' | '|'));
        let pen = if self.box_lines || needs_box_lines { BOX_LINES } else { ASCII };
        let lines = 0..shape.side() as u8;
        let widest = |column| {
            lines.clone().map(|row| self.width(Cell::new(row, column))).fold(1, usize::max)
        };
        let mut widths = lines.clone().map(widest).collect_vec();
        if !is_marks {
            widths = vec![widths.iter().copied().fold(1, usize::max); shape.side()];
        }
        let push_rule = |[left, crossing, right]: [&str; 3], text: &mut String| {
            for (place, stack) in widths.chunks(shape.box_columns()).enumerate() {
                *text += if place == 0 { left } else { crossing };
                text.extend(repeat_n(pen.across, stack.iter().sum::<usize>() + stack.len() + 1));
            }
            text.extend([right, "\n"]);
        };

        let mut text = String::with_capacity(8 * shape.area());
        for row in lines.clone() {
            if usize::from(row).is_multiple_of(shape.box_rows()) {
                push_rule(pen.joints[usize::from(row).min(1)], &mut text);
            }
            for (column, width) in lines.clone().zip(&widths) {
                if usize::from(column).is_multiple_of(shape.box_columns()) {
                    text.extend([pen.down, ' ']);
                }
                // Numbers line up on the right, and marks on the left.
                let padding = width - self.width(Cell::new(row, column));
                let before = if is_marks { 0 } else { padding };
                text.extend(repeat_n(' ', before));
                self.push_cell(Cell::new(row, column), &mut text);
                text.extend(repeat_n(' ', padding - before + 1));
            }
            text.extend([pen.down, '\n']);
        }
        push_rule(pen.joints[2], &mut text);
        f.write_str(&text)
    }
}
