//! The pages of a book.

use ninefold::logic::Level;

use crate::figure::Figure;
use crate::options::tidy_title;
use crate::pdf::Document;
use crate::shapes::{Align, Ink, Shape, Style, point};
use crate::{Entry, Paper, PerPage, PrintError};

/// The blank edge at the left and the right, wide enough for any printer and for punched holes.
const MARGIN: f32 = 48.0;
/// The room above the grids for the running head, and below them for the page number.
const HEAD: f32 = 72.0;
const FOOT: f32 = 56.0;
/// The least space between two grids.
const GAP: f32 = 22.0;

/// How a PDF book looks.
#[derive(Clone, Debug)]
pub struct Book {
    /// The words at the head of each page, in place of "Sudoku".
    pub title: Option<String>,
    /// The size of the pages.
    pub paper: Paper,
    /// By default four puzzles share a page up to 9x9, two up to 16x16, and larger ones are alone.
    pub per_page: Option<PerPage>,
    /// Whether the solutions are at the back, for the entries that have one.
    pub solutions: bool,
    /// Whether a book with a title and more than one page of puzzles opens with a title page.
    pub cover: bool,
    /// The number of the first puzzle.
    pub first_number: u32,
    /// A font to embed and to use for all that it can draw, in place of Helvetica.
    #[cfg(feature = "fonts")]
    pub font: Option<crate::Font>,
}

impl Default for Book {
    fn default() -> Self {
        Self {
            title: None,
            paper: Paper::default(),
            per_page: None,
            solutions: true,
            cover: true,
            first_number: 1,
            #[cfg(feature = "fonts")]
            font: None,
        }
    }
}

impl Book {
    /// The book of these puzzles, as the bytes of a PDF file.
    pub fn pdf(&self, entries: &[Entry]) -> Result<Vec<u8>, PrintError> {
        let sides = entries.iter().map(|entry| entry.puzzle.shape().side());
        let (usual, solution_slots) = match sides.max().ok_or(PrintError::NoPuzzle)? {
            ..=9 => (PerPage::Four, (3, 4)),
            10..=16 => (PerPage::Two, (2, 3)),
            _ => (PerPage::One, (1, 2)),
        };
        let slots = self.per_page.unwrap_or(usual).slots();
        let title = tidy_title(self.title.as_deref())?;
        let heading = title.as_deref().unwrap_or("Sudoku");
        let mut document = Document::new(self, heading);

        if self.cover && title.is_some() && entries.len() > slots.0 * slots.1 {
            let cover = self.cover(heading, entries, &mut document)?;
            document.add_page(&cover)?;
        }
        let mut numbered: Vec<_> = (u64::from(self.first_number)..).zip(entries).collect();
        self.add_part(Part::Puzzles, &numbered, slots, heading, &mut document)?;
        numbered.retain(|(_, entry)| self.solutions && entry.fitting_solution().is_some());
        self.add_part(Part::Solutions, &numbered, solution_slots, heading, &mut document)?;
        document.finish()
    }

    fn add_part(
        &self,
        part: Part,
        entries: &[(u64, &Entry)],
        slots: (usize, usize),
        heading: &str,
        document: &mut Document,
    ) -> Result<(), PrintError> {
        let figures = self.figures(slots);
        for (page, entries) in entries.chunks(figures.len()).enumerate() {
            let mut shapes = self.running_head(heading, part);
            for (figure, &(number, entry)) in figures.iter().zip(entries) {
                let (name, level, solution) = match part {
                    Part::Puzzles => ("Puzzle", entry.level, None),
                    Part::Solutions => ("Solution", None, entry.fitting_solution()),
                };
                figure.caption(Some(format!("{name} {number}")), level, &mut shapes);
                figure.grid(entry, solution, &mut shapes);
            }
            let (width, height) = self.paper.size();
            let (number, anchor) = (document.pages() + 1, point(width / 2.0, height - 34.0));
            let style = Style::new(9.0, Align::Centre).ink(Ink::MUTED);
            shapes.push(Shape::text(number.to_string(), anchor, style));
            if page == 0 {
                document.bookmark_next_page(part.name());
            }
            document.add_page(&shapes)?;
        }
        Ok(())
    }

