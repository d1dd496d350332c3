//! The rules of a variant in words, with a sample beside each kind of line.

use std::collections::HashSet;

use ninefold::Rules;
use ninefold::figure::{Element, Statement, statements};

use crate::clues::Placing;
use crate::error::MAX_RULES;
use crate::shapes::{Align, Measure, Point, Shape, Style, point};
use crate::words::is_tied;
use crate::{PrintError, Words};

/// The distance between baselines, as a part of the size. A sample's cells are as wide.
pub(crate) const LEADING: f32 = 1.4;
/// The room for a sample, at size 1.
const INDENT: f32 = 3.0 * LEADING + 0.4;

/// The statements of some rules, in the user's words where those were given.
pub(crate) fn stated(rules: &Rules, words: &Words) -> Result<Vec<Statement>, PrintError> {
    let mut all = statements(rules);
    for statement in &mut all {
        if let Some(text) = words.in_place_of(statement) {
            statement.text = text;
        }
    }
    let mut said = HashSet::new();
    all.retain(|statement| !statement.text.is_empty() && said.insert(statement.text.clone()));
    match all.iter().map(|statement| statement.text.chars().count()).sum() {
        0..=MAX_RULES => Ok(all),
        length => Err(PrintError::LongRules(length)),
    }
}

/// Statements whose words are measured, so that they can be tried at many widths.
#[derive(Default)]
pub(crate) struct Legend(Vec<Paragraph>);

/// A sentence with a sample, or all of a run of sentences that have none.
struct Paragraph {
    /// Each with its space, and with its width at size 1.
    words: Vec<(String, f32)>,
    sample: Vec<Element>,
}

/// One line of a legend.
pub(crate) struct Line {
    text: String,
    indent: f32,
    sample: Vec<Element>,
    size: f32,
    has_colour: bool,
}

impl Legend {
    pub fn new(statements: &[Statement], fonts: &mut dyn Measure) -> Result<Self, PrintError> {
        // Scripts from here up are written without spaces, and may break anywhere.
        let may_break = |character| character == ' ' || character >= '\u{2e80}';
        let mut paragraphs = Vec::new();
        for run in statements.chunk_by(|a, b| a.sample.is_empty() && b.sample.is_empty()) {
            let text: String = run.iter().flat_map(|it| [&it.text, " "]).collect();
            let (mut words, mut start) = (Vec::new(), 0);
            let ends = text.match_indices(may_break).map(|(place, last)| place + last.len());
            for end in ends.filter(|&end| !is_tied(&text, end)) {
                let word = &text[start..end];
                words.push((word.into(), fonts.measure(word, false)?.width));
                start = end;
            }
            paragraphs.push(Paragraph { words, sample: run[0].sample.clone() });
        }
        Ok(Self(paragraphs))
    }

    pub fn height(&self, width: f32, size: f32) -> f32 {
        let lines = self.0.iter().flat_map(|paragraph| paragraph.lines(width / size));
        LEADING * size * lines.count() as f32
    }

    pub fn lines(&self, width: f32, size: f32, has_colour: bool) -> Vec<Line> {
        let mut lines = Vec::new();
        for paragraph in &self.0 {
            let (indent, mut sample) = (size * paragraph.indent(), paragraph.sample.clone());
            for words in paragraph.lines(width / size) {
                let (text, sample) =
                    (words.iter().map(|word| &word.0[..]), std::mem::take(&mut sample));
                lines.push(Line { text: text.collect(), indent, sample, size, has_colour });
            }
        }
        lines
    }
}

impl Paragraph {
    fn indent(&self) -> f32 {
        if self.sample.is_empty() { 0.0 } else { INDENT }
    }

    fn lines(&self, width: f32) -> impl Iterator<Item = &[(String, f32)]> {
        let (room, mut taken) = (width - self.indent(), 0.0);
        self.words.chunk_by(move |last, next| {
            let fits = taken + last.1 + next.1 <= room;
            taken = if fits { taken + last.1 } else { 0.0 };
            fits
        })
    }
}

impl Line {
    pub fn height(&self) -> f32 {
        LEADING * self.size
    }

    /// Draws it from its top left corner, and gives that of the next.
    pub fn draw(&self, corner: Point, shapes: &mut Vec<Shape>) -> Point {
        let Self { size, has_colour, .. } = *self;
        let placing = Placing { origin: corner, cell: self.height(), has_colour };
        shapes.extend(self.sample.iter().filter_map(|element| placing.clue(element)));
        let anchor = corner + point(self.indent, self.height() / 2.0 + 0.33 * size);
        shapes.push(Shape::text(self.text.trim_end(), anchor, Style::new(size, Align::Left)));
        corner + point(0.0, self.height())
    }
}

/// Draws lines one below another, and gives the place below the last.
pub(crate) fn draw(lines: &[Line], corner: Point, shapes: &mut Vec<Shape>) -> Point {
    lines.iter().fold(corner, |corner, line| line.draw(corner, shapes))
}
