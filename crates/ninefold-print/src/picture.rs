//! One grid as a picture of its own.

use ninefold::figure::{Figure, statements};
use ninefold::text::{Fields, Symbols};

use crate::caption::Caption;
use crate::drawing::{Entries, Lettering, Span, Square};
use crate::entry::Needs;
use crate::legend::{self, LEADING, Legend};
use crate::paper::INCH;
use crate::pdf::{About, Document};
use crate::shapes::{Align, Ink, Measure, Shape, Style, point};
use crate::svg::{self, AnyFont};
use crate::typeset::Typesetter;
use crate::{Entry, Font, Length, PrintError, Words, words};

/// The width of a cell in a picture that is given no width.
const CELL: f32 = 40.0;

/// How the picture of a puzzle looks.
#[derive(Clone, Debug)]
pub struct Picture {
    /// Words above the grid. The entry's level is shown beside them; without them, neither is.
    pub title: Option<String>,
    /// Whether to fill the solution in, and leave the statements of the rules out.
    pub solved: bool,
    /// Whether a title has the level beside it.
    pub levels: bool,
    /// Whether a variant's lines have their colours, in place of greys and patterns.
    pub colour: bool,
    /// The width on paper, of an inch or more. By default it is 5.33 inches up to 9x9, or 384
    /// pixels in SVG.
    pub width: Option<Length>,
    /// The font to try first. An SVG picture only names it.
    pub font: Option<Font>,
    /// Its bold.
    pub bold_font: Option<Font>,
    /// The names of the levels, and the statements of a variant's rules.
    pub words: Words,
}

impl Default for Picture {
    fn default() -> Self {
        let (font, bold_font, words) = Default::default();
        Self {
            title: None,
            solved: false,
            levels: true,
            colour: false,
            width: None,
            font,
            bold_font,
            words,
        }
    }
}

/// Shapes, with the width and the height of their picture.
type Drawn = (Vec<Shape>, (f32, f32));

impl Picture {
    /// The resolution that printers ask for.
    pub const DPI: u32 = 300;

    /// What has to be worked out about its entry.
    pub fn needs(&self) -> Needs {
        Needs::of(self.solved, self.title.is_some() && self.levels)
    }

    /// The picture of one record: its title has the record's field where `{name}` stood, and this
    /// number for `{number}` unless there is such a field. Any other name is refused.
    pub fn filled(&self, number: u64, fields: &Fields) -> Result<Self, PrintError> {
        let title = words::filled(self.title.as_deref().unwrap_or_default(), number, fields)?;
        Ok(Self { title: words::title(Some(&title))?, ..self.clone() })
    }

    /// The picture of the solution that goes with this one. Its title says that it is.
    pub fn answer(&self) -> Result<Self, PrintError> {
        let title = self.title.as_deref().map(|title| self.as_solved(title));
        Ok(Self { title: words::title(title.as_deref())?, solved: true, ..self.clone() })
    }

    fn as_solved(&self, title: &str) -> String {
        match self.words.get("solved") {
            "" => title.into(),
            word => format!("{title} – {word}"),
        }
    }

    /// The text of an SVG file. Its text stays text, which the viewer draws with its own fonts.
    pub fn svg(&self, entry: &Entry) -> Result<String, PrintError> {
        let (shapes, size) = self.draw(entry, &mut AnyFont)?;
        let unit = if self.width.is_some() { "pt" } else { "" };
        Ok(svg::write(&shapes, size, unit, &self.name()?, self.font.as_ref().map(Font::family)))
    }

    /// The bytes of a PNG file, with `dpi` pixels to an inch.
    #[cfg(feature = "png")]
    pub fn png(&self, entry: &Entry, dpi: u32) -> Result<Vec<u8>, PrintError> {
        let mut typesetter = self.typesetter();
        let (shapes, size) = self.draw(entry, &mut typesetter)?;
        crate::png::write(&shapes, size, dpi, self.colour, &mut typesetter)
    }

    /// The bytes of a PDF file whose one page is the picture.
    pub fn pdf(&self, entry: &Entry) -> Result<Vec<u8>, PrintError> {
        let mut typesetter = self.typesetter();
        let (shapes, size) = self.draw(entry, &mut typesetter)?;
        let mut document = Document::new(typesetter, size, 1);
        document.add_page(&shapes, 0.0)?;
        document.finish(&About { title: &self.name()?, ..About::default() })
    }