    /// Equal squares in reading order, as large as they can be and evenly spread.
    fn figures(&self, (across, down): (usize, usize)) -> Vec<Figure> {
        let (page_width, page_height) = self.paper.size();
        let room = (page_width - 2.0 * MARGIN, (page_height - HEAD - FOOT) / down as f32);
        let widest = (room.0 + GAP) / across as f32 - GAP;
        let width = widest.min(room.1 - Figure::caption_height(widest.min(room.1)) - 0.75 * GAP);
        let caption = Figure::caption_height(width);
        let gap = GAP + (widest - width).min(GAP);
        let left = (page_width + gap - (width + gap) * across as f32) / 2.0;
        let top = HEAD + caption + (room.1 - width - caption) / 2.0;
        let corner = |slot: usize| {
            let (row, column) = ((slot / across) as f32, (slot % across) as f32);
            point(left + (width + gap) * column, top + room.1 * row)
        };
        (0..across * down).map(|slot| Figure { corner: corner(slot), width }).collect()
    }

    fn running_head(&self, heading: &str, part: Part) -> Vec<Shape> {
        let (right, baseline) = (self.paper.size().0 - MARGIN, HEAD - 20.0);
        let rule = [MARGIN, right].map(|x| point(x, baseline + 8.0));
        let title = Style::new(13.0, Align::Left).bold().within(right - MARGIN - 70.0);
        let aside = Style::new(10.0, Align::Right).ink(Ink::MUTED);
        vec![
            Shape::text(heading, point(MARGIN, baseline), title),
            Shape::text(part.name(), point(right, baseline), aside),
            Shape::Lines { ends: vec![rule], width: 0.5, ink: Ink::RULE },
        ]
    }

    fn cover(
        &self,
        title: &str,
        entries: &[Entry],
        document: &mut Document,
    ) -> Result<Vec<Shape>, PrintError> {
        let (width, height) = self.paper.size();
        let (centre, room) = (width / 2.0, width - 3.0 * MARGIN);
        let mut size = 46.0;
        let lines = loop {
            let lines = wrap(title, room / size, document)?;
            if size * lines.len() as f32 <= 0.15 * height {
                break lines;
            }
            size -= 2.0;
        };
        let (mut shapes, last_baseline) = (Vec::new(), 0.27 * height);
        for (line, below) in lines.iter().zip((0..lines.len()).rev()) {
            let anchor = point(centre, last_baseline - 1.18 * size * below as f32);
            let style = Style::new(size, Align::Centre).bold().within(room);
            shapes.push(Shape::text(line, anchor, style));
        }
        let corner = point(centre - 30.0, last_baseline + 28.0);
        shapes.push(Shape::Block { corner, width: 60.0, height: 2.5, ink: Ink::BLACK });
        let style = Style::new(16.0, Align::Centre).ink(Ink::MUTED);
        shapes.push(Shape::text(summary(entries), point(centre, last_baseline + 64.0), style));
        let ornament = Figure { corner: point(centre - 160.0, 0.44 * height), width: 320.0 };
        ornament.pattern(&entries[0].puzzle, &mut shapes);
        Ok(shapes)
    }
}

#[derive(Clone, Copy)]
enum Part {
    Puzzles,
    Solutions,
}

impl Part {
    fn name(self) -> &'static str {
        match self {
            Self::Puzzles => "Puzzles",
            Self::Solutions => "Solutions",
        }
    }
}

/// Breaks a title at spaces into lines that are at most `room` wide at size 1.
fn wrap(title: &str, room: f32, document: &mut Document) -> Result<Vec<String>, PrintError> {
    let mut lines: Vec<String> = Vec::new();
    for word in title.split(' ') {
        match lines.last_mut() {
            Some(line) if document.bold_width(&format!("{line} {word}"))? <= room => {
                line.extend([" ", word]);
            }
            _ => lines.push(word.into()),
        }
    }
    Ok(lines)
}

/// Such as "200 hard puzzles" or "60 puzzles, from easy to expert".
fn summary(entries: &[Entry]) -> String {
    let levels = || entries.iter().map(|entry| entry.level);
    let range: (Option<Level>, _) = (levels().min().flatten(), levels().max().flatten());
    match (entries.len(), range) {
        (count, (Some(low), Some(high))) if low == high => format!("{count} {low} puzzles"),
        (count, (Some(low), Some(high))) => format!("{count} puzzles, from {low} to {high}"),
        (count, _) => format!("{count} puzzles"),
    }
}
