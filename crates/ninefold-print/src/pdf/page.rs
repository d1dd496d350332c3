//! Shapes as the drawing operators of one page.

use pdf_writer::types::{LineCapStyle, LineJoinStyle, TextRenderingMode};
use pdf_writer::{Content, Name, Str, TextStr};

use super::typesetter::{Line, Typesetter};
use crate::PrintError;
use crate::shapes::{Align, Ink, Point, Shape, Style, rounded};

/// The outline that thickens a font with no bold of its own, as a part of its size.
const THICKENING: f32 = 0.03;

/// The content stream of a page of this height.
pub(super) fn draw(
    shapes: &[Shape],
    height: f32,
    typesetter: &mut Typesetter,
) -> Result<Vec<u8>, PrintError> {
    let place = |&Point { x, y }: &Point| (rounded(x), rounded(height - y));
    let mut content = Content::new();
    content.set_line_join(LineJoinStyle::RoundJoin);
    for shape in shapes {
        match shape {
            Shape::Lines { ends, width, ink } => {
                stroke(
                    &mut content,
                    ends.iter().map(|ends| ends.each_ref().map(place)),
                    *width,
                    *ink,
                    LineCapStyle::ProjectingSquareCap,
                );
            }
            // A line of no length with round ends is a disc.
            Shape::Dot { centre, diameter, ink } => {
                stroke(&mut content, [[place(centre); 2]], *diameter, *ink, LineCapStyle::RoundCap);
            }
            Shape::Block { corner, width, height, ink } => {
                let (x, y) = place(corner);
                content.set_fill_gray(grey(*ink)).rect(x, y, *width, -height).fill_nonzero();
            }
            Shape::Text { text, anchor, style } => {
                let line = typesetter.set(text, style.bold)?;
                write(&mut content, text, line, place(anchor), style);
            }
        }
    }
    Ok(content.finish().into_vec())
}

fn grey(ink: Ink) -> f32 {
    rounded(f32::from(ink.0) / 255.0)
}

fn stroke(
    content: &mut Content,
    lines: impl IntoIterator<Item = [(f32, f32); 2]>,
    width: f32,
    ink: Ink,
    cap: LineCapStyle,
) {
    content.set_stroke_gray(grey(ink)).set_line_width(rounded(width)).set_line_cap(cap);
    for [from, to] in lines {
        content.move_to(from.0, from.1).line_to(to.0, to.1);
    }
    content.stroke();
}

fn write(content: &mut Content, text: &str, line: &Line, (x, y): (f32, f32), style: &Style) {
    let size = rounded(style.size.min(style.room / line.width));
    let left = match style.align {
        Align::Left => x,
        Align::Centre => x - line.width * size / 2.0,
        Align::Right => x - line.width * size,
    };
    content.set_fill_gray(grey(style.ink));
    if line.is_opaque {
        content
            .begin_marked_content_with_properties(Name(b"Span"))
            .properties()
            .actual_text(TextStr(text));
    }
    for run in &line.runs {
        if run.is_thickened {
            content.save_state().set_stroke_gray(grey(style.ink));
            content.set_line_width(rounded(THICKENING * size));
            content.set_text_rendering_mode(TextRenderingMode::FillStroke);
        }
        content.begin_text().set_font(run.font, size);
        content.next_line(rounded(left + run.x * size), rounded(y + run.rise * size));
        content.show(Str(&run.codes)).end_text();
        if run.is_thickened {
            content.restore_state();
        }
    }
    if line.is_opaque {
        content.end_marked_content();
    }
}
