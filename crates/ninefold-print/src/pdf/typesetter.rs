//! Turning text into glyphs of the fonts at hand.

use std::collections::HashMap;

use pdf_writer::{Name, Ref};

#[cfg(feature = "fonts")]
use super::embedded::Embedded;
use super::{Objects, builtin};
use crate::{Book, PrintError};

/// A line of text as set at size 1.
#[derive(Default)]
pub(super) struct Line {
    /// From left to right.
    pub runs: Vec<Run>,
    pub width: f32,
    /// Whether its text cannot be read back glyph by glyph, as with ligatures.
    pub is_opaque: bool,
}

/// Glyphs of one font that follow each other at their own widths.
pub(super) struct Run {
    pub font: Name<'static>,
    pub codes: Vec<u8>,
    pub x: f32,
    pub rise: f32,
    /// Whether it stands in for bold.
    pub is_thickened: bool,
}

pub(super) struct Typesetter<'a> {
    /// The lines set so far, regular and bold. A book repeats the same few symbols endlessly.
    lines: [HashMap<String, Line>; 2],
    #[cfg(feature = "fonts")]
    embedded: Option<Embedded<'a>>,
    #[cfg(not(feature = "fonts"))]
    embedded: std::marker::PhantomData<&'a Book>,
}

impl<'a> Typesetter<'a> {
    #[cfg_attr(not(feature = "fonts"), expect(unused_variables))]
    pub fn new(book: &'a Book) -> Self {
        Self {
            lines: Default::default(),
            #[cfg(feature = "fonts")]
            embedded: book.font.as_ref().map(Embedded::new),
            #[cfg(not(feature = "fonts"))]
            embedded: std::marker::PhantomData,
        }
    }

    pub fn set(&mut self, text: &str, bold: bool) -> Result<&Line, PrintError> {
        if !self.lines[usize::from(bold)].contains_key(text) {
            let line = self.set_anew(text, bold)?;
            self.lines[usize::from(bold)].insert(text.to_owned(), line);
        }
        Ok(&self.lines[usize::from(bold)][text])
    }

    fn set_anew(&mut self, text: &str, bold: bool) -> Result<Line, PrintError> {
        #[cfg(feature = "fonts")]
        if let Some(embedded) = &mut self.embedded {
            return embedded.set(text, bold);
        }
        let mut line = Line::default();
        builtin::append(text, bold, &mut line)
            .map_err(|character| PrintError::MissingCharacter { character, font: None })?;
        Ok(line)
    }

    /// Writes the fonts that were used, and returns the names that pages know them by.
    pub fn write_fonts(
        &self,
        objects: &mut Objects,
    ) -> Result<Vec<(Name<'static>, Ref)>, PrintError> {
        let runs = || self.lines.iter().flat_map(HashMap::values).flat_map(|line| &line.runs);
        let used = builtin::NAMES.into_iter().filter(|&name| runs().any(|run| run.font == name));
        let fonts: Vec<_> = used.map(|name| (name, builtin::write(name, objects))).collect();
        #[cfg(feature = "fonts")]
        if let Some(embedded) = &self.embedded {
            return Ok([fonts, vec![embedded.write(objects)?]].concat());
        }
        Ok(fonts)
    }
}
