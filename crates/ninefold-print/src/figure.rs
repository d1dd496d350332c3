//! One grid with its caption.

use ninefold::logic::Level;
use ninefold::text::Symbols;
use ninefold::{Candidates, Cell, Grid};

use crate::Entry;
use crate::shapes::{Align, CAP_HEIGHT, Ink, Point, Shape, Style, point};

/// The square that a grid is drawn in.
#[derive(Clone, Copy)]
pub(crate) struct Figure {
    pub corner: Point,
    pub width: f32,
}

impl Figure {
    /// The room that a caption takes above a grid of this width.
    pub fn caption_height(width: f32) -> f32 {
        1.5 * Self::caption_size(width)
    }

    fn caption_size(width: f32) -> f32 {
        5.5 + width / 45.0
    }

    /// A name on the left, and on the right the level in words and as a row of dots.
    pub fn caption(self, name: Option<String>, level: Option<Level>, shapes: &mut Vec<Shape>) {
        let size = Self::caption_size(self.width);
        let (baseline, right) = (self.corner.y - 0.7 * size, self.corner.x + self.width);
        let style = Style::new(size, Align::Left).bold();
        let style = style.within(self.width - if level.is_some() { 8.0 * size } else { 0.0 });
        shapes.extend(name.map(|name| Shape::text(name, point(self.corner.x, baseline), style)));

        let Some(level) = level else { return };
        let (diameter, pitch) = (0.45 * size, 0.62 * size);
        for (place, step) in Level::ALL.into_iter().rev().enumerate() {
            let x = right - diameter / 2.0 - pitch * place as f32;
            let ink = if step <= level { Ink::BLACK } else { Ink::TINT };
            shapes.push(Shape::Dot { centre: point(x, baseline - 0.3 * size), diameter, ink });
        }
        let (initial, rest) = level.name().split_at(1);
        let anchor = point(right - pitch * (Level::ALL.len() as f32 + 0.5), baseline);
        let style = Style::new(0.85 * size, Align::Right).ink(Ink::MUTED);
        shapes.push(Shape::text(initial.to_ascii_uppercase() + rest, anchor, style));
    }

    /// The grid with its givens. With a solution, they are bold among the other digits.
    pub fn grid(self, entry: &Entry, solution: Option<&Grid>, shapes: &mut Vec<Shape>) {
        let shape = entry.puzzle.shape();
        self.lines(shape, shapes);
        if let (Some(marks), None) = (&entry.marks, solution) {
            self.marks(marks, &entry.symbols, shapes);
        }
        let step = self.width / shape.side() as f32;
        let has_two_figures = shape.side() > 9 && entry.symbols.characters().is_empty();
        let size = step * if has_two_figures { 0.54 } else { 0.64 };
        let plain = Style::new(size, Align::Centre).within(0.86 * step);
        for filled in solution.unwrap_or(&entry.puzzle).givens() {
            let style = match (solution, entry.puzzle.get(filled.cell)) {
                (None, _) => plain,
                (Some(_), Some(_)) => plain.bold(),
                (Some(_), None) => plain.ink(Ink::MUTED),
            };
            let Point { x, y } = self.corner_of(filled.cell, step);
            let anchor = point(x + step / 2.0, y + (step + CAP_HEIGHT * size) / 2.0);
            shapes.push(Shape::text(entry.symbols.symbol(filled.digit), anchor, style));
        }
    }

    /// The marks of each cell that has several, laid out as the cells of a box are.
    fn marks(self, marks: &Candidates, symbols: &Symbols, shapes: &mut Vec<Shape>) {
        let (shape, across) = (marks.shape(), marks.shape().box_columns());
        let step = self.width / shape.side() as f32;
        let (width, height) = (0.9 * step / across as f32, 0.9 * step / shape.box_rows() as f32);
        let style =
            Style::new(0.9 * width.min(height), Align::Centre).ink(Ink::MUTED).within(width);
        for cell in shape.cells().filter(|&cell| marks[cell].len() > 1) {
            let Point { x, y } = self.corner_of(cell, step);
            for digit in marks[cell] {
                let (row, column) =
                    ((digit.index() / across) as f32, (digit.index() % across) as f32);
                let middle = y + 0.05 * step + (row + 0.5) * height;
                let x = x + 0.05 * step + (column + 0.5) * width;
                let anchor = point(x, middle + CAP_HEIGHT * style.size / 2.0);
                shapes.push(Shape::text(symbols.symbol(digit), anchor, style));
            }
        }
    }

    /// The grid as an ornament: its givens are shaded squares.
    pub fn pattern(self, puzzle: &Grid, shapes: &mut Vec<Shape>) {
        let step = self.width / puzzle.shape().side() as f32;
        shapes.extend(puzzle.givens().map(|given| {
            let corner = self.corner_of(given.cell, step);
            Shape::Block { corner, width: step, height: step, ink: Ink::TINT }
        }));
        self.lines(puzzle.shape(), shapes);
    }

    fn corner_of(self, cell: Cell, step: f32) -> Point {
        let Point { x, y } = self.corner;
        point(x + step * f32::from(cell.column), y + step * f32::from(cell.row))
    }

    fn lines(self, shape: ninefold::Shape, shapes: &mut Vec<Shape>) {
        let (Point { x, y }, step) = (self.corner, self.width / shape.side() as f32);
        let every = |rows: usize, columns: usize| {
            let offsets = |gap| (0..=shape.side()).step_by(gap).map(|line| step * line as f32);
            let across = offsets(rows).map(|d| [point(x, y + d), point(x + self.width, y + d)]);
            let down = offsets(columns).map(|d| [point(x + d, y), point(x + d, y + self.width)]);
            across.chain(down).collect()
        };
        let heavy = 0.5 + self.width / (22.0 * shape.side().max(9) as f32);
        let boxes = every(shape.box_rows(), shape.box_columns());
        shapes.push(Shape::Lines { ends: every(1, 1), width: 0.3 * heavy, ink: Ink::RULE });
        shapes.push(Shape::Lines { ends: boxes, width: heavy, ink: Ink::BLACK });
    }
}