    fn typesetter(&self) -> Typesetter<'_> {
        Typesetter::new(self.font.as_ref(), self.bold_font.as_ref())
    }

    fn name(&self) -> Result<String, PrintError> {
        let usual =
            if self.solved { self.as_solved(words::UNTITLED) } else { words::UNTITLED.into() };
        Ok(words::title(self.title.as_deref())?.unwrap_or(usual))
    }

    fn draw(&self, entry: &Entry, fonts: &mut dyn Measure) -> Result<Drawn, PrintError> {
        let usual = CELL * entry.puzzle.shape().side().max(9) as f32 * 32.0 / 30.0;
        let whole = self.width.map_or(usual, Length::points);
        if whole < INCH {
            return Err(PrintError::choice(format_args!("{whole}pt"), "a width", "1in or more"));
        }
        let (margin, width) = (whole / 32.0, whole * 30.0 / 32.0);
        let (corner, has_colour) = (point(margin, margin), self.colour);
        let mut square = Square { corner, width, least_type: 0.0, has_colour };
        let mut shapes = Vec::new();
        if let Some(title) = words::title(self.title.as_deref())? {
            let level = entry.level.filter(|_| self.levels);
            let level = level.map(|level| (level, self.words.level(level)));
            let needed = Caption::needed(&title, level.map_or("", |(_, word)| word), fonts)?;
            let caption = Caption::new(width, needed, 0.0);
            square.corner.y += caption.height();
            caption.draw(square, &title, level, &mut shapes);
        }
        let (position, entries) = match self.solved {
            true => (entry.solved_position().ok_or(PrintError::NoSolution)?, Entries::Solution),
            false => (entry.position(), Entries::None),
        };
        let figure = square.figure(&position);
        square.draw(
            &figure,
            &Lettering::new(&figure, &entry.symbols, fonts)?,
            entries,
            &mut shapes,
        );
        let legend = match self.solved {
            true => Legend::default(),
            false => Legend::new(&legend::stated(position.rules(), &self.words)?, fonts)?,
        };
        let bottom = state(&legend, square, &mut shapes);
        Ok((shapes, (whole, bottom + margin)))
    }
}

/// Writes the rules below a grid, and gives how far down the two reach.
fn state(legend: &Legend, square: Square, shapes: &mut Vec<Shape>) -> f32 {
    let Square { corner, width, has_colour, .. } = square;
    let size = 3.5 + width / 50.0;
    let lines = legend.lines(width, size, has_colour);
    let gap = if lines.is_empty() { 0.0 } else { LEADING / 2.0 * size };
    legend::draw(&lines, corner + point(0.0, width + gap), shapes).y
}

/// A figure for the screen, as the text of an SVG file: in colour, with its rows and columns
/// numbered, and with the rules of a variant below it.
pub fn diagram(figure: &Figure, symbols: &Symbols) -> String {
    const MARGIN: f32 = 20.0;
    let span = Span::of(figure);
    let (width, mut shapes) = (1.1 * CELL * span.cells, Vec::new());
    let lettering = Lettering::new(figure, symbols, &mut AnyFont).expect("no symbol is missing");
    let square = Square { corner: point(MARGIN, MARGIN), width, least_type: 0.0, has_colour: true };
    square.draw(figure, &lettering, Entries::Player, &mut shapes);
    let (placing, style) = (square.placing(figure), Style::new(10.0, Align::Centre));
    for line in 1..=span.side {
        let middle = placing.place(point(1.0, 1.0) * (line as f32 - 0.5));
        for anchor in [point(middle.x, MARGIN - 6.0), point(MARGIN / 2.0, middle.y + 3.5)] {
            shapes.push(Shape::text(
                line.to_string(),
                anchor,
                Style { ink: Ink(0x666666), ..style },
            ));
        }
    }
    let legend = Legend::new(&statements(figure.rules()), &mut AnyFont).expect("any text will do");
    let size = (width + 2.0 * MARGIN, state(&legend, square, &mut shapes) + MARGIN);
    svg::write(&shapes, size, "", words::UNTITLED, None)
}

/// The same at half the size, with nothing but the figure. Rules that have no mark are not stated.
pub fn thumbnail(figure: &Figure, symbols: &Symbols) -> String {
    let (width, mut shapes) = (0.6 * CELL * Span::of(figure).cells, Vec::new());
    let lettering = Lettering::new(figure, symbols, &mut AnyFont).expect("no symbol is missing");
    let square = Square { corner: point(2.0, 2.0), width, least_type: 0.0, has_colour: true };
    square.draw(figure, &lettering, Entries::Player, &mut shapes);
    svg::write(&shapes, (width + 4.0, width + 4.0), "", words::UNTITLED, None)
}
