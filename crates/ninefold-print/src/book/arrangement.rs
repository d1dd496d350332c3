//! How many grids share a page, how large they are, and where they stand.

use std::collections::HashSet;

use ninefold::figure::{Clues, Element, Figure};

use super::Book;
use super::sheet::Sheet;
use crate::caption::Caption;
use crate::drawing::{Lettering, Span};
use crate::legend::Legend;
use crate::shapes::{Measure, Point, point};
use crate::{Entry, PerPage, PrintError};

/// The least space between two grids, across and down.
const GAP: (f32, f32) = (18.0, 14.0);
/// Type that is smaller than this is refused, whoever asks for it.
const ILLEGIBLE: f32 = 3.0;
/// Type in the corner of a cell crowds the cell's digit if it is a larger part of the cell than this.
const CORNER_TYPE: f32 = 0.33;
/// The space between a grid and its rules, as a part of their size.
pub(super) const NOTE_GAP: f32 = 0.4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Puzzles,
    Solutions,
}

/// The room that the type of a chapter's puzzles, or of their solutions, takes.
pub(super) struct Measures {
    part: Part,
    kinds: Vec<Kind>,
    /// The widest caption and the widest line below a grid, at size 1.
    caption: f32,
    footnote: f32,
}

/// A kind of grid, with the sizes of its type in cells.
#[derive(Clone, Copy, PartialEq)]
struct Kind {
    span: Span,
    /// The best size of its digits, and the largest.
    best: f32,
    most: f32,
    /// The largest size of its clues, and the largest that does not crowd a solution's digits.
    clues: f32,
    roomy: f32,
}

impl Measures {
    pub fn new(
        book: &Book,
        entries: &[Entry],
        part: Part,
        last_number: u64,
        fonts: &mut dyn Measure,
    ) -> Result<Self, PrintError> {
        let word = if part == Part::Puzzles { "puzzle" } else { "solution" };
        let name = book.words.numbered(word, last_number);
        let mut measures = Self { part, kinds: Vec::new(), caption: 0.0, footnote: 0.0 };
        let mut seen = HashSet::new();
        let has_solution = |entry: &Entry| book.solutions && entry.has_solution();
        for entry in entries.iter().filter(|entry| part == Part::Puzzles || has_solution(entry)) {
            let (side, has_marks) = (entry.puzzle.shape().side(), entry.puzzle.allowed().is_some());
            let level = entry.level.filter(|_| book.levels && part == Part::Puzzles);
            let is_blank = entry.puzzle.givens().givens().next().is_none();
            let is_new =
                seen.insert((side, entry.symbols.characters(), has_marks, is_blank, level));
            if !is_new && entry.puzzle.rules().constraints().is_empty() {
                continue;
            }
            let level = level.map_or("", |level| book.words.level(level));
            measures.caption = measures.caption.max(Caption::needed(&name, level, fonts)?);
            let solved = entry.solved_position().filter(|_| part == Part::Solutions);
            let figure = Figure::with_least_type(&solved.unwrap_or_else(|| entry.position()), 1.0);
            let lettering = Lettering::new(&figure, &entry.symbols, fonts)?;
            let span = Span::of(&figure);
            let mut kind = Kind { span, best: 1.0, most: 1.0, clues: 1.0, roomy: 1.0 };
            for element in figure.elements() {
                match *element {
                    Element::Symbol { size, room, .. } => {
                        let (best, most) = lettering.sizes(size, room);
                        (kind.best, kind.most) = (kind.best.min(best), kind.most.min(most));
                    }
                    Element::Label { size, .. } => kind.clues = kind.clues.min(size),
                    _ => {}
                }
            }
            if part == Part::Solutions && Clues::of(figure.rules()).has_corner_type() {
                kind.roomy = CORNER_TYPE;
            }
            if !measures.kinds.contains(&kind) {
                measures.kinds.push(kind);
            }
        }
        if part == Part::Puzzles && entries.iter().any(has_solution) {
            let line = book.words.numbered("solution_page", 2 * last_number + 100);
            measures.footnote = fonts.measure(&line, false)?.width;
        }
        Ok(measures)
    }

    /// The least that one of the sizes of type comes to, in grids of this width.
    fn smallest(&self, width: f32, size: fn(&Kind) -> f32) -> f32 {
        self.kinds.iter().map(|kind| size(kind) * kind.span.cell(width)).fold(width, f32::min)
    }

    /// The most grids that a page holds unless more are asked for.
    fn usual(&self) -> usize {
        let counts = match self.kinds.iter().map(|kind| kind.span.side).max() {
            None | Some(..=9) => [4, 12],
            Some(10..=16) => [2, 6],
            Some(_) => [1, 2],
        };
        counts[self.part as usize]
    }
}

/// Equal squares in rows and columns, as large as they can be.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Arrangement {
    pub across: usize,
    pub down: usize,
    pub width: f32,
    pub caption: Caption,
    /// The size of the rules below each grid, and the most room that they take.
    pub notes: (f32, f32),
    /// The size of the line below each grid, if there is one.
    pub footnote: Option<f32>,
}

