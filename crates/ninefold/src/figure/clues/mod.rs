//! The clues of a variant as things to draw.

mod areas;
mod border;
mod clarity;
mod lines;
mod marks;
mod outside;

use serde::Serialize;

pub(super) use clarity::{Clarity, clarities, needs_letters};

use super::{Element, Paint, Point};
use crate::grid::{Cell, Shape};
use crate::rules::look::Look;
use crate::rules::{Constraint, Form, Rules};

/// The usual and the largest size of the type in a cell's corner.
const SMALL_TYPE: (f32, f32) = (0.27, 0.4);
/// The width and the height of a digit, as parts of the size of its type.
const GLYPH: Point = Point::new(0.58, 0.71);
/// How far the type in a corner keeps from the edges of its cell.
const CORNER: f32 = 0.1;
/// The width of the finest line.
const FINE: f32 = 0.028;

/// A length for each side of a rectangle, in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Sides {
    /// At the left.
    pub left: f32,
    /// At the top.
    pub top: f32,
    /// At the right.
    pub right: f32,
    /// At the bottom.
    pub bottom: f32,
}

impl Sides {
    const fn all(length: f32) -> Self {
        Self { left: length, top: length, right: length, bottom: length }
    }

    fn widen(&mut self, other: Self) {
        (self.left, self.right) = (self.left.max(other.left), self.right.max(other.right));
        (self.top, self.bottom) = (self.top.max(other.top), self.bottom.max(other.bottom));
    }
}

/// What some rules add to the picture of a grid, for a program that draws the rest itself.
/// A [`Figure`](super::Figure) includes it. What cannot be drawn is left to
/// [`statements`](super::statements).
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Clues {
    /// The room that they take outside the grid.
    pub margins: Sides,
    /// How far pencil marks keep from the edges of every cell.
    pub marks: Sides,
    /// What lies below any highlight: shaded cells.
    pub ground: Vec<Element>,
    /// What lies below the grid's lines: bulbs, lines, circles and cages.
    pub under: Vec<Element>,
    /// What lies above them: dots, signs and numbers.
    pub over: Vec<Element>,
    /// How far down a cell its small type reaches, if any cell has some.
    #[serde(skip)]
    pub(super) headroom: f32,
}

impl Clues {
    const NONE: Self = Self {
        margins: Sides::all(0.0),
        marks: Sides::all(0.05),
        ground: Vec::new(),
        under: Vec::new(),
        over: Vec::new(),
        headroom: 0.0,
    };

    /// The clues of these rules. Those of plain rules and of jigsaws are empty.
    pub fn of(rules: &Rules) -> Self {
        Self::with_least_type(rules, 0.0)
    }

    /// Whether some cell has small type along its top, such as the sum of a cage.
    pub fn has_corner_type(&self) -> bool {
        self.headroom > 0.0
    }

    pub(super) fn with_least_type(rules: &Rules, size: f32) -> Self {
        if rules.constraints().is_empty() {
            return Self::NONE;
        }
        let mut sketch = Sketch::new(rules, size);
        let mut drawn: Vec<_> = rules.constraints().iter().zip(clarities(rules)).collect();
        drawn.retain(|&(_, clarity)| clarity != Clarity::Undrawn);
        let mut drawn: Vec<_> = drawn.into_iter().map(|(clue, _)| clue).collect();
        drawn.sort_by_key(|clue| depth(look(clue)));
        for alike in drawn.chunk_by(|one, next| depth(look(one)) == depth(look(next))) {
            sketch.draw(alike);
        }
        sketch.clues
    }

    /// A line like this one, or its pill, across a strip of three cells.
    pub(super) fn sample(line: &Constraint, rules: &Rules) -> Vec<Element> {
        if line.rule().form() != Form::Line {
            return Vec::new();
        }
        // A broad line is drawn short and then enlarged, so that its pattern can be made out.
        let (length, zoom) = if matches!(look(line), Look::Band(..)) { (2, 2.0) } else { (3, 1.0) };
        let value = line.value().map(|it| if look(line) == Look::Arrow { it.min(2) } else { it });
        let (mut sketch, cells) = (Sketch::new(rules, 0.0), (0..length).map(|at| Cell::new(0, at)));
        sketch.line(&Constraint::new(line.rule(), cells).with_value(value));
        let start = Point::centre_of(Cell::new(0, 0));
        sketch.clues.under.iter_mut().for_each(|element| element.enlarge(start, zoom));
        sketch.clues.under
    }
}

pub(super) fn look(clue: &Constraint) -> Look {
    clue.rule().definition().look
}

/// The value of a clue that has to show it, because it is not its rule's usual one.
pub(super) fn unusual_value(clue: &Constraint, shape: Shape) -> Option<i32> {
    let usual = (clue.rule().definition().usual_value)(shape)?;
    clue.value().filter(|&value| value != usual)
}

