//! One puzzle as an SVG picture.

use crate::figure::Figure;
use crate::options::{is_undrawable, tidy_title};
use crate::shapes::{Align, Ink, Point, Shape, Style, point, rounded};
use crate::{Entry, PrintError};

const MARGIN: f32 = 12.0;

/// How an SVG picture looks. Its text stays text, which the viewer draws with its own fonts.
#[derive(Clone, Debug, Default)]
pub struct Picture {
    /// Words above the grid. The entry's level is shown beside them; without them, neither is.
    pub title: Option<String>,
    /// Whether to fill the solution in.
    pub solved: bool,
    /// A family of fonts to try before Helvetica.
    pub font_family: Option<String>,
}

impl Picture {
    /// The text of an SVG file.
    pub fn svg(&self, entry: &Entry) -> Result<String, PrintError> {
        let title = tidy_title(self.title.as_deref())?;
        let solution = self.solved.then(|| entry.fitting_solution().ok_or(PrintError::NoSolution));
        let grid_width = 40.0 * entry.puzzle.shape().side().max(9) as f32;
        let top = MARGIN + if title.is_some() { Figure::caption_height(grid_width) } else { 0.0 };
        let figure = Figure { corner: point(MARGIN, top), width: grid_width };
        let (width, height) = (grid_width + 2.0 * MARGIN, (top + grid_width + MARGIN).ceil());

        let mut shapes =
            vec![Shape::Block { corner: point(0.0, 0.0), width, height, ink: Ink::WHITE }];
        figure.caption(title.clone(), title.as_ref().and(entry.level), &mut shapes);
        figure.grid(entry, solution.transpose()?, &mut shapes);

        let family = self.font_family.as_ref().map(|name| name.replace(['\'', '\\'], ""));
        let family = family.map_or(String::new(), |name| format!("'{}', ", escaped(&name)));
        let name = escaped(title.as_deref().unwrap_or("Sudoku"));
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"{width}\" \
             height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
             font-family=\"{family}Helvetica, Arial, sans-serif\">\n<title>{name}</title>\n"
        );
        svg.extend(shapes.iter().map(|shape| element(shape) + "\n"));
        Ok(svg + "</svg>\n")
    }
}

fn element(shape: &Shape) -> String {
    let colour = |&Ink(grey): &Ink| format!("#{grey:02x}{grey:02x}{grey:02x}");
    let place = |&Point { x, y }: &Point| (rounded(x), rounded(y));
    match shape {
        Shape::Lines { ends, width, ink } => {
            let line = |ends: &[Point; 2]| {
                let [(x1, y1), (x2, y2)] = ends.each_ref().map(place);
                format!("M{x1} {y1}L{x2} {y2}")
            };
            let (path, width) = (ends.iter().map(line).collect::<String>(), rounded(*width));
            let stroke = format!(r#"stroke="{}" stroke-width="{width}""#, colour(ink));
            format!(r#"<path d="{path}" fill="none" {stroke} stroke-linecap="square"/>"#)
        }
        Shape::Block { corner, width, height, ink } => {
            let ((x, y), fill) = (place(corner), colour(ink));
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"/>"#)
        }
        Shape::Dot { centre, diameter, ink } => {
            let ((x, y), radius) = (place(centre), rounded(diameter / 2.0));
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{}"/>"#, colour(ink))
        }
        Shape::Text { text, anchor, style: Style { size, bold, ink, align, room } } => {
            let ((x, y), fill) = (place(anchor), colour(ink));
            let size = rounded(size.min(room / likely_width(text)));
            let weight = if *bold { r#" font-weight="bold""# } else { "" };
            let align = match align {
                Align::Left => "start",
                Align::Centre => "middle",
                Align::Right => "end",
            };
            let look = format!(r#"font-size="{size}"{weight} fill="{fill}" text-anchor="{align}""#);
            format!(r#"<text x="{x}" y="{y}" {look}>{}</text>"#, escaped(text))
        }
    }
}

/// A generous guess at the width of some text at size 1, since the viewer chooses the font.
fn likely_width(text: &str) -> f32 {
    text.chars()
        .map(|c| if c.is_lowercase() || c.is_ascii_digit() || c == ' ' { 0.6 } else { 1.0 })
        .sum()
}

fn escaped(text: &str) -> String {
    let text = text.replace(is_undrawable, "\u{fffd}").replace('&', "&amp;");
    text.replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