impl Arrangement {
    /// The number that is asked for, or else as many as leave room to read and to write.
    pub fn choose(
        sheet: &Sheet,
        measures: &Measures,
        notes: &[Legend],
        asked: Option<PerPage>,
        chapter: usize,
    ) -> Result<Self, PrintError> {
        let of = |count| Self::of(count, sheet, measures, notes);
        let (least_width, least_digit) = match (measures.part, sheet.is_large_print) {
            (Part::Puzzles, true) => (300.0, sheet.least_type),
            (Part::Puzzles, false) => (190.0, sheet.least_type),
            (Part::Solutions, _) => (0.0, sheet.least_type.max(9.0)),
        };
        let is_comfortable = |&count: &usize| {
            let fit = of(count);
            count <= measures.usual()
                && fit.width >= least_width
                && measures.smallest(fit.width, |kind| kind.best) >= least_digit
                && measures.smallest(fit.width, |kind| kind.roomy) >= sheet.least_type
                && fit.least_type(measures) >= sheet.least_type
        };
        let most = |allowed: &dyn Fn(&usize) -> bool| PerPage::CHOICES.into_iter().rfind(allowed);
        let asked = asked.map_or_else(|| most(&is_comfortable).unwrap_or(1), |asked| asked.0);
        let floor = if sheet.is_large_print { sheet.least_type } else { ILLEGIBLE };
        let fits = |&count: &usize| count <= asked && of(count).least_type(measures) >= floor;
        match most(&fits).unwrap_or(0) {
            most if most == asked => Ok(of(asked)),
            most => {
                let (solutions, points) = (measures.part == Part::Solutions, floor as u8);
                let size = |size| measures.smallest(of(asked).width, size);
                let is_of_clues =
                    size(|kind| kind.clues) < floor && size(|kind| kind.most) >= floor;
                let what = if is_of_clues { "the sums of cages or other clues" } else { "type" };
                Err(PrintError::Crowded { chapter, solutions, asked, most, what, points })
            }
        }
    }

    /// The rows and columns that make `count` grids the largest.
    fn of(count: usize, sheet: &Sheet, measures: &Measures, notes: &[Legend]) -> Self {
        let fitted = |across: usize| {
            let down = count / across;
            let widest = (sheet.width + GAP.0) / across as f32 - GAP.0;
            let tallest = (sheet.bottom - sheet.top + GAP.1) / down as f32 - GAP.1;
            let at = |width: f32| {
                let caption = Caption::new(width, measures.caption, sheet.least_type);
                let size = (0.75 * caption.size).max(sheet.least_type);
                let footnote =
                    (measures.footnote > 0.0).then(|| size.min(width / measures.footnote));
                let tallest = notes.iter().map(|it| it.height(width, size)).fold(0.0, f32::max);
                let notes = (size, if tallest > 0.0 { tallest + NOTE_GAP * size } else { 0.0 });
                Self { across, down, width, caption, notes, footnote }
            };
            // A narrower grid has more lines of rules below it, so it may have to shrink again.
            let mut fit = at(widest.min(tallest).max(1.0));
            while fit.height() > tallest + 0.001 && fit.width > 1.0 {
                fit = at((tallest - (fit.height() - fit.width)).max(1.0));
            }
            fit
        };
        let all = (1..=count).filter(|&across| count.is_multiple_of(across)).map(fitted);
        all.reduce(|best, next| if next.width > best.width { next } else { best })
            .expect("1 divides")
    }

    fn least_type(&self, measures: &Measures) -> f32 {
        let words = self.footnote.into_iter().fold(self.caption.size, f32::min);
        words.min(measures.smallest(self.width, |kind| kind.most.min(kind.clues)))
    }

    /// The height of a grid with the lines above and below it.
    fn height(&self) -> f32 {
        self.caption.height() + self.width + self.notes.1 + 1.7 * self.footnote.unwrap_or(0.0)
    }

    /// The tops of the rows of a page that has something else down to `taken`. They keep the places
    /// that they have on other pages, unless closing up saves a row.
    pub fn rows(&self, sheet: &Sheet, taken: f32) -> Vec<f32> {
        let spread = |top: f32, rows: usize| {
            let pitch = (sheet.bottom - top + GAP.1) / rows as f32;
            let slack = (pitch - GAP.1 - self.height()) / 2.0;
            (0..rows).map(move |row| top + slack + pitch * row as f32)
        };
        let room = (sheet.bottom - taken + GAP.1 + 0.01) / (self.height() + GAP.1);
        let rows = self.down.min(room as usize);
        let is_clear = |&top: &f32| top >= taken || taken <= sheet.top;
        let usual: Vec<_> = spread(sheet.top, self.down).filter(is_clear).collect();
        if usual.len() >= rows { usual } else { spread(taken, rows).collect() }
    }

    /// The corners of the grids in the row that starts at `top`.
    pub fn corners(self, sheet: &Sheet, top: f32) -> impl Iterator<Item = Point> + use<> {
        let flush = (sheet.width - self.width) / (self.across - 1).max(1) as f32;
        let pitch = flush.min(self.width + 2.0 * GAP.0);
        let left = (sheet.width - self.width - pitch * (self.across - 1) as f32) / 2.0;
        let y = top + self.caption.height();
        (0..self.across).map(move |column| point(left + pitch * column as f32, y))
    }
}