/// Broad marks are drawn before the fine ones that they would hide. Marks that compete for the
/// same places have one depth.
fn depth(look: Look) -> u8 {
    match look {
        Look::Unmarked | Look::Written | Look::Corner | Look::Shaded => 0,
        Look::Twins | Look::Tagged(..) | Look::Chevrons { .. } => 1,
        Look::Disc | Look::Square => 2,
        Look::Bulb { .. } => 3,
        Look::Band(..) => 4,
        Look::Diagonal | Look::Ends(..) => 5,
        Look::Arrow => 6,
        Look::Cage => 7,
        Look::Dot(_) | Look::Numeral | Look::Sign => 8,
        Look::Pointer => 9,
        Look::Outside(_) => 10,
    }
}

/// Clues as they are drawn, with the places that they have taken.
struct Sketch<'a> {
    rules: &'a Rules,
    shape: Shape,
    clues: Clues,
    least_type: f32,
    /// For each cell, how much of its top is written on from the left and from the right.
    written: Vec<[f32; 2]>,
    /// For each cell, how many cages lie one inside another there.
    nesting: Vec<u8>,
    /// The middles of the numbers outside the grid.
    outside: Vec<Point>,
    /// How many shaded regions and pairs of twins have been given letters.
    lettered: [usize; 2],
}

impl<'a> Sketch<'a> {
    fn new(rules: &'a Rules, least_type: f32) -> Self {
        let (shape, clues, outside) = (rules.shape(), Clues::NONE, Vec::new());
        let (written, nesting) = (vec![[0.0; 2]; shape.area()], vec![0; shape.area()]);
        Self { rules, shape, clues, least_type, written, nesting, outside, lettered: [0; 2] }
    }

    fn draw(&mut self, alike: &[&Constraint]) {
        let is_lettered =
            alike.iter().any(|it| look(it) == Look::Shaded) && needs_letters(self.rules);
        for (place, &clue) in alike.iter().enumerate() {
            match look(clue) {
                Look::Unmarked | Look::Written => {}
                Look::Diagonal => self.diagonal(clue),
                Look::Shaded => self.shade(clue, is_lettered),
                Look::Cage => self.cage(clue),
                Look::Twins => self.twins(clue),
                Look::Tagged(word, wash) => {
                    clue.cells().iter().for_each(|&cell| self.tag(cell, word.into(), Some(wash)));
                }
                Look::Disc | Look::Square => self.parity(clue),
                Look::Chevrons { point_inward } => self.chevrons(clue, point_inward),
                Look::Corner => self.quadruple(clue),
                Look::Dot(_) | Look::Numeral | Look::Sign => self.edge(alike, place),
                Look::Band(..) | Look::Bulb { .. } | Look::Arrow | Look::Ends(..) => {
                    self.line(clue);
                }
                Look::Outside(frame) => self.beside(clue, frame),
                Look::Pointer => self.pointer(clue, alike),
            }
        }
    }

    /// The size of type that is usually `usual`, and has room for `most`.
    fn type_size(&self, (usual, most): (f32, f32)) -> f32 {
        self.least_type.clamp(usual, most)
    }

    fn label(&mut self, text: impl ToString, centre: Point, size: f32, paint: Paint) {
        self.clues.over.push(Element::Label { text: text.to_string(), centre, size, paint });
    }

    /// Writes along the top of a cell, after what is there already, and gives the label's far corner.
    fn annotate(&mut self, cell: Cell, text: String, is_at_right: bool) -> Point {
        let size = self.type_size(SMALL_TYPE);
        let (width, height) = (GLYPH.x * size * text.len() as f32, GLYPH.y * size);
        let taken = &mut self.written[self.shape.index(cell)][usize::from(is_at_right)];
        let middle = CORNER + *taken + width / 2.0;
        *taken += width + CORNER;
        let across = if is_at_right { 1.0 - middle } else { middle };
        let centre = Point::from(cell) + Point::new(across, CORNER + height / 2.0);
        self.label(text, centre, size, Paint::Ink);
        self.clues.headroom = CORNER + height;
        self.clues.marks.widen(Sides { top: CORNER + height + 0.02, ..Sides::default() });
        centre + Point::new(width, height) * 0.5
    }
}

/// The border of a square, as a closed run.
fn square(centre: Point, to_corner: Point) -> Vec<Point> {
    let turns = std::iter::successors(Some(to_corner), |step| Some(step.turned()));
    turns.take(5).map(|step| centre + step).collect()
}

/// The two strokes of an arrow's head, which points along `ahead`.
fn head(tip: Point, ahead: Point, length: f32) -> Vec<Point> {
    let (back, aside) = (tip - ahead * length, ahead.turned() * (0.8 * length));
    vec![back + aside, tip, back - aside]
}
